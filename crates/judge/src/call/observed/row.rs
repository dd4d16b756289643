//! Where a program keeps its row, and whether it holds just the squares.

use std::collections::BTreeSet;

use rowpuzzle_program::{Construct, Language, Param, Role, children};
use tree_sitter::Node;

use super::Reader;
use super::frame::{Frame, Variable};
use super::step::Step;
use super::terms::{Terms, is_example, values_of};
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
        let global = self.globals.iter().find_map(|variable| {
            let global = self.usage.graph.global(&variable.1)?;
            let mut bodies = self.usage.bodies();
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
            writer.put_row_into(&variable.1, global);
        } else {
            let variable = steps.iter().rev().find_map(|it| filled(it));
            let is_list = |it: &&Step<'a>| {
                matches!(&it.role, Role::Declaration(kind, _) if kind.contains('<'))
                    && variable.is_some_and(|own| it.writes.contains(own))
            };
            terms.rows.extend(variable.cloned());
            let is_cpp = writer.language() == Language::Cpp;
            if steps.iter().any(is_list) || variable.is_none() && is_cpp {
                terms.row = "{list}".to_owned();
            }
        }
        for step in steps.iter().rev() {
            if let Some((variable, value)) = &step.assigns
                && terms.rows.contains(variable)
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
        let parts = frame.parsed().glance(value).into_iter();
        let lists = parts.filter_map(|it| frame.numbers(it));
        self.length = self.length.or(lists.map(|it| it.len()).find(|&it| it > 1));
        self.rows.extend(copied(frame, value));
    }
}

/// The variable that a step fills with an example, or with numbers that it reads.
fn filled<'s>(step: &'s Step<'_>) -> Option<&'s Variable> {
    let (frame, text, value) = (&step.frame, step.text(), step.value());
    let is_read = step.reads_input
        && value.is_none_or(|it| frame.text(it).contains("split"))
        && text.contains(['[', '.']);
    let is_row = is_read || value.is_some_and(|it| is_example(frame, it));
    let first = step.writes.iter().min_by_key(|it| text.find(&it.1));
    first.filter(|_| is_row)
}

/// The variable that an expression is, or is a plain copy of.
fn copied<'a>(frame: &Frame<'a>, node: Node<'a>) -> Option<Variable> {
    const COPIERS: &[&str] = &["clone", "copy", "copyOf", "list", "deepcopy", "data"];
    let text = |node| frame.text(node);
    frame.named(match frame.construct(node) {
        Some(Construct::Call(receiver, name, arguments)) if COPIERS.contains(&text(name)) => {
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
    let makes_row = |it: &&Step<'a>| it.writes_any(rows) && it.calls.is_empty();
    let last = steps.iter().rfind(makes_row);
    passed.is_none_or(|(frame, node)| is_plain_value(frame, node))
        && last.is_none_or(|it| is_plain_step(it, steps))
}

fn is_plain_step<'a>(step: &Step<'a>, steps: &[Step<'a>]) -> bool {
    let frame = &step.frame;
    let is_square = |node| {
        frame.text(node).parse::<u32>().is_ok()
            || frame.named(node).is_some() && frame.usage.graph.constant(frame.text(node)).is_none()
    };
    let filling = step.loops().last();
    match (step.value(), filling, frame.construct(step.node)) {
        (Some(value), ..) => is_plain_value(frame, value),
        // Counting from 1 leaves a spare square, unless the index makes up for it.
        (_, Some(place), _) => {
            let is_head = |it: &&Step<'a>| it.is_head() && it.around.last() == Some(&place);
            let first = steps.iter().find(is_head).map(Step::compact);
            let own = step.compact();
            !first.is_some_and(|it| it.ends_with("=1") && own.contains('[') && !own.contains("-1]"))
        }
        _ if step.reads_input => true,
        (.., Some(Construct::Assignment(_, value))) => is_square(value),
        (.., Some(Construct::Call(_, name, arguments))) => {
            let name = frame.text(name);
            let arguments = arguments.map(children).unwrap_or_default();
            name.ends_with("cpy")
                || name.ends_with("copy")
                || matches!(arguments[..], [square] if is_square(square))
        }
        _ => true,
    }
}

/// Whether a list that is written out, if there is one, is all of a value and could be a row.
fn is_plain_value<'a>(frame: &Frame<'a>, value: Node<'a>) -> bool {
    let (list, text) = (values_of(value), |node| frame.text(node));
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
        Some(Construct::Call(_, name, _)) => !["split", "input"].contains(&text(name)),
        _ => list.kind() != "string",
    }
}
