//! Changing a Java program so that its `main` can be run up to a call of the solution, or
//! stood in for.

use tree_sitter::Node;

use super::outline::has_modifier;
use crate::language::edits::Edits;
use crate::plan::{Argument, CallPlan};
use crate::syntax::{CallGraph, Parsed, Shape};

const RUNNER: &str = "rowpuzzle.check.MainRunner";

pub(super) fn edit(
    graph: &CallGraph<'_>,
    plan: &CallPlan,
    file: usize,
    parsed: &Parsed,
    edits: &mut Edits,
) {
    let Some(main) = &plan.set_up.main else {
        return open_fields(&plan.assigned(), parsed, edits);
    };
    for (id, function) in plan.stopping_at(graph, file) {
        let names = Vec::from_iter(function.params.iter().map(|param| &*param.name)).join(", ");
        let object = if function.needs_object {
            "this"
        } else {
            "null"
        };
        let nothing = match function.returns {
            Shape::Bool => "false",
            Shape::Number => "0",
            _ => "null",
        };
        let hook = format!(
            "if ({RUNNER}.running && {RUNNER}.enter({id}, {object}, new Object[] {{{names}}})) return {nothing};"
        );
        edits.insert(function.span.start + 1, hook);
    }
    let literals = plan.replaced_literals(graph, file);
    let replace_in = |node: Node<'_>, offset: usize, edits: &mut Edits| {
        let inside = literals
            .iter()
            .filter(|(span, _)| node.byte_range().contains(&span.start));
        for (span, meaning) in inside {
            let literal = node.descendant_for_byte_range(span.start, span.end);
            if let Some((old, new)) =
                literal.and_then(|literal| replacement(parsed, literal, *meaning))
            {
                edits.replace(old.start_byte() - offset..old.end_byte() - offset, new);
            }
        }
    };
    parsed.walk(parsed.root(), |node, _| {
        match node.kind() {
            // A class is loaded once, so a static field gets a method that sets it for each row.
            "field_declaration" if has_modifier(parsed, node, "static") => {
                for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                    let value = declarator.child_by_field_name("value");
                    let old = value.map_or("", |value| parsed.text(value));
                    let mut own = Edits::default();
                    value.inspect(|&value| replace_in(value, value.start_byte(), &mut own));
                    let new = match (own.apply(old), parsed.field(node, "type")) {
                        (new, "int") if new.is_empty() && !parsed.text(node).contains('[') => {
                            "0".to_owned()
                        }
                        (new, _) => new,
                    };
                    let is_row = new.contains("Row()") || new.contains(".row()");
                    let is_fixed = new == old
                        && has_modifier(parsed, node, "final")
                        && !old.contains(['.', '(', '[']);
                    if (is_row || main.renews_globals && !is_fixed && !new.is_empty())
                        && !new.starts_with('{')
                        && !new.contains("//")
                    {
                        let (name, at) =
                            (parsed.field(declarator, "name"), declarator.start_byte());
                        let method = format!(
                            " static void rowpuzzle$renew{at:07}() {{ {name} = {}; }}",
                            new.replace('\n', " ")
                        );
                        edits.insert(node.end_byte(), method);
                        drop_final(parsed, node, edits);
                    }
                }
            }
            "field_declaration" | "method_declaration" | "constructor_declaration" => {
                replace_in(node, 0, edits)
            }
            kind => return kind != "static_initializer",
        }
        false
    });
}

/// Lets the worker give the fields with these names a value.
fn open_fields(names: &[&str], parsed: &Parsed, edits: &mut Edits) {
    parsed.walk(parsed.root(), |node, above| {
        if let Some(&field) = above.last().filter(|up| up.kind() == "field_declaration")
            && names.contains(&parsed.field(node, "name"))
        {
            drop_final(parsed, field, edits);
        }
        !names.is_empty()
    });
}

fn drop_final(parsed: &Parsed, field: Node<'_>, edits: &mut Edits) {
    if let Some(word) = parsed.text(field).find("final ") {
        let start = field.start_byte() + word;
        edits.replace(start..start + "final".len(), "");
    }
}

/// The code to replace for a literal, and what to put there.
fn replacement<'t>(
    parsed: &Parsed,
    literal: Node<'t>,
    meaning: Argument,
) -> Option<(Node<'t>, String)> {
    let around = literal.parent()?;
    let (old, new) = match (meaning, literal.kind()) {
        (Argument::Length, _) => (literal, "length()"),
        (Argument::Last, _) => return Some((literal, format!("({RUNNER}.length() - 1)"))),
        (_, "argument_list") => {
            let is_list = matches!(parsed.field(around, "name"), "asList" | "of");
            return is_list.then(|| (literal, format!("({RUNNER}.boxedRow())")));
        }
        _ => {
            let mut typed = std::iter::successors(Some(around), Node::parent)
                .map(|up| parsed.field(up, "type"));
            let is_boxed = typed.find(|kind| !kind.is_empty())?.starts_with("Integer");
            let old = if around.kind() == "array_creation_expression" {
                around
            } else {
                literal
            };
            (old, if is_boxed { "boxedRow()" } else { "row()" })
        }
    };
    Some((old, format!("{RUNNER}.{new}")))
}
