//! One input to a solution, and what makes it easy or hard.

use std::fmt;

use rowpuzzle::Puzzle;
use serde::{Deserialize, Serialize};

/// A valid row and a start in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Case {
    /// Where the marker begins.
    pub start: usize,
    /// The squares.
    pub row: Vec<i32>,
}

/// The skill that a row calls for. Marks are given by band, never by share of rows.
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

/// What the marker can run into on a row: the usual reasons for a crash or a hang.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hazards(u8);

impl Hazards {
    pub const CYCLE: Self = Self(1);
    pub const OFF_LEFT: Self = Self(2);
    pub const OFF_RIGHT: Self = Self(4);
    pub const NO_WAY: Self = Self(8);
    pub const DEGENERATE: Self = Self(16);

    pub fn include(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    NotYet,
    Open,
    Done,
}

impl Case {
    /// Pairs a start with a row.
    pub fn new(start: usize, row: Vec<i32>) -> Self {
        Self { start, row }
    }

    /// The case as the engine takes it.
    ///
    /// # Panics
    /// If the row or the start is not valid. This crate makes only valid cases.
    pub fn puzzle(&self) -> Puzzle<'_> {
        Puzzle::new(self.start, &self.row).expect("a case holds a valid row")
    }

    /// The right answer.
    pub fn expected(&self) -> bool {
        self.puzzle().is_solvable()
    }

    /// Whether a student would see a puzzle in it, unlike `0`, `0 0` or a marker that cannot move.
    pub fn is_natural(&self) -> bool {
        self.row.len() > 2 && self.row[self.start] != 0
    }

    /// Whether the marker can come back to a square. An inner zero counts: it jumps to itself.
    pub fn has_cycle(&self) -> bool {
        self.hazards().include(Hazards::CYCLE)
    }

    pub(crate) fn band(&self, hazards: Hazards) -> Band {
        if hazards.include(Hazards::CYCLE) {
            Band::Cyclic
        } else if hazards.include(Hazards::NO_WAY) || self.wins_rightwards() {
            Band::Straight
        } else {
            Band::Turning
        }
    }

    fn wins_rightwards(&self) -> bool {
        let mut at = self.start;
        while let Some(&step @ 1..) = self.row.get(at) {
            at += step as usize;
        }
        at == self.row.len() - 1
    }

    pub(crate) fn hazards(&self) -> Hazards {
        let mut visits = vec![Visit::NotYet; self.row.len()];
        let mut hazards = self.hazards_from(self.start, &mut visits);
        if visits.last() == Some(&Visit::NotYet) {
            hazards = hazards.with(Hazards::NO_WAY);
        }
        if !self.is_natural() {
            hazards = hazards.with(Hazards::DEGENERATE);
        }
        hazards
    }

    fn hazards_from(&self, at: usize, visits: &mut [Visit]) -> Hazards {
        match visits.get(at) {
            None => return Hazards::OFF_RIGHT,
            Some(Visit::Open) => return Hazards::CYCLE,
            Some(Visit::Done) => return Hazards::default(),
            Some(Visit::NotYet) => visits[at] = Visit::Open,
        }
        let mut hazards = Hazards::default();
        if at != self.row.len() - 1 {
            let step = self.row[at] as usize;
            let left = at.checked_sub(step);
            hazards = left.map_or(Hazards::OFF_LEFT, |left| self.hazards_from(left, visits));
            hazards = hazards.with(self.hazards_from(at + step, visits));
        }
        visits[at] = Visit::Done;
        hazards
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle().fmt(f)
    }
}
