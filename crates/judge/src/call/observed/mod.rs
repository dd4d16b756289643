//! The student's own call, with the statements that prepare it, read from the source.
//!
//! `history` lists what runs before a call, `row` finds the row in that, `slice` keeps what prepares
//! the call, `terms` puts the placeholders in, and `call` puts it together. Nothing is run. Where the
//! reading is in any doubt, the call is only a guess.

mod call;
mod history;
mod row;
mod slice;
mod step;
mod terms;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rowpuzzle_program::{Call, CallSite, FunctionId, Global, Language, Program, Role, words};
use rowpuzzle_report::Basis;

use super::writer::Writer;
use super::{Proposal, Standing};
use crate::function::{Candidate, Layout, Usage};
use history::{History, Site, all_steps, sites};
use step::{Step, Variable};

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

impl Reading {
    const ALL: [Self; 4] = [
        Self::Plain,
        Self::StartEverywhere,
        Self::FromOne,
        Self::CountIsLast,
    ];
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
        // Python keeps variables on functions and classes too.
        let is_owner = |name: &&String| {
            let code = &program.source_of(usage.id).code;
            program.language == Language::Python
                && ["def", "class"]
                    .iter()
                    .any(|it| code.contains(&format!("{it} {name}")))
        };
        let owners = bodies
            .iter()
            .flat_map(|body| body.members_of.keys().filter(|it| body.uses(it)));
        let names = used.map(|it| it.0).chain(owners.filter(is_owner));
        let globals = names.map(|name| (None, name.clone())).collect();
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
        // A call that overrides a default may be a test of something else.
        let best = read.max_by_key(|((call, is_sure), history)| {
            (
                Reverse(history.site.arguments.len()),
                *is_sure,
                call.statements.len(),
            )
        });
        let readings = best.iter().flat_map(|(_, history)| {
            Reading::ALL
                .into_iter()
                .filter_map(|it| self.read(history, it))
        });
        let mut all: Vec<Proposal> = Vec::new();
        for (call, is_sure) in readings {
            let is_sure = is_sure && !self.is_given_computed_start();
            if all.iter().all(|it| it.call != call) {
                all.push(Proposal {
                    function: self.usage.id,
                    call,
                    basis: if is_sure {
                        Basis::Observed
                    } else {
                        Basis::Guessed
                    },
                    standing: Standing::Equal,
                });
            }
        }
        all
    }

    /// Whether the program turns the function's answer round, so that true may mean "no way".
    pub fn negates(&self) -> bool {
        self.sites.iter().any(|site| {
            let around = site.node.parent().map(|it| site.frame.parsed().compact(it));
            around.is_some_and(|it| {
                it.starts_with('!') || it.starts_with("not") || it.ends_with("==0")
            })
        })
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
            let searches = |&id: &FunctionId| graph.reach(id).contains(&self.usage.id);
            (step.reads_input || !step.is_initialiser)
                && !step.writes.is_disjoint(&wanted)
                && !step.calls.iter().any(searches)
        };
        let mut outside = (0..graph.outline.functions.len()).filter(|&id| !is_run(id));
        all_steps(self.program, self.usage, is_run)
            .iter()
            .any(prepares)
            || outside.any(|id| wanted.iter().any(|it| self.may_prepare(id, &it.1)))
    }

    /// Whether a function may change a global where its steps do not show that: in a lambda or a macro.
    fn may_prepare(&self, id: FunctionId, name: &str) -> bool {
        let (graph, printers) = (self.usage.graph, self.program.language.grammar().printers);
        let body = &graph.function(id).body;
        let is_it = |text: &str| text.rsplit([':', '.']).next() == Some(name);
        let fills = |call: &CallSite| {
            let first = call.args.iter().flatten().take(1).map(|it| &it.text);
            call.dropped
                && !printers.contains(&&*call.name)
                && graph.callees(id, call).is_empty()
                && call.receiver.iter().chain(first).any(|it| is_it(it))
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
        let steps = history.before.iter().chain(clears).collect();
        let second = self.read_steps(history, steps, reading);
        second.filter(|it| it.1).or(first)
    }
}
