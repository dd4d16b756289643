//! Choosing for each test the rows that catch its own traps, and as few others as can be.

use rowpuzzle_exercise::{Case, Exercise, Group, Test};

use super::traps::{Trap, traps};
use crate::MUST_FINISH_UP_TO;
use crate::cases::{Cases, HardRows};
use crate::hazards::Hazards;

/// How many rows of a test catch each of its traps, where there are so many.
const ROWS_PER_TRAP: usize = 2;
/// About how many rows a group's tests choose from.
const POOL_SIZE: usize = 8000;

/// A set of traps, one bit each.
type Traps = u64;

/// The cases that the tests of one group have not yet taken.
pub(super) struct Pool {
    traps: Vec<Trap>,
    cases: Vec<(Case, Traps)>,
}

impl Pool {
    pub fn new(exercise: &Exercise, group: Group, takes_start: bool) -> Self {
        let all = Cases::of(exercise);
        let mut cases = Vec::new();
        if !exercise.has_row() {
            let sizes = match group {
                Group::ShortRows => 1..=all.short_size,
                _ => all.short_size + 1..=all.long_size,
            };
            let cases = sizes.map(|n| (Case::Number { n }, 0)).collect();
            let traps = Vec::new();
            return Self { traps, cases };
        }
        let is_due = |case: &Case| case.is_natural() && (takes_start || case.start() == 0);
        if group == Group::ShortRows {
            let due = Vec::from_iter(all.short.iter().filter(|case| is_due(case)));
            let step = due.len().div_ceil(POOL_SIZE) | 1;
            cases.extend(due.into_iter().step_by(step).cloned());
        } else {
            for len in 7..=MUST_FINISH_UP_TO {
                let rows = HardRows::new(*exercise, len, 0).take(POOL_SIZE / 4);
                cases.extend(rows.filter(is_due));
            }
        }
        let traps = traps(*exercise);
        let rate = |case: Case| {
            let hazards = Hazards::of(exercise, &case);
            let caught = set_of(&traps, |trap| (trap.catches)(&case, hazards));
            (case, caught)
        };
        let cases = cases.into_iter().map(rate).collect();
        Self { traps, cases }
    }

    /// Takes the cases of one test.
    pub fn choose(&mut self, test: Test) -> Vec<Case> {
        if self.traps.is_empty() {
            return self.cases.iter().map(|(case, _)| case.clone()).collect();
        }
        let own = set_of(&self.traps, |trap| trap.test == Some(test));
        let common = set_of(&self.traps, |trap| trap.test.is_none());
        let mut chosen: Vec<(Case, Traps)> = Vec::new();
        for round in 1..=ROWS_PER_TRAP {
            for trap in members(own).chain(members(common)) {
                if chosen.iter().filter(|(_, it)| it & trap != 0).count() >= round {
                    continue;
                }
                let allowed = chosen.iter().fold(own | common, |all, (_, it)| all | it);
                let catching =
                    (self.cases.iter().enumerate()).filter(|(_, (_, it))| it & trap != 0);
                let best = catching.min_by_key(|(_, (_, it))| (it & !allowed).count_ones());
                if let Some((index, _)) = best {
                    chosen.push(self.cases.remove(index));
                }
            }
        }
        let mut cases = Vec::from_iter(chosen.into_iter().map(|(case, _)| case));
        cases.sort_by_key(Case::size);
        if test == Test::RepeatedCalls {
            cases.extend_from_within(..);
        }
        cases
    }
}

fn set_of(traps: &[Trap], is_in: impl Fn(&Trap) -> bool) -> Traps {
    let bits = traps.iter().enumerate();
    bits.map(|(bit, trap)| Traps::from(is_in(trap)) << bit)
        .sum()
}

fn members(set: Traps) -> impl Iterator<Item = Traps> {
    let all = (0..Traps::BITS).map(|bit| 1 << bit);
    all.filter(move |one| set & one != 0)
}
