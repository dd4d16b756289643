//! Holding a solution to its exercise, by one plan.

use rowpuzzle_compare::{COSTLY_CALLS, Ending, Fault, compare};
use rowpuzzle_exercise::AnswerType;

use super::counted::Counted;
use super::findings::findings;
use super::measure::{growth_note, measures};
use super::notes::notes;
use super::recursion::Nesting;
use super::replay::playbacks;
use super::search::search;
use super::trial::Trial;
use crate::obstacle::Obstacle;
use crate::recorder::{Recorder, Watch};
use crate::rules::Inspection;
use crate::syntax::Shape;
use crate::verdict::Results;

pub(super) fn results(trial: &Trial<'_>) -> Results {
    let (job, scope) = (trial.job, trial.scope());
    let recorder = trial.recorder(Watch::Calls(COSTLY_CALLS));
    let mut counted = Counted {
        solution: trial.worker(),
        counter: recorder.as_ref().and_then(Recorder::start),
        instant: None,
    };
    let comparison = compare(&mut counted, &scope);
    let Counted {
        solution: worker,
        counter,
        ..
    } = counted;
    // A function that returns a list is no solution to judge, unless it is one to some variant.
    if trial.function().returns == Shape::Numbers
        && scope.exercise.answer != AnswerType::Path
        && comparison.findings.iter().all(|it| it.variant.is_none())
    {
        return Obstacle::ReturnsList(trial.function().name.clone()).into();
    }
    // A second wait for a call that hangs would show no more.
    let hangs = comparison
        .findings
        .iter()
        .any(|it| it.fault == Fault::Timeout);
    let nesting = counter
        .filter(|_| !hangs)
        .and_then(|mut counter| Nesting::of(trial, &mut counter));
    let is_wrong = comparison.coverage.iter().any(|group| !group.passed);
    let mut results = Results {
        findings: findings(trial, &comparison),
        cases: comparison.cases,
        playbacks: playbacks(trial, &comparison.findings),
        measures: measures(trial, &comparison),
        search: Some(search(trial, &comparison)),
        obstacle: (comparison.ending == Ending::Stopped)
            .then(|| worker.obstacle.unwrap_or(Obstacle::Unrepeated)),
        coverage: comparison.coverage,
    };
    let inspection = Inspection {
        graph: job.graph,
        sources: job.sources,
        entry: trial.plan.function,
        strict: job.options.strict,
        recursed: nesting.and_then(|nesting| nesting.for_the_rule(trial, is_wrong)),
    };
    let breaches = scope
        .rules
        .iter()
        .filter_map(|&rule| inspection.finding(rule));
    results.findings.extend(breaches.chain(notes(trial)));
    let counted = nesting.filter(|_| !is_wrong);
    let growth = counted.and_then(|it| growth_note(&scope.exercise, &it.hard_counts));
    results.findings.extend(growth);
    results.findings.extend_from_slice(trial.remarks);
    results
}
