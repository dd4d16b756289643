//! The mistaken ideas behind wrong solutions. To add one, add a value to [`MISCONCEPTIONS`].

mod fit;
mod walker;

use crate::case::Hazards;
use crate::{Case, CrashKind, Symptom};
use walker::{Choice, Memory, SquareZero, Walker, Wrap};

pub(crate) use fit::Fit;

/// A mistaken idea that explains a solution's behaviour.
#[derive(Debug)]
pub struct Misconception {
    /// Its name in reports.
    pub name: &'static str,
    /// What the solution behaves as if it believed, as a sentence.
    pub belief: &'static str,
    /// A nudge towards the mistake that does not give the solution away.
    pub hint: &'static str,
    model: Model,
}

#[derive(Debug)]
enum Model {
    /// It gives wrong answers. The function returns each way in which students write it.
    Walks(fn(Walker) -> Vec<Walker>),
    /// It shows in some other way, on the rows that the function accepts.
    ShowsOn(fn(&Case) -> bool),
}

/// Every misconception that a comparison can name.
pub static MISCONCEPTIONS: &[Misconception] = &[
    Misconception {
        name: "any-zero-wins",
        belief: "Your function behaves as if every 0 were the goal.",
        hint: "Only the last square is the goal. What should happen on a 0 anywhere else?",
        model: Model::Walks(|walker| {
            vec![Walker {
                any_zero_wins: true,
                ..walker
            }]
        }),
    },
    Misconception {
        name: "overshoot-wins",
        belief: "Your function behaves as if jumping past the last square won.",
        hint: "The marker must land exactly on the last square. Look at your test for the goal, and at whether a jump can ever make your function answer false.",
        model: Model::Walks(|walker| {
            vec![Walker {
                overshoot_wins: true,
                ..walker
            }]
        }),
    },
    Misconception {
        name: "right-only",
        belief: "Your function behaves as if the marker never moved left.",
        hint: "Each square offers two moves. Does your function try both, and use the result of both?",
        model: Model::Walks(|walker| {
            vec![Walker {
                right_only: true,
                ..walker
            }]
        }),
    },
    Misconception {
        name: "no-backtracking",
        belief: "Your function behaves as if the first legal move were the only one.",
        hint: "A legal move can still lead nowhere. When the first direction fails, does the second get its turn?",
        model: Model::Walks(|walker| {
            let choices = [
                Choice::FirstOnRow,
                Choice::FirstUnvisited,
                Choice::FirstAlive,
                Choice::GoalOrFirstUnvisited,
            ];
            choices
                .into_iter()
                .flat_map(|choice| Walker { choice, ..walker }.either_order())
                .collect()
        }),
    },
    Misconception {
        name: "skips-square-zero",
        belief: "Your function behaves as if square 0 could not be landed on.",
        hint: "Positions count from 0. Look closely at the test that keeps the marker from leaving on the left.",
        model: Model::Walks(|walker| {
            let ways = [
                SquareZero::NoLanding,
                SquareZero::NoMoving,
                SquareZero::OffRow,
            ];
            ways.map(|square_zero| Walker {
                square_zero,
                ..walker
            })
            .into()
        }),
    },
    Misconception {
        name: "negative-index-wraps",
        belief: "Your function behaves as if the row wrapped round at the left.",
        hint: "In Python, row[-1] is no error: it is the last square. What stops the marker from going left of square 0?",
        model: Model::Walks(|walker| {
            let ways = [
                Wrap::Reading,
                Wrap::ReadingAndMarking,
                Wrap::ReadingWithZeroGoal,
                Wrap::Once,
                Wrap::Always,
            ];
            ways.into_iter()
                .flat_map(|wrap| Walker { wrap, ..walker }.either_order())
                .collect()
        }),
    },
    Misconception {
        name: "visited-by-value",
        belief: "Your function behaves as if equal values were the same square.",
        hint: "Two different squares can hold the same number. What tells you that the marker has been here before?",
        model: Model::Walks(|walker| {
            let ways = [Memory::Values, Memory::ValuesOnPath, Memory::LastValue];
            ways.into_iter()
                .flat_map(|memory| Walker { memory, ..walker }.either_order())
                .collect()
        }),
    },
    Misconception {
        name: "ignores-start",
        belief: "Your function behaves as if the marker always began on square 0.",
        hint: "The caller chooses the starting square. Follow that parameter: where is it used?",
        model: Model::Walks(|walker| {
            vec![Walker {
                ignores_start: true,
                ..walker
            }]
        }),
    },
    Misconception {
        name: STATE_BETWEEN_CALLS,
        belief: "Your function behaves as if one call's marks held for the next.",
        hint: "Something outlives the call: a static or global variable, or a default argument. What does it hold when the next puzzle begins?",
        model: Model::ShowsOn(|case| case.is_natural() && case.expected()),
    },
    Misconception {
        name: ENDLESS_CYCLE,
        belief: "Your function behaves as if a cycle needed no guard.",
        hint: "On this row the marker can come back to a square that it has stood on. How could your function notice that?",
        model: Model::ShowsOn(|case| case.hazards().include(Hazards::CYCLE.with(Hazards::NO_WAY))),
    },
    Misconception {
        name: OUT_OF_RANGE,
        belief: "Your function behaves as if a square could be read before its position is checked.",
        hint: "A jump can leave the row on either side. Is each position checked before it is used as an index, and is every array as long as the row?",
        model: Model::ShowsOn(|case| {
            case.hazards().include(
                Hazards::OFF_LEFT
                    .with(Hazards::OFF_RIGHT)
                    .with(Hazards::NO_WAY),
            )
        }),
    },
];

pub(crate) const STATE_BETWEEN_CALLS: &str = "state-between-calls";
const ENDLESS_CYCLE: &str = "endless-cycle";
const OUT_OF_RANGE: &str = "out-of-range";

impl Misconception {
    /// Looks a misconception up by its name.
    pub fn named(name: &str) -> Option<&'static Self> {
        MISCONCEPTIONS
            .iter()
            .find(|misconception| misconception.name == name)
    }

    /// Whether every modelled solution with this misconception fails the case, which may have up
    /// to 64 squares. For `state-between-calls`, the case must be asked twice.
    pub fn exposed_by(&self, case: &Case) -> bool {
        match self.model {
            Model::Walks(_) => self.ways_exposed_by(case).iter().all(|&exposed| exposed),
            Model::ShowsOn(shows_on) => shows_on(case),
        }
    }

    /// For each modelled way of writing this misconception, whether it fails the case.
    pub fn ways_exposed_by(&self, case: &Case) -> Vec<bool> {
        match self.model {
            Model::Walks(ways) => {
                let expected = case.expected();
                ways(Walker::default())
                    .iter()
                    .map(|walker| walker.answer(case) != expected)
                    .collect()
            }
            Model::ShowsOn(shows_on) => vec![shows_on(case)],
        }
    }

    /// The misconception that a crash or a hang on this case gives away by itself.
    pub(crate) fn behind(symptom: Symptom, case: &Case) -> Option<&'static Self> {
        if symptom == Symptom::Crash(CrashKind::OutOfRange) {
            Self::named(OUT_OF_RANGE)
        } else if symptom.is_exhaustion() && case.has_cycle() {
            Self::named(ENDLESS_CYCLE)
        } else {
            None
        }
    }

    /// `walker` with this misconception added, in each modelled way.
    fn added_to(&self, walker: Walker) -> Vec<Walker> {
        match self.model {
            Model::Walks(ways) => ways(walker),
            Model::ShowsOn(_) => Vec::new(),
        }
    }
}
