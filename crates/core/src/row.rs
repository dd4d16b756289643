//! The rules: what a valid row is, and where a marker may move.

use crate::{Error, MAX_SQUARES};

/// Turns a start from a language with signed indices into a position in `squares`.
///
/// This takes constant time when the start is in the row, and then says nothing about the row.
///
/// # Errors
/// If the start is outside the row: the error that [`Puzzle::signed`](crate::Puzzle::signed) gives.
#[inline]
pub fn position(start: i64, squares: &[i32]) -> Result<usize, Error> {
    match usize::try_from(start) {
        Ok(position) if position < squares.len() => Ok(position),
        _ => Err(fault(start.into(), squares)),
    }
}

/// Every check that takes constant time: all but the one for negative squares.
#[inline]
pub(crate) fn is_well_shaped(start: usize, squares: &[i32]) -> bool {
    start < squares.len() && squares.len() <= MAX_SQUARES && squares.last() == Some(&0)
}

/// Why an input got no answer: its first fault, the row before the start, or else lack of memory.
#[cold]
pub(crate) fn fault(start: i128, squares: &[i32]) -> Error {
    let len = squares.len();
    let Some(&last) = squares.last() else {
        return Error::Empty;
    };
    if len > MAX_SQUARES {
        Error::TooLong { len }
    } else if let Some(position) = squares.iter().position(|&value| value < 0) {
        Error::Negative {
            position,
            value: squares[position],
        }
    } else if last != 0 {
        Error::LastNotZero {
            position: len - 1,
            value: last,
        }
    } else if !(0..len as i128).contains(&start) {
        Error::StartOutside { start, len }
    } else {
        Error::OutOfMemory
    }
}

/// Where the moves from a square land, right and then left; `None` for a move off the row.
#[inline]
pub(crate) fn moves(squares: &[i32], from: usize) -> [Option<usize>; 2] {
    let jump = squares[from] as usize;
    [
        Some(from + jump).filter(|&to| to < squares.len()),
        from.checked_sub(jump),
    ]
}
