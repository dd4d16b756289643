//! What a comparison finds out and a report keeps.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A part of the sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// The handout's examples.
    Examples,
    /// Every row of up to six squares.
    Short,
    /// Hard rows of 7 to 30 squares.
    Long,
}

/// The skill that a row calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Band {
    /// No cycle is in reach, and moving right is enough to tell the answer.
    Straight,
    /// No cycle is in reach, and winning takes a move to the left.
    Turning,
    /// The marker can come back to a square that it has stood on.
    Cyclic,
}

/// Whether a solution answered one group of rows rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coverage {
    /// The part of the sweep.
    pub stage: Stage,
    /// The skill that the rows call for.
    pub band: Band,
    /// Whether every row of the group got the right answer.
    pub passed: bool,
    /// How it did on the rows that can be won.
    #[serde(default)]
    pub solvable: Tally,
    /// How it did on the others. Every n of `squares` is counted here.
    #[serde(default)]
    pub unsolvable: Tally,
}

/// A count of right answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many inputs got the right answer.
    pub right: u32,
    /// Out of how many that were run.
    pub of: u32,
}

/// A square of a changed row. Python solutions overwrite visited squares with `None`, strings and the like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    /// A whole number.
    Number(i64),
    /// Anything else, as its language shows it.
    Other(String),
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Other(text) => f.write_str(text),
        }
    }
}
