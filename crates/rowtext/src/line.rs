//! What a line holds.

use rowpuzzle::{Error, Puzzle};

use crate::fault::Fault;

/// What a line holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Line<'a> {
    /// A valid row and its start.
    Row(Puzzle<'a>),
    /// A start and a row that does not end in 0, where that is allowed.
    Unended(usize, &'a [i32]),
    /// Nothing but spaces, separators or a comment.
    Blank,
    /// A title or header above the first row, as a short quotation.
    Title(String),
    /// Anything else.
    Bad(Fault),
}

impl<'a> Line<'a> {
    /// Checks a row and its start. With `any_last`, the last square may hold more than 0.
    #[inline]
    pub(crate) fn of_row(start: i64, squares: &'a [i32], any_last: bool) -> Result<Self, Error> {
        match Puzzle::signed(start, squares) {
            Err(Error::LastNotZero { .. }) if any_last => match usize::try_from(start) {
                Ok(start) if start < squares.len() => Ok(Self::Unended(start, squares)),
                _ => Err(Error::StartOutside {
                    start: start.into(),
                    len: squares.len(),
                }),
            },
            checked => checked.map(Self::Row),
        }
    }
}
