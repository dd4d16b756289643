//! The hooks for C and C++, which recorder.h declares.

use tree_sitter::Node;

use rowpuzzle_program::{Parsed, Shape, children};

use super::hook::{Definition, Hook, Hooking, Wrapping};

pub(super) static HOOKING: Hooking = Hooking {
    definition,
    is_closed,
    wrap,
    files: &[
        ("recorder.h", include_str!("recorder.h")),
        ("recorder.c", include_str!("recorder.c")),
    ],
    begin: |start, row| match row {
        Some(row) => format!("ROWPUZZLE_BEGIN({start}) ROWPUZZLE_WATCH({row}, {{length}})"),
        None => format!("ROWPUZZLE_BEGIN({start})"),
    },
};

/// A declarator and those inside it.
fn declarators(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(
        node.child_by_field_name("declarator"),
        |&outer| match outer.kind() {
            "reference_declarator" => outer.named_child(0),
            _ => outer.child_by_field_name("declarator"),
        },
    )
}

fn definition<'t>(parsed: &Parsed, node: Node<'t>) -> Option<Definition<'t>> {
    if !matches!(node.kind(), "function_definition" | "lambda_expression") {
        return None;
    }
    let body = node.child_by_field_name("body")?;
    let list = declarators(node).find_map(|it| it.child_by_field_name("parameters"));
    let names = (list.into_iter().flat_map(children)).filter_map(|param| {
        declarators(param)
            .last()
            .filter(|it| it.kind() == "identifier")
    });
    (body.kind() == "compound_statement").then(|| Definition {
        params: names.map(|name| parsed.text(name).to_owned()).collect(),
        body,
        is_expression: false,
    })
}

/// These need constants, or are never run.
fn is_closed(parsed: &Parsed, node: Node<'_>) -> bool {
    let has = |words: &[&str]| {
        let mut cursor = node.walk();
        let mut parts = node.children(&mut cursor);
        parts.any(|part| words.contains(&parsed.text(part)))
    };
    match node.kind() {
        "template_argument_list"
        | "sizeof_expression"
        | "static_assert_declaration"
        | "array_declarator"
        | "enum_specifier"
        | "decltype" => true,
        "declaration" => has(&["static", "constexpr"]) && !parsed.text(node).contains("return"),
        "function_definition" | "if_statement" => has(&["constexpr"]),
        _ => false,
    }
}

fn wrap<'t>(parsed: &Parsed, node: Node<'t>, hook: Hook<'_, 't>) -> Option<Wrapping<'t>> {
    let (before, after) = match hook {
        Hook::Routine(id, definition) => {
            let names = definition.params.iter();
            let arguments = String::from_iter(names.map(|it| format!("ROWPUZZLE_ARGUMENT({it}) ")));
            let entry = format!(" ROWPUZZLE_ENTER({id}) {arguments}");
            return Some((definition.body.child(0)?, String::new(), entry));
        }
        Hook::Statement(id, parent) => match (node.kind(), parent.kind()) {
            (_, "compound_statement" | "case_statement") => (format!("rowpuzzle_step({id}); "), ""),
            ("declaration", _) | (_, "init_statement") => return None,
            // Braces would change what a macro of several statements means.
            _ => (format!(" if (rowpuzzle_step({id}) < 0) {{}} else "), ""),
        },
        Hook::Result(definition, returns) => {
            let head = parsed.field(definition, "declarator");
            let is_reference = head.starts_with('&')
                || (head.rsplit_once("->")).is_some_and(|(_, to)| to.contains(['&', '*']));
            let is_plain = matches!(returns, Shape::Bool | Shape::Number | Shape::Unknown);
            if is_reference || !is_plain || node.kind() == "initializer_list" {
                return None;
            }
            (" ROWPUZZLE_RESULT ".to_owned(), " ROWPUZZLE_RESULT_END")
        }
        Hook::Test(_) if node.kind() == "declaration" => return None,
        Hook::Test(id) => (
            format!(" (rowpuzzle_step({id}), rowpuzzle_test({id}, !!("),
            ")) != 0)",
        ),
        Hook::Instead(id, text) => (format!(" (rowpuzzle_edit({id}) ? ({text}) : ("), "))"),
        Hook::Also(id, text) => (format!("if (rowpuzzle_edit({id})) {{ {text} }} "), ""),
        Hook::Skip(id) => (format!("if (!rowpuzzle_edit({id})) {{ "), " }"),
        Hook::Body(_) => return None,
    };
    Some((node, before, after.to_owned()))
}
