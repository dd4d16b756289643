//! The names of the built-in exercises, and of the rules that they set.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The name of a built-in exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kata {
    /// `Solvable(start, squares)`.
    Solvable,
    /// A function of the array, then the start.
    Jump,
    /// Python's `row_puzzle(row)`.
    RowPuzzle,
    /// `canReach(array, start)`, known from online judges as Jump Game III.
    AnyZero,
    /// Printing the squares of 1..n.
    Squares,
}

impl Kata {
    /// Every kata.
    pub const ALL: [Self; 5] = [
        Self::Solvable,
        Self::Jump,
        Self::RowPuzzle,
        Self::AnyZero,
        Self::Squares,
    ];

    /// The name that `--kata` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solvable => "solvable",
            Self::Jump => "jump",
            Self::RowPuzzle => "row-puzzle",
            Self::AnyZero => "any-zero",
            Self::Squares => "squares",
        }
    }
}

/// A demand on how a solution is written, beyond giving right answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// The solution calls itself, directly or through helpers.
    Recursive,
    /// The caller's row is as it was when the call returns.
    Unchanged,
    /// The recursive function holds no loop.
    NoLoops,
    /// The recursive function uses no variable from outside itself.
    NoOutsideVariables,
    /// The recursive function has no list, set or dictionary as a default argument.
    NoMutableDefaults,
    /// The answer is `True` or `False`, not merely truthy or falsy.
    ReturnsBool,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 6] = [
        Self::Recursive,
        Self::Unchanged,
        Self::NoLoops,
        Self::NoOutsideVariables,
        Self::NoMutableDefaults,
        Self::ReturnsBool,
    ];

    /// The name that `--require` and `--waive` take.
    pub fn name(self) -> &'static str {
        match self {
            Self::Recursive => "recursive",
            Self::Unchanged => "unchanged",
            Self::NoLoops => "no-loops",
            Self::NoOutsideVariables => "no-outside-variables",
            Self::NoMutableDefaults => "no-mutable-defaults",
            Self::ReturnsBool => "returns-bool",
        }
    }
}

macro_rules! spelled_by_name {
    ($type:ty, $noun:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let found = Self::ALL.into_iter().find(|one| one.name() == text);
                found.ok_or_else(|| {
                    let names = Self::ALL.map(Self::name).join(", ");
                    format!("there is no {} named {text:?}; choose from {names}", $noun)
                })
            }
        }
    };
}

spelled_by_name!(Kata, "kata");
spelled_by_name!(Rule, "rule");
