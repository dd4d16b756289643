//! Java's methods and fields.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::syntax::{
    Construct, FileOutline, Function, FunctionId, Global, Grammar, Outline, Param, Parsed, Shape,
    children, declarators, has_word, line_of, words,
};

pub(super) static GRAMMAR: Grammar = Grammar {
    construct,
    declared,
    printers: &["print", "println", "printf"],
    stream: None,
};

fn construct(node: Node<'_>) -> Option<Construct<'_>> {
    let field = |name| node.child_by_field_name(name);
    let call = |receiver, name| Construct::Call(receiver, name, field("arguments"));
    Some(match node.kind() {
        "identifier" => Construct::Name,
        "expression_statement" => Construct::Statement,
        "return_statement" => Construct::Return,
        "update_expression" => Construct::Increment(node.named_child(0)?),
        "method_declaration" | "constructor_declaration" => Construct::Definition,
        "block" | "constructor_body" => Construct::Block,
        "method_invocation" => call(field("object"), field("name")?),
        "object_creation_expression" => call(None, field("type")?),
        "method_reference" => call(node.named_child(0), node.named_child(1)?),
        "array_access" => Construct::Element(field("array")?, field("index")?),
        "field_access" => Construct::Member(field("object")?, field("field")?),
        "variable_declarator" => Construct::Assignment(field("name")?, field("value")?),
        "assignment_expression" if field("operator")?.kind() == "=" => {
            Construct::Assignment(field("left")?, field("right")?)
        }
        "assignment_expression" | "binary_expression" => {
            Construct::Operation(field("left")?, field("operator")?, field("right")?)
        }
        // The arguments are those of `List.of(1, 0)` and its like.
        "array_initializer" | "argument_list" => Construct::ArrayLiteral,
        "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
            Construct::Loop
        }
        _ => return None,
    })
}

fn declared(node: Node<'_>) -> Vec<Node<'_>> {
    let field = match node.kind() {
        "variable_declarator" | "enhanced_for_statement" | "formal_parameter" => "name",
        "lambda_expression" => "parameters",
        "inferred_parameters" => return children(node),
        _ => return Vec::new(),
    };
    let name = node.child_by_field_name(field);
    Vec::from_iter(name.filter(|name| name.kind() == "identifier"))
}

const WHOLE_NUMBERS: &[&str] = &["int", "Integer", "long", "Long", "short", "Short"];
const LISTS: &[&str] = &["List", "ArrayList", "LinkedList", "Vector"];
const COLLECTIONS: &str = "Set HashSet TreeSet LinkedHashSet BitSet Map HashMap TreeMap \
    Stack Deque ArrayDeque Queue Collection";

/// Whether a node declares a class or its like.
pub fn is_type_declaration(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration"
    )
}

/// Whether a declaration has a word such as `static` before it.
pub fn has_modifier(parsed: &Parsed, declaration: Node<'_>, word: &str) -> bool {
    let first = declaration.named_child(0);
    let modifiers = first.filter(|it| it.kind() == "modifiers");
    modifiers.is_some_and(|it| parsed.text(it).split_whitespace().any(|it| it == word))
}

pub(super) fn outline(parsed: &Parsed, outline: &mut Outline) {
    const DEEPEST_METHOD: usize = 200;
    let mut file = FileOutline::read(&GRAMMAR, parsed);
    file.implicit_receiver = true;
    let mut open: Vec<FunctionId> = Vec::new();
    let name = |node: Node<'_>| parsed.field(node, "name").to_owned();
    parsed.walk(parsed.root(), |node, above| {
        if is_type_declaration(node) && above.len() == 1 {
            file.aliases.push(name(node) + ".java");
        } else if node.kind() == "field_declaration" {
            for one in declarators(node) {
                file.globals.insert(name(one), field(parsed, node, one));
            }
        } else if let Some(mut function) = method(parsed, node) {
            open.retain(|&id| outline.functions[id].span.contains(&node.start_byte()));
            let types = above.iter().copied().filter(|&up| is_type_declaration(up));
            function.owners = types.map(name).collect();
            // Methods of local and anonymous classes are called through objects, from anywhere.
            function.parent = open.last().copied();
            function.file = outline.files.len();
            open.push(outline.functions.len());
            outline.functions.push(function);
        }
        above.len() < DEEPEST_METHOD
    });
    outline.files.push(file);
}

fn field(parsed: &Parsed, declaration: Node<'_>, declarator: Node<'_>) -> Global {
    let kind = parsed.field(declaration, "type");
    let value = parsed.field(declarator, "value");
    let declared = [kind, parsed.field(declarator, "dimensions")].concat();
    let is_final = has_modifier(parsed, declaration, "final");
    Global {
        constant: is_final && matches!(shape(kind), Shape::Number | Shape::Bool),
        number: value.parse().ok(),
        has_value: declarator.child_by_field_name("value").is_some(),
        line: line_of(declarator),
        shape: shape(&declared),
        is_fixed_array: is_final && declared.ends_with(']'),
        of_object: !has_modifier(parsed, declaration, "static"),
        words: words(kind).chain(words(value)).map(str::to_owned).collect(),
    }
}

fn method(parsed: &Parsed, node: Node<'_>) -> Option<Function> {
    let returns = match node.kind() {
        "method_declaration" => shape(parsed.field(node, "type")),
        "constructor_declaration" => Shape::Other,
        _ => return None,
    };
    let code = node.child_by_field_name("body")?;
    let declared = children(node.child_by_field_name("parameters")?);
    let params = Vec::from_iter(declared.into_iter().map(|node| param(parsed, node)));
    let name = parsed.field(node, "name");
    Some(Function {
        name: name.to_owned(),
        // An ACM program starts in `run`.
        is_main: name == "main" || name == "run" && params.is_empty(),
        needs_object: !has_modifier(parsed, node, "static"),
        is_constructor: node.kind() == "constructor_declaration",
        returns,
        line: line_of(node.child_by_field_name("name")?),
        ..Function::read(&GRAMMAR, parsed, code, params)
    })
}

fn param(parsed: &Parsed, node: Node<'_>) -> Param {
    let field = |name| parsed.field(node, name);
    let mut parts = children(node);
    parts.retain(|part| part.kind() != "modifiers");
    let (name, declared) = match parts[..] {
        [element, declarator] if node.kind() == "spread_parameter" => {
            (parsed.text(declarator), parsed.compact(element) + "[]")
        }
        _ => (field("name"), [field("type"), field("dimensions")].concat()),
    };
    let declared: String = declared.split_whitespace().collect();
    Param {
        name: name.to_owned(),
        shape: shape(&declared),
        is_array: declared.ends_with("[]"),
        declared,
        ..Param::default()
    }
}

/// A type's name as `Class.getSimpleName` gives it.
pub fn erased(declared: &str) -> &str {
    let raw = declared.split('<').next().unwrap_or(declared);
    raw.rsplit('.').next().unwrap_or(raw)
}

fn shape(declared: &str) -> Shape {
    let name = erased(declared);
    let element = declared.split(['<', '>']).nth(1).unwrap_or("Integer");
    match (name, name.strip_suffix("[]")) {
        (_, Some(element)) if WHOLE_NUMBERS.contains(&element) => Shape::Numbers,
        (_, Some("boolean" | "Boolean" | "char" | "byte")) => Shape::Flags,
        _ if WHOLE_NUMBERS.contains(&name) => Shape::Number,
        _ if LISTS.contains(&name) && element == "Integer" => Shape::Numbers,
        _ if LISTS.contains(&name) && element == "Boolean" => Shape::Flags,
        _ if LISTS.contains(&name) || has_word(COLLECTIONS, name) => Shape::Collection,
        ("boolean" | "Boolean", _) => Shape::Bool,
        ("void", _) => Shape::Nothing,
        ("String" | "StringBuilder", _) => Shape::Text,
        ("PrintStream", _) => Shape::Stream,
        _ => Shape::Other,
    }
}

/// The names in a file that begin with a capital, or that stand for a type.
pub fn type_names(parsed: &Parsed) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    parsed.walk(parsed.root(), |node, above| {
        let object = || above.last()?.child_by_field_name("object");
        let is_class =
            || parsed.text(node).starts_with(char::is_uppercase) || object() == Some(node);
        if node.kind() == "type_identifier" || node.kind() == "identifier" && is_class() {
            names.insert(parsed.text(node).to_owned());
        }
        true
    });
    names
}

/// Whether a name is that of a container in `java.util`, or of a class that makes them.
pub fn is_container_class(name: &str) -> bool {
    LISTS.contains(&name)
        || has_word(COLLECTIONS, name)
        || ["Arrays", "Collections"].contains(&name)
}
