//! Python's functions and variables.

use tree_sitter::Node;

use crate::syntax::{
    Construct, DefaultValue, FileOutline, Function, FunctionId, Grammar, Outline, Param, Parsed,
    children, children_of, has_word, line_of, scan, words,
};

pub(super) static GRAMMAR: Grammar = Grammar {
    construct,
    declared,
    printers: &["print", "write"],
    stream: None,
};

fn construct(node: Node<'_>) -> Option<Construct<'_>> {
    let field = |name| node.child_by_field_name(name);
    Some(match node.kind() {
        "identifier" => Construct::Name,
        "expression_statement" => Construct::Statement,
        "return_statement" => Construct::Return,
        "function_definition" | "class_definition" => Construct::Definition,
        "assignment" if named_lambda(node).is_some() => Construct::Definition,
        "block" => Construct::Block,
        "call" => {
            let function = field("function")?;
            let part = |name| function.child_by_field_name(name);
            let name = part("attribute").unwrap_or(function);
            Construct::Call(part("object"), name, field("arguments"))
        }
        "keyword_argument" => Construct::NamedArgument(field("name")?, field("value")?),
        "subscript" => Construct::Element(field("value")?, field("subscript")?),
        "attribute" => Construct::Member(field("object")?, field("attribute")?),
        "assignment" => Construct::Assignment(field("left")?, field("right")?),
        "named_expression" => Construct::Assignment(field("name")?, field("value")?),
        "pattern_list" => Construct::Tuple,
        "binary_operator" | "augmented_assignment" => {
            Construct::Operation(field("left")?, field("operator")?, field("right")?)
        }
        "list" | "tuple" => Construct::ArrayLiteral,
        "comparison_operator" => {
            let (left, right) = (node.named_child(0)?, node.named_child(1)?);
            Construct::Operation(left, field("operators")?, right)
        }
        "for_statement" | "while_statement" => Construct::Loop,
        "for_in_clause" => Construct::Comprehension,
        _ => return None,
    })
}

fn declared(node: Node<'_>) -> Vec<Node<'_>> {
    let field = match node.kind() {
        "assignment" | "augmented_assignment" | "for_statement" | "for_in_clause" => "left",
        "named_expression" => "name",
        "as_pattern" => "alias",
        "lambda" => "parameters",
        _ => return Vec::new(),
    };
    let (mut pending, mut names) = (Vec::from_iter(node.child_by_field_name(field)), Vec::new());
    while let Some(node) = pending.pop() {
        match node.kind() {
            "identifier" => names.push(node),
            "attribute" | "subscript" => {}
            "default_parameter" => pending.extend(node.child_by_field_name("name")),
            _ => pending.extend(children(node)),
        }
    }
    names
}

const MUTABLE_TYPES: &str = "list set dict bytearray defaultdict deque Counter OrderedDict";

fn is_mutable_literal(node: &Node<'_>) -> bool {
    let kind = node.kind().trim_end_matches("_comprehension");
    matches!(kind, "list" | "set" | "dictionary")
}

/// The lambda in `name = lambda ...`.
fn named_lambda(node: Node<'_>) -> Option<Node<'_>> {
    node.child_by_field_name("right")
        .filter(|right| node.kind() == "assignment" && right.kind() == "lambda")
}

pub(super) fn outline(parsed: &Parsed, outline: &mut Outline) {
    let mut file = FileOutline::read(&GRAMMAR, parsed);
    // The functions and classes that are open, innermost last, each with its end.
    let mut scopes: Vec<(usize, Result<FunctionId, String>)> = Vec::new();
    parsed.walk(parsed.root(), |node, above| {
        scopes.retain(|&(end, _)| end > node.start_byte());
        let parent = scopes.iter().rev().find_map(|it| it.1.clone().ok());
        if node.kind() == "class_definition" {
            scopes.push((node.end_byte(), Err(parsed.field(node, "name").to_owned())));
        } else if let Some(mut function) = function(parsed, node) {
            function.owners = scopes.iter().filter_map(|it| it.1.clone().err()).collect();
            let is_static = above.last().is_some_and(|up| {
                up.kind() == "decorated_definition"
                    && parsed.compact(*up).starts_with("@staticmethod")
            });
            let is_method = matches!(scopes.last(), Some((_, Err(_))));
            function.needs_object = is_method && !is_static && !function.params.is_empty();
            if function.needs_object {
                function.is_constructor = function.name == "__init__";
                function.params.remove(0);
            }
            (function.parent, function.file) = (parent, outline.files.len());
            scopes.push((node.end_byte(), Ok(outline.functions.len())));
            outline.functions.push(function);
        } else if matches!(node.kind(), "global_statement" | "nonlocal_statement") {
            for name in children(node).into_iter().map(|name| parsed.text(name)) {
                if node.kind() == "global_statement" {
                    file.globals.entry(name.to_owned()).or_default().constant = false;
                }
                parent.map(|parent| outline.functions[parent].body.locals.remove(name));
            }
        } else if node.kind() == "aliased_import" {
            let [new, old] = ["alias", "name"].map(|it| parsed.field(node, it).to_owned());
            file.renamed.insert(new, old);
        } else if scopes.is_empty() && node.kind() == "assignment" {
            global(parsed, node, &mut file);
        }
        // Python refuses deeper nesting itself.
        scopes.len() < 100
    });
    let mut body = scan(&GRAMMAR, parsed, parsed.root());
    body.locals.clear();
    outline.functions.push(Function {
        name: "the top level".to_owned(),
        is_main: true,
        file: outline.files.len(),
        line: 1,
        body,
        ..Function::default()
    });
    outline.files.push(file);
}

fn global(parsed: &Parsed, assignment: Node<'_>, file: &mut FileOutline) {
    let Some(right) = assignment.child_by_field_name("right") else {
        return;
    };
    let may_change = |node: &Node<'_>| is_mutable_literal(node) || node.kind() == "call";
    let fixed = !parsed.glance(right).iter().any(may_change);
    for name in declared(assignment) {
        let name = parsed.text(name).to_owned();
        let is_first = !file.globals.contains_key(&name);
        let global = file.globals.entry(name).or_default();
        global.constant = fixed && is_first;
        if !global.has_value {
            (global.has_value, global.line) = (true, line_of(assignment));
            global.number = parsed.text(right).parse().ok();
            global.words = words(&parsed.compact(right)).map(str::to_owned).collect();
        }
    }
}

fn function(parsed: &Parsed, node: Node<'_>) -> Option<Function> {
    let (name, definition) = match named_lambda(node) {
        Some(lambda) => (parsed.field(node, "left"), lambda),
        None if node.kind() == "function_definition" => (parsed.field(node, "name"), node),
        None => return None,
    };
    let code = definition.child_by_field_name("body")?;
    let declared = children_of(definition, "parameters");
    let params = declared.iter().filter_map(|&node| param(parsed, node));
    let mut function = Function::read(&GRAMMAR, parsed, code, params.collect());
    (function.name, function.line) = (name.to_owned(), line_of(node));
    for node in declared {
        if node.kind().ends_with("splat_pattern") {
            let name = parsed.text(node).trim_start_matches('*');
            function.body.locals.insert(name.to_owned());
        }
    }
    Some(function)
}

fn param(parsed: &Parsed, node: Node<'_>) -> Option<Param> {
    let name = match node.kind() {
        "identifier" => node,
        "typed_parameter" => node.named_child(0).filter(|it| it.kind() == "identifier")?,
        _ => node.child_by_field_name("name")?,
    };
    let is_mutable = |node: &Node<'_>| {
        let made = parsed.field(*node, "function").rsplit('.').next();
        is_mutable_literal(node) || made.is_some_and(|made| has_word(MUTABLE_TYPES, made))
    };
    let default = node.child_by_field_name("value").map(|value| DefaultValue {
        text: parsed.compact(value),
        mutable: is_mutable(&value)
            || value.kind() == "binary_operator" && children(value).iter().any(is_mutable),
        line: line_of(value),
    });
    Some(Param {
        name: parsed.text(name).to_owned(),
        default,
        ..Param::default()
    })
}

/// The files that `import` statements could mean.
pub(super) fn imported_files(parsed: &Parsed) -> Vec<String> {
    let mut names = Vec::new();
    parsed.walk(parsed.root(), |node, above| {
        let imported = above.last().filter(|up| up.kind().contains("import"));
        if let Some(&up) = imported.filter(|_| node.kind() == "dotted_name") {
            // What follows `from package import` may be a module too.
            let mut nearest = above.iter().rev().take(2);
            let from = nearest.find(|up| up.kind() == "import_from_statement");
            let package = parsed.field(*from.unwrap_or(&up), "module_name");
            let name = parsed.compact(node);
            for module in [name.clone(), format!("{package}.{name}")] {
                let path = module.trim_start_matches('.').replace('.', "/");
                names.extend([format!("{path}.py"), format!("{path}/__init__.py")]);
            }
        }
        true
    });
    names
}

/// A statement that leaves a bracket open swallows the functions below it. This reads the file
/// again with the first such statement blanked, but for one character that is still an error.
pub(super) fn without_stump(
    text: &str,
    parsed: &Parsed,
    parse: impl Fn(&str) -> Option<Parsed>,
) -> Option<Parsed> {
    let defines = |parsed: &Parsed, at: usize| {
        let keyword = parsed.root().descendant_for_byte_range(at, at + 3);
        let definition = keyword.and_then(|it| it.parent());
        definition.is_some_and(|it| it.kind() == "function_definition" && it.start_byte() == at)
    };
    let lines = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let starts = Vec::from_iter(lines.filter(|&at| text[at..].starts_with(char::is_alphabetic)));
    let mut pairs = starts.windows(2).map(|it| (it[0], it[1]));
    let (stump, lost) =
        pairs.find(|&(_, at)| text[at..].starts_with("def ") && !defines(parsed, at))?;
    let blank = text[stump..lost].bytes().skip(1);
    let blank = String::from_iter(blank.map(|it| if it == b'\n' { '\n' } else { ' ' }));
    let again = parse(&[&text[..stump], "?", &blank, &text[lost..]].concat())?;
    defines(&again, lost).then_some(again)
}
