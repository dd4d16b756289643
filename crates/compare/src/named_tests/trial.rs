//! Putting the named tests to a solution that is known to go wrong.

use rowpuzzle_exercise::{Case, Test};

use super::NamedTest;
use crate::hazards::Hazards;
use crate::{Ending, Observation, Outcome, Patience, Scope, Solution, Stopped};

/// A new process for every case would be slow. So cases share one, and a failure is confirmed in a
/// new one, until the solution is seen to keep state. From then on each case gets fresh state.
pub(crate) struct Trial<'a> {
    pub solution: &'a mut dyn Solution,
    pub scope: &'a Scope,
    /// How the sweep ended.
    pub ending: Ending,
    /// Whether one call has been seen to change a later one.
    pub keeps_state: bool,
    /// Whether a hang has been confirmed.
    pub hangs: bool,
    /// Whether it has run out of time on a case that it is spared. No more of those are asked.
    pub is_too_slow: bool,
}

impl Trial<'_> {
    /// The first call of the test that goes wrong, if one does.
    pub fn failure(&mut self, test: &NamedTest) -> Result<Option<Observation>, Stopped> {
        let is_one_run = test.name == Test::RepeatedCalls;
        let cases = test.cases.iter().filter(|case| self.scope.admits(case));
        for (index, case) in Vec::from_iter(cases).into_iter().enumerate() {
            if self.is_too_slow && self.is_spared(case) {
                continue;
            }
            let is_fresh = match is_one_run {
                true => index == 0,
                false => self.keeps_state,
            };
            if is_fresh {
                self.solution.restart();
            }
            let mut outcome = self.ask(case)?;
            let exercise = &self.scope.exercise;
            let passes = |outcome: &Outcome| {
                (outcome.answer()).is_some_and(|it| test.name.accepts(exercise, case, it))
            };
            if !(passes(&outcome) || is_fresh || is_one_run || outcome.is_fatal()) {
                self.solution.restart();
                outcome = self.ask(case)?;
                self.keeps_state = passes(&outcome);
            }
            if outcome == Outcome::Timeout && self.is_spared(case) {
                self.is_too_slow = true;
            } else if !passes(&outcome) {
                self.hangs |= outcome == Outcome::Timeout;
                return Ok(Some(Observation::new(case, outcome)));
            }
        }
        Ok(None)
    }

    /// Whether the sweep spared a slow solution cases like this one. A wrong answer to it counts,
    /// and running out of time does not.
    fn is_spared(&self, case: &Case) -> bool {
        let exercise = &self.scope.exercise;
        matches!(self.ending, Ending::Slow(size) if case.size() >= size)
            && (!exercise.has_row() || Hazards::of(exercise, case).contains(Hazards::CYCLE))
    }

    fn ask(&mut self, case: &Case) -> Result<Outcome, Stopped> {
        let patience = match self.hangs || self.is_spared(case) {
            true => Patience::Least,
            false => Patience::Full,
        };
        self.solution.ask(&[case], patience)?.pop().ok_or(Stopped)
    }
}
