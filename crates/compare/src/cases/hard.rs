//! Seeded longer rows, built to be hard: random ones are mostly over in two or three moves.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rowpuzzle_exercise::{Case, Exercise};

/// The largest value used. Right solutions may note a visit to a square by adding a large number to it.
const LARGEST: usize = 99;

/// How often to draw again for a row with the wanted answer.
const DRAWS: usize = 20;

/// An endless supply of rows of one length, solvable and unsolvable in turn.
pub(crate) struct HardRows {
    exercise: Exercise,
    len: usize,
    random: SplitMix64,
    made: usize,
}

impl HardRows {
    pub fn new(exercise: Exercise, len: usize, seed: u64) -> Self {
        Self {
            exercise,
            len,
            random: SplitMix64::seed_from_u64(seed << 8 | len as u64),
            made: 0,
        }
    }

    fn between(&mut self, low: usize, high: usize) -> usize {
        low + (self.random.next_u64() % (high - low + 1) as u64) as usize
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.between(1, chances) == 1
    }

    fn start(&mut self) -> usize {
        if self.exercise.any_start() && self.one_in(2) {
            self.between(0, self.len - 2)
        } else {
            0
        }
    }

    /// A value that gives the marker nowhere to go.
    fn dead_end(&mut self) -> i32 {
        let (exercise, len) = (self.exercise, self.len);
        if exercise.inner_zeros && !exercise.goal.zero_wins() && self.one_in(2) {
            return 0;
        }
        let is_stuck = |&value: &usize| {
            let landings = exercise.edges.moves(0, value, len);
            landings.into_iter().flatten().all(|to| to == 0)
        };
        let drawn = self.between(len, LARGEST);
        (len..=drawn).rfind(is_stuck).unwrap_or(drawn) as i32
    }

    /// The longest way there is, or with `solvable` false the most ways round a wall.
    fn ones(&self, solvable: bool) -> Case {
        let mut row = vec![1; self.len];
        row[self.len - 2] = if solvable { 1 } else { 2 };
        row[self.len - 1] = 0;
        Case::new(0, row)
    }

    /// Values up to `highest` with a few dead ends. Small values make many cycles.
    fn scattered(&mut self, highest: usize) -> Case {
        let mut row = vec![0; self.len];
        for square in &mut row[..self.len - 1] {
            *square = if self.one_in(8) {
                self.dead_end()
            } else {
                self.between(1, highest) as i32
            };
        }
        Case::new(self.start(), row)
    }

    /// One way of up to `moves` jumps of up to `reach`, in either direction. The other move from
    /// each of its squares leaves the row, goes back to an earlier square or meets a dead end.
    fn forced(&mut self, moves: usize, reach: usize, solvable: bool) -> Case {
        let (goal, edges) = (self.len - 1, self.exercise.edges);
        let case = self.scattered(goal);
        let (start, mut row) = (case.start(), case.row().to_vec());
        let mut taken = vec![false; self.len];
        let mut at = start;
        taken[at] = true;
        for _ in 1..moves {
            let other = |to: usize| edges.land(2 * at as i64 - to as i64, goal + 1);
            let near = at.saturating_sub(reach)..goal.min(at + reach + 1);
            let mut choices: Vec<usize> = near
                .filter(|&to| !taken[to] && other(to) != Some(goal))
                .collect();
            // A dead end uses up a square, so the longest ways do without.
            let thrifty = |&to: &usize| other(to).is_none_or(|other| taken[other]);
            if !self.one_in(4) && choices.iter().any(thrifty) {
                choices.retain(thrifty);
            }
            if choices.is_empty() {
                break;
            }
            let to = choices[self.between(0, choices.len() - 1)];
            if let Some(decoy) = other(to).filter(|&other| !taken[other]) {
                row[decoy] = self.dead_end();
                taken[decoy] = true;
            }
            row[at] = at.abs_diff(to) as i32;
            taken[to] = true;
            at = to;
        }
        // An unsolvable twin misses the goal by one square.
        row[at] = (goal - at + usize::from(!solvable)) as i32;
        Case::new(start, row)
    }

    /// Where the goal need not be last, some rows are turned round and some have it moved.
    fn draw(&mut self, solvable: bool) -> Case {
        let (case, last) = (self.draw_with_last_zero(solvable), self.len - 1);
        if self.exercise.goal.needs_last_zero() || self.made < 2 {
            return case;
        }
        let (mut start, mut row) = (case.start(), case.row().to_vec());
        if self.one_in(3) {
            row.swap(self.between(0, last), last);
        }
        if self.one_in(4) {
            row[self.between(0, last)] = 0;
        }
        if self.exercise.any_start() && self.one_in(2) {
            row.reverse();
            start = last - start;
        }
        Case::new(start, row)
    }

    fn draw_with_last_zero(&mut self, solvable: bool) -> Case {
        let len = self.len;
        match self.made / 2 % 8 {
            _ if self.made < 2 => self.ones(solvable),
            0 => self.scattered(3),
            1 => self.scattered(len / 2),
            2 => self.scattered(len - 1),
            3 => self.forced(len, 3, solvable),
            4 => self.forced(4, len, solvable),
            5 => self.forced(len / 2, len / 2, solvable),
            _ => self.forced(len, len, solvable),
        }
    }
}

impl Iterator for HardRows {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        let solvable = self.made.is_multiple_of(2);
        let mut case = self.draw(solvable);
        for _ in 0..DRAWS {
            if self.exercise.is_solvable(&case) == solvable {
                break;
            }
            case = self.draw(solvable);
        }
        self.made += 1;
        Some(case)
    }
}
