//! The exercises that the handouts set, and their rules.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Case;

/// An exercise from one of the handouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kata {
    /// `Solvable(start, squares)`.
    Solvable,
    /// A function of the array, then the start.
    Jump,
    /// Python's `row_puzzle(row)`.
    RowPuzzle,
    /// Printing the squares of 1..n.
    Squares,
}

/// What a kata's handout says.
struct Handout {
    name: &'static str,
    signature: &'static str,
    inner_zeros: bool,
    any_start: bool,
    rules: &'static [Rule],
    advice: &'static [Rule],
    examples: &'static [&'static [i32]],
}

impl Kata {
    /// Every kata.
    pub const ALL: [Self; 4] = [Self::Solvable, Self::Jump, Self::RowPuzzle, Self::Squares];

    fn handout(self) -> &'static Handout {
        match self {
            Self::Solvable => &Handout {
                name: "solvable",
                signature: "Solvable(start, squares)",
                inner_zeros: false,
                any_start: true,
                rules: &[Rule::Recursive],
                advice: &[Rule::Unchanged, Rule::ReturnsBool],
                examples: &[&[3, 6, 4, 1, 3, 4, 2, 5, 3, 0], &[3, 1, 2, 3, 0]],
            },
            Self::Jump => &Handout {
                name: "jump",
                signature: "jump(squares, start)",
                inner_zeros: false,
                any_start: true,
                rules: &[Rule::Recursive],
                advice: &[Rule::ReturnsBool],
                examples: &[&[3, 2, 3, 1, 6, 2, 5, 1, 0], &[3, 2, 1, 3, 0]],
            },
            Self::RowPuzzle => &Handout {
                name: "row-puzzle",
                signature: "row_puzzle(row)",
                inner_zeros: true,
                any_start: false,
                rules: &Rule::ALL,
                advice: &[],
                examples: &[&[2, 0, 5, 3, 1, 3, 1, 4, 0], &[1, 3, 2, 1, 3, 4, 0]],
            },
            Self::Squares => &Handout {
                name: "squares",
                signature: "writeSquares(n)",
                inner_zeros: false,
                any_start: false,
                rules: &[Rule::Recursive],
                advice: &[],
                examples: &[],
            },
        }
    }

    /// The name that `--kata` takes.
    pub fn name(self) -> &'static str {
        self.handout().name
    }

    /// The function that the student writes, in no particular language.
    pub fn signature(self) -> &'static str {
        self.handout().signature
    }

    /// Whether a square other than the last may hold 0.
    pub fn inner_zeros(self) -> bool {
        self.handout().inner_zeros
    }

    /// Whether the marker may start on any square, rather than on square 0.
    pub fn any_start(self) -> bool {
        self.handout().any_start
    }

    /// The rules whose breach fails a solution.
    pub fn rules(self) -> &'static [Rule] {
        self.handout().rules
    }

    /// The rules that the handout does not set, but whose breach is worth a note.
    pub fn advice(self) -> &'static [Rule] {
        self.handout().advice
    }

    /// The handout's example rows. `squares` has none.
    pub fn examples(self) -> Vec<Case> {
        let rows = self.handout().examples.iter();
        rows.map(|row| Case::new(0, row.to_vec())).collect()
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
