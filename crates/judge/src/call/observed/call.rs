//! Putting one reading of a program's call together.

use std::collections::BTreeSet;

use rowpuzzle_program::{Call, Construct, Role};
use tree_sitter::Node;

use super::frame::{Frame, Variable};
use super::history::{History, Site};
use super::keep::has_word;
use super::row::is_plain;
use super::slice::Slice;
use super::step::Step;
use super::{Reader, Reading};
use crate::call::writer::Writer;

/// A call's arguments, and the program's variables that they read.
type Arguments = (Vec<String>, BTreeSet<Variable>);

impl<'a> Reader<'a> {
    /// The call after these steps of its history, and whether it is sure.
    pub(super) fn read_steps(
        &self,
        history: &History<'a>,
        steps: Vec<&Step<'a>>,
        reading: Reading,
    ) -> Option<(Call, bool)> {
        let (site, frame) = (&history.site, &history.site.frame);
        let (graph, function) = (self.usage.graph, self.usage.function());
        let (layout, passed) = (self.candidate.layouts[0], self.passed(site)?);
        let mut writer = self.writer.clone();
        let row = (layout.row).and_then(|at| Some((&function.params[at], passed[at]?)));
        let mut terms = self.row(&steps, frame, row, &mut writer);
        writer.is_sure &= is_plain(&history.before, &terms.rows, row.map(|it| (frame, it.1)));

        let start = layout.start.and_then(|at| passed[at]);
        let written = start.map(|it| frame.text(it).to_owned());
        terms.start = written.filter(|it| it.parse::<u8>().is_ok());
        terms.is_start_everywhere = reading == Reading::StartEverywhere;
        let start = start.and_then(|it| frame.named(it));
        let mut slice = Slice::new(steps, terms, start);
        slice.is_count_last = reading == Reading::CountIsLast;
        slice.spell(&writer);

        // A handout that names the function counts from 0.
        let is_from_one = reading == Reading::FromOne
            && !self.candidate.has_handout_name
            && slice.may_start_at_one();
        let (arguments, mut needed) =
            self.arguments(&slice, frame, &passed, is_from_one, &mut writer)?;
        let object = site.receiver.filter(|_| function.needs_object);
        let object = object.filter(|&it| !self.is_plain_object(&slice.steps, frame, it));
        needed.extend(object.iter().flat_map(|&it| frame.reads(it)));
        needed.is_disjoint(&slice.unknown).then_some(())?;

        let global = |it: &Variable| graph.global(&it.1).filter(|_| it.0.is_none());
        let changed = self.globals.iter().filter(|it| {
            let is_objects = object.is_some() && global(it).is_some_and(|it| it.of_object);
            layout.row.is_none() && self.changes(&it.1) && !is_objects
        });
        let is_variable = |it: &&Variable| global(it).is_some_and(|it| !it.constant);
        let renewed = changed.chain(needed.iter().filter(is_variable));
        let renewed = renewed.cloned().collect();
        let callers = graph.ids().filter(|&id| graph.runs(id, self.usage.id));
        let mut kept = slice.keep(needed, &self.globals, renewed, &callers.collect())?;
        for (variable, value) in &slice.terms.numbers {
            let name = &variable.1;
            if self.globals.contains(variable) && !self.is_constant(name) {
                writer.is_sure &=
                    !slice.doubtful.contains(variable) || writer.measure(name) == value;
                writer.statements.push(format!("{name} = {value}"));
                kept.writes.push(variable.clone());
            }
        }
        writer.set_lengths(&Vec::from_iter(kept.writes.iter().map(|it| &it.1)));
        kept.writes.extend(slice.terms.rows.iter().cloned());
        writer.statements.extend(kept.statements);
        writer.is_sure &= !kept.is_in_doubt && !self.relies_on_program(&kept.writes);
        let prepared = writer.statements.concat().replace(' ', "");
        let is_left = |row: &Vec<i32>| {
            prepared.contains(format!("{row:?}").replace(' ', "").trim_matches(['[', ']']))
        };
        // A call that still holds the program's example may be solving that, whatever the row.
        writer.is_sure &= !self.usage.program.examples().any(is_left);
        let sets_field = kept.writes.iter().filter_map(global).any(|it| it.of_object);
        let callee = match object {
            Some(object) => slice.terms.text(frame, object) + member_sign(site) + &function.name,
            None if sets_field => function.name.clone(),
            None => writer.callee(layout.row.is_some()),
        };
        writer.finish(format!("{callee}({})", arguments.join(", ")))
    }

    fn arguments(
        &self,
        slice: &Slice<'_, 'a>,
        frame: &Frame<'a>,
        passed: &[Option<Node<'a>>],
        is_from_one: bool,
        writer: &mut Writer<'a>,
    ) -> Option<Arguments> {
        let (usage, layout, row) = (self.usage, self.candidate.layouts[0], &slice.terms.row);
        let (mut arguments, mut needed) = Arguments::default();
        for (at, (param, node)) in usage.function().params.iter().zip(passed).enumerate() {
            let number = node.and_then(|it| slice.number(frame, it));
            let text = node.map(|it| slice.terms.text(frame, it));
            let is_bound =
                usage.is(&param.name, |body| &body.bounds) && usage.passed_inside(at).is_empty();
            let is_length = text.as_deref() == Some("{length}")
                || number.is_none() && text.as_deref() == Some("{length} - 1");
            let is_start = Some(at) == layout.start
                && !is_length
                && (node.is_some() || writer.exercise.any_start());
            let text = match text {
                _ if Some(at) == layout.row => row.clone(),
                _ if is_start && is_from_one => "{start} + 1".to_owned(),
                _ if is_start => "{start}".to_owned(),
                // A bound that is written as a number means nothing without the example's length.
                Some(_) if is_bound && number > Some(0) => slice.terms.for_number(number?)?,
                Some(text) => text,
                None => continue,
            };
            let mut reads = node.map(|it| frame.reads(it)).unwrap_or_default();
            writer.is_sure &= Some(at) == layout.row || text != *row;
            writer.is_sure &= reads.is_disjoint(&slice.doubtful)
                && !reads.iter().any(|it| frame.measures(&it.1))
                || !is_length
                || usage.is(&param.name, |body| &body.lengths) && text == "{length}";
            reads.retain(|it| has_word(&text, &it.1) && text != *row);
            needed.extend(reads);
            arguments.push(match arguments.len() < at {
                true => format!("{}={text}", param.name),
                false => text,
            });
        }
        Some((arguments, needed))
    }

    /// The argument for each parameter.
    fn passed(&self, site: &Site<'a>) -> Option<Vec<Option<Node<'a>>>> {
        let params = &self.usage.function().params;
        let mut passed = vec![None; params.len()];
        for (at, &node) in site.arguments.iter().enumerate() {
            match site.frame.construct(node) {
                Some(Construct::NamedArgument(name, value)) => {
                    let name = site.frame.text(name);
                    passed[params.iter().position(|it| it.name == name)?] = Some(value);
                }
                _ => *passed.get_mut(at)? = Some(node),
            }
        }
        let mut pairs = params.iter().zip(&passed);
        let is_complete = pairs.all(|(param, it)| it.is_some() || param.default.is_some());
        is_complete.then_some(passed)
    }

    /// Whether an object is as its class's simplest constructor makes it.
    fn is_plain_object(&self, steps: &[&Step<'a>], frame: &Frame<'a>, node: Node<'a>) -> bool {
        let is_plain = |text: &str| text.split_once('(').is_none_or(|it| it.1 == ")");
        let Some(variable) = frame.named(node) else {
            return is_plain(frame.text(node));
        };
        let sets =
            |it: &&&Step<'a>| it.writes.contains(&variable) && !it.calls.contains(&self.usage.id);
        let mut writers = steps.iter().filter(sets);
        writers.all(|it| (it.assigns.is_some() || it.role != Role::Simple) && is_plain(it.text()))
    }

    fn changes(&self, name: &str) -> bool {
        let mut bodies = self.usage.bodies();
        bodies.any(|it| it.uses(name) && it.may_change(name))
    }

    /// Whether a global has one value, which is written out. Such a length is fitted, not assigned.
    fn is_constant(&self, name: &str) -> bool {
        let graph = self.usage.graph;
        let may_vary = graph.outline.functions.iter().any(|it| {
            it.body.uses(name) && (it.body.may_change(name) || it.body.passes(name) || it.is_main)
        });
        (graph.global(name)).is_some_and(|it| it.number > Some(1) && (it.constant || !may_vary))
    }
}

fn member_sign(site: &Site<'_>) -> &'static str {
    match site.frame.text(site.node).split('(').next() {
        Some(callee) if callee.contains("->") => "->",
        _ => ".",
    }
}
