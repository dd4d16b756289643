//! Seeded rows of the kinds that take different paths through the engine.

use std::ops::RangeInclusive;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// Values that turn into small ones if they are cut short, or overflow if they are added.
const AWKWARD: [i32; 10] = [63, 64, 127, 128, 129, 255, 257, 32_768, 65_537, i32::MAX];

pub struct Rows(SplitMix64);

impl Rows {
    pub fn seeded(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn pick(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.0.next_u64() % (range.end() - range.start() + 1) as u64) as usize
    }

    /// A valid row of any kind.
    pub fn any(&mut self, len: usize) -> Vec<i32> {
        let longest = [1, 2, 3, 9, 63, 64, len / 8, len / 2, len][self.pick(0..=8)].max(1);
        let mut row = match self.pick(0..=7) {
            0 => self.uniform(len, 0..=longest),
            1 => self.planted(len, longest),
            2 => self
                .uniform(len, 1..=longest.div_ceil(2))
                .iter()
                .map(|value| 2 * value)
                .collect(),
            3 => self.forced(len, len).0,
            4 | 5 => self.level(len, longest),
            _ => self.uniform(len, 1..=longest),
        };
        for _ in 0..self.pick(0..=4).saturating_sub(2) {
            let value = [0, 1, AWKWARD[self.pick(0..=AWKWARD.len() - 1)]][self.pick(0..=2)];
            row[self.pick(0..=len - 1)] = value;
        }
        row[len - 1] = 0;
        row
    }

    pub fn uniform(&mut self, len: usize, values: RangeInclusive<usize>) -> Vec<i32> {
        (1..len)
            .map(|_| self.pick(values.clone()) as i32)
            .chain([0])
            .collect()
    }

    /// Stretches of equal jumps, some short and some long, with a jump to anywhere after each.
    pub fn level(&mut self, len: usize, longest: usize) -> Vec<i32> {
        let mut row = Vec::new();
        while row.len() < len {
            let (jump, most) = (
                self.pick(1..=longest.min(3)),
                [4, 70, len][self.pick(0..=2)],
            );
            row.extend(std::iter::repeat_n(jump as i32, self.pick(1..=most)));
            row.push((self.pick(0..=len) * self.pick(0..=2).min(1)) as i32);
        }
        row.truncate(len - 1);
        row.push(0);
        row
    }

    /// Zeros here and there, but none on the rightward way from square 0, which ends on the goal.
    pub fn planted(&mut self, len: usize, longest: usize) -> Vec<i32> {
        let mut row = self.uniform(len, 0..=longest);
        let mut at = 0;
        while at < len - 1 {
            let jump = self.pick(1..=longest).min(len - 1 - at);
            row[at] = jump as i32;
            at += jump;
        }
        row
    }

    /// Zeros but for one way of up to `moves` moves to the goal, and that way from its start.
    pub fn forced(&mut self, len: usize, moves: usize) -> (Vec<i32>, Vec<usize>) {
        let mut row = vec![0; len];
        let mut way = vec![len - 1];
        for _ in 0..moves {
            let (from, to) = (self.pick(0..=len - 1), way[way.len() - 1]);
            if from != len - 1 && row[from] == 0 {
                row[from] = from.abs_diff(to) as i32;
                way.push(from);
            }
        }
        way.reverse();
        (row, way)
    }
}
