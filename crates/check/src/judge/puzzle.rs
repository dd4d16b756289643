//! The comparison that `assertAgrees` uses, on a worker.

use std::time::Duration;

use rowpuzzle_compare::{
    Ending, Fault, MUST_FINISH_UP_TO, Outcome, Patience, Scope, Solution, Stopped, compare,
};
use rowpuzzle_exercise::{Case, Exercise, Rule};

use super::{Evidence, Trial, at_crash};
use crate::entry::{Role, Value};
use crate::job::Obstacle;
use crate::worker::Worker;
use crate::worker::protocol::{Question, Reply};
use crate::{FaultKind, Finding, Severity, Witness};

/// A worker, with the values that it is sent for the function's parameters.
struct Remote<'a> {
    worker: Worker<'a>,
    exercise: Exercise,
    guess: Vec<Value>,
    call_time: Duration,
    obstacle: Option<Obstacle>,
}

impl Solution for Remote<'_> {
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped> {
        if self.obstacle.is_some() {
            return Err(Stopped);
        }
        let values = |case: &Case| self.guess.iter().map(|value| value.on(case)).collect();
        let questions: Vec<Question<'_>> = cases
            .iter()
            .map(|case| Question {
                values: values(case),
                row: case.row(),
            })
            .collect();
        let allowed = |question: &Question<'_>| match (patience, question.row.len()) {
            (Patience::Full, ..=6) => self.call_time / 2,
            (Patience::Full, ..=MUST_FINISH_UP_TO) => self.call_time,
            _ => self.call_time / 10,
        };
        let outcome = |reply| match reply {
            Reply::Answer(answer) => Ok(Outcome::Returned(answer)),
            Reply::Crash(crash) => Ok(Outcome::Crash(crash)),
            Reply::Timeout => Ok(Outcome::Timeout),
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
                .take_while(|(outcome, case)| {
                    outcome
                        .answer()
                        .is_some_and(|it| self.exercise.accepts(case, it))
                })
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
    let mut plan = Scope::new(kata.exercise(), trial.options.rules(kata));
    plan.any_start &= trial.entry.has(&Role::Start);
    // On half a processor, this and the longer rows still end before the deadline.
    plan.budget = Duration::from_secs(limits.seconds.into()) / 3;
    let mut remote = Remote {
        worker,
        exercise: plan.exercise,
        guess: Vec::new(),
        call_time: trial.call_time(),
        obstacle: None,
    };
    remote.choose(&trial.entry.guesses(), &plan.probes());
    let comparison = compare(&mut remote, &plan);
    let mut findings: Vec<Finding> = comparison
        .findings
        .iter()
        .filter_map(|fault| finding(trial, &plan, &remote.guess, fault))
        .collect();
    if findings
        .iter()
        .all(|finding| finding.severity == Severity::Note)
    {
        findings.extend(
            comparison
                .ending
                .note(&plan.exercise)
                .map(|text| Finding::note(FaultKind::Slow, text)),
        );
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

fn finding(
    trial: &Trial<'_>,
    plan: &Scope,
    guess: &[Value],
    fault: &rowpuzzle_compare::Finding,
) -> Option<Finding> {
    let (kind, rule) = match fault.fault {
        Fault::WrongAnswer => (FaultKind::WrongAnswer, None),
        Fault::Crash(_) => (FaultKind::Crash, None),
        Fault::Timeout => (FaultKind::Timeout, None),
        Fault::ChangedRow => (FaultKind::MutatedInput, Some(Rule::Unchanged)),
        Fault::NotBool => (FaultKind::Rule, Some(Rule::ReturnsBool)),
    };
    let notation = trial.language.notation();
    let mut finding = Finding::failure(kind, fault.headline(notation));
    let show_row = fault.fault == Fault::ChangedRow;
    finding.details = fault.details(notation, |case| trial.reproduce(guess, case, show_row));
    if let Some(rule) = rule.filter(|_| !plan.forbids(fault.fault)) {
        if !plan.exercise.advice.contains(&rule) || trial.options.waive.contains(&rule) {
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
    let after = if let Outcome::Returned(answer) = outcome {
        answer.after.clone()
    } else {
        None
    };
    let earlier = fault.earlier.clone();
    finding.witness = Some(Witness {
        case: case.clone(),
        expected: plan.exercise.expected(case),
        got: outcome.answer().cloned(),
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
