//! What can be wrong with an input, in words for the person who typed it.

use std::fmt;

/// The most squares that a row may have, which is also the limit of a Java array.
///
/// It lets a search hold a position in 32 bits, and add a jump to it without overflow.
pub const MAX_SQUARES: usize = i32::MAX as usize;

/// Why an input has no answer. Its text names the position and the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The row has no squares.
    Empty,
    /// The row has more than [`MAX_SQUARES`] squares.
    TooLong {
        /// How many it has.
        len: usize,
    },
    /// A square holds a negative number.
    Negative {
        /// The first such square.
        position: usize,
        /// What it holds.
        value: i32,
    },
    /// The last square does not hold 0.
    LastNotZero {
        /// The last square.
        position: usize,
        /// What it holds.
        value: i32,
    },
    /// The start is not a position in the row.
    StartOutside {
        /// The start as given: wide enough for any `usize` and any `i64`.
        start: i128,
        /// How many squares the row has.
        len: usize,
    },
    /// [`squares`](crate::squares()) was asked for fewer than one square.
    BelowOne {
        /// What it was asked for.
        n: i64,
    },
    /// The input is valid, but the system refused the memory to search it.
    OutOfMemory,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => write!(
                f,
                "the row is empty: it needs at least one square, and the last must hold 0"
            ),
            Self::TooLong { len } => write!(
                f,
                "the row has {len} squares, but the limit is {MAX_SQUARES}"
            ),
            Self::Negative { position, value } => {
                write!(
                    f,
                    "the square at position {position} holds {value}, but no square may be negative"
                )
            }
            Self::LastNotZero { position, value } => {
                write!(
                    f,
                    "the last square, at position {position}, holds {value}, but it is the goal and must hold 0"
                )
            }
            Self::StartOutside { start, len } => {
                let last = len.saturating_sub(1);
                write!(
                    f,
                    "start {start} is outside the row, whose positions run from 0 to {last}"
                )
            }
            Self::BelowOne { n } => write!(f, "n is {n}, but it must be at least 1"),
            Self::OutOfMemory => f.write_str(
                "the row is too long to solve in the memory available: a search needs up to 16 bytes a square"
            ),
        }
    }
}

impl std::error::Error for Error {}
