//! Building a row to order, in time linear in its length.
//!
//! First a way is laid from square 0 to the goal. Each square that the marker can reach has a
//! stage: the nth square of the way has stage n, and a side square has the stage at which the
//! marker first turns off towards it. No jump may skip a stage, so no way is shorter than the one
//! laid. If only the way's own moves lead to a later stage, it is the only way; and if one of them
//! is then taken out, there is none.

use rowpuzzle_exercise::Edges;

use super::random::Random;
use super::wish::{Goal, Wish, has_common_factor};

/// How many times a choice is drawn again in the hope of a more puzzling one.
const TRIES: usize = 4;
/// With inner zeros, one in this many squares off the way holds one.
const ZERO_ODDS: usize = 5;

/// A row that grants the wish, or `None` after an unlucky draw.
pub fn row(wish: &Wish, random: &mut Random) -> Option<Vec<i32>> {
    match wish.goal {
        Goal::Solvable { min_moves, unique } => solvable(wish, min_moves, unique, random),
        Goal::Unsolvable => unsolvable(wish, random),
        Goal::Either if random.one_in(2) => solvable(wish, 0, false, random),
        Goal::Either => unsolvable(wish, random),
    }
}

fn solvable(wish: &Wish, min_moves: usize, unique: bool, random: &mut Random) -> Option<Vec<i32>> {
    let moves = choose_moves(wish, min_moves.max(wish.length.div_ceil(3)), random)?;
    let mut draft = Draft::new(wish, random);
    draft.lay_way(moves)?;
    draft.fill_sides(usize::from(!unique));
    Some(draft.finish())
}

/// What lies beyond the cut stays, to mislead whoever works back from the goal.
fn unsolvable(wish: &Wish, random: &mut Random) -> Option<Vec<i32>> {
    let moves = choose_moves(wish, wish.least_reach() + 1, random)?;
    let earliest = wish.least_reach() - 1;
    let cut = random.within(earliest..=earliest.midpoint(moves - 2));
    let mut draft = Draft::new(wish, random);
    let way = draft.lay_way(moves)?;
    draft.cut_way(way[cut], cut);
    draft.fill_sides(0);
    Some(draft.finish()).filter(|row| !has_common_factor(row))
}

/// Stays in the lower half of what is possible, which leaves squares over for wrong turns.
fn choose_moves(wish: &Wish, fewest: usize, random: &mut Random) -> Option<usize> {
    let room = wish.most_moves().checked_sub(fewest)?;
    Some(fewest + random.within(0..=room.div_ceil(2)))
}

struct Draft<'a> {
    wish: &'a Wish,
    random: &'a mut Random,
    goal: usize,
    owes_zero: bool,
    values: Vec<Option<u32>>,
    stages: Vec<Option<u32>>,
    /// The side squares next to the way, by rising stage.
    turnings: Vec<usize>,
}

impl<'a> Draft<'a> {
    fn new(wish: &'a Wish, random: &'a mut Random) -> Self {
        Self {
            wish,
            random,
            goal: wish.length - 1,
            owes_zero: wish.inner_zeros,
            values: vec![None; wish.length],
            stages: vec![None; wish.length],
            turnings: Vec::new(),
        }
    }

    fn stage(&self, square: usize) -> Option<usize> {
        self.stages[square].map(|stage| stage as usize)
    }

    fn set_stage(&mut self, square: usize, stage: usize) {
        self.stages[square] = Some(stage as u32);
    }

    fn landings(&self, square: usize, value: usize) -> impl Iterator<Item = usize> + use<> {
        let moves = Edges::Wall.moves(square, value, self.wish.length);
        moves.into_iter().flatten()
    }

    /// Where the jump from `from` to `to` lands if it is made the other way.
    fn mirror(&self, from: usize, to: usize) -> Option<usize> {
        self.landings(from, from.abs_diff(to))
            .find(|&landing| landing != to)
    }

    /// Returns the squares that the moves start from.
    fn lay_way(&mut self, moves: usize) -> Option<Vec<usize>> {
        self.set_stage(0, 0);
        self.set_stage(self.goal, moves);
        let mut pool: Vec<usize> = (1..self.goal).collect();
        let mut spare = self.goal - moves;
        let mut way = vec![0];
        for stage in 0..moves - 1 {
            let from = way[stage];
            let to = self.choose_step(from, &mut pool, spare > 0)?;
            self.set_stage(to, stage + 1);
            spare -= usize::from(self.join(from, to, stage));
            way.push(to);
        }
        self.join(way[moves - 1], self.goal, moves - 1);
        Some(way)
    }

    /// Draws an unused square to go to next. The same jump made the other way must not land on
    /// the goal, and may use up another square only if one is to spare.
    fn choose_step(&mut self, from: usize, pool: &mut Vec<usize>, spare: bool) -> Option<usize> {
        let mut tries = 0;
        while tries < TRIES * (pool.len() + TRIES) {
            let drawn = self.random.below(pool.len());
            let to = pool[drawn];
            if self.stage(to).is_some() {
                pool.swap_remove(drawn);
                continue;
            }
            tries += 1;
            let suits = match self.mirror(from, to) {
                // A square with two moves makes the solver think.
                None => tries > TRIES / 2,
                Some(other) => other != self.goal && (spare || self.stage(other).is_some()),
            };
            if suits {
                return Some(pool.swap_remove(drawn));
            }
        }
        None
    }

    /// Makes `from` jump to `to`, and tells whether that opens a turning to an unused square.
    fn join(&mut self, from: usize, to: usize, stage: usize) -> bool {
        self.values[from] = Some(from.abs_diff(to) as u32);
        let unused = |&other: &usize| self.stage(other).is_none();
        let Some(turning) = self.mirror(from, to).filter(unused) else {
            return false;
        };
        self.set_stage(turning, stage);
        self.turnings.push(turning);
        true
    }

    /// Turns the way's `square` into a side square, which leads no further.
    fn cut_way(&mut self, square: usize, stage: usize) {
        self.values[square] = None;
        let earlier = |&turning: &usize| self.stages[turning] < Some(stage as u32);
        let kept = self.turnings.partition_point(earlier);
        for turning in self.turnings.drain(kept..) {
            self.stages[turning] = None;
        }
        self.turnings.push(square);
    }

    /// Gives values to the side squares, earliest stage first. Their jumps may gain `gain` stages.
    fn fill_sides(&mut self, gain: usize) {
        let mut pending = std::mem::take(&mut self.turnings);
        pending.reverse();
        while let Some(square) = pending.pop() {
            let stage = self.stage(square).expect("side squares have a stage");
            let value = self.choose_side_value(square, stage + gain);
            self.values[square] = Some(value as u32);
            for landing in self.landings(square, value) {
                if self.stage(landing).is_none() {
                    self.set_stage(landing, stage);
                    pending.push(landing);
                }
            }
        }
    }

    fn choose_side_value(&mut self, square: usize, last_stage: usize) -> usize {
        if self.draws_zero() {
            return 0;
        }
        for _ in 0..TRIES * TRIES {
            let value = self.draw_move(square);
            let allowed = |landing| self.stage(landing) <= Some(last_stage);
            if self.landings(square, value).all(allowed) {
                return value;
            }
        }
        // Off the row both ways.
        self.random.within(self.farthest(square) + 1..=self.goal)
    }

    fn farthest(&self, square: usize) -> usize {
        square.max(self.goal - square)
    }

    /// A value that allows at least one move from `square`.
    fn draw_move(&mut self, square: usize) -> usize {
        self.random.within(1..=self.farthest(square))
    }

    /// The first square to ask gets one for certain. That is a turning if there is any, so the
    /// marker can run into it.
    fn draws_zero(&mut self) -> bool {
        std::mem::take(&mut self.owes_zero)
            || (self.wish.inner_zeros && self.random.one_in(ZERO_ODDS))
    }

    /// Fills the squares that the marker never reaches.
    fn finish(mut self) -> Vec<i32> {
        self.values[self.goal] = Some(0);
        let values = std::mem::take(&mut self.values).into_iter().enumerate();
        Vec::from_iter(values.map(|(square, value)| match value {
            Some(value) => value as i32,
            None if self.draws_zero() => 0,
            None => self.draw_move(square) as i32,
        }))
    }
}
