//! Trying a function's plans in turn, and deciding which one's result stands.
//!
//! A guess of ours is never a verdict: a plan that the handout, the user or the student's own
//! program does not vouch for fails a solution only if it was seen to work and no other passes.

use std::cell::OnceCell;

use rowpuzzle_exercise::Rule;
use rowpuzzle_report::{Basis, FaultKind};

use super::builds::Builds;
use super::probe::{Probe, probe};
use super::results::results;
use crate::obstacle::Obstacle;
use crate::plan::{Argument, CallPlan, Main, Planner, SeenCall, prepared_elsewhere};
use crate::verdict::Results;

/// The plan that a report is on, if there is any, and what it showed.
pub(super) type Settled = (Option<CallPlan>, Results);

/// A plan that did not pass.
struct Attempt {
    plan: CallPlan,
    probe: OnceCell<Probe>,
    results: Option<Results>,
}

struct Trials<'a> {
    builds: &'a Builds<'a>,
    failed: Vec<Attempt>,
}

/// `seen` gives the calls that the student's program makes. It is asked only if they could matter.
pub(super) fn settle<'a>(
    builds: &'a Builds<'a>,
    planner: &Planner<'_>,
    seen: impl FnOnce() -> Vec<SeenCall>,
) -> Settled {
    let mut trials = Trials {
        builds,
        failed: Vec::new(),
    };
    let first = planner.first();
    let is_alone = first.len() == 1;
    if let Some(settled) = first
        .into_iter()
        .find_map(|plan| trials.attempt(plan, is_alone))
    {
        return settled;
    }
    let seen = if planner.needs_watching() {
        seen()
    } else {
        Vec::new()
    };
    if let Some(settled) = planner
        .later(&seen)
        .into_iter()
        .find_map(|plan| trials.attempt(plan, false))
    {
        return settled;
    }
    let last = planner
        .last_resort()
        .filter(|_| !trials.failed.iter().any(|one| trials.probe(one).works));
    last.and_then(|plan| trials.attempt(plan, false))
        .unwrap_or_else(|| trials.failure())
}

impl Trials<'_> {
    fn probe(&self, attempt: &Attempt) -> Probe {
        *attempt
            .probe
            .get_or_init(|| self.builds.with(&attempt.plan, probe).unwrap_or_default())
    }

    fn results(&self, plan: &CallPlan) -> Results {
        self.builds
            .with(plan, results)
            .unwrap_or_else(Results::from)
    }

    /// Tries one plan. Returns the result if no other plan needs a turn.
    fn attempt(&mut self, plan: CallPlan, is_alone: bool) -> Option<Settled> {
        let mut attempt = Attempt {
            plan,
            probe: OnceCell::new(),
            results: None,
        };
        // The code as it was handed in must build and load. What we made of it need not.
        let is_plain = self.failed.is_empty() && attempt.plan.set_up.main.is_none();
        let is_broken = || is_plain && self.builds.with(&attempt.plan, |_| ()).is_err();
        if is_alone || is_broken() || self.probe(&attempt).is_perfect {
            let results = self.results(&attempt.plan);
            if !results.is_wrong() && (is_plain || results.obstacle.is_none()) {
                return Some(self.passed(attempt.plan, results));
            }
            attempt.results = Some(results);
        }
        self.failed.push(attempt);
        None
    }

    /// Other numbers than the likeliest can hide a mistake, such as a length that is off by one.
    fn passed(&self, plan: CallPlan, results: Results) -> Settled {
        let has_other_numbers = |other: &CallPlan| {
            let mut pairs = other.all_arguments().zip(plan.all_arguments());
            other.set_up.globals != plan.set_up.globals
                || pairs.any(|(one, other)| {
                    one != other && one.type_name() == "number" && other.type_name() == "number"
                })
        };
        let casts_doubt = |other: &&Attempt| {
            plan.basis != Basis::Observed
                && (other.plan.basis == Basis::Observed
                    || has_other_numbers(&other.plan) && self.probe(other).works)
        };
        match self.failed.iter().find(casts_doubt) {
            Some(other) => (
                Some(other.plan.clone()),
                Obstacle::TwoReadings(self.builds.call_text(&plan)).into(),
            ),
            None => (Some(plan), results),
        }
    }

    /// The failure of the plan that did best, if it can be trusted.
    fn failure(mut self) -> Settled {
        if self.failed.len() > 1 {
            let order = |attempt: &Attempt| {
                (
                    attempt.plan.basis != Basis::Guessed || self.probe(attempt).works,
                    self.probe(attempt).right,
                    !attempt.plan.set_up.assigned.is_empty(),
                )
            };
            let mut order = Vec::from_iter(self.failed.iter().map(order).zip(0..));
            order.sort_by_key(|&(key, _)| std::cmp::Reverse(key));
            let ran_program = |attempt: &Attempt| {
                attempt.plan.set_up.main.is_some() && self.probe(attempt).right > 0
                    || !attempt.plan.set_up.assigned.is_empty() && self.probe(attempt).works
            };
            let best = order[0].1;
            let is_confirmed = self.failed.iter().any(ran_program);
            let attempt = self.failed.swap_remove(best);
            return self.weigh(attempt, false, is_confirmed);
        }
        match self.failed.pop() {
            Some(attempt) => self.weigh(attempt, true, false),
            None => (None, Obstacle::UnknownCall.into()),
        }
    }

    /// `is_confirmed` says that the function does no better when the call is prepared for it.
    fn weigh(&self, mut attempt: Attempt, is_only: bool, is_confirmed: bool) -> Settled {
        let results = attempt
            .results
            .take()
            .unwrap_or_else(|| self.results(&attempt.plan));
        let (plan, probe) = (&attempt.plan, || self.probe(&attempt));
        let leaks = || {
            results
                .wrong_calls()
                .flat_map(|it| &it.witness)
                .any(|it| !it.earlier.is_empty())
        };
        let prepared = |again| {
            prepared_elsewhere(self.builds.graph, plan.function, again)
                .filter(|_| !is_confirmed && plan.set_up.assigned.is_empty())
        };
        let always_wins = results.coverage.iter().all(|it| it.unsolvable.right == 0);
        let doubt = match &plan.set_up.main {
            _ if !results.is_wrong() => None,
            // The program may well know how to read them.
            _ if always_wins
                && probe().has_own_answers
                && !self
                    .builds
                    .run
                    .options
                    .rules(plan.exercise.kata)
                    .contains(&Rule::ReturnsBool) =>
            {
                Some(Obstacle::OwnAnswers(
                    self.builds.graph.function(plan.function).name.clone(),
                ))
            }
            Some(main) => (!self.is_the_solutions(plan, main, &results)
                || plan.passes(Argument::Given) && !probe().works)
                .then_some(Obstacle::UnknownCall),
            None if plan.basis == Basis::Guessed
                && !probe().works
                && !(is_only
                    && plan.set_up.assigned.is_empty()
                    && probe().throws
                    && probe().right > 0) =>
            {
                Some(Obstacle::UnknownCall)
            }
            None => (prepared(true).filter(|_| leaks()))
                .or_else(|| prepared(false).filter(|_| !probe().works))
                .map(|(variable, function)| Obstacle::NeedsSetUp { variable, function }),
        };
        (Some(attempt.plan), doubt.map_or(results, Results::from))
    }

    /// A program is written for its own example, and may go wrong by itself on a row of another
    /// length. Whether some failure cannot be of that kind.
    fn is_the_solutions(&self, plan: &CallPlan, main: &Main, results: &Results) -> bool {
        let graph = self.builds.graph;
        results.wrong_calls().any(|finding| {
            let is_inside = |&id: &usize| {
                let (function, source) = (graph.function(id), self.builds.part.source_of(id));
                let last = source.text[..function.span.end].lines().count() as u32;
                finding.file.as_ref() == Some(&source.name)
                    && finding
                        .line
                        .is_some_and(|line| (function.line..=last).contains(&line))
            };
            let is_answer = finding.fault == FaultKind::WrongAnswer;
            finding.witness.as_ref().is_some_and(|witness| {
                let size = witness.case.size();
                let fits = match main.replaces_example {
                    true => size <= main.example_length || is_answer && plan.passes(Argument::Row),
                    false => {
                        size == main.example_length || is_answer && !witness.earlier.is_empty()
                    }
                };
                fits && (is_answer || graph.reach(plan.function).iter().any(is_inside))
                    && (witness.earlier.is_empty() || !main.renews_globals)
            })
        })
    }
}
