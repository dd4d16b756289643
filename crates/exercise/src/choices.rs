//! What a variant chooses among. A further goal or edge rule is added here, and nowhere else.

use serde::{Deserialize, Serialize};

/// Which squares win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// The last one.
    Last,
    /// Every one that holds 0.
    AnyZero,
}

impl Goal {
    /// Every goal.
    pub const ALL: [Self; 2] = [Self::Last, Self::AnyZero];

    /// Whether the marker has won on square `at`.
    pub fn is_at(self, row: &[i32], at: usize) -> bool {
        match self {
            Self::Last => at == row.len() - 1,
            Self::AnyZero => row[at] == 0,
        }
    }

    /// Whether every row ends in 0.
    pub fn needs_last_zero(self) -> bool {
        self == Self::Last
    }

    /// Whether a 0 wins wherever it stands, rather than being a dead end.
    pub fn zero_wins(self) -> bool {
        self == Self::AnyZero
    }

    /// Its name in settings, a clause that tells it from the others, and a handout's sentence.
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Last => [
                "last",
                "only the last square wins",
                "The last square holds 0 and is the goal: the marker wins by landing on it.",
            ],
            Self::AnyZero => [
                "any-zero",
                "any 0 wins",
                "Every square that holds 0 is a goal: the marker wins by landing on any of them. A row may have several, or none.",
            ],
        }
    }
}

/// What becomes of a move past an end of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edges {
    /// It cannot be made.
    Wall,
    /// It goes on from the other end.
    Wrap,
}

impl Edges {
    /// Every edge rule.
    pub const ALL: [Self; 2] = [Self::Wall, Self::Wrap];

    /// The square on which a move to `position` lands, in a row of `len` squares.
    pub fn land(self, position: i64, len: usize) -> Option<usize> {
        match self {
            Self::Wall => usize::try_from(position).ok().filter(|&at| at < len),
            Self::Wrap => Some(position.rem_euclid(len as i64) as usize),
        }
    }

    /// Where the moves of `step` squares from `at` land: right, then left.
    pub fn moves(self, at: usize, step: usize, len: usize) -> [Option<usize>; 2] {
        [1, -1].map(|sign| self.land(at as i64 + sign * step as i64, len))
    }

    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Wall => [
                "wall",
                "the marker may not leave the row",
                "A move that would leave the row, at either end, is not allowed.",
            ],
            Self::Wrap => [
                "wrap",
                "the row is a ring",
                "The row is a ring: a move past one end goes on from the other. In a row of n squares, a move to position p lands on p mod n, which is from 0 to n - 1 also when p is negative. A number may be larger than n.",
            ],
        }
    }
}

/// What a solution is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnswerType {
    /// Whether the marker can win.
    Solvable,
    /// The least number of moves that wins, or -1.
    FewestMoves,
    /// The positions on any way from the start to a goal, or none.
    Path,
    /// How many sequences of moves win without visiting a square twice.
    CountPaths,
    /// The squares of 1 to n, printed.
    #[serde(skip)]
    Squares,
}

impl AnswerType {
    fn words(self) -> [&'static str; 3] {
        match self {
            Self::Solvable => [
                "solvable",
                "the answer is true or false",
                "Return true if the marker can win, and false if it cannot.",
            ],
            Self::FewestMoves => [
                "fewest-moves",
                "the answer is the fewest moves",
                "Return the least number of moves that wins, or -1 if the marker cannot win.",
            ],
            Self::Path => [
                "path",
                "the answer is a path",
                "Return the positions on which the marker stands on a way that wins, from the start to the goal. Any legal way will do. If the marker cannot win, return no positions.",
            ],
            Self::CountPaths => [
                "count-paths",
                "the answer is the number of ways",
                "Return how many sequences of left and right moves win without visiting a square twice. A sequence ends on its first goal, and a left and a right move count as two even if they land on the same square.",
            ],
            Self::Squares => [
                "squares",
                "the answer is printed",
                "Print the squares of the numbers from 1 to n: those of the odd numbers falling, then those of the even numbers rising. Put a comma and one space between them, and no newline after them.",
            ],
        }
    }
}

macro_rules! in_words {
    ($($type:ty),*) => {$(
        impl $type {
            /// Its name in a settings file.
            pub fn name(self) -> &'static str {
                self.words()[0]
            }

            pub(crate) fn clause(self) -> &'static str {
                self.words()[1]
            }

            /// What a handout says of it.
            pub fn sentence(self) -> &'static str {
                self.words()[2]
            }
        }
    )*};
}

in_words!(Goal, Edges, AnswerType);
