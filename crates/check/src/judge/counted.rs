//! Comparing a solution with a counter of its calls at hand, so that counted work, and not the
//! clock, decides which longer rows it meets.

use std::time::Duration;

use rowpuzzle_compare::{Outcome, Patience, Solution, Stopped};
use rowpuzzle_exercise::Case;

use crate::recorder::Recording;
use crate::worker::Worker;

pub(super) struct Counted<'a> {
    pub solution: Worker<'a>,
    /// It stops at [`rowpuzzle_compare::COSTLY_CALLS`].
    pub counter: Option<Recording<'a>>,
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
