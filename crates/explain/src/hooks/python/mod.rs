//! The hooks for Python, which recorder.py defines. They may move lines.

use tree_sitter::Node;

use rowpuzzle_program::{Parsed, children};

use super::hook::{Definition, Hook, Hooking, Wrapping};

pub(super) static HOOKING: Hooking = Hooking {
    definition,
    is_closed: |_, node| node.kind() == "string",
    wrap,
    files: &[("recorder.py", include_str!("recorder.py"))],
    begin: |start, row| {
        format!(
            "{start} = rowpuzzle_begin({start}, {})",
            row.unwrap_or("[]")
        )
    },
};

fn definition<'t>(parsed: &Parsed, node: Node<'t>) -> Option<Definition<'t>> {
    if !matches!(node.kind(), "function_definition" | "lambda") {
        return None;
    }
    let list = node.child_by_field_name("parameters");
    let names = list.into_iter().flat_map(children).filter_map(|param| {
        let name = param.named_child(0).unwrap_or(param);
        (name.kind() == "identifier" && !param.kind().contains("splat")).then_some(name)
    });
    Some(Definition {
        params: names.map(|name| parsed.text(name).to_owned()).collect(),
        body: node.child_by_field_name("body")?,
        is_expression: node.kind() == "lambda",
    })
}

/// Whether calling it only makes a generator or a coroutine, whose calls do not nest.
fn is_resumed(parsed: &Parsed, definition: Node<'_>) -> bool {
    let mut found = parsed.text(definition).starts_with("async");
    parsed.walk(definition, |node, _| {
        found |= node.kind() == "yield";
        !found && (node == definition || node.kind() != "function_definition")
    });
    found
}

fn wrap<'t>(parsed: &Parsed, node: Node<'t>, hook: Hook<'_, 't>) -> Option<Wrapping<'t>> {
    let indent = parsed.indent(node);
    let (before, after) = match hook {
        Hook::Routine(..) if is_resumed(parsed, node) => return None,
        Hook::Routine(id, _) if node.kind() == "lambda" => {
            (format!(" rowpuzzle_routine({id})("), ")")
        }
        Hook::Routine(id, _) => (format!("@rowpuzzle_routine({id})\n{indent}"), ""),
        Hook::Body(id) => (format!("(rowpuzzle_step({id}), "), ")[1]"),
        Hook::Statement(id, _) => (format!("rowpuzzle_step({id}); "), ""),
        Hook::Test(id) => (format!(" rowpuzzle_test(rowpuzzle_step({id}), "), ")"),
        Hook::Instead(id, text) => (format!(" (({text}) if rowpuzzle_edit({id}) else ("), "))"),
        Hook::Also(..) | Hook::Skip(_) if !indent.trim().is_empty() => return None,
        Hook::Also(id, text) => {
            let text = text.replace(&format!("\n{indent}"), &format!("\n{indent} "));
            (
                format!("if rowpuzzle_edit({id}):\n{indent} {text}\n{indent}"),
                "",
            )
        }
        Hook::Skip(id) => (format!("if not rowpuzzle_edit({id}): "), ""),
        Hook::Result(..) => return None,
    };
    Some((node, before, after.to_owned()))
}
