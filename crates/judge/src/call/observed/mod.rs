//! The student's own call, with the statements that prepare it, read from the source.
//!
//! `history` lists what runs before a call, `slice` keeps what prepares it, and `terms` puts the
//! placeholders in. Nothing is run. Where the reading is in any doubt, the call is only a guess.

mod history;
mod slice;
mod step;
mod terms;

use std::collections::BTreeSet;

use rowpuzzle_program::{Call, Construct, Language, Param, Program, Role, numbers_in, words};
use rowpuzzle_report::Basis;
use tree_sitter::Node;

use super::writer::Writer;
use super::{Proposal, Standing};
use crate::function::{Candidate, Layout, Usage};
use history::{History, Site, all_steps, sites};
use slice::{Slice, has_word};
use step::{Frame, Step, Variable};
use terms::Terms;

/// What the program's text leaves open.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Plain,
    /// The example's start is in its list of visited squares too.
    StartEverywhere,
    /// Positions count from 1.
    FromOne,
    /// The counter of the loop that reads the row stops on the last square.
    CountIsLast,
}

pub(super) struct Reader<'a> {
    program: &'a Program,
    usage: Usage<'a>,
    candidate: &'a Candidate,
    writer: &'a Writer<'a>,
    sites: Vec<Site<'a>>,
    /// The variables from outside that the solution uses.
    globals: BTreeSet<Variable>,
}

impl<'a> Reader<'a> {
    pub fn new(
        program: &'a Program,
        usage: Usage<'a>,
        candidate: &'a Candidate,
        writer: &'a Writer<'a>,
    ) -> Self {
        let bodies = Vec::from_iter(usage.graph.reached_bodies(usage.id));
        let used = usage
            .graph
            .globals()
            .filter(|(name, _)| bodies.iter().any(|it| it.uses(name)));
        let globals = used.map(|(name, _)| (None, name.clone())).collect();
        Self {
            program,
            usage,
            candidate,
            writer,
            sites: sites(program, usage),
            globals,
        }
    }

    /// The readings of the call that is best prepared, if one can be read.
    pub fn calls(&self) -> Vec<Proposal> {
        let histories = self.sites.iter().map(|site| History::of(site.clone()));
        let read =
            histories.filter_map(|history| Some((self.read(&history, Reading::Plain)?, history)));
        let Some((_, history)) =
            read.max_by_key(|((call, is_sure), _)| (*is_sure, call.statements.len()))
        else {
            return Vec::new();
        };
        let mut all: Vec<Proposal> = Vec::new();
        for reading in [
            Reading::Plain,
            Reading::StartEverywhere,
            Reading::FromOne,
            Reading::CountIsLast,
        ] {
            if let Some((call, is_sure)) = self
                .read(&history, reading)
                .filter(|new| all.iter().all(|it| it.call != new.0))
            {
                let basis = if is_sure && !self.is_given_computed_start() {
                    Basis::Observed
                } else {
                    Basis::Guessed
                };
                all.push(Proposal {
                    function: self.usage.id,
                    call,
                    basis,
                    standing: Standing::Equal,
                });
            }
        }
        all
    }

    /// Whether some code outside the solution prepares a global of its, other than those `handled`.
    pub fn relies_on_program(&self, handled: &[Variable]) -> bool {
        let (graph, inside) = (self.usage.graph, self.usage.graph.reach(self.usage.id));
        let wanted = BTreeSet::from_iter(
            self.globals
                .iter()
                .filter(|it| !handled.contains(it) && !self.writer.sets(&it.1))
                .cloned(),
        );
        let outside = if wanted.is_empty() {
            Vec::new()
        } else {
            all_steps(self.program, self.usage, |id| inside.contains(&id))
        };
        outside.iter().any(|step| {
            let searches = step
                .calls
                .iter()
                .any(|&it| graph.reach(it).contains(&self.usage.id));
            (step.reads_input || !step.is_initialiser)
                && !searches
                && !step.writes.is_disjoint(&wanted)
        })
    }

    /// Whether its caller makes the first move, so that it need not work from every square.
    pub fn is_given_computed_start(&self) -> bool {
        let Layout { row, start } = self.candidate.layouts[0];
        let passed = |at: Option<usize>| {
            at.map(|at| self.usage.passed_outside(at))
                .unwrap_or_default()
        };
        let mut pairs = passed(row).into_iter().zip(passed(start));
        pairs.any(|((row, _), (start, _))| {
            start.contains('[') && words(start).next() == words(row).next()
        })
    }

    /// Whether the program passes the last position for what the function takes for a length.
    pub fn passes_last_for_length(&self, call: &Call) -> bool {
        let mut params = self.usage.function().params.iter();
        call.answer.contains("{length} - 1")
            && params.any(|it| self.usage.is(&it.name, |body| &body.lengths))
    }

    /// The call at the end of a history, and whether it is sure.
    fn read(&self, history: &History<'a>, reading: Reading) -> Option<(Call, bool)> {
        let first = self.read_steps(history, history.before.iter().collect(), reading);
        if first.as_ref().is_none_or(|it| it.1) {
            return first;
        }
        // A program may clear up after each puzzle, and not before it.
        let clears = history.after.iter().filter(|it| {
            it.role == Role::Head && !it.around.is_empty() || !it.writes.is_disjoint(&self.globals)
        });
        let second = self.read_steps(
            history,
            history.before.iter().chain(clears).collect(),
            reading,
        );
        second.filter(|it| it.1).or(first)
    }

    fn read_steps(
        &self,
        history: &History<'a>,
        steps: Vec<&Step<'a>>,
        reading: Reading,
    ) -> Option<(Call, bool)> {
        let (
            Site {
                frame, receiver, ..
            },
            function,
        ) = (&history.site, self.usage.function());
        let (layout, passed) = (self.candidate.layouts[0], self.passed(&history.site)?);
        let mut writer = self.writer.clone();
        let mut terms = self.row(
            &steps,
            frame,
            layout
                .row
                .and_then(|at| Some((&function.params[at], passed[at]?))),
            &mut writer,
        );
        let start = layout.start.and_then(|at| passed[at]);
        terms.start = start
            .map(|it| frame.parsed().text(it).to_owned())
            .filter(|it| it.parse::<u8>().is_ok());
        terms.is_start_everywhere = reading == Reading::StartEverywhere;
        // A handout that names the function counts from 0.
        let is_from_one = reading == Reading::FromOne
            && terms.start.as_deref() == Some("1")
            && !self.candidate.has_handout_name;
        let mut slice = Slice::new(steps, terms);
        slice.start = start.and_then(|it| frame.named(it));
        slice
            .terms
            .numbers
            .extend(slice.start.clone().map(|it| (it, "{start}".to_owned())));
        slice.count = if reading == Reading::CountIsLast {
            "{length} - 1"
        } else {
            "{length}"
        };
        slice.spell(&writer);

        let (mut arguments, mut needed) = (Vec::new(), BTreeSet::new());
        for (at, (param, node)) in function.params.iter().zip(&passed).enumerate() {
            let number = node.and_then(|it| frame.parsed().text(it).parse().ok());
            let text = node.map(|it| slice.terms.text(frame, it));
            let is_bound = self.usage.is(&param.name, |body| &body.bounds)
                && self.usage.passed_inside(at).is_empty();
            let is_length = text.as_deref() == Some("{length}")
                || number.is_none() && text.as_deref() == Some("{length} - 1");
            let text = match text {
                _ if Some(at) == layout.row => slice.terms.row.clone(),
                _ if Some(at) == layout.start
                    && !is_length
                    && (node.is_some() || self.writer.takes_start()) =>
                {
                    if is_from_one {
                        "{start} + 1"
                    } else {
                        "{start}"
                    }
                    .to_owned()
                }
                // A bound that is written as a number means nothing without the example's length.
                Some(_) if is_bound && number > Some(0) => slice.terms.for_number(number?)?,
                Some(text) => text,
                None => continue,
            };
            let reads = Vec::from_iter(node.iter().flat_map(|&it| frame.reads(it)));
            writer.is_sure &= Some(at) == layout.row || text != slice.terms.row;
            writer.is_sure &= !reads.iter().any(|it| slice.doubtful.contains(it))
                || !is_length
                || self.usage.is(&param.name, |body| &body.lengths);
            needed.extend(
                reads
                    .into_iter()
                    .filter(|it| has_word(&text, &it.1) && text != slice.terms.row),
            );
            let is_named = arguments.len() < at;
            arguments.push(if is_named {
                format!("{}={text}", param.name)
            } else {
                text
            });
        }
        let object = receiver
            .filter(|&it| function.needs_object && !self.is_plain_object(&slice.steps, frame, it));
        needed.extend(object.iter().flat_map(|&it| frame.reads(it)));
        needed.is_disjoint(&slice.unknown).then_some(())?;

        let renewed = self
            .globals
            .iter()
            .filter(|it| layout.row.is_none() && self.changes(&it.1));
        let passed_globals = needed.iter().filter(|it| {
            it.0.is_none()
                && self
                    .usage
                    .graph
                    .global(&it.1)
                    .is_some_and(|it| !it.constant)
        });
        let renewed = BTreeSet::from_iter(renewed.chain(passed_globals).cloned());
        let callers = (0..self.usage.graph.outline.functions.len())
            .filter(|&id| self.usage.graph.reach(id).contains(&self.usage.id));
        let mut kept = slice.keep(needed, &self.globals, renewed, &callers.collect())?;
        for (variable, value) in slice
            .terms
            .numbers
            .iter()
            .filter(|it| self.globals.contains(it.0) && !self.is_constant(&it.0.1))
        {
            writer.statements.push(format!("{} = {value}", variable.1));
            kept.writes.push(variable.clone());
        }
        writer.set_lengths(&Vec::from_iter(kept.writes.iter().map(|it| &it.1)));
        kept.writes.extend(slice.terms.rows.iter().cloned());
        writer.statements.extend(kept.statements);
        writer.is_sure &= !kept.is_in_doubt && !self.relies_on_program(&kept.writes);
        let is_of_object = |it: &Variable| {
            it.0.is_none()
                && self
                    .usage
                    .graph
                    .global(&it.1)
                    .is_some_and(|it| it.of_object)
        };
        let callee = match object {
            Some(object) => {
                slice.terms.text(frame, object) + self.member_sign(&history.site) + &function.name
            }
            None if kept.writes.iter().any(is_of_object) => function.name.clone(),
            None => writer.callee(layout.row.is_some()),
        };
        writer.finish(format!("{callee}({})", arguments.join(", ")))
    }

    /// The argument for each parameter.
    fn passed(&self, site: &Site<'a>) -> Option<Vec<Option<Node<'a>>>> {
        let params = &self.usage.function().params;
        let mut passed = vec![None; params.len()];
        for (at, &node) in site.arguments.iter().enumerate() {
            match site.frame.construct(node) {
                Some(Construct::NamedArgument(name, value)) => {
                    passed[params
                        .iter()
                        .position(|it| it.name == site.frame.parsed().text(name))?] = Some(value);
                }
                _ => *passed.get_mut(at)? = Some(node),
            }
        }
        params
            .iter()
            .zip(&passed)
            .all(|(param, it)| it.is_some() || param.default.is_some())
            .then_some(passed)
    }

    /// Finds the variables that hold the row, and the example's length. A row that is not passed as
    /// it is may be in a global, which is given the row, or in a variable that an object is made from.
    fn row(
        &self,
        steps: &[&Step<'a>],
        frame: &Frame<'a>,
        passed: Option<(&Param, Node<'a>)>,
        writer: &mut Writer<'a>,
    ) -> Terms {
        let mut terms = Terms {
            row: "{row}".to_owned(),
            ..Terms::default()
        };
        let mut values = Vec::new();
        let is_moved_on = |name: &str| {
            self.usage
                .graph
                .reached_bodies(self.usage.id)
                .any(|it| it.step_sources.contains(name))
        };
        let global = self
            .globals
            .iter()
            .filter_map(|it| Some((it, self.usage.graph.global(&it.1)?)));
        let global = global
            .filter(|(it, _)| is_moved_on(&it.1))
            .find(|(it, global)| {
                !global.of_object
                    || steps
                        .iter()
                        .any(|step| !step.is_initialiser && step.writes.contains(it))
            });
        if let Some((param, node)) = passed {
            terms.row = writer.row(param);
            values.push((frame, node));
        } else if let Some((variable, global)) = global {
            let name = &variable.1;
            terms.rows.insert(variable.clone());
            writer.is_sure &= !global.is_fixed_array || self.program.language != Language::Java;
            writer.statements.push(match () {
                () if global.is_fixed_array => {
                    writer.for_each_square(&format!("{name}[k] = {{row}}[k]"))
                }
                () if global
                    .words
                    .iter()
                    .any(|it| it.ends_with("List") || it.ends_with("ector")) =>
                {
                    format!("{name} = {{list}}")
                }
                () => format!("{name} = {{row}}"),
            });
        } else {
            let holds_row = |it: &&&Step<'a>| {
                let is_filled = it.reads_input
                    && it
                        .assigns
                        .as_ref()
                        .is_none_or(|own| it.frame.parsed().text(own.1).contains("split"))
                    && it.frame.parsed().text(it.node).contains(['[', '.']);
                is_filled
                    || it
                        .assigns
                        .as_ref()
                        .is_some_and(|own| terms::is_example(&it.frame, own.1))
            };
            let step = steps
                .iter()
                .rev()
                .filter(|it| !it.writes.is_empty())
                .find(holds_row);
            let variable = step.and_then(|it| {
                it.writes
                    .iter()
                    .min_by_key(|own| it.frame.parsed().text(it.node).find(&own.1))
            });
            let declared = steps.iter().find_map(|it| match &it.role {
                Role::Declaration(kind, _)
                    if variable.is_some_and(|own| it.writes.contains(own)) =>
                {
                    Some(kind)
                }
                _ => None,
            });
            terms.rows.extend(variable.cloned());
            terms.replaces_examples = true;
            if declared.is_some_and(|it| it.contains('<'))
                || variable.is_none() && self.program.language == Language::Cpp
            {
                terms.row = "{list}".to_owned();
            }
        }
        // A row that is copied from a variable is that variable's too.
        for step in [None].into_iter().chain(steps.iter().rev().map(Some)) {
            let assigned = step.and_then(|it| {
                Some((
                    &it.frame,
                    it.assigns
                        .as_ref()
                        .filter(|own| terms.rows.contains(&own.0))?
                        .1,
                ))
            });
            for (frame, value) in values.drain(..).chain(assigned) {
                terms.length = terms.length.or(example_length(frame, value));
                terms.rows.extend(copied(frame, value));
            }
        }
        terms
    }

    /// Whether an object is as its class's simplest constructor makes it.
    fn is_plain_object(&self, steps: &[&Step<'a>], frame: &Frame<'a>, node: Node<'a>) -> bool {
        let is_plain = |text: &str| text.split_once('(').is_none_or(|it| it.1 == ")");
        let Some(variable) = frame.named(node) else {
            return is_plain(frame.parsed().text(node));
        };
        let mut writers = steps
            .iter()
            .filter(|it| it.writes.contains(&variable) && !it.calls.contains(&self.usage.id));
        writers.all(|it| {
            (it.assigns.is_some() || it.role != Role::Simple)
                && is_plain(it.frame.parsed().text(it.node))
        })
    }

    fn member_sign(&self, site: &Site<'a>) -> &'static str {
        let callee = site.frame.parsed().text(site.node).split('(').next();
        if callee.is_some_and(|it| it.contains("->")) {
            "->"
        } else {
            "."
        }
    }

    fn changes(&self, name: &str) -> bool {
        self.usage
            .graph
            .reached_bodies(self.usage.id)
            .any(|it| it.uses(name) && it.may_change(name))
    }

    /// Whether a global has one value, which is written out. Such a length is fitted, not assigned.
    fn is_constant(&self, name: &str) -> bool {
        let mut functions = self.usage.graph.outline.functions.iter();
        self.usage.graph.global(name).is_some_and(|it| {
            it.number > Some(1)
                && (it.constant
                    || !functions.any(|it| {
                        it.body.uses(name)
                            && (it.body.may_change(name) || it.body.passes(name) || it.is_main)
                    }))
        })
    }
}

/// The length of the first list of numbers in an expression.
fn example_length<'a>(frame: &Frame<'a>, node: Node<'a>) -> Option<usize> {
    let mut parts = frame.parsed().glance(node).into_iter();
    parts.find_map(|it| {
        Some(numbers_in(frame.grammar(), frame.parsed(), it)?.len()).filter(|&it| it > 1)
    })
}

/// The variable that an expression is, or is a plain copy of.
fn copied<'a>(frame: &Frame<'a>, node: Node<'a>) -> Option<Variable> {
    let original = match frame.construct(node) {
        Some(Construct::Call {
            receiver,
            name,
            arguments,
        }) if ["clone", "copy", "copyOf", "list", "deepcopy", "data"]
            .contains(&frame.parsed().text(name)) =>
        {
            arguments.and_then(|it| it.named_child(0)).or(receiver)?
        }
        Some(Construct::Element(container, index)) if frame.parsed().text(index) == ":" => {
            container
        }
        _ => node,
    };
    frame.named(original)
}
