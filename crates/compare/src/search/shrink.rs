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

/// The shortest and plainest case found that `fails`, as `witness` does.
pub(super) fn shrink(
    solution: &mut dyn Solution,
    exercise: &Exercise,
    fails: &dyn Fn(&Case, &Outcome) -> bool,
    witness: Observation,
) -> Result<Observation, Stopped> {
    let mut shrinker = Shrinker {
        until: solution.clock() + TIME,
        deaths: 0,
        solution,
        fails,
    };
    let mut best = shrinker.greedily(witness, shorter)?;
    // That sticks where no single step keeps the fault, so each shorter length is searched afresh.
    for len in Cases::of(exercise).short_size + 1..best.case.size() {
        let rows = HardRows::new(*exercise, len, 1).take(FRESH_ROWS);
        if let Some(found) = shrinker.first_failure(rows)? {
            best = shrinker.greedily(found, shorter)?;
            break;
        }
    }
    let best = shrinker.greedily(best, plainer)?;
    shrinker.greedily(best, shorter)
}

struct Shrinker<'a> {
    solution: &'a mut dyn Solution,
    fails: &'a dyn Fn(&Case, &Outcome) -> bool,
    until: Duration,
    deaths: usize,
}

impl Shrinker<'_> {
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
            let asked = Vec::from_iter(&batch);
            let outcomes = self.solution.ask(&asked, Patience::Brief)?;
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
        let start = case.start() - usize::from(case.start() > gone);
        // Whether to shorten the jumps from before the gap, and those from after it.
        for (before, after) in [(false, false), (true, true), (true, false), (false, true)] {
            let kept = case.row().iter().enumerate().filter(|&(at, _)| at != gone);
            let row = kept.map(|(at, &value)| {
                let crosses = value as usize > at.abs_diff(gone);
                let shortens = if at < gone { before } else { after };
                value - i32::from(crosses && shortens)
            });
            cases.push(Case::new(start, row.collect()));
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
