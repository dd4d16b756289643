//! A checked row with its start, and the questions that it can answer.

use std::fmt;

use crate::search::Ways;
use crate::{Error, explain, fast, row};

const NO_MEMORY: &str = "there is not enough memory to search the row";

/// A valid row and a start in it.
///
/// It prints as `3 (1) 2 0`, with the start in parentheses, which the command reads back.
///
/// A question panics if the system refuses the memory for its search. [`solvable`](crate::solvable)
/// and the `try_` methods return [`Error::OutOfMemory`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle<'a> {
    start: usize,
    squares: &'a [i32],
}

impl<'a> Puzzle<'a> {
    /// Checks a row and a start.
    ///
    /// # Errors
    /// The first of these that holds: the row is empty or too long, a square is negative, the
    /// last square is not 0, the start is outside the row.
    pub fn new(start: usize, squares: &'a [i32]) -> Result<Self, Error> {
        if !row::is_well_shaped(start, squares) || fast::has_a_negative(squares) {
            return Err(row::fault(start as i128, squares));
        }
        Ok(Self { start, squares })
    }

    /// As [`Puzzle::new`], for a start that may be negative.
    ///
    /// # Errors
    /// As [`Puzzle::new`].
    pub fn signed(start: i64, squares: &'a [i32]) -> Result<Self, Error> {
        Self::new(row::position(start, squares)?, squares)
    }

    /// Where the marker begins, counting from 0.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The row.
    pub fn squares(&self) -> &'a [i32] {
        self.squares
    }

    /// Can the marker reach the last square?
    pub fn is_solvable(&self) -> bool {
        fast::solve(self.start, self.squares).expect(NO_MEMORY)
    }

    /// The positions on a shortest way, from the start to the goal, or `None` if there is no way.
    ///
    /// Of several shortest ways, this is the one that goes right where they first differ.
    pub fn shortest_path(&self) -> Option<Vec<usize>> {
        self.try_shortest_path().expect(NO_MEMORY)
    }

    /// As [`Puzzle::shortest_path`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn try_shortest_path(&self) -> Result<Option<Vec<usize>>, Error> {
        let ways = Ways::to_goal(self.start, self.squares)?;
        ways.include_the_goal()
            .then(|| ways.into_path())
            .transpose()
    }

    /// Every position that the marker can reach, the start included, in rising order.
    pub fn reachable(&self) -> Vec<usize> {
        let ways = Ways::to_everywhere(self.start, self.squares);
        ways.and_then(Ways::into_reached).expect(NO_MEMORY)
    }

    /// The winning moves, or why there is no way, as lines of text with no newline after the last.
    ///
    /// The text is for people: its wording may change, and it is shortened for a long row or path.
    pub fn explain(&self) -> String {
        self.try_explain().expect(NO_MEMORY)
    }

    /// As [`Puzzle::explain`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn try_explain(&self) -> Result<String, Error> {
        explain::explain(self.start, self.squares)
    }
}

impl fmt::Display for Puzzle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (position, value) in self.squares.iter().enumerate() {
            if position > 0 {
                f.write_str(" ")?;
            }
            if position == self.start {
                write!(f, "({value})")?;
            } else {
                write!(f, "{value}")?;
            }
        }
        Ok(())
    }
}
