//! A solution's calls and times on the hard rows. None of this has a part in its verdict.

use std::time::Duration;

use rowpuzzle_compare::side_by_side::{
    Answers, Count, Growth, Measures, hard_rows, time_hard_rows,
};
use rowpuzzle_compare::{Comparison, Ending};
use rowpuzzle_exercise::{AnswerType, Exercise};
use rowpuzzle_report::{FaultKind, Finding};

use super::trial::Trial;
use crate::recorder::{Recording, Watch};
use crate::worker::Worker;

/// A count ends at a number of calls and not by the clock, so that it is the same on every run.
/// Python makes this many, counted, well within the time for one call.
const MOST_CALLS: u32 = 500_000;

/// What `rowpuzzle compare` shows. Nothing is measured unless the options ask for it.
pub(super) fn measures(trial: &Trial<'_>, comparison: &Comparison) -> Measures {
    let (job, plan, mut measures) = (trial.job, trial.plan, Measures::default());
    if !job.options.measure {
        return measures;
    }
    if comparison.ending != Ending::Stopped {
        measures.answers = Some(Answers::new(&trial.scope(), comparison));
    }
    // A call from the program's own main would be measured with all that main does.
    if !plan.exercise.has_row() || plan.set_up.main.is_some() {
        return measures;
    }
    job.extend_deadline(Duration::from_secs(job.options.limits.seconds.into()));
    if let Some(recorder) = trial.recorder(Watch::Calls(MOST_CALLS))
        && let Some(mut recording) = recorder.start()
    {
        measures.counts = hard_counts(&mut recording, MOST_CALLS);
    }
    if let Ok(job) = job.for_timing()
        && let Ok(program) = trial.language.build(&job, plan, &mut Vec::new())
    {
        let mut worker = Worker::new(&job, &program, plan);
        measures.seconds = time_hard_rows(|case, calls| worker.time(case, calls));
    }
    measures
}

/// The calls on each hard row, where the solution returned or reached the recording's `limit`. How
/// far it gets before a crash or a time-out depends on the machine, so that is no count.
pub(super) fn hard_counts(recording: &mut Recording<'_>, limit: u32) -> [Option<Count>; 3] {
    let mut counts = recording.counts(&hard_rows().each_ref()).into_iter();
    [(); 3].map(|()| {
        let (
            rowpuzzle_record::Count {
                calls,
                depth,
                finished,
            },
            _,
        ) = counts.next()?;
        (finished || calls >= limit.into()).then_some(Count {
            calls,
            depth,
            finished,
        })
    })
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
        counts[0]?.calls,
        if last.finished { "" } else { "at least " },
        last.calls,
        row.size(),
    );
    Some(Finding::note(FaultKind::Slow, message))
}
