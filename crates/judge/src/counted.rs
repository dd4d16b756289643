//! Comparing a solution with a counter of its calls at hand, so that counted work, and not the
//! clock, decides which longer rows it meets.

use std::time::Duration;

use rowpuzzle_compare::{COSTLY_CALLS, Outcome, Patience, Solution, Stopped};
use rowpuzzle_exercise::Case;
use rowpuzzle_program::Language;
use rowpuzzle_run::{Build, Worker};

/// No worker makes [`COSTLY_CALLS`] calls in this time, so they need no counting.
const INSTANT: Duration = Duration::from_micros(100);

pub(crate) struct Counted<'a> {
    pub worker: Worker<'a>,
    /// It stops at [`COSTLY_CALLS`].
    counter: Option<Worker<'a>>,
    /// Whether the worker is a counter too. That spares Java a second JVM.
    is_both: bool,
    /// The case that was asked last, if it was alone and answered at once.
    instant: Option<Case>,
}

impl<'a> Counted<'a> {
    pub fn new(build: &'a Build<'a>) -> Self {
        let mut counter = build.counter(COSTLY_CALLS);
        let both = counter.take_if(|_| build.solution().program.language == Language::Java);
        counter.iter_mut().for_each(Worker::start_ahead);
        Self {
            is_both: both.is_some(),
            worker: both.unwrap_or_else(|| build.worker()),
            counter,
            instant: None,
        }
    }

    pub fn counter(&mut self) -> Option<&mut Worker<'a>> {
        let both = self.is_both.then_some(&mut self.worker);
        self.counter.as_mut().or(both)
    }
}

impl Solution for Counted<'_> {
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped> {
        self.worker.batch_time = INSTANT;
        let outcomes = self.worker.ask(cases, patience);
        self.instant =
            (cases.len() == 1 && self.worker.batch_time < INSTANT).then(|| cases[0].clone());
        outcomes
    }

    fn restart(&mut self) -> bool {
        self.worker.restart()
    }

    fn clock(&self) -> Duration {
        self.worker.clock()
    }

    fn is_costly(&mut self, case: &Case) -> Option<bool> {
        if self.instant.as_ref() == Some(case) {
            return Some(false);
        }
        let (count, _) = self.counter()?.count(case, Patience::Full)?;
        // A loop's work is not in its calls.
        (count.depth > 1).then_some(!count.finished)
    }
}
