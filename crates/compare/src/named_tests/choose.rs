//! Choosing for each test the rows that catch its own traps, and as few others as can be.

use std::cmp::Reverse;

use rowpuzzle_exercise::{Case, Exercise, Group, Test};

use super::traps::{Trap, traps};
use crate::MUST_FINISH_UP_TO;
use crate::cases::{Cases, HardRows};
use crate::hazards::Hazards;

/// How many rows of a test catch each of its traps, where there are so many.
const ROWS_PER_TRAP: usize = 2;
/// Of more short rows than this, tests choose from every fifth: a square holds one of 6 or 7 values,
/// so that step still meets each.
const SHORT_ROWS: usize = 20_000;
const STEP: usize = 5;
/// How many long rows of each length they choose from.
const LONG_ROWS: usize = 1000;

/// A set of traps, one bit each.
type Traps = u64;

/// The rows that the tests of one group have not yet taken, those with the most to search first.
pub(super) struct Pool {
    traps: Vec<Trap>,
    rows: Vec<(Case, Traps)>,
}

impl Pool {
    pub fn new(exercise: &Exercise, group: Group, takes_start: bool) -> Self {
        let is_due = |case: &Case| case.is_natural() && (takes_start || case.start() == 0);
        let mut cases = Vec::new();
        if group == Group::ShortRows {
            let due = Vec::from_iter(Cases::of(exercise).short.iter().filter(|it| is_due(it)));
            let step = if due.len() > SHORT_ROWS { STEP } else { 1 };
            cases.extend(due.into_iter().step_by(step).cloned());
        } else {
            // On these a hang is a fault, so every solution can be held to them.
            for len in 7..=MUST_FINISH_UP_TO {
                let rows = HardRows::new(*exercise, len, 0).take(LONG_ROWS);
                cases.extend(rows.filter(is_due));
            }
        }
        cases.sort_by_cached_key(|case| {
            let (Ok(squares) | Err(squares)) = exercise.board(case.row()).search(case.start());
            Reverse(squares.len())
        });
        let traps = traps(*exercise);
        let rate = |case: Case| {
            let hazards = Hazards::of(exercise, &case);
            let caught = set_of(&traps, |trap| (trap.catches)(&case, hazards));
            (case, caught)
        };
        let rows = cases.into_iter().map(rate).collect();
        Self { traps, rows }
    }

    /// Takes the rows of one test, shortest first.
    pub fn choose(&mut self, test: Test) -> Vec<Case> {
        let own = set_of(&self.traps, |trap| trap.test.is_none_or(|it| it == test));
        // What the hardest trap forces the test to catch, its other rows may catch for free.
        let mut order = Vec::from_iter(members(own));
        order.sort_by_cached_key(|&trap| Reverse(self.purest(trap, own).map(|(cost, _)| cost)));
        let mut chosen: Vec<(Case, Traps)> = Vec::new();
        for round in 1..=ROWS_PER_TRAP {
            for &trap in &order {
                let caught = chosen.iter().map(|(_, caught)| caught);
                let allowed = caught.clone().fold(own, |all, it| all | it);
                if caught.filter(|&it| it >> trap & 1 == 1).count() < round
                    && let Some((cost, index)) = self.purest(trap, allowed)
                    && (round == 1 || cost == 0)
                {
                    chosen.push(self.rows.remove(index));
                }
            }
        }
        let mut cases = Vec::from_iter(chosen.into_iter().map(|(case, _)| case));
        cases.sort_by_key(Case::size);
        cases
    }

    /// Of the rows that catch a trap, the one whose other traps weigh least: that weight, and where it is.
    fn purest(&self, trap: usize, allowed: Traps) -> Option<(usize, usize)> {
        let weight = |trap: usize| self.traps[trap].weight;
        let cost = |caught: Traps| members(caught & !allowed).map(weight).sum();
        let rows = self.rows.iter().map(|&(_, caught)| caught).enumerate();
        let catching = rows.filter(|(_, caught)| caught >> trap & 1 == 1);
        catching.map(|(index, caught)| (cost(caught), index)).min()
    }
}

fn set_of(traps: &[Trap], is_in: impl Fn(&Trap) -> bool) -> Traps {
    let bit = |(index, trap)| Traps::from(is_in(trap)) << index;
    traps.iter().enumerate().map(bit).sum()
}

fn members(mut set: Traps) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}
