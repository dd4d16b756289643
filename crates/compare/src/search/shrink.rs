//! Shortening a failing row that is too long to have been found by trying every row.

use std::time::Duration;

use rowpuzzle_exercise::{Case, Exercise};

use crate::cases::{Cases, HardRows};
use crate::{Observation, Outcome, Patience, Solution, Stopped};

/// How many new rows are tried at each shorter length.
const FRESH_ROWS: usize = 2000;
const BATCH: usize = 250;

/// The time in the solution, and the number of its processes, that shrinking may use up.
const TIME: Duration = Duration::from_secs(2);
const DEATHS: usize = 12;

pub(super) struct Shrinker<'a> {
    solution: &'a mut dyn Solution,
    exercise: Exercise,
    fails: &'a dyn Fn(&Case, &Outcome) -> bool,
    until: Duration,
    deaths: usize,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        solution: &'a mut dyn Solution,
        exercise: Exercise,
        fails: &'a dyn Fn(&Case, &Outcome) -> bool,
    ) -> Self {
        let until = solution.clock() + TIME;
        Self {
            solution,
            exercise,
            fails,
            until,
            deaths: 0,
        }
    }

    /// Greedy shrinking sticks where no single step keeps the fault, so each shorter length is
    /// then searched afresh.
    pub fn shrink(&mut self, observation: Observation) -> Result<Observation, Stopped> {
        let mut best = self.greedily(observation, shorter)?;
        for len in Cases::of(&self.exercise).short_size + 1..best.case.size() {
            if let Some(found) =
                self.first_failure(HardRows::new(self.exercise, len, 1).take(FRESH_ROWS))?
            {
                best = self.greedily(found, shorter)?;
                break;
            }
        }
        let best = self.greedily(best, plainer)?;
        self.greedily(best, shorter)
    }

    fn greedily(
        &mut self,
        mut best: Observation,
        steps: fn(&Case) -> Vec<Case>,
    ) -> Result<Observation, Stopped> {
        while let Some(better) = self.first_failure(steps(&best.case).into_iter())? {
            best = better;
        }
        Ok(best)
    }

    fn first_failure(
        &mut self,
        mut cases: impl Iterator<Item = Case>,
    ) -> Result<Option<Observation>, Stopped> {
        let mut batch = Vec::new();
        while self.solution.clock() < self.until && self.deaths < DEATHS {
            batch.extend(cases.by_ref().take(BATCH - batch.len()));
            if batch.is_empty() {
                break;
            }
            let outcomes = self
                .solution
                .ask(&Vec::from_iter(&batch), Patience::Brief)?;
            let died = outcomes.last().is_some_and(Outcome::is_fatal);
            self.deaths += usize::from(died);
            // The rows after one that killed the process are likely to do the same.
            let done = if died { batch.len() } else { outcomes.len() };
            let found = (batch.drain(..done).zip(outcomes))
                .find(|(case, outcome)| (self.fails)(case, outcome));
            if let Some((case, outcome)) = found {
                return Ok(Some(Observation { case, outcome }));
            }
        }
        Ok(None)
    }
}

/// The case less one square: with the other values as they are, or with the jumps across the gap
/// shortened so that they land where they did.
fn shorter(case: &Case) -> Vec<Case> {
    let mut cases = Vec::new();
    for gone in 0..case.size() - 1 {
        for (shorten_right, shorten_left) in
            [(false, false), (true, true), (true, false), (false, true)]
        {
            let kept = case.row().iter().enumerate().filter(|&(at, _)| at != gone);
            let row = kept.map(|(at, &value)| {
                let crosses = value as usize > at.abs_diff(gone);
                value
                    - i32::from(
                        crosses
                            && if at < gone {
                                shorten_right
                            } else {
                                shorten_left
                            },
                    )
            });
            cases.push(Case::new(
                case.start() - usize::from(case.start() > gone),
                row.collect(),
            ));
        }
    }
    cases.dedup();
    cases
}

/// The case from square 0, or with one value lowered.
fn plainer(case: &Case) -> Vec<Case> {
    let mut cases = Vec::new();
    if case.start() > 0 {
        cases.push(Case::new(0, case.row().to_vec()));
    }
    let len = case.size() as i32;
    for (at, &value) in case.row().iter().enumerate() {
        for lower in [1, len, 10].into_iter().filter(|&lower| lower < value) {
            let mut plain = case.row().to_vec();
            plain[at] = lower;
            cases.push(Case::new(case.start(), plain));
        }
    }
    cases
}
