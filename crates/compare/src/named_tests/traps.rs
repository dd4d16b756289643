//! What a row can catch a solution in, and the test whose business that is.

use rowpuzzle_exercise::{Answer, AnswerType, Board, Case, Exercise, Kata, Test};

use crate::MISCONCEPTIONS;
use crate::hazards::Hazards;

/// The weight of one mistake, which the ways of making it share.
const MISTAKE: usize = 120;

type Catches = dyn Fn(&Case, Hazards) -> bool;

/// One way for a solution to go wrong.
pub(super) struct Trap {
    /// The test that must catch it, and the others should not. With none, every test must.
    pub test: Option<Test>,
    /// How much it matters if another test catches it.
    pub weight: usize,
    /// Whether a case, which has these hazards, catches it.
    pub catches: Box<Catches>,
}

fn trap(test: Option<Test>, catches: impl Fn(&Case, Hazards) -> bool + 'static) -> Trap {
    Trap {
        test,
        weight: MISTAKE / 2,
        catches: Box::new(catches),
    }
}

/// The traps of a row puzzle.
pub(super) fn traps(exercise: Exercise) -> Vec<Trap> {
    let solution_to = |test, other: Exercise| {
        trap(test, move |case, _| {
            !exercise.accepts(case, &Answer::Truth(other.is_solvable(case)))
        })
    };
    let mut traps = vec![
        // The two constant answers.
        trap(None, |_, hazards| hazards.contains(Hazards::NO_WAY)),
        trap(None, |_, hazards| !hazards.contains(Hazards::NO_WAY)),
        // A search that looks only one move ahead. Every other test may catch it too.
        Trap {
            weight: 0,
            ..trap(Some(Test::MovesRight), move |case, _| {
                exercise.board(case.row()).moves_rightwards(case.start()) > Some(1)
            })
        },
        // A guard only against going straight back.
        trap(Some(Test::Cycles), move |case, hazards| {
            let board = exercise.board(case.row());
            hazards.contains(Hazards::CYCLE | Hazards::NO_WAY)
                && goes_round(board, [case.start(); 2], 2 * case.size())
        }),
    ];
    // Only on a row with no way is every search sure to meet a hazard.
    let hazards = [
        (Test::Edges, Hazards::JUST_OFF_LEFT),
        (Test::Edges, Hazards::JUST_OFF_RIGHT),
        (Test::Cycles, Hazards::ROUND_TRIP),
        (Test::InnerZeros, Hazards::INNER_ZERO),
    ];
    for (test, hazard) in hazards {
        let both = [hazard | Hazards::NO_WAY, hazard];
        traps.extend(both.map(|all| trap(Some(test), move |_, hazards| hazards.contains(all))));
    }
    if exercise.answer != AnswerType::Solvable {
        // A search that is content with the first way that it finds.
        traps.push(trap(Some(Test::Backtracks), move |case, _| {
            let mut lengths = Vec::new();
            (exercise.board(case.row())).each_way(case.start(), &mut |way| lengths.push(way.len()));
            lengths.iter().min() < lengths.first()
        }));
    }
    let (stock, unvaried) = (Kata::Solvable.exercise(), exercise.kata.exercise());
    if !exercise.differences(&unvaried).is_empty() {
        traps.extend([stock, unvaried].map(|other| solution_to(None, other)));
    } else if exercise.goal.zero_wins() {
        traps.push(solution_to(Some(Test::InnerZeros), stock));
    }
    for misconception in MISCONCEPTIONS {
        let walkers = misconception.walkers();
        traps.extend(walkers.iter().map(|&walker| Trap {
            weight: MISTAKE / walkers.len(),
            ..trap(Some(misconception.test), move |case, hazards| {
                walker.wins(&exercise, case) == hazards.contains(Hazards::NO_WAY)
            })
        }));
    }
    traps
}

/// Whether the marker can make so many moves without staying put or going straight back.
fn goes_round(board: Board<'_>, [from, at]: [usize; 2], moves: usize) -> bool {
    let mut onward = board.moves(at).into_iter().flatten();
    moves == 0 || onward.any(|to| to != from && to != at && goes_round(board, [at, to], moves - 1))
}
