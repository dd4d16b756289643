//! Comparing a solution with a counter of its calls at hand, so that counted work, and not the
//! clock, decides which longer rows it meets.

use std::time::Duration;

use rowpuzzle_compare::{Outcome, Patience, Solution, Stopped};
use rowpuzzle_exercise::Case;

use crate::recorder::Recording;
use crate::worker::Worker;

/// No worker makes [`rowpuzzle_compare::COSTLY_CALLS`] calls in this time, so they need no counting.
const INSTANT: Duration = Duration::from_micros(100);

pub(super) struct Counted<'a> {
    pub solution: Worker<'a>,
    /// It stops at [`rowpuzzle_compare::COSTLY_CALLS`].
    pub counter: Option<Recording<'a>>,
    /// The case that was asked last, if it was alone and answered at once.
    pub instant: Option<Case>,
}

impl Solution for Counted<'_> {
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped> {
        self.solution.batch_time = INSTANT;
        let outcomes = self.solution.ask(cases, patience);
        self.instant =
            (cases.len() == 1 && self.solution.batch_time < INSTANT).then(|| cases[0].clone());
        outcomes
    }

    fn restart(&mut self) -> bool {
        self.solution.restart()
    }

    fn clock(&self) -> Duration {
        self.solution.clock()
    }

    fn is_costly(&mut self, case: &Case) -> Option<bool> {
        if self.instant.as_ref() == Some(case) {
            return Some(false);
        }
        let (count, _) = self.counter.as_mut()?.counts(&[case]).pop()?;
        // A loop's work is not in its calls.
        (count.depth > 1).then_some(!count.finished)
    }
}
