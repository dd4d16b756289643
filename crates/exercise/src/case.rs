//! What a solution is asked, and what it answers.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One input to a solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Case {
    /// A valid row and a start in it.
    Row {
        /// Where the marker begins.
        start: usize,
        /// The squares.
        row: Vec<i32>,
    },
    /// A number, for an exercise that has no row.
    Number {
        /// It is 1 or more.
        n: usize,
    },
}

impl Case {
    /// Pairs a start with a row.
    pub fn new(start: usize, row: Vec<i32>) -> Self {
        Self::Row { start, row }
    }

    /// Where the marker begins; 0 with no row.
    pub fn start(&self) -> usize {
        match self {
            Self::Row { start, .. } => *start,
            Self::Number { .. } => 0,
        }
    }

    /// The squares, if there are any.
    pub fn row(&self) -> &[i32] {
        match self {
            Self::Row { row, .. } => row,
            Self::Number { .. } => &[],
        }
    }

    /// The row's length, or n.
    pub fn size(&self) -> usize {
        match self {
            Self::Row { row, .. } => row.len(),
            Self::Number { n } => *n,
        }
    }

    /// Whether a student would see the exercise in it, unlike `0 0`, a stuck marker or a tiny n.
    pub fn is_natural(&self) -> bool {
        match self {
            Self::Row { start, row } => row.len() > 2 && row[*start] != 0,
            Self::Number { n } => *n > 3,
        }
    }
}

impl fmt::Display for Case {
    /// Writes `3 (1) 2 0`, with the start in parentheses, or `n = 4`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Row { start, row } = self else {
            return write!(f, "n = {}", self.size());
        };
        let mut squares: Vec<String> = row.iter().map(i32::to_string).collect();
        squares[*start] = format!("({})", row[*start]);
        f.write_str(&squares.join(" "))
    }
}

/// What a solution returns or prints.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    /// True or false.
    Truth(bool),
    /// A whole number.
    Number(i64),
    /// Positions. A null list is an empty one.
    List(Vec<i64>),
    /// Printed text.
    Text(String),
}
