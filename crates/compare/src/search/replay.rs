//! Making a fault happen again in a fresh process, with as few earlier calls as it needs.

use rowpuzzle_exercise::{Case, Exercise};

use crate::{Fault, Outcome, Patience, Solution, Stopped};

/// How many fresh processes may go into shortening a list of earlier calls.
const HISTORY_TRIES: usize = 24;

/// How many times the same thing must happen before chance is ruled out.
const REPEATS: usize = 3;

/// Asks for every case, however many batches that takes, unless the process dies first.
pub(super) fn ask_all(
    solution: &mut dyn Solution,
    cases: &[&Case],
    patience: Patience,
) -> Result<Vec<Outcome>, Stopped> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    while outcomes.len() < cases.len() && !outcomes.last().is_some_and(Outcome::is_fatal) {
        outcomes.extend(solution.ask(&cases[outcomes.len()..], patience)?);
    }
    Ok(outcomes)
}

/// One case and the fault that it showed.
pub(super) struct Replay<'a> {
    pub solution: &'a mut dyn Solution,
    pub exercise: &'a Exercise,
    pub fault: Fault,
    pub case: &'a Case,
}

impl<'a> Replay<'a> {
    /// The outcome in a fresh process after the `earlier` calls, if it shows the fault.
    pub fn after(&mut self, earlier: &[&Case]) -> Result<Option<Outcome>, Stopped> {
        self.solution.restart();
        let calls = [earlier, &[self.case]].concat();
        let mut outcomes = ask_all(self.solution, &calls, Patience::Full)?;
        let last = outcomes.pop().filter(|_| outcomes.len() + 1 == calls.len());
        Ok(last.filter(|last| self.fault.recurs(self.exercise, self.case, last).is_some()))
    }

    /// A short list of calls after which the case goes wrong though it goes well alone.
    pub fn needed_history(&mut self, made: &[&'a Case]) -> Result<Option<Vec<&'a Case>>, Stopped> {
        let needed = if self.after(&[self.case])?.is_some() {
            vec![self.case]
        } else if self.after(made)?.is_some() {
            self.shorten(made.to_vec())?
        } else {
            return Ok(None);
        };
        // Each replay of a hang takes seconds, and chance does not cause hangs.
        let hangs = self.fault == Fault::Timeout;
        for _ in 1..if hangs { 1 } else { REPEATS } {
            if self.after(&[])?.is_some() || self.after(&needed)?.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(needed))
    }

    /// Drops ever smaller runs of calls for as long as the fault stays.
    fn shorten(&mut self, mut calls: Vec<&'a Case>) -> Result<Vec<&'a Case>, Stopped> {
        let (mut run, mut at) = (calls.len().div_ceil(2), 0);
        let hangs = self.fault == Fault::Timeout;
        for _ in 0..if hangs { 2 } else { HISTORY_TRIES } {
            if calls.len() <= 1 || (run == 1 && at >= calls.len()) {
                break;
            }
            if at >= calls.len() || run >= calls.len() {
                (run, at) = (run.min(calls.len()).div_ceil(2), 0);
            }
            let without = [&calls[..at], &calls[calls.len().min(at + run)..]].concat();
            if self.after(&without)?.is_some() {
                calls = without;
            } else {
                at += run;
            }
        }
        Ok(calls)
    }
}
