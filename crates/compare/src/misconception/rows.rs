//! The misconceptions about rows. To add one, add a value to [`MISCONCEPTIONS`].

use rowpuzzle_exercise::{Answer, Case, Exercise, Test};

use super::model::{Misconception, Model};
use super::text::TEXT_MISTAKES;
use super::walker::{Choice, Memory, SquareZero, Wrap};
use crate::hazards::Hazards;
use crate::{CrashKind, Fault, Outcome};

/// Every misconception about rows that a comparison can name.
pub static MISCONCEPTIONS: &[Misconception] = &[
    Misconception {
        name: "any-zero-wins",
        belief: "Your function behaves as if every 0 were the goal.",
        hint: "Only the last square is the goal. What should happen on a 0 anywhere else? (If any 0 wins in your course, its settings need goal = \"any-zero\" under [variant].)",
        test: Test::InnerZeros,
        model: Model::Walks(&[|it| it.any_zero_wins = true]),
    },
    Misconception {
        name: "overshoot-wins",
        belief: "Your function behaves as if jumping past the last square won.",
        hint: "The marker must land exactly on the goal. What does your function answer for a jump past it?",
        test: Test::Edges,
        model: Model::Walks(&[|it| it.overshoot_wins = true]),
    },
    Misconception {
        name: "right-only",
        belief: "Your function behaves as if the marker never moved left.",
        hint: "Each square offers two moves. Does your function try both, and use the result of both?",
        test: Test::MovesLeft,
        model: Model::Walks(&[|it| it.right_only = true]),
    },
    Misconception {
        name: "no-backtracking",
        belief: "Your function behaves as if the first legal move were the only one.",
        hint: "A legal move can still lead nowhere. When the first direction fails, does the second get its turn?",
        test: Test::Backtracks,
        model: Model::Walks(&[
            |it| it.choice = Choice::FirstOnRow,
            |it| it.choice = Choice::FirstUnvisited,
            |it| it.choice = Choice::FirstAlive,
            |it| it.choice = Choice::GoalOrFirstUnvisited,
        ]),
    },
    Misconception {
        name: "skips-square-zero",
        belief: "Your function behaves as if square 0 could not be landed on.",
        hint: "Positions count from 0. Look closely at the test that keeps the marker from leaving on the left.",
        test: Test::Edges,
        model: Model::Walks(&[
            |it| it.square_zero = SquareZero::NoLanding,
            |it| it.square_zero = SquareZero::NoMoving,
            |it| it.square_zero = SquareZero::OffRow,
        ]),
    },
    Misconception {
        name: "negative-index-wraps",
        belief: "Your function behaves as if the row wrapped round at the left.",
        hint: "In Python, row[-1] is no error: it is the last square. What stops the marker from going left of square 0?",
        test: Test::Edges,
        model: Model::Walks(&[
            |it| it.wrap = Wrap::Reading,
            |it| it.wrap = Wrap::ReadingAndVisiting,
            |it| it.wrap = Wrap::ReadingWithZeroGoal,
            |it| it.wrap = Wrap::Once,
            |it| it.wrap = Wrap::Always,
        ]),
    },
    Misconception {
        name: "visited-by-value",
        belief: "Your function behaves as if equal values were the same square.",
        hint: "Two different squares can hold the same number. What tells you that the marker has been here before?",
        test: Test::EqualNumbers,
        model: Model::Walks(&[
            |it| it.memory = Memory::Values,
            |it| it.memory = Memory::ValuesOnPath,
            |it| it.memory = Memory::LastValue,
        ]),
    },
    Misconception {
        name: "ignores-start",
        belief: "Your function behaves as if the marker always began on square 0.",
        hint: "The caller chooses the starting square. Follow that parameter: where is it used?",
        test: Test::AnyStart,
        model: Model::Walks(&[|it| it.ignores_start = true]),
    },
    Misconception {
        name: STATE_BETWEEN_CALLS,
        belief: "Your function behaves as if what one call left behind held for the next.",
        hint: "A static, a global or a default argument outlives the call. What does it hold when the next one begins?",
        test: Test::RepeatedCalls,
        model: Model::Walks(&[]),
    },
    Misconception {
        name: ENDLESS_CYCLE,
        belief: "Your function behaves as if the marker could never go round in a circle.",
        hint: "What should stop the marker on a square where it has been? Does that still hold when it comes back?",
        test: Test::Cycles,
        model: Model::Walks(&[]),
    },
    Misconception {
        name: OUT_OF_RANGE,
        belief: "Your function behaves as if a square could be read before its position is checked.",
        hint: "Is each position checked, at both ends, before it is used as an index? Is every array long enough?",
        test: Test::Edges,
        model: Model::Walks(&[]),
    },
];

/// The misconceptions that need no test of their own: the rows for the others expose them.
pub(super) static FURTHER: &[Misconception] = &[
    Misconception {
        name: "opposite-answer",
        belief: "Your function behaves as if 0, or false, meant solvable.",
        hint: "Every answer is the wrong way round. Which value does the handout want when the marker can win?",
        test: Test::MovesRight,
        model: Model::Walks(&[|it| it.is_opposite = true]),
    },
    Misconception {
        name: "equal-means-cycle",
        belief: "Your function behaves as if meeting an equal number proved a cycle.",
        hint: "A square with the same number can send the marker back, but it has another move too. What really shows that the marker has been here before?",
        test: Test::EqualNumbers,
        model: Model::Walks(&[|it| it.memory = Memory::LastValue]),
    },
    Misconception {
        name: "result-dropped",
        belief: "Your function behaves as if what a recursive call answers did not matter.",
        hint: "The call found a way. Follow its answer from there: how does it get back to the first caller?",
        test: Test::MovesRight,
        // Its answers are those of other mistakes, so only a record of the calls names it.
        model: Model::Walks(&[]),
    },
];

/// The one misconception that shows only when a solution is called twice.
pub const STATE_BETWEEN_CALLS: &str = "state-between-calls";
const ENDLESS_CYCLE: &str = "endless-cycle";
const OUT_OF_RANGE: &str = "out-of-range";

impl Misconception {
    /// Looks a misconception up by its name.
    pub fn named(name: &str) -> Option<&'static Self> {
        let mut all = MISCONCEPTIONS.iter().chain(FURTHER);
        all.find(|one| one.name == name)
    }

    /// The misconception that one call gives away by itself.
    pub(crate) fn behind(
        exercise: &Exercise,
        fault: Fault,
        case: &Case,
        outcome: &Outcome,
    ) -> Option<&'static Self> {
        if let Some(Answer::Text(got)) = outcome.answer()
            && let Answer::Text(expected) = exercise.expected(case)
        {
            let fits = |one: &&Self| matches!(one.model, Model::Prints(is) if is(&expected, got));
            TEXT_MISTAKES.iter().find(fits)
        } else if fault == Fault::Crash(CrashKind::OutOfRange) && exercise.has_row() {
            Self::named(OUT_OF_RANGE)
        } else if fault.is_exhaustion() && Hazards::of(exercise, case).contains(Hazards::CYCLE) {
            Self::named(ENDLESS_CYCLE)
        } else {
            None
        }
    }
}
