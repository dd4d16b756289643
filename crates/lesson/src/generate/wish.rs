//! What can be asked for, and why it may be refused.

/// The most squares in a row.
pub(super) const MAX_LENGTH: usize = 10_000_000;
/// The most rows at once.
pub(super) const MAX_COUNT: usize = 1_000_000;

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
    pub(super) fn check(&self, count: usize) -> Result<(), String> {
        if !(1..=MAX_LENGTH).contains(&self.length) {
            return Err(format!("--length must be from 1 to {MAX_LENGTH}"));
        }
        if !(1..=MAX_COUNT).contains(&count) {
            return Err(format!("--count must be from 1 to {MAX_COUNT}"));
        }
        let (length, most) = (self.length, self.most_moves());
        let with = self.inner_zeros.then_some(" with an inner zero");
        match self.goal {
            Goal::Solvable { min_moves, .. } if min_moves > most => Err(format!(
                "a row of length {length}{} never needs more moves than {most}, since a shortest \
                 way repeats no square; lower --min-moves or raise --length",
                with.unwrap_or_default()
            )),
            _ => Ok(()),
        }
    }

    /// The refusal of more rows than the `existing` ones.
    pub(super) fn too_few(&self, existing: usize) -> String {
        let rows = match existing {
            0 => "is no such row".to_owned(),
            1 => "is only 1 such row".to_owned(),
            _ => format!("are only {existing} such rows"),
        };
        let advice = if existing > 0 {
            "lower --count or "
        } else {
            ""
        };
        let but = match self.goal {
            Goal::Unsolvable => ", leaving out those that are obviously unsolvable",
            _ => "",
        };
        format!(
            "there {rows} of length {0} with values below {0}{but}; {advice}raise --length",
            self.length
        )
    }
}

/// In `2 2 2 0` a glance shows that the marker keeps to the even squares.
pub(super) fn has_common_factor(row: &[i32]) -> bool {
    fn gcd(a: i32, b: i32) -> i32 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    row.iter().fold(0, |factor, &value| gcd(value, factor)) > 1
}
