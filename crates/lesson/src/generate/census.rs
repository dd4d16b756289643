//! Going through every row that grants a wish, which is practical for short rows only.
//!
//! Values are tried in the order in which a breadth-first search meets the squares. So whole
//! families of rows are ruled out at once, as soon as the marker gets to the goal too early or in a
//! second way.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use rowpuzzle_exercise::Edges;

use super::wish::{Goal, Wish, has_common_factor};

/// Longer rows need no census: the builder alone has as many as may be asked for.
pub const CENSUS_LENGTH: usize = 16;

/// How many rows grant the wish, counting no further than `enough`.
pub fn count(wish: &Wish, enough: usize) -> usize {
    let mut found = 0;
    let _ = visit(wish, |_| {
        found += 1;
        if found == enough {
            Break(())
        } else {
            Continue(())
        }
    });
    found
}

/// Shows each row to `look` once, until it breaks off.
pub fn visit<B>(wish: &Wish, mut look: impl FnMut(&[i32]) -> ControlFlow<B>) -> ControlFlow<B> {
    let mut census = Census {
        wish,
        goal: wish.length - 1,
        row: vec![0; wish.length],
        look: &mut look,
    };
    let mut reach = Reach::default();
    reach.add(0, 0, census.goal);
    census.choose_reached(reach, 0)
}

/// What the marker can reach with the values chosen so far.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// The fewest moves to each square.
    moves: [Option<u8>; CENSUS_LENGTH],
    /// The squares reached, nearest first and without the goal.
    queue: [u8; CENSUS_LENGTH],
    len: usize,
}

impl Reach {
    fn add(&mut self, square: usize, moves: u8, goal: usize) {
        if self.moves[square].is_none() {
            self.moves[square] = Some(moves);
            if square != goal {
                self.queue[self.len] = square as u8;
                self.len += 1;
            }
        }
    }

    fn moves_to_queued(&self, place: usize) -> u8 {
        self.moves[usize::from(self.queue[place])].expect("queued squares are reached")
    }
}

struct Census<'a, B> {
    wish: &'a Wish,
    goal: usize,
    /// A square whose value is still to be chosen holds 0, and so leads nowhere.
    row: Vec<i32>,
    look: &'a mut dyn FnMut(&[i32]) -> ControlFlow<B>,
}

impl<B> Census<'_, B> {
    fn values(&self) -> RangeInclusive<i32> {
        i32::from(!self.wish.inner_zeros)..=self.goal as i32
    }

    fn landings(&self, square: usize) -> impl Iterator<Item = usize> + use<B> {
        let moves = Edges::Wall.moves(square, self.row[square] as usize, self.row.len());
        moves.into_iter().flatten()
    }

    /// Tries every value for the reached squares, from place `next` in the queue on.
    fn choose_reached(&mut self, reach: Reach, next: usize) -> ControlFlow<B> {
        if !self.is_hopeful(&reach, next == reach.len) {
            return Continue(());
        }
        if next == reach.len {
            return self.choose_unreached(&reach, 0);
        }
        let square = usize::from(reach.queue[next]);
        for value in self.values() {
            self.row[square] = value;
            let mut wider = reach;
            for landing in self.landings(square) {
                wider.add(landing, reach.moves_to_queued(next) + 1, self.goal);
            }
            self.choose_reached(wider, next + 1)?;
        }
        self.row[square] = 0;
        Continue(())
    }

    /// Tries every value for the squares from `first` on that make no difference to the marker.
    fn choose_unreached(&mut self, reach: &Reach, first: usize) -> ControlFlow<B> {
        let Some(square) = (first..self.goal).find(|&square| reach.moves[square].is_none()) else {
            if self.looks_right() {
                (self.look)(&self.row)?;
            }
            return Continue(());
        };
        for value in self.values() {
            self.row[square] = value;
            self.choose_unreached(reach, square + 1)?;
        }
        self.row[square] = 0;
        Continue(())
    }

    /// Might the wish still be granted? Once `settled`, the marker reaches nothing more.
    fn is_hopeful(&self, reach: &Reach, settled: bool) -> bool {
        let unreached = self.goal - reach.len;
        match (self.wish.goal, reach.moves[self.goal]) {
            (Goal::Either, _) => true,
            (Goal::Unsolvable, Some(_)) => false,
            (Goal::Unsolvable, None) => {
                unreached > 0 && (!settled || reach.len >= self.wish.least_reach())
            }
            (Goal::Solvable { min_moves, unique }, Some(moves)) => {
                usize::from(moves) >= min_moves && (!unique || self.ways_from(0, 0) == 1)
            }
            (Goal::Solvable { min_moves, .. }, None) => {
                let farthest = usize::from(reach.moves_to_queued(reach.len - 1));
                !settled && farthest + unreached + 1 >= min_moves
            }
        }
    }

    /// How many ways lead to the goal without a square whose bit is set in `passed`.
    fn ways_from(&self, square: usize, passed: u32) -> usize {
        if square == self.goal {
            return 1;
        }
        let passed = passed | 1 << square;
        self.landings(square)
            .filter(|landing| passed & 1 << landing == 0)
            .map(|landing| self.ways_from(landing, passed))
            .sum()
    }

    /// The parts of a wish that depend on unreached squares too.
    fn looks_right(&self) -> bool {
        let inner = &self.row[..self.goal];
        let jumps_onto_goal = |square: usize| square + inner[square] as usize == self.goal;
        let seems_solvable = || (0..self.goal).any(jumps_onto_goal) && !has_common_factor(inner);
        inner.contains(&0) == self.wish.inner_zeros
            && (self.wish.goal != Goal::Unsolvable || seems_solvable())
    }
}
