//! The student's own call, with the statements that prepare it, read from the source.
//!
//! `history` lists what runs before a call, `row` finds the row in that, `slice` spells each step,
//! `terms` puts the placeholders in, `keep` keeps what prepares the call, and `call` puts it together.
//! Nothing is run. Where the reading is in any doubt, the call is only a guess.

mod call;
mod frame;
mod history;
mod keep;
mod row;
mod slice;
mod step;
mod terms;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rowpuzzle_program::{Call, CallSite, FunctionId, Global, Language, words};
use rowpuzzle_report::Basis;

use super::Proposal;
use super::writer::Writer;
use crate::function::{Candidate, Layout, Usage};
use frame::{Frame, Variable};
use history::{History, Site, all_steps, sites};
use step::Step;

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
    usage: Usage<'a>,
    candidate: &'a Candidate,
    writer: &'a Writer<'a>,
    sites: Vec<Site<'a>>,
    /// The variables from outside that the solution uses.
    globals: BTreeSet<Variable>,
}

impl<'a> Reader<'a> {
    pub fn new(candidate: &'a Candidate, writer: &'a Writer<'a>) -> Self {
        let usage = writer.usage;
        let code = &usage.program.source_of(usage.id).code;
        // Python keeps variables on functions and classes too.
        let is_owner = |name: &&String| {
            writer.language() == Language::Python
                && (code.contains(&format!("def {name}"))
                    || code.contains(&format!("class {name}")))
        };
        let mut globals = BTreeSet::new();
        for body in usage.bodies() {
            let declared = usage.graph.globals().map(|(name, _)| name);
            let names = declared.chain(body.members_of.keys().filter(is_owner));
            let used = names.filter(|name| body.uses(name));
            globals.extend(used.map(|name| (None, name.clone())));
        }
        Self {
            usage,
            candidate,
            writer,
            sites: sites(usage),
            globals,
        }
    }

    /// The readings of the call that is best prepared, if one can be read.
    pub fn calls(&self) -> Vec<Proposal> {
        use Reading::{CountIsLast, FromOne, Plain, StartEverywhere};
        let histories = self.sites.iter().cloned().map(History::of);
        let read = histories.filter_map(|history| Some((self.read(&history, Plain)?, history)));
        // A call that overrides a default may be a test of something else.
        let best = read.max_by_key(|((call, is_sure), history)| {
            let arguments = history.site.arguments.len();
            (Reverse(arguments), *is_sure, call.statements.len())
        });
        let readings = best.iter().flat_map(|(_, history)| {
            [Plain, StartEverywhere, FromOne, CountIsLast].map(|it| self.read(history, it))
        });
        let mut all: Vec<Proposal> = Vec::new();
        for (call, is_sure) in readings.flatten() {
            let basis = match is_sure && !self.is_given_computed_start() {
                true => Basis::Observed,
                false => Basis::Guessed,
            };
            if all.iter().all(|it| it.call != call) {
                all.push(Proposal::new(self.usage.id, call, basis));
            }
        }
        all
    }

    /// Whether the program turns the function's answer round, so that true may mean "no way".
    pub fn negates(&self) -> bool {
        let around = |site: &Site<'a>| Some(site.frame.parsed().compact(site.node.parent()?));
        let mut texts = self.sites.iter().filter_map(around);
        texts.any(|it| it.starts_with('!') || it.starts_with("not") || it.ends_with("==0"))
    }

    /// Whether some code outside the solution prepares a global of its, other than those `handled`.
    pub fn relies_on_program(&self, handled: &[Variable]) -> bool {
        let (graph, inside) = (self.usage.graph, self.usage.graph.reach(self.usage.id));
        let mut wanted = self.globals.clone();
        wanted.retain(|it| !handled.contains(it) && !self.writer.sets(&it.1));
        if wanted.is_empty() {
            return false;
        }
        // Our own call of a method runs a constructor.
        let is_run = |id| {
            inside.contains(&id)
                || graph.function(id).is_constructor && self.usage.function().needs_object
        };
        let prepares = |step: &Step<'a>| {
            (step.reads_input || !step.is_initialiser)
                && step.writes_any(&wanted)
                && !step.calls.iter().any(|&id| graph.runs(id, self.usage.id))
        };
        let mut outside = graph.ids().filter(|&id| !is_run(id));
        all_steps(self.usage, outside.clone()).iter().any(prepares)
            || outside.any(|id| wanted.iter().any(|it| self.may_prepare(id, &it.1)))
    }

    /// Whether a function may change a global where its steps do not show that: in a lambda or a macro.
    fn may_prepare(&self, id: FunctionId, name: &str) -> bool {
        let (graph, body) = (self.usage.graph, self.usage.graph.body(id));
        let is_it = |text: &str| text.rsplit([':', '.']).next() == Some(name);
        let fills = |call: &CallSite| {
            Frame::new(self.usage).may_fill(call)
                && graph.callees(id, call).is_empty()
                && (call.receiver.as_deref().is_some_and(is_it) || call.texts().take(1).any(is_it))
        };
        let is_macro = |(own, it): (&String, &Global)| {
            it.constant && it.words.contains(name) && body.words.contains(own)
        };
        graph.global(name).is_some_and(|it| !it.constant)
            && !body.locals.contains(name)
            && (body.calls.iter().any(fills) || graph.globals().any(is_macro))
    }

    /// Whether its caller makes the first move, so that it need not work from every square.
    pub fn is_given_computed_start(&self) -> bool {
        let Layout { row, start } = self.candidate.layouts[0];
        let passed =
            |at: Option<usize>| at.into_iter().flat_map(|at| self.usage.passed_outside(at));
        let mut pairs = passed(row).zip(passed(start));
        pairs.any(|(row, start)| start.contains('[') && words(start).next() == words(row).next())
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
        let clears =
            |it: &&Step<'a>| it.is_head() && !it.around.is_empty() || it.writes_any(&self.globals);
        let after = history.after.iter().filter(clears);
        let steps = history.before.iter().chain(after).collect();
        let second = self.read_steps(history, steps, reading);
        second.filter(|it| it.1).or(first)
    }
}
