//! New rows, from a seed.
//!
//! Rows are built to order. When the builder does little but repeat itself, as it must when
//! nearly all the rows that exist are wanted, the rest come from a census of them all.
//!
//! A seed gives the same rows in every release, so the order of the random draws, here and in
//! `build`, and the order of the census must never change. A new kind of wish gets draws of its own.

mod build;
mod census;
mod random;
mod search;
mod wish;

use std::collections::HashSet;
use std::ops::ControlFlow;

use census::CENSUS_LENGTH;
use random::Random;
pub use search::search;
pub use wish::{Goal, Wish};

/// How many more draws may be wasted than have given a new row, before the census takes over.
const PATIENCE: usize = 1000;

/// A request that is known to be possible.
pub struct Order {
    wish: Wish,
    count: usize,
}

impl Order {
    /// Asks for `count` different rows.
    ///
    /// # Errors
    /// If fewer exist, or the request is over a limit.
    pub fn new(wish: Wish, count: usize) -> Result<Self, String> {
        wish.check(count)?;
        if wish.length <= CENSUS_LENGTH {
            let existing = census::count(&wish, count);
            if existing < count {
                return Err(wish.too_few(existing));
            }
        }
        Ok(Self { wish, count })
    }

    /// Hands the rows to `take`, one by one. A larger count only adds rows at the end.
    ///
    /// # Errors
    /// The first that `take` returns.
    pub fn make<E>(
        &self,
        seed: u64,
        mut take: impl FnMut(&[i32]) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { wish, count } = self;
        let mut random = Random::new(seed);
        let mut given = HashSet::new();
        let mut wasted = 0;
        while given.len() < *count
            && (wasted < PATIENCE + given.len() || wish.length > CENSUS_LENGTH)
        {
            match build::row(wish, &mut random) {
                Some(row) if given.insert(fingerprint(&row)) => take(&row)?,
                _ => wasted += 1,
            }
        }
        if given.len() == *count {
            return Ok(());
        }
        let ending = census::visit(wish, |row| {
            match given.insert(fingerprint(row)).then(|| take(row)) {
                Some(Err(error)) => ControlFlow::Break(Err(error)),
                _ if given.len() == *count => ControlFlow::Break(Ok(())),
                _ => ControlFlow::Continue(()),
            }
        });
        ending.break_value().expect("the census had counted enough")
    }
}

/// Stands for a row in 16 bytes. Up to [`CENSUS_LENGTH`] it is exact, being the row as a number in
/// base 131; beyond, a collision would only pass a row over.
fn fingerprint(row: &[i32]) -> u128 {
    let append = |sum: u128, &value: &i32| sum.wrapping_mul(131).wrapping_add(value as u128);
    row.iter().fold(0, append)
}

#[cfg(test)]
mod tests;
