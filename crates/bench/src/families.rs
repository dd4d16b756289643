//! The seeded families of rows, with the speed-up that the engine must reach on each.

use std::ops::{Range, RangeInclusive};

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use crate::rows::{self, Fill};

pub struct Family {
    pub name: &'static str,
    seed: u64,
    count: usize,
    pub lengths: RangeInclusive<usize>,
    fill: Fill,
    /// Against the best hand-written peer.
    pub floor: f64,
}

/// The least geometric mean over all the families.
pub const MEAN_FLOOR: f64 = 4.5;
/// For `shortest_path` against the pathfinding crate, on every family.
pub const PATH_FLOOR: f64 = 1.0;

const E6: RangeInclusive<usize> = 1_000_000..=1_000_000;
const E7: RangeInclusive<usize> = 10_000_000..=10_000_000;

/// A family's seed is its line in this table, so add new ones at the end.
#[rustfmt::skip]
pub fn all() -> Vec<Family> {
    let split_long: Fill = |random, row| rows::split(random, row, row.len() / 4);
    let table: [(_, _, _, _, Fill); _] = [
        ("classroom",          65_536, 5..=16,      2.5,  rows::classroom),
        ("medium-64",          16_384, 64..=64,     3.0,  rows::long_jumps),
        ("medium-1000",        2048,   1000..=1000, 3.0,  rows::long_jumps),
        ("ones-1e6",           1,      E6,          1.1,  rows::ones),
        ("ones-1e7",           1,      E7,          1.1,  rows::ones),
        ("small-steps-1e6",    16,     E6,          1.1,  rows::small_steps),
        ("small-trapped-1e6",  16,     E6,          0.8,  rows::small_trapped),
        ("small-planted-1e6",  16,     E6,          1.1,  rows::small_planted),
        ("long-jumps-1e6",     32,     E6,          6.0,  rows::long_jumps),
        ("long-jumps-1e7",     6,      E7,          12.0, rows::long_jumps),
        ("walled-1e6",         8,      E6,          15.0, |random, row| rows::walled(random, row, 0, 16)),
        ("walled-deep-1e6",    8,      E6,          4.0,  |random, row| rows::walled(random, row, 6, 16)),
        ("split-small-1e6",    8,      E6,          1.1,  |random, row| rows::split(random, row, 9)),
        ("split-long-1e6",     8,      E6,          1.1,  split_long),
        ("split-long-1e7",     1,      E7,          1.1,  split_long),
        // Each of the rest is built to defeat a shortcut.
        ("ones-64",            16_384, 64..=64,     0.8,  rows::ones),
        ("small-trapped-1000", 2048,   1000..=1000, 0.8,  rows::small_trapped),
        ("countdown-1e6",      8,      E6,          0.8,  rows::countdown),
        ("sparse-zeros-1e6",   8,      E6,          0.8,  rows::sparse_zeros),
        ("walled-chain-1e6",   8,      E6,          0.8,  |random, row| rows::walled(random, row, 40, 128)),
        ("forced-left-1e6",    1,      E6,          0.8,  rows::forced_left),
        ("forced-left-1e7",    1,      E7,          0.8,  rows::forced_left),
        ("uneven-left-1e6",    4,      E6,          0.95, rows::uneven_left),
        ("zigzag-1000",        2048,   1000..=1000, 0.95, rows::zigzag),
        ("zigzag-1e6",         4,      E6,          0.95, rows::zigzag),
    ];
    let family = |((name, count, lengths, floor, fill), seed)| Family { name, seed, count, lengths, fill, floor };
    table.into_iter().zip(1..).map(family).collect()
}

impl Family {
    /// The rows end to end in memory, and where each lies.
    pub fn rows(&self) -> (Vec<i32>, Vec<Range<usize>>) {
        let mut random = SplitMix64::seed_from_u64(self.seed);
        let (shortest, longest) = self.lengths.clone().into_inner();
        let (mut squares, mut places) = (Vec::with_capacity(self.count * longest), Vec::new());
        for _ in 0..self.count {
            let len = if shortest == longest {
                longest
            } else {
                rows::draw(&mut random, shortest, longest) as usize
            };
            let first = squares.len();
            squares.resize(first + len, 0);
            (self.fill)(&mut random, &mut squares[first..]);
            places.push(first..first + len);
        }
        (squares, places)
    }
}
