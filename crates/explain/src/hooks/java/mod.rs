//! The hooks for Java, which call Recorder.java.

use tree_sitter::Node;

use rowpuzzle_program::{Parsed, children};

use super::hook::{Definition, Hook, Hooking, Wrapping};

pub(super) static HOOKING: Hooking = Hooking {
    definition,
    is_closed,
    wrap,
    files: &[("Recorder.java", include_str!("Recorder.java"))],
    begin: |start, row| {
        format!(
            "{start} = {RECORDER}.begin({start}, {})",
            row.unwrap_or("null")
        )
    },
};

const RECORDER: &str = "rowpuzzle.check.Recorder";

fn definition<'t>(parsed: &Parsed, node: Node<'t>) -> Option<Definition<'t>> {
    if !matches!(node.kind(), "method_declaration" | "lambda_expression") {
        return None;
    }
    let body = node.child_by_field_name("body")?;
    // Such a lambda may have no value. It counts as part of the method round it.
    let may_be_void = [
        "method_invocation",
        "assignment_expression",
        "update_expression",
    ];
    let list = node.child_by_field_name("parameters")?;
    let params = match list.kind() {
        "identifier" => vec![list],
        _ => children(list),
    };
    let names = params.into_iter().filter_map(|param| match param.kind() {
        "identifier" => Some(param),
        _ => param.child_by_field_name("name"),
    });
    (!may_be_void.contains(&body.kind())).then(|| Definition {
        params: names.map(|name| parsed.text(name).to_owned()).collect(),
        body,
        is_expression: body.kind() != "block",
    })
}

/// These may need constants, or bind names that depend on the form of their condition.
fn is_closed(_: &Parsed, node: Node<'_>) -> bool {
    matches!(
        node.kind(),
        "switch_label" | "modifiers" | "instanceof_expression"
    )
}

fn wrap<'t>(parsed: &Parsed, node: Node<'t>, hook: Hook<'_, 't>) -> Option<Wrapping<'t>> {
    let call = |start: String| (format!(" {RECORDER}.{start}"), ")".to_owned());
    let (before, after) = match hook {
        Hook::Routine(id, definition) => {
            let names = definition.params.iter();
            let arguments =
                String::from_iter(names.map(|it| format!("{RECORDER}.argument({it}); ")));
            let before = format!("{{ {RECORDER}.enter({id}); {arguments}try ");
            let after = format!(" finally {{ {RECORDER}.leave(); }} }}");
            return Some((definition.body, before, after));
        }
        Hook::Body(id) => (
            format!("{{ {RECORDER}.step({id}); return "),
            "; }".to_owned(),
        ),
        Hook::Statement(id, parent) => match (node.kind(), parent.kind()) {
            (_, "block" | "switch_block_statement_group") => {
                (format!("{RECORDER}.step({id}); "), String::new())
            }
            ("local_variable_declaration", _) => return None,
            // Unless the switch is a statement, this is its value.
            (_, "switch_rule") if parent.parent()?.parent()?.parent()?.kind() != "block" => {
                return None;
            }
            _ => (format!("{{ {RECORDER}.step({id}); "), " }".to_owned()),
        },
        Hook::Result(definition, _) => call(match parsed.field(definition, "type") {
            "boolean" => "truth(".to_owned(),
            "int" => "number(".to_owned(),
            boxed @ ("Boolean" | "Integer") => format!("<{boxed}>result("),
            "" => "result(".to_owned(),
            _ => return None,
        }),
        Hook::Test(id) => call(format!("test({RECORDER}.step({id}), ")),
        Hook::Instead(id, text) => (
            format!(" ({RECORDER}.edit({id}) ? ({text}) : ("),
            "))".to_owned(),
        ),
        Hook::Also(id, text) => (
            format!("if ({RECORDER}.edit({id})) {{ {text} }} "),
            String::new(),
        ),
        Hook::Skip(id) => (format!("if (!{RECORDER}.edit({id})) {{ "), " }".to_owned()),
    };
    Some((node, before, after))
}
