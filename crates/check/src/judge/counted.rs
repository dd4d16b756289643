//! Comparing a solution with a counter of its calls at hand, so that counted work, and not the
//! clock, decides which longer rows it meets.

use std::time::Duration;

use rowpuzzle_compare::{
    COSTLY_CALLS, Comparison, Outcome, Patience, Scope, Solution, Stopped, compare,
};
use rowpuzzle_exercise::Case;

use super::trial::Trial;
use crate::recorder::{Recorder, Recording, Watch};
use crate::worker::Program;

struct Counted<'a> {
    solution: &'a mut dyn Solution,
    counter: Option<Recording<'a>>,
}

pub(super) fn compare_counted(
    trial: &Trial<'_>,
    program: &Program,
    solution: &mut dyn Solution,
    scope: &Scope,
) -> Comparison {
    let watch = Watch::Calls(COSTLY_CALLS);
    let recorder = Recorder::new(trial.job, trial.language, program, trial.plan, watch);
    let counter = recorder.as_ref().and_then(Recorder::start);
    compare(&mut Counted { solution, counter }, scope)
}

impl Solution for Counted<'_> {
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped> {
        self.solution.ask(cases, patience)
    }

    fn restart(&mut self) -> bool {
        self.solution.restart()
    }

    fn clock(&self) -> Duration {
        self.solution.clock()
    }

    fn is_costly(&mut self, case: &Case) -> Option<bool> {
        let (count, _) = self.counter.as_mut()?.counts(&[case]).pop()?;
        // A loop's work is not in its calls.
        (count.depth > 1).then_some(!count.finished)
    }
}
