//! What makes a row easy or hard.

use rowpuzzle_exercise::{Band, Board, Case, Exercise};

bitflags::bitflags! {
    /// What the marker can run into on a row: the usual reasons for a crash or a hang.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Hazards: u16 {
        /// It can come back to a square. An inner zero counts: it jumps to itself.
        const CYCLE = 1;
        const OFF_LEFT = 1 << 1;
        const OFF_RIGHT = 1 << 2;
        const NO_WAY = 1 << 3;
        const DEGENERATE = 1 << 4;
        /// It can reach a square from which both moves leave the row.
        const STRANDED = 1 << 5;
        /// A move would land next to the first square, off the row.
        const JUST_OFF_LEFT = 1 << 6;
        /// The same, next to the last square.
        const JUST_OFF_RIGHT = 1 << 7;
        /// It can land on a 0 that does not win.
        const INNER_ZERO = 1 << 8;
        /// It can come back to a square that holds no 0.
        const ROUND_TRIP = 1 << 9;
    }
}

/// A case, with what makes it easy or hard.
#[derive(Clone, Copy)]
pub(crate) struct Rated {
    pub case: &'static Case,
    pub hazards: Hazards,
    pub band: Band,
}

impl Rated {
    pub fn all(exercise: &Exercise, cases: &'static [Case]) -> Vec<Self> {
        Vec::from_iter(cases.iter().map(|case| {
            let hazards = Hazards::of(exercise, case);
            let band = hazards.band(exercise, case);
            Self {
                case,
                hazards,
                band,
            }
        }))
    }
}

#[derive(Clone, Copy)]
enum Visit {
    NotYet,
    Open,
    Done,
}

impl Hazards {
    /// Those that only make another more exact.
    pub const FINE: Self = (Self::JUST_OFF_LEFT.union(Self::JUST_OFF_RIGHT))
        .union(Self::INNER_ZERO.union(Self::ROUND_TRIP));

    pub fn of(exercise: &Exercise, case: &Case) -> Self {
        let mut hazards = Self::empty();
        if let Case::Row { start, row } = case {
            let mut visits = vec![Visit::NotYet; row.len()];
            hazards = Self::from(exercise.board(row), *start, &mut visits);
            hazards.set(Self::NO_WAY, !exercise.is_solvable(case));
        }
        hazards.set(Self::DEGENERATE, !case.is_natural());
        hazards
    }

    fn from(board: Board<'_>, at: usize, visits: &mut [Visit]) -> Self {
        match visits[at] {
            Visit::Open if board.row[at] == 0 => return Self::CYCLE | Self::INNER_ZERO,
            Visit::Open => return Self::CYCLE | Self::ROUND_TRIP,
            Visit::NotYet if !board.is_goal(at) => visits[at] = Visit::Open,
            Visit::NotYet | Visit::Done => return Self::empty(),
        }
        let moves = std::iter::zip(board.moves(at), [Self::OFF_RIGHT, Self::OFF_LEFT]);
        let hazards = moves.map(|(to, off)| to.map_or(off, |to| Self::from(board, to, visits)));
        let mut hazards: Self = hazards.collect();
        let step = board.row[at] as usize;
        for (hazard, is_here) in [
            (Self::STRANDED, board.moves(at) == [None; 2]),
            (Self::JUST_OFF_LEFT, step == at + 1),
            (Self::JUST_OFF_RIGHT, at + step == board.row.len()),
        ] {
            hazards |= if is_here { hazard } else { Self::empty() };
        }
        visits[at] = Visit::Done;
        hazards
    }

    /// The band of the case that has these hazards.
    pub fn band(self, exercise: &Exercise, case: &Case) -> Band {
        let board = exercise.board(case.row());
        if self.contains(Self::CYCLE) {
            Band::Cyclic
        } else if self.contains(Self::NO_WAY)
            || !exercise.has_row()
            || board.moves_rightwards(case.start()).is_some()
        {
            Band::Straight
        } else {
            Band::Turning
        }
    }
}
