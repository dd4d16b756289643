//! Python's functions and variables.

use tree_sitter::Node;

use crate::outline::{
    DefaultValue, FileOutline, Function, FunctionId, Global, Outline, Param, Parsed, Shape, Syntax,
    children, line_of,
};

static SYNTAX: Syntax = Syntax {
    is_function: |node| {
        matches!(node.kind(), "function_definition" | "class_definition")
            || named_lambda(node).is_some()
    },
    call: |node| {
        let function = node
            .child_by_field_name("function")
            .filter(|_| node.kind() == "call")?;
        let name = function
            .child_by_field_name("attribute")
            .unwrap_or(function);
        Some((
            function.child_by_field_name("object"),
            name,
            node.child_by_field_name("arguments"),
        ))
    },
    subscript: |node| {
        Some((
            node.child_by_field_name("value")?,
            node.child_by_field_name("subscript")?,
        ))
    },
    member: ("attribute", "object"),
    assignments: &[
        ("assignment", "left", "right"),
        ("named_expression", "name", "value"),
    ],
    declarations: &[
        ("assignment", "left"),
        ("augmented_assignment", "left"),
        ("named_expression", "name"),
        ("for_statement", "left"),
        ("for_in_clause", "left"),
        ("as_pattern", "alias"),
        ("lambda", "parameters"),
        ("case_clause", "pattern"),
    ],
    loops: &["for_statement", "while_statement"],
    comprehensions: &["for_in_clause"],
    array_literal: "list",
    printers: &["print", "write"],
};

const MUTABLE_LITERALS: &[&str] = &[
    "list",
    "set",
    "dictionary",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
];
const MUTABLE_TYPES: &[&str] = &[
    "list",
    "set",
    "dict",
    "bytearray",
    "defaultdict",
    "deque",
    "Counter",
    "OrderedDict",
];

/// The lambda in `name = lambda ...`.
fn named_lambda(node: Node<'_>) -> Option<Node<'_>> {
    node.child_by_field_name("right")
        .filter(|right| node.kind() == "assignment" && right.kind() == "lambda")
}

pub(super) fn outline(parsed: &Parsed, outline: &mut Outline) {
    let mut file = FileOutline {
        has_errors: parsed.root().has_error(),
        ..FileOutline::default()
    };
    // The functions and classes that are open, innermost last, each with its end.
    let mut scopes: Vec<(usize, Result<FunctionId, String>)> = Vec::new();
    parsed.walk(parsed.root(), |node, above| {
        while scopes
            .last()
            .is_some_and(|&(end, _)| end <= node.start_byte())
        {
            scopes.pop();
        }
        let parent = scopes
            .iter()
            .rev()
            .find_map(|(_, scope)| scope.as_ref().ok().copied());
        if node.kind() == "class_definition" {
            scopes.push((node.end_byte(), Err(parsed.field(node, "name").to_owned())));
        } else if let Some(mut function) = function(parsed, node) {
            function.owners = scopes
                .iter()
                .filter_map(|(_, scope)| scope.clone().err())
                .collect();
            let is_static = above.last().is_some_and(|up| {
                up.kind() == "decorated_definition"
                    && parsed.compact(*up).starts_with("@staticmethod")
            });
            function.needs_object = scopes.last().is_some_and(|(_, scope)| scope.is_err())
                && !is_static
                && !function.params.is_empty();
            if function.needs_object {
                function.params.remove(0);
            }
            scopes.push((node.end_byte(), Ok(outline.functions.len())));
            outline.functions.push(Function {
                parent,
                file: outline.files.len(),
                ..function
            });
        } else if matches!(node.kind(), "global_statement" | "nonlocal_statement") {
            for name in children(node).into_iter().map(|name| parsed.text(name)) {
                if node.kind() == "global_statement" {
                    file.globals.insert(name.to_owned(), Global::default());
                }
                parent.map(|parent| outline.functions[parent].body.locals.remove(name));
            }
        } else if scopes.is_empty() && node.kind() == "assignment" {
            global(parsed, node, &mut file);
        }
        // Python refuses deeper nesting itself.
        scopes.len() < 100
    });
    outline.files.push(file);
}

fn global(parsed: &Parsed, assignment: Node<'_>, file: &mut FileOutline) {
    let (Some(left), Some(right)) = (
        assignment.child_by_field_name("left"),
        assignment.child_by_field_name("right"),
    ) else {
        return;
    };
    let fixed = !parsed
        .glance(right)
        .iter()
        .any(|node| MUTABLE_LITERALS.contains(&node.kind()) || node.kind() == "call");
    let targets = if left.kind() == "identifier" {
        vec![left]
    } else if left.kind().contains("pattern") {
        children(left)
    } else {
        Vec::new()
    };
    for name in targets
        .into_iter()
        .map(|target| parsed.text(target).to_owned())
    {
        let constant = fixed && !file.globals.contains_key(&name);
        file.globals.insert(
            name,
            Global {
                constant,
                ..Global::default()
            },
        );
    }
}

fn function(parsed: &Parsed, node: Node<'_>) -> Option<Function> {
    let (name, definition) = match named_lambda(node) {
        Some(lambda) => (parsed.field(node, "left"), lambda),
        None if node.kind() == "function_definition" => (parsed.field(node, "name"), node),
        None => return None,
    };
    let code = definition.child_by_field_name("body")?;
    let declared = definition
        .child_by_field_name("parameters")
        .map(children)
        .unwrap_or_default();
    let params: Vec<Param> = declared
        .iter()
        .filter_map(|&node| param(parsed, node))
        .collect();
    let mut body = SYNTAX.scan(parsed, code);
    let starred = declared
        .iter()
        .filter(|node| node.kind().ends_with("splat_pattern"));
    body.locals
        .extend(starred.map(|&node| parsed.text(node).trim_start_matches('*').to_owned()));
    body.locals
        .extend(params.iter().map(|param| param.name.clone()));
    Some(Function {
        name: name.to_owned(),
        params,
        line: line_of(node),
        span: code.byte_range(),
        body,
        ..Function::default()
    })
}

fn param(parsed: &Parsed, node: Node<'_>) -> Option<Param> {
    let name = match node.kind() {
        "identifier" => node,
        "typed_parameter" => node
            .named_child(0)
            .filter(|name| name.kind() == "identifier")?,
        _ => node.child_by_field_name("name")?,
    };
    let default = node.child_by_field_name("value").map(|value| {
        let is_mutable = |node: &Node<'_>| {
            let made = parsed.field(*node, "function").rsplit('.').next();
            MUTABLE_LITERALS.contains(&node.kind())
                || made.is_some_and(|made| MUTABLE_TYPES.contains(&made))
        };
        let repeated = if value.kind() == "binary_operator" {
            children(value)
        } else {
            vec![value]
        };
        DefaultValue {
            text: parsed.compact(value),
            mutable: repeated.iter().any(is_mutable),
            line: line_of(value),
        }
    });
    Some(Param {
        name: parsed.text(name).to_owned(),
        declared: String::new(),
        shape: Shape::Unknown,
        default,
    })
}

/// The files that `import` statements could mean.
pub(super) fn imported_files(parsed: &Parsed) -> Vec<String> {
    let mut names = Vec::new();
    parsed.walk(parsed.root(), |node, above| {
        let imported = above.last().is_some_and(|up| up.kind().contains("import"));
        if imported && node.kind() == "dotted_name" {
            names.push(format!("{}.py", parsed.compact(node).replace('.', "/")));
        }
        true
    });
    names
}
