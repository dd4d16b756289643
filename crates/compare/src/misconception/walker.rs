//! A model of a student's search, with a switch for each way of getting it wrong.

use rowpuzzle_exercise::{Board, Case, Exercise};

/// The default walker is a right solution.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Walker {
    pub left_first: bool,
    pub any_zero_wins: bool,
    pub overshoot_wins: bool,
    pub right_only: bool,
    pub ignores_start: bool,
    pub is_opposite: bool,
    pub choice: Choice,
    pub square_zero: SquareZero,
    pub wrap: Wrap,
    pub memory: Memory,
}

/// Which of a square's two moves are followed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Choice {
    #[default]
    Both,
    FirstOnRow,
    FirstUnvisited,
    /// The first that is unvisited and not an inner zero.
    FirstAlive,
    GoalOrFirstUnvisited,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum SquareZero {
    #[default]
    Ordinary,
    /// The marker may start there but not jump there.
    NoLanding,
    /// The marker is stuck there, though it wins if that is the goal.
    NoMoving,
    OffRow,
}

/// What becomes of a negative position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Wrap {
    #[default]
    Never,
    /// It stays negative, and reads the square that far from the right end, as Python does.
    Reading,
    /// The same, and it counts as a visit to that square.
    ReadingAndVisiting,
    /// The same as `Reading`, and position -1 passes for the goal.
    ReadingWithZeroGoal,
    /// The row's length is added to it.
    Once,
    /// It is taken modulo the row's length.
    Always,
}

/// What counts as having been here before.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Memory {
    #[default]
    Positions,
    Values,
    ValuesOnPath,
    /// The value of the square that the marker has just left.
    LastValue,
}

impl Walker {
    pub fn in_either_order() -> [Self; 2] {
        [false, true].map(|left_first| Self {
            left_first,
            ..Self::default()
        })
    }

    pub fn wins(&self, exercise: &Exercise, case: &Case) -> bool {
        let start = if self.ignores_start { 0 } else { case.start() };
        let mut walk = Walk {
            walker: self,
            board: exercise.board(case.row()),
            seen: 0,
        };
        walk.wins_from(start as i64, None) != self.is_opposite
    }
}

struct Walk<'a> {
    walker: &'a Walker,
    board: Board<'a>,
    /// One bit for each position or value visited.
    seen: u128,
}

impl Walk<'_> {
    fn len(&self) -> i64 {
        self.board.row.len() as i64
    }

    /// Where the walker believes that the marker is, or `None` for off the row.
    fn place(&self, at: i64) -> Option<i64> {
        if let Some(square) = self.board.land(at) {
            return Some(square as i64);
        }
        match self.walker.wrap {
            _ if at >= 0 => None,
            Wrap::Always => Some(at.rem_euclid(self.len())),
            _ if at < -self.len() => None,
            Wrap::Never => None,
            Wrap::Once => Some(at + self.len()),
            Wrap::Reading | Wrap::ReadingAndVisiting | Wrap::ReadingWithZeroGoal => Some(at),
        }
    }

    fn value(&self, at: i64) -> i64 {
        self.board.row[at.rem_euclid(self.len()) as usize].into()
    }

    fn is_goal(&self, at: i64) -> bool {
        usize::try_from(at).is_ok_and(|at| self.board.is_goal(at))
            || (self.walker.any_zero_wins && self.value(at) == 0)
            || (self.walker.wrap == Wrap::ReadingWithZeroGoal && at == -1)
    }

    fn visited_bit(&self, at: i64) -> u128 {
        let key = match self.walker.memory {
            Memory::Values | Memory::ValuesOnPath => self.value(at),
            _ if self.walker.wrap == Wrap::ReadingAndVisiting => at.rem_euclid(self.len()),
            Memory::Positions | Memory::LastValue => at,
        };
        1 << key.rem_euclid(128)
    }

    fn wins_from(&mut self, at: i64, last_step: Option<i64>) -> bool {
        let walker = self.walker;
        let Some(at) = self.place(at) else {
            return walker.overshoot_wins && at >= self.len();
        };
        let barred = at == 0
            && match walker.square_zero {
                SquareZero::Ordinary => false,
                SquareZero::NoLanding => last_step.is_some(),
                SquareZero::NoMoving => !self.is_goal(at),
                SquareZero::OffRow => true,
            };
        if barred || self.is_goal(at) {
            return !barred;
        }
        let (step, bit) = (self.value(at), self.visited_bit(at));
        if self.seen & bit != 0 || (walker.memory == Memory::LastValue && last_step == Some(step)) {
            return false;
        }
        self.seen |= bit;
        let mut moves = self.moves(at, step).into_iter().flatten();
        let won = moves.any(|to| self.wins_from(to, Some(step)));
        if walker.memory == Memory::ValuesOnPath {
            self.seen &= !bit;
        }
        won
    }

    fn moves(&self, at: i64, step: i64) -> [Option<i64>; 2] {
        let right = Some(at + step);
        let left = (!self.walker.right_only).then_some(at - step);
        let mut both = [right, left];
        if self.walker.left_first {
            both.reverse();
        }
        let right_wins = || self.place(at + step).is_some_and(|to| self.is_goal(to));
        let first_legal = || both.into_iter().flatten().find(|&to| self.looks_legal(to));
        match self.walker.choice {
            Choice::Both => both,
            Choice::GoalOrFirstUnvisited if right_wins() => [right, None],
            _ => [first_legal(), None],
        }
    }

    fn looks_legal(&self, to: i64) -> bool {
        let Some(to) = self.place(to) else {
            return self.walker.overshoot_wins && to >= self.len();
        };
        let unvisited = self.seen & self.visited_bit(to) == 0;
        (to != 0 || self.walker.square_zero == SquareZero::Ordinary)
            && match self.walker.choice {
                Choice::Both | Choice::FirstOnRow => true,
                Choice::FirstUnvisited | Choice::GoalOrFirstUnvisited => unvisited,
                Choice::FirstAlive => unvisited && (self.value(to) != 0 || self.is_goal(to)),
            }
    }
}
