//! A solution's calls and times on the hard rows. None of this has a part in its verdict.

use std::time::Duration;

use rowpuzzle_compare::side_by_side::{
    Answers, Count, Growth, Measures, Missing, hard_rows, time_hard_rows, with_commas,
};
use rowpuzzle_compare::{Ending, Fault, Outcome, Patience};
use rowpuzzle_exercise::{AnswerType, Exercise};
use rowpuzzle_judge::Examination;
use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_run::{Build, Context, Mode};

/// A count ends at a number of calls and not by the clock, so that it is the same on every run.
/// Python makes this many, counted, well within the time for one call.
const MOST_CALLS: u32 = 500_000;

/// What `rowpuzzle compare` shows.
pub(crate) fn measures(context: &Context<'_>, examination: &Examination<'_>) -> Measures {
    let (build, scope, comparison) = (
        &examination.build,
        &examination.scope,
        &examination.comparison,
    );
    let mut measures = Measures::default();
    if comparison.ending != Ending::Stopped {
        measures.answers = Some(Answers::new(scope, comparison));
    }
    if !scope.exercise.has_row() {
        return measures;
    }
    context.extend_deadline(Duration::from_secs(context.limits.seconds.into()));
    let patience = match comparison.faults.contains(&Fault::Timeout) {
        true => Patience::Brief,
        false => Patience::Full,
    };
    let hung_at;
    (measures.counts, hung_at) = fresh_counts(build, patience);
    if comparison.findings.iter().any(|it| !it.earlier.is_empty()) {
        measures.keeps_state = true;
    } else if hung_at == Some(hard_rows()[0].size()) {
        measures.seconds = [Err(Missing::TooSlow); 3];
    } else if let Ok(build) = Build::new(context, build.solution(), scope.exercise, Mode::Timing) {
        let mut worker = build.worker();
        measures.seconds = time_hard_rows(|case, calls| match hung_at == Some(case.size()) {
            true => Err(Missing::TooSlow),
            false => worker.time(case, calls),
        });
    }
    measures
}

/// The calls on each hard row, each in a process of its own, and the size of the row on which it
/// ran out of time, if it did.
fn fresh_counts(build: &Build<'_>, patience: Patience) -> ([Option<Count>; 3], Option<usize>) {
    let mut counts = [None; 3];
    for (at, case) in hard_rows().iter().enumerate() {
        let counter = build.counter(MOST_CALLS);
        match counter.and_then(|mut it| it.count(case, patience)) {
            Some((count, Outcome::Returned(_))) => counts[at] = Some(count),
            Some((count, Outcome::Timeout)) => {
                counts[at] = Some(count);
                let has_hung = count.calls < MOST_CALLS.into();
                return (counts, has_hung.then(|| case.size()));
            }
            _ => {}
        }
    }
    (counts, None)
}

/// The note for a right solution whose calls grow exponentially, where they need not.
pub(crate) fn growth_note(exercise: &Exercise, counts: &[Option<Count>; 3]) -> Option<Finding> {
    let is_needless = exercise.answer != AnswerType::CountPaths;
    if !is_needless || Growth::of(counts) != Growth::Exponential {
        return None;
    }
    let mut latest = counts.iter().zip(hard_rows()).rev();
    let (last, row) = latest.find_map(|(count, row)| Some(((*count)?, row)))?;
    let message = format!(
        "Your function's calls grow exponentially: {} on a hard row of 10 squares, and {}{} on one of {}. This costs no marks.",
        with_commas(counts[0]?.calls),
        if last.finished { "" } else { "at least " },
        with_commas(last.calls),
        row.size(),
    );
    Some(Finding::note(FaultKind::Slow, message))
}
