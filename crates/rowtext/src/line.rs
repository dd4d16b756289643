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

/// What makes squares a valid row.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub default_start: i64,
    /// Whether the last square may hold more than 0.
    pub any_last: bool,
}

impl Rules {
    /// Checks a row, and the start that it marks.
    #[inline]
    pub fn check(self, marked: Option<usize>, squares: &[i32]) -> Result<Line<'_>, Error> {
        let start = marked.map_or(self.default_start, |start| start as i64);
        let len = squares.len();
        match Puzzle::signed(start, squares) {
            Err(Error::LastNotZero { .. }) if self.any_last => match usize::try_from(start) {
                Ok(start) if start < len => Ok(Line::Unended(start, squares)),
                _ => {
                    let start = start.into();
                    Err(Error::StartOutside { start, len })
                }
            },
            checked => checked.map(Line::Row),
        }
    }
}
