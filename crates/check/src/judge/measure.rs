//! A solution's calls and times on the hard rows. None of this has a part in its verdict.

use std::time::Duration;

use rowpuzzle_compare::side_by_side::{
    Answers, Count, Growth, Hindrance, Measures, Missing, hard_rows, time_hard_rows, with_commas,
};
use rowpuzzle_compare::{Comparison, Ending, Fault, Outcome, Patience};
use rowpuzzle_exercise::{AnswerType, Case, Exercise};
use rowpuzzle_report::{FaultKind, Finding};

use super::trial::Trial;
use crate::recorder::{Recording, Watch};
use crate::worker::Worker;

/// A count ends at a number of calls and not by the clock, so that it is the same on every run.
/// Python makes this many, counted, well within the time for one call.
const MOST_CALLS: u32 = 500_000;
/// How many steps are followed to see how far a call gets that never ends.
const MOST_STEPS: u32 = 20_000;

/// What `rowpuzzle compare` shows. Nothing is measured unless the options ask for it.
pub(super) fn measures(trial: &Trial<'_>, comparison: &Comparison) -> Measures {
    let (job, plan, mut measures) = (trial.job, trial.plan, Measures::default());
    // A call from the program's own main would be measured with all that main does.
    measures.hindrance = plan.set_up.main.as_ref().map(|_| Hindrance::RunFromMain);
    if !job.options.measure {
        return measures;
    }
    if comparison.ending != Ending::Stopped {
        measures.answers = Some(Answers::new(&trial.scope(), comparison));
    }
    if !plan.exercise.has_row() || measures.hindrance.is_some() {
        return measures;
    }
    job.extend_deadline(Duration::from_secs(job.options.limits.seconds.into()));
    let hangs = comparison
        .findings
        .iter()
        .any(|it| it.fault == Fault::Timeout);
    let patience = if hangs {
        Patience::Brief
    } else {
        Patience::Full
    };
    let hung_at;
    (measures.counts, hung_at) = fresh_counts(trial, patience);
    if comparison.findings.iter().any(|it| !it.earlier.is_empty()) {
        measures.hindrance = Some(Hindrance::KeepsState);
    } else if hung_at == Some(hard_rows()[0].size()) {
        measures.seconds = [Err(Missing::TooSlow); 3];
    } else if let Ok(job) = job.for_timing()
        && let Ok(program) = trial.language.build(&job, plan, &mut Vec::new())
    {
        let mut worker = Worker::new(&job, &program, plan);
        measures.seconds = time_hard_rows(|case, calls| match hung_at == Some(case.size()) {
            true => Err(Missing::TooSlow),
            false => worker.time(case, calls),
        });
    }
    measures
}

/// The calls on each hard row, each in a process of its own, and the size of the row on which it
/// ran out of time, if it did.
fn fresh_counts(trial: &Trial<'_>, patience: Patience) -> ([Option<Count>; 3], Option<usize>) {
    let (recorder, mut counts) = (trial.recorder(Watch::Calls(MOST_CALLS)), [None; 3]);
    for (at, case) in hard_rows().iter().enumerate() {
        let counted = || {
            recorder
                .as_ref()?
                .start()?
                .counts_with(&[case], patience)
                .pop()
        };
        match counted() {
            Some((count, _)) if count.finished => counts[at] = Some(for_table(count)),
            Some((count, _)) if count.calls >= MOST_CALLS.into() => {
                counts[at] = Some(for_table(count));
                break;
            }
            Some((_, Outcome::Timeout)) => {
                counts[at] = progress(trial, case);
                return (counts, Some(case.size()));
            }
            _ => {}
        }
    }
    (counts, None)
}

/// How far a call gets that does not end. Counts are logged at the end, but steps as they come.
fn progress(trial: &Trial<'_>, case: &Case) -> Option<Count> {
    let recorder = trial.recorder(Watch::Steps(MOST_STEPS))?;
    let (run, _) = recorder.start()?.runs(&[case], Patience::Brief).pop()?;
    Some(for_table(run.count())).filter(|it| it.depth > 0)
}

fn for_table(count: rowpuzzle_record::Count) -> Count {
    Count {
        calls: count.calls,
        depth: count.depth,
        finished: count.finished,
    }
}

/// The calls on each hard row, until they are seen to grow exponentially or reach the recording's
/// `limit`. How far it gets before a crash or a time-out depends on the machine, so that is no count.
pub(super) fn hard_counts(recording: &mut Recording<'_>, limit: u32) -> [Option<Count>; 3] {
    let mut counts = [None; 3];
    for (at, case) in hard_rows().iter().enumerate() {
        let count = recording.counts(&[case]).pop().map(|(count, _)| count);
        let count = count.filter(|it| it.finished || it.calls >= limit.into());
        counts[at] = count.map(for_table);
        if !count.is_some_and(|it| it.finished) || Growth::of(&counts) == Growth::Exponential {
            break;
        }
    }
    counts
}

/// The note for a right solution whose calls grow exponentially, where they need not.
pub(super) fn growth_note(exercise: &Exercise, counts: &[Option<Count>; 3]) -> Option<Finding> {
    let is_needless = exercise.answer != AnswerType::CountPaths;
    if !is_needless || Growth::of(counts) != Growth::Exponential {
        return None;
    }
    let (last, row) = counts
        .iter()
        .zip(hard_rows())
        .rev()
        .find_map(|(count, row)| Some(((*count)?, row)))?;
    let message = format!(
        "Your function's calls grow exponentially: {} on a hard row of 10 squares, and {}{} on one of {}. This costs no marks.",
        with_commas(counts[0]?.calls),
        if last.finished { "" } else { "at least " },
        with_commas(last.calls),
        row.size(),
    );
    Some(Finding::note(FaultKind::Slow, message))
}
