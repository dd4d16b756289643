//! Where a program keeps its row, and whether it holds just the squares.

use std::collections::BTreeSet;

use rowpuzzle_program::{Construct, Language, Param, Role, children, numbers_in};
use tree_sitter::Node;

use super::Reader;
use super::step::{Frame, Step, Variable};
use super::terms::{Terms, is_example};
use crate::call::writer::Writer;

impl<'a> Reader<'a> {
    /// Finds the variables that hold the row, and the example's length. A row that is not passed as
    /// it is may be in a global, which is given the row, or in a variable that an object is made from.
    pub(super) fn row(
        &self,
        steps: &[&Step<'a>],
        frame: &Frame<'a>,
        passed: Option<(&Param, Node<'a>)>,
        writer: &mut Writer<'a>,
    ) -> Terms {
        let mut terms = Terms {
            row: "{row}".to_owned(),
            replaces_examples: passed.is_none(),
            ..Terms::default()
        };
        let graph = self.usage.graph;
        let global = self.globals.iter().find_map(|variable| {
            let global = graph.global(&variable.1)?;
            let mut bodies = graph.reached_bodies(self.usage.id);
            // What an earlier search marks in a field does not put the row there.
            let is_set = |it: &&Step<'a>| {
                !it.is_initialiser
                    && !it.calls.contains(&self.usage.id)
                    && it.writes.contains(variable)
            };
            let is_row = bodies.any(|it| it.step_sources.contains(&variable.1))
                && (!global.of_object || steps.iter().any(is_set));
            is_row.then_some((variable, global))
        });
        if let Some((param, node)) = passed {
            terms.row = writer.row(param);
            terms.take_row(frame, node);
        } else if let Some((variable, global)) = global {
            terms.rows.insert(variable.clone());
            writer.is_sure &= !global.is_fixed_array || !writer.is_java();
            writer.statements.push(writer.row_into(&variable.1, global));
        } else {
            let variable = steps.iter().rev().find_map(|it| filled(it));
            let is_list = |it: &&Step<'a>| {
                matches!(&it.role, Role::Declaration(kind, _) if kind.contains('<'))
                    && variable.is_some_and(|own| it.writes.contains(own))
            };
            terms.rows.extend(variable.cloned());
            if steps.iter().any(is_list)
                || variable.is_none() && self.program.language == Language::Cpp
            {
                terms.row = "{list}".to_owned();
            }
        }
        for step in steps.iter().rev() {
            if let Some((_, value)) = step
                .assigns
                .as_ref()
                .filter(|it| terms.rows.contains(&it.0))
            {
                terms.take_row(&step.frame, *value);
            }
        }
        terms
    }
}

impl Terms {
    /// Takes in an expression whose value is the row. A variable that it is copied from holds it too.
    fn take_row<'a>(&mut self, frame: &Frame<'a>, value: Node<'a>) {
        let lists = frame
            .parsed()
            .glance(value)
            .into_iter()
            .filter_map(|it| numbers_in(frame.grammar(), frame.parsed(), it));
        self.length = self.length.or(lists.map(|it| it.len()).find(|&it| it > 1));
        self.rows.extend(copied(frame, value));
    }
}

/// The variable that a step fills with an example, or with numbers that it reads.
fn filled<'s>(step: &'s Step<'_>) -> Option<&'s Variable> {
    let (parsed, value) = (step.frame.parsed(), step.assigns.as_ref().map(|it| it.1));
    let text = parsed.text(step.node);
    let is_read = step.reads_input
        && value.is_none_or(|it| parsed.text(it).contains("split"))
        && text.contains(['[', '.']);
    let is_row = is_read || value.is_some_and(|it| is_example(&step.frame, it));
    step.writes
        .iter()
        .filter(|_| is_row)
        .min_by_key(|it| text.find(&it.1))
}

/// The variable that an expression is, or is a plain copy of.
fn copied<'a>(frame: &Frame<'a>, node: Node<'a>) -> Option<Variable> {
    const COPIERS: &[&str] = &["clone", "copy", "copyOf", "list", "deepcopy", "data"];
    let text = |node| frame.parsed().text(node);
    frame.named(match frame.construct(node) {
        Some(Construct::Call {
            receiver,
            name,
            arguments,
        }) if COPIERS.contains(&text(name)) => {
            arguments.and_then(|it| it.named_child(0)).or(receiver)?
        }
        Some(Construct::Element(container, index)) if text(index) == ":" => container,
        _ => node,
    })
}

/// Whether the program hands over just the squares. Our call drops the steps that make the row, and
/// with them a spare square, an end mark or any other change that the solution may rely on.
pub(super) fn is_plain<'a>(
    steps: &[Step<'a>],
    rows: &BTreeSet<Variable>,
    passed: Option<(&Frame<'a>, Node<'a>)>,
) -> bool {
    let last = steps
        .iter()
        .rfind(|it| !it.writes.is_disjoint(rows) && it.calls.is_empty());
    passed.is_none_or(|(frame, node)| is_plain_value(frame, node))
        && last.is_none_or(|it| is_plain_step(it, steps))
}

fn is_plain_step<'a>(step: &Step<'a>, steps: &[Step<'a>]) -> bool {
    let (frame, parsed) = (&step.frame, step.frame.parsed());
    let is_square = |node| {
        parsed.text(node).parse::<u32>().is_ok()
            || frame.named(node).is_some() && !is_constant(frame, node)
    };
    let filling = step
        .around
        .iter()
        .rfind(|&&it| matches!(frame.construct(it), Some(Construct::Loop)));
    match (&step.assigns, filling, frame.construct(step.node)) {
        (Some((_, value)), ..) => is_plain_value(frame, *value),
        // Counting from 1 leaves a spare square, unless the index makes up for it.
        (_, Some(place), _) => {
            let mut heads = steps
                .iter()
                .filter(|it| it.role == Role::Head && it.around.last() == Some(place));
            let first = heads.next().map(|it| parsed.compact(it.node));
            let own = parsed.compact(step.node);
            !first.is_some_and(|it| it.ends_with("=1") && own.contains('[') && !own.contains("-1]"))
        }
        _ if step.reads_input => true,
        (.., Some(Construct::Assignment(_, value))) => is_square(value),
        (
            ..,
            Some(Construct::Call {
                name, arguments, ..
            }),
        ) => {
            let name = parsed.text(name);
            let arguments = arguments.map(children).unwrap_or_default();
            name.ends_with("cpy")
                || name.ends_with("copy")
                || matches!(arguments[..], [square] if is_square(square))
        }
        _ => true,
    }
}

fn is_constant<'a>(frame: &Frame<'a>, node: Node<'a>) -> bool {
    let global = frame.usage.graph.global(frame.parsed().text(node));
    global.is_some_and(|it| it.constant)
}

/// Whether a list that is written out, if there is one, is all of a value and could be a row.
fn is_plain_value<'a>(frame: &Frame<'a>, value: Node<'a>) -> bool {
    let list = value
        .child_by_field_name("value")
        .filter(|_| value.kind() == "array_creation_expression");
    let list = list.unwrap_or(value);
    let text = |node| frame.parsed().text(node);
    match frame.construct(list) {
        Some(Construct::ArrayLiteral) if list.kind() != "argument_list" => match children(list)[..]
        {
            [first, _, ..] if text(first) == "0" => false,
            [_, .., last] => text(last).parse::<u32>().is_ok(),
            _ => true,
        },
        Some(Construct::Operation(_, operator, right)) if text(operator) == "+" => {
            text(right) == "[0]"
        }
        Some(Construct::Element(_, index)) => text(index) == ":" || !text(index).contains(':'),
        // Text that is not made into numbers.
        Some(Construct::Call { name, .. }) => !["split", "input"].contains(&text(name)),
        _ => list.kind() != "string",
    }
}
