//! What can be asked for, and why it may be refused.

use std::fmt;

/// The most squares in a row.
pub const MAX_LENGTH: usize = 10_000_000;
/// The most rows at once.
pub const MAX_COUNT: usize = 1_000_000;

/// The most squares in a row for a variant, and in all its rows together.
pub(super) const MAX_SEARCHED_LENGTH: usize = 200;
pub(super) const MAX_SEARCHED_SQUARES: usize = 1_000_000;

/// The kind of row wanted. It starts on square 0, and its values are below its length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wish {
    /// How many squares it has.
    pub length: usize,
    /// Whether the goal can be reached, and how.
    pub goal: Goal,
    /// Whether it has a 0 before its last square.
    pub inner_zeros: bool,
}

/// Whether the goal can be reached, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// It may or may not be.
    Either,
    /// It can.
    Solvable {
        /// The shortest way has at least this many moves.
        min_moves: usize,
        /// Exactly one way repeats no square.
        unique: bool,
    },
    /// It cannot, though the marker reaches half the squares, some square jumps onto the goal, and
    /// the values have no common factor.
    Unsolvable,
}

impl Wish {
    /// A shortest way repeats no square, and never lands on an inner zero.
    pub(super) fn most_moves(&self) -> usize {
        (self.length - 1).saturating_sub(usize::from(self.inner_zeros))
    }

    /// How many squares the marker must reach for a row not to be obviously unsolvable. The
    /// handouts' unsolvable rows all just meet this.
    pub(super) fn least_reach(&self) -> usize {
        (self.length / 2).max(2)
    }

    /// Refuses what is impossible on its face.
    pub(super) fn check(&self, count: usize) -> Result<(), Refusal> {
        if !(1..=MAX_LENGTH).contains(&self.length) {
            return Err(Refusal::Length);
        }
        if !(1..=MAX_COUNT).contains(&count) {
            return Err(Refusal::Count);
        }
        match self.goal {
            Goal::Solvable { min_moves, .. } if min_moves > self.most_moves() => {
                Err(Refusal::Moves(*self))
            }
            _ => Ok(()),
        }
    }
}

/// In `2 2 2 0` a glance shows that the marker keeps to the even squares.
pub(super) fn has_common_factor(row: &[i32]) -> bool {
    fn gcd(a: i32, b: i32) -> i32 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    row.iter().fold(0, |factor, &value| gcd(value, factor)) > 1
}

/// Why no rows are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The length is 0, or over [`MAX_LENGTH`].
    Length,
    /// The count is 0, or over [`MAX_COUNT`].
    Count,
    /// The row is too short for that many moves.
    Moves(Wish),
    /// The rows for a variant are too long, or too many.
    Search,
    /// The rows for a variant are too long to count their ways.
    Unique,
    /// The search for a variant's rows found only this many.
    NotFound(usize),
    /// More are wanted than exist.
    TooFew {
        /// What was asked for.
        wish: Wish,
        /// How many such rows there are.
        existing: usize,
    },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Length => write!(f, "--length must be from 1 to {MAX_LENGTH}"),
            Self::Count => write!(f, "--count must be from 1 to {MAX_COUNT}"),
            Self::Moves(wish) => write!(
                f,
                "a row of length {}{} never needs more moves than {}, since a shortest way repeats \
                 no square; lower --min-moves or raise --length",
                wish.length,
                if wish.inner_zeros {
                    " with an inner zero"
                } else {
                    ""
                },
                wish.most_moves(),
            ),
            Self::Search => write!(
                f,
                "with this goal and these edges, --length may be at most {MAX_SEARCHED_LENGTH}, and --length times --count at most {MAX_SEARCHED_SQUARES}"
            ),
            Self::Unique => write!(
                f,
                "with this goal and these edges, --unique needs a --length of at most {}",
                rowpuzzle_exercise::MOST_SQUARES_COUNTED
            ),
            Self::NotFound(found) => write!(
                f,
                "a search found only {found} such rows; lower --count or --min-moves, or raise --length"
            ),
            Self::TooFew { wish, existing } => too_few(f, wish, existing),
        }
    }
}

fn too_few(f: &mut fmt::Formatter<'_>, wish: Wish, existing: usize) -> fmt::Result {
    match existing {
        0 => f.write_str("there is no such row")?,
        1 => f.write_str("there is only 1 such row")?,
        _ => write!(f, "there are only {existing} such rows")?,
    }
    write!(f, " of length {0} with values below {0}", wish.length)?;
    if wish.goal == Goal::Unsolvable {
        f.write_str(", leaving out those that are obviously unsolvable")?;
    }
    f.write_str(match existing {
        0 => "; raise --length",
        _ => "; lower --count or raise --length",
    })
}
