//! Java's methods and fields.

use std::collections::BTreeSet;

use tree_sitter::Node;

use crate::syntax::{
    Construct, FileOutline, Function, FunctionId, Global, Grammar, Outline, Param, Parsed, Shape,
    children, examples, line_of, scan, words,
};

pub(super) static GRAMMAR: Grammar = Grammar {
    construct,
    declared,
    printers: &["print", "println", "printf"],
    stream: None,
};

fn construct(node: Node<'_>) -> Option<Construct<'_>> {
    let field = |name| node.child_by_field_name(name);
    let call = |receiver, name| Construct::Call {
        receiver,
        name,
        arguments: field("arguments"),
    };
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
        "array_initializer" => Construct::ArrayLiteral,
        // As in `List.of(1, 0)`.
        "argument_list" => Construct::ArrayLiteral,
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
    name.into_iter()
        .filter(|name| name.kind() == "identifier")
        .collect()
}

const WHOLE_NUMBERS: &[&str] = &["int", "Integer", "long", "Long", "short", "Short"];
const LISTS: &[&str] = &["List", "ArrayList", "LinkedList", "Vector"];
const COLLECTIONS: &[&str] = &[
    "Set",
    "HashSet",
    "TreeSet",
    "LinkedHashSet",
    "Map",
    "HashMap",
    "TreeMap",
    "Stack",
    "Deque",
    "ArrayDeque",
    "Queue",
    "Collection",
    "BitSet",
];

/// Whether a node declares a class or its like.
pub fn is_type_declaration(node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration"
    )
}

/// Whether a declaration has a word such as `static` before it.
pub fn has_modifier(parsed: &Parsed, declaration: Node<'_>, word: &str) -> bool {
    let modifiers = declaration
        .named_child(0)
        .filter(|child| child.kind() == "modifiers");
    modifiers.is_some_and(|modifiers| {
        parsed
            .text(modifiers)
            .split_whitespace()
            .any(|found| found == word)
    })
}

pub(super) fn outline(parsed: &Parsed, outline: &mut Outline) {
    const DEEPEST_METHOD: usize = 200;
    let mut file = FileOutline {
        has_errors: parsed.root().has_error(),
        implicit_receiver: true,
        examples: examples(&GRAMMAR, parsed),
        ..FileOutline::default()
    };
    let mut open: Vec<FunctionId> = Vec::new();

    parsed.walk(parsed.root(), |node, above| {
        if is_type_declaration(node) && above.len() == 1 {
            file.aliases
                .push(format!("{}.java", parsed.field(node, "name")));
        } else if node.kind() == "field_declaration" {
            let constant = has_modifier(parsed, node, "final")
                && matches!(
                    shape(parsed.field(node, "type")),
                    Shape::Number | Shape::Bool
                );
            for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                let declared = [
                    parsed.field(node, "type"),
                    parsed.field(declarator, "dimensions"),
                ]
                .concat();
                file.globals.insert(
                    parsed.field(declarator, "name").to_owned(),
                    Global {
                        constant,
                        number: parsed.field(declarator, "value").parse().ok(),
                        has_value: declarator.child_by_field_name("value").is_some(),
                        line: line_of(declarator),
                        shape: shape(&declared),
                        is_fixed_array: declared.ends_with(']')
                            && has_modifier(parsed, node, "final"),
                        of_object: !has_modifier(parsed, node, "static"),
                        words: words(parsed.field(node, "type"))
                            .chain(words(parsed.field(declarator, "value")))
                            .map(str::to_owned)
                            .collect(),
                    },
                );
            }
        } else if let Some(function) = method(parsed, node) {
            open.retain(|&id| outline.functions[id].span.contains(&node.start_byte()));
            let types = above.iter().filter(|&&up| is_type_declaration(up));
            let owners = types
                .map(|&up| parsed.field(up, "name").to_owned())
                .collect();
            // Methods of local and anonymous classes are called through objects, from anywhere.
            let parent = open.last().copied();
            open.push(outline.functions.len());
            outline.functions.push(Function {
                owners,
                parent,
                file: outline.files.len(),
                ..function
            });
        }
        above.len() < DEEPEST_METHOD
    });
    outline.files.push(file);
}

fn method(parsed: &Parsed, node: Node<'_>) -> Option<Function> {
    let returns = match node.kind() {
        "method_declaration" => shape(parsed.field(node, "type")),
        "constructor_declaration" => Shape::Other,
        _ => return None,
    };
    let code = node.child_by_field_name("body")?;
    let params: Vec<Param> = children(node.child_by_field_name("parameters")?)
        .into_iter()
        .map(|node| param(parsed, node))
        .collect();
    let mut body = scan(&GRAMMAR, parsed, code);
    body.locals
        .extend(params.iter().map(|param| param.name.clone()));
    let name = node.child_by_field_name("name")?;
    Some(Function {
        name: parsed.text(name).to_owned(),
        // An ACM program starts in `run`.
        is_main: parsed.text(name) == "main" || parsed.text(name) == "run" && params.is_empty(),
        needs_object: !has_modifier(parsed, node, "static"),
        is_constructor: node.kind() == "constructor_declaration",
        params,
        returns,
        line: line_of(name),
        last_line: code.end_position().row as u32 + 1,
        span: code.byte_range(),
        body,
        ..Function::default()
    })
}

fn param(parsed: &Parsed, node: Node<'_>) -> Param {
    let parts: Vec<Node<'_>> = children(node)
        .into_iter()
        .filter(|part| part.kind() != "modifiers")
        .collect();
    let (name, declared) = match parts[..] {
        [element, declarator] if node.kind() == "spread_parameter" => (
            parsed.text(declarator),
            format!("{}[]", parsed.compact(element)),
        ),
        _ => (
            parsed.field(node, "name"),
            format!(
                "{}{}",
                parsed.field(node, "type"),
                parsed.field(node, "dimensions")
            ),
        ),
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
        _ if LISTS.contains(&name) || COLLECTIONS.contains(&name) => Shape::Collection,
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
        let is_receiver = || {
            above
                .last()
                .is_some_and(|up| up.child_by_field_name("object") == Some(node))
        };
        if node.kind() == "type_identifier"
            || node.kind() == "identifier"
                && (parsed.text(node).starts_with(char::is_uppercase) || is_receiver())
        {
            names.insert(parsed.text(node).to_owned());
        }
        true
    });
    names
}

/// Whether a name is that of a container in `java.util`, or of a class that makes them.
pub fn is_container_class(name: &str) -> bool {
    [LISTS, COLLECTIONS, &["Arrays", "Collections"]]
        .concat()
        .contains(&name)
}
