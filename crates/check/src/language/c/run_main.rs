//! Changing a C or C++ program so that its `main` can be run up to a call of the solution.

use std::ops::Range;

use tree_sitter::Node;

use super::outline::layers;
use crate::language::edits::Edits;
use crate::plan::{Argument, CallPlan};
use crate::syntax::{CallGraph, Function, FunctionId, Param, Parsed, Shape};

/// What an array's size becomes where it was the length of the program's example. It holds any row
/// that we try.
pub(super) const CAPACITY: &str = "128";

/// The macro that stands first in a function that `main` is stopped at.
pub(super) fn hook(plan: &CallPlan, id: FunctionId, function: &Function) -> String {
    let see = |param: &Param| {
        let name = &param.name;
        let object = if param.declared.ends_with('*') {
            format!("*{name}")
        } else {
            name.clone()
        };
        let letter = if param.shape == Shape::Flags {
            'f'
        } else {
            'l'
        };
        match param.shape {
            _ if name.is_empty() => "ROWPUZZLE_SEE('?', 0)".to_owned(),
            Shape::Number => format!("ROWPUZZLE_SEE_NUMBER('n', {name})"),
            Shape::Bool => format!("ROWPUZZLE_SEE_NUMBER('t', {name})"),
            Shape::Numbers | Shape::Flags if param.is_array => {
                format!("ROWPUZZLE_SEE_ARRAY('{letter}', {name})")
            }
            Shape::Numbers | Shape::Flags => {
                format!("ROWPUZZLE_SEE_CONTAINER('{letter}', {object})")
            }
            Shape::Collection if param.declared.contains("bitset") => {
                "ROWPUZZLE_SEE('s', 0)".to_owned()
            }
            Shape::Collection => format!("ROWPUZZLE_SEE_EMPTY('s', {object})"),
            Shape::Text => format!("ROWPUZZLE_SEE_EMPTY('x', {object})"),
            Shape::Context => format!("ROWPUZZLE_SEE({name} ? '?' : 'z', 0)"),
            _ => "ROWPUZZLE_SEE('?', 0)".to_owned(),
        }
    };
    let act = match plan.is_watching() {
        true => format!(
            "rowpuzzle_add({id}); {}",
            Vec::from_iter(function.params.iter().map(see)).join(" ")
        ),
        false => "ROWPUZZLE_MAKE_CALL".to_owned(),
    };
    let nothing = if function.returns == Shape::Numbers && !function.returns_pointer {
        "{}"
    } else {
        "0"
    };
    format!("ROWPUZZLE_STOP({nothing}, {act})")
}

pub(super) fn edit(
    graph: &CallGraph<'_>,
    plan: &CallPlan,
    file: usize,
    parsed: &Parsed,
    edits: &mut Edits,
) {
    let Some(main) = &plan.set_up.main else {
        return;
    };
    for (id, function) in plan.stopping_at(graph, file) {
        edits.insert(function.span.start + 1, format!("ROWPUZZLE_STOP_AT({id})"));
    }
    let functions = || {
        graph
            .outline
            .functions
            .iter()
            .filter(|function| function.file == file)
    };
    let is_global =
        |span: &Range<usize>| !functions().any(|function| function.span.contains(&span.start));
    // Globals get their first values once, so these statements give them each row's.
    let mut renewals = Vec::new();
    if main.renews_globals {
        let globals = graph.outline.files[file].globals.iter();
        let used = globals.filter(|(name, global)| {
            !global.constant
                && !global.of_object
                && graph
                    .reached_bodies(plan.function)
                    .any(|body| body.uses(name))
        });
        renewals.extend(used.map(|(name, _)| format!("ROWPUZZLE_RESTORE({name})")));
    }
    for (span, meaning) in plan.replaced_literals(graph, file) {
        let Some(literal) = parsed
            .root()
            .descendant_for_byte_range(span.start, span.end)
        else {
            continue;
        };
        let around = || std::iter::successors(literal.parent(), Node::parent);
        let is_size = around().take(2).any(|up| {
            up.child_by_field_name("size") == Some(literal) || up.kind() == "template_argument_list"
        });
        let is_member = around().any(|up| up.kind() == "field_declaration");
        match meaning {
            Argument::Length if is_size => edits.replace(span, CAPACITY),
            Argument::Length | Argument::Last if is_size || is_global(&span) && !is_member => {}
            Argument::Length => edits.replace(span, "rowpuzzle_length"),
            Argument::Last => edits.replace(span, "(rowpuzzle_length - 1)"),
            _ => renewals.extend(replace_row(
                parsed,
                literal,
                is_global(&span) && !is_member,
                main.example_length,
                edits,
            )),
        }
    }
    if main.replaces_example {
        parsed.walk(parsed.root(), |node, _| {
            let part = |field| node.child_by_field_name(field).map(|part| part.kind());
            let counts = [part("left"), part("right")] == [Some("sizeof_expression"); 2]
                && parsed.field(node, "operator") == "/";
            if counts && !is_global(&node.byte_range()) {
                edits.replace(node.byte_range(), "rowpuzzle_length");
            }
            !counts
        });
    }
    let function = graph.function(main.function);
    if function.file == file {
        let arguments = ["1", "rowpuzzle_words", "rowpuzzle_words + 1"];
        let arguments = arguments[..function.params.len().min(arguments.len())].join(", ");
        let runner = format!(
            "\nROWPUZZLE_RUN_MAIN({} main({arguments});)\n",
            renewals.join(" ")
        );
        edits.insert(parsed.root().end_byte(), runner);
        edits.insert(
            function.span.end - 1,
            if function.returns == Shape::Number {
                "return 0;"
            } else {
                ""
            },
        );
    }
}

/// Puts the case's row in place of a literal, or for a global returns a statement that does.
fn replace_row(
    parsed: &Parsed,
    literal: Node<'_>,
    is_global: bool,
    length: usize,
    edits: &mut Edits,
) -> Option<String> {
    let mut around = std::iter::successors(literal.parent(), Node::parent).take(5);
    let declaration = around.find(|up| up.child_by_field_name("type").is_some());
    let kind = declaration.map_or("", |declaration| parsed.field(declaration, "type"));
    let declarator = literal
        .parent()
        .and_then(|up| up.child_by_field_name("declarator"));
    let size = declarator
        .into_iter()
        .flat_map(layers)
        .find_map(|layer| layer.child_by_field_name("size"));
    let is_nested = literal
        .parent()
        .is_some_and(|up| up.kind() == "initializer_list");
    let is_array = declarator.is_some_and(|it| it.kind() == "array_declarator")
        || kind.contains("array")
        || !kind.contains('<') && is_nested
        || literal.parent().is_some_and(|up| {
            up.kind() == "compound_literal_expression" || up.kind() == "new_expression"
        });
    // Squares that the program's own array has to spare hold 0. Those that we add are dead ends.
    let size_text = size.map(|size| parsed.text(size));
    let spare = size_text.map_or("1000".to_owned(), |size| {
        format!("({size}) > {length} ? 0 : 1000")
    });
    match (size, declarator.filter(|_| is_global && is_array)) {
        (Some(size), _) => edits.replace(
            size.byte_range(),
            format!("({0}) > {CAPACITY} ? ({0}) : {CAPACITY}", parsed.text(size)),
        ),
        (None, Some(declarator)) if declarator.kind() == "array_declarator" => {
            edits.insert(declarator.end_byte() - 1, CAPACITY)
        }
        _ => {}
    }
    let name = declarator
        .and_then(|declarator| layers(declarator).last())
        .map(|name| parsed.text(name));
    match (is_global, is_array) {
        (true, true) => return name.map(|name| format!("ROWPUZZLE_REFILL({name}, {spare})")),
        (true, false) => return name.map(|name| format!("{name} = ROWPUZZLE_ROW;")),
        (false, true) => {
            edits.replace(literal.byte_range(), format!(" ROWPUZZLE_SQUARES({spare})"))
        }
        (false, false) => edits.replace(literal.byte_range(), " ROWPUZZLE_ROW"),
    }
    None
}
