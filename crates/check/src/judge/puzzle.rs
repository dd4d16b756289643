//! The puzzle katas: the comparison that `assertAgrees` uses, on a worker.

use std::time::Duration;

use rowpuzzle_compare::{
    Case, Ending, Fault, MUST_FINISH_UP_TO, Outcome, Patience, Plan, Rule, Solution, Stopped,
    Symptom, compare, short_cases,
};

use super::{Evidence, Trial, at_crash};
use crate::entry::{Role, Value};
use crate::job::Obstacle;
use crate::worker::Worker;
use crate::worker::protocol::{Question, Reply};
use crate::{FaultKind, Finding, Severity, Witness};

/// Rows of up to this many squares settle how a doubtful parameter is meant.
const PROBE_SQUARES: usize = 4;

/// A worker, with the values that it is sent for the function's parameters.
struct Remote<'a> {
    worker: Worker<'a>,
    guess: Vec<Value>,
    call_time: Duration,
    obstacle: Option<Obstacle>,
}

impl Solution for Remote<'_> {
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped> {
        if self.obstacle.is_some() {
            return Err(Stopped);
        }
        let values = |case: &Case| {
            self.guess
                .iter()
                .map(|value| value.on(case.start, case.row.len()))
                .collect()
        };
        let questions: Vec<Question<'_>> = cases
            .iter()
            .map(|case| Question {
                values: values(case),
                row: &case.row,
            })
            .collect();
        let allowed = |question: &Question<'_>| match (patience, question.row.len()) {
            (Patience::Full, ..=6) => self.call_time / 2,
            (Patience::Full, ..=MUST_FINISH_UP_TO) => self.call_time,
            _ => self.call_time / 10,
        };
        let outcome = |reply| match reply {
            Reply::Answer(answer) => Ok(Outcome::Answer(answer)),
            Reply::Crash(crash) => Ok(Outcome::Crash(crash)),
            Reply::Timeout => Ok(Outcome::Timeout),
            Reply::Printed(_) => Err(Obstacle::Garbled),
        };
        let outcomes: Result<_, _> = self
            .worker
            .ask(&questions, &allowed)
            .and_then(|replies| replies.into_iter().map(outcome).collect());
        outcomes.map_err(|obstacle| {
            self.obstacle = Some(obstacle);
            Stopped
        })
    }

    fn restart(&mut self) -> bool {
        self.worker.restart();
        true
    }

    fn clock(&self) -> Duration {
        self.worker.clock()
    }
}

impl Remote<'_> {
    /// Settles on the way of calling the function that takes it furthest through the probes.
    fn choose(&mut self, guesses: &[Vec<Value>], probes: &[&Case]) {
        let mut best = (0, &guesses[0]);
        for guess in guesses.iter().filter(|_| guesses.len() > 1) {
            self.guess.clone_from(guess);
            let passed = self.passes(probes);
            self.restart();
            if passed > best.0 {
                best = (passed, guess);
            }
            if passed == probes.len() {
                break;
            }
        }
        self.guess.clone_from(best.1);
    }

    /// How many of the cases are answered rightly before the first that is not.
    fn passes(&mut self, cases: &[&Case]) -> usize {
        let mut passed = 0;
        while let Some(Ok(outcomes)) =
            (passed < cases.len()).then(|| self.ask(&cases[passed..], Patience::Brief))
        {
            let right = outcomes
                .iter()
                .zip(&cases[passed..])
                .take_while(|(outcome, case)| outcome.value() == Some(case.expected()))
                .count();
            passed += right;
            if right < outcomes.len() {
                break;
            }
        }
        passed
    }
}

pub(super) fn run(trial: &Trial<'_>, worker: Worker<'_>) -> Evidence {
    let (kata, limits) = (trial.entry.kata, trial.options.limits);
    let mut plan = Plan::new(kata, trial.options.rules(kata));
    plan.any_start &= trial.entry.has(&Role::Start);
    // On half a processor, this and the longer rows still end before the deadline.
    plan.budget = Duration::from_secs(limits.seconds.into()) / 3;
    let examples = kata.examples();
    let short = short_cases(kata)
        .iter()
        .take_while(|case| case.row.len() <= PROBE_SQUARES);
    let probes: Vec<&Case> = short
        .filter(|case| plan.any_start || case.start == 0)
        .chain(&examples)
        .collect();
    let mut remote = Remote {
        worker,
        guess: Vec::new(),
        call_time: trial.call_time(),
        obstacle: None,
    };
    remote.choose(&trial.entry.guesses(), &probes);
    let comparison = compare(&mut remote, &plan);
    let mut findings: Vec<Finding> = comparison
        .faults
        .iter()
        .filter_map(|fault| finding(trial, &plan, &remote.guess, fault))
        .collect();
    if findings
        .iter()
        .all(|finding| finding.severity == Severity::Note)
    {
        findings.extend(slow_note(comparison.ending));
    }
    let obstacle = (comparison.ending == Ending::Stopped)
        .then(|| remote.obstacle.unwrap_or(Obstacle::OutOfTime));
    Evidence {
        findings,
        cases: comparison.cases,
        coverage: comparison.coverage,
        obstacle,
    }
}

fn slow_note(ending: Ending) -> Option<Finding> {
    let message = match ending {
        Ending::Slow(len) => format!(
            "Your function slows down on rows of {len} squares, so not all the longer rows were tried. The handout does not ask for speed."
        ),
        Ending::Shallow(len) => format!(
            "Your function ran out of stack on a row of {len} squares, so no longer ones were tried. The handout does not ask for depth."
        ),
        Ending::Finished | Ending::Stopped => return None,
    };
    Some(Finding::note(FaultKind::Slow, message))
}

fn finding(trial: &Trial<'_>, plan: &Plan, guess: &[Value], fault: &Fault) -> Option<Finding> {
    let (kind, rule) = match fault.symptom {
        Symptom::WrongAnswer => (FaultKind::WrongAnswer, None),
        Symptom::Crash(_) => (FaultKind::Crash, None),
        Symptom::Timeout => (FaultKind::Timeout, None),
        Symptom::ChangedRow => (FaultKind::MutatedInput, Some(Rule::Unchanged)),
        Symptom::NotBool => (FaultKind::Rule, Some(Rule::ReturnsBool)),
    };
    let notation = trial.language.notation();
    let mut finding = Finding::failure(kind, fault.headline(notation));
    let show_row = fault.symptom == Symptom::ChangedRow;
    finding.details = fault.details(notation, |case| {
        trial.reproduce(guess, case.start, &case.row, show_row)
    });
    if let Some(rule) = rule.filter(|_| !plan.forbids(fault.symptom)) {
        if !plan.kata.advice().contains(&rule) || trial.options.waive.contains(&rule) {
            return None;
        }
        finding.severity = Severity::Note;
        finding.message += " The handout does not forbid that, but some courses do.";
        finding
            .details
            .retain(|detail| ["Before", "After"].contains(&detail.label.as_str()));
        finding.details.truncate(2);
    }
    finding.cause = rule
        .map(Rule::name)
        .or(fault.cause.map(|cause| cause.name))
        .map(str::to_owned);
    let (case, outcome) = (&fault.witness.case, &fault.witness.outcome);
    let after = if let Outcome::Answer(answer) = outcome {
        answer.after.clone()
    } else {
        None
    };
    let earlier = fault.earlier.clone();
    finding.witness = Some(Witness::Row {
        start: case.start,
        row: case.row.clone(),
        expected: case.expected(),
        got: outcome.value(),
        after,
        earlier,
    });
    finding.file = Some(trial.job.sources[trial.function().file].name.clone());
    Some(if let Outcome::Crash(crash) = outcome {
        at_crash(finding, crash)
    } else {
        finding
    })
}
