//! The rows that an exercise allows, in order, and its examples.

use crate::{Case, Exercise, Kata};

/// The length of an example that no handout gives.
const EXAMPLE_LENGTH: usize = 8;
/// A prime, so that steps of this size visit every row, in an order that looks random.
const STRIDE: usize = 1_000_003;

impl Exercise {
    /// How many squares are free to vary, and the lowest value on them. The highest is `len`,
    /// since a larger one would do nothing new.
    fn digits(&self, len: usize) -> (usize, usize) {
        let free = len - usize::from(self.goal.needs_last_zero());
        (free, usize::from(!self.inner_zeros))
    }

    /// How many rows of `len` squares there are, with values up to `len`.
    pub fn row_count(&self, len: usize) -> usize {
        let (free, lowest) = self.digits(len);
        (len + 1 - lowest).pow(free as u32)
    }

    /// One of those rows, by its number in their order.
    pub fn row(&self, len: usize, mut number: usize) -> Vec<i32> {
        let ((free, lowest), mut row) = (self.digits(len), vec![0; len]);
        for square in row[..free].iter_mut().rev() {
            *square = (lowest + number % (len + 1 - lowest)) as i32;
            number /= len + 1 - lowest;
        }
        row
    }

    /// The handout's examples. For a row puzzle, one is solvable and the next is not.
    pub fn examples(&self) -> Vec<Case> {
        if !self.has_row() {
            return [1, 4, 7].map(|n| Case::Number { n }).into();
        }
        let written = self.example_rows.iter();
        let has_inner_zero = written.clone().any(|row| row[..row.len() - 1].contains(&0));
        if self.has_stock_board() && (self.inner_zeros || !has_inner_zero) {
            return written.map(|row| Case::new(0, row.to_vec())).collect();
        }
        // Each takes a few moves, and has the opposite answer in the stock puzzle if any row has.
        let rows = (1..2000).map(|n| Case::new(0, self.row(EXAMPLE_LENGTH, n * STRIDE)));
        let example = |solvable: bool| {
            let suits = |case: &Case| match self.board(case.row()).search(0) {
                Ok(path) => solvable && path.len() > 3,
                Err(reach) => !solvable && reach.len() > 3 && case.row().contains(&0),
            };
            let is_stock_too =
                |case: &Case| Kata::Solvable.exercise().is_solvable(case) == solvable;
            rows.clone().filter(suits).min_by_key(is_stock_too)
        };
        [true, false].into_iter().filter_map(example).collect()
    }
}
