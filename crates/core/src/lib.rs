//! The row puzzle: a marker jumps left or right by the number under it. Can it reach the last square?
//!
//! ```
//! use rowpuzzle::Puzzle;
//!
//! assert_eq!(rowpuzzle::solvable(0, &[3, 1, 2, 3, 0]), Ok(false));
//!
//! let puzzle = Puzzle::new(0, &[3, 6, 4, 1, 3, 4, 2, 5, 3, 0])?;
//! assert_eq!(puzzle.shortest_path(), Some(vec![0, 3, 2, 6, 8, 5, 9]));
//! println!("{}", puzzle.explain());
//! # Ok::<(), rowpuzzle::Error>(())
//! ```
//!
//! Read [`textbook`] first: it is the whole idea in a few lines. Everything else gives the same
//! answers in time linear in the row, with at most 16 bytes a square and a stack of a few kilobytes.

pub mod textbook;

mod error;
mod explain;
mod fast;
mod memory;
mod puzzle;
mod recursion;
mod row;
mod search;
mod squares;

pub use error::{Error, MAX_SQUARES};
#[doc(hidden)]
pub use fast::{solvable_batch, solvable_packed};
pub use puzzle::Puzzle;
pub use row::position;
pub use squares::{Squares, squares};

/// Can the marker get from `start` to the last square?
///
/// This checks the row and solves it in one go, so it is quicker than [`Puzzle::new`] followed by
/// [`Puzzle::is_solvable`].
///
/// # Errors
/// As [`Puzzle::new`], or [`Error::OutOfMemory`].
#[inline(always)]
pub fn solvable(start: usize, squares: &[i32]) -> Result<bool, Error> {
    fast::solve(start, squares).ok_or_else(|| row::fault(start as i128, squares))
}
