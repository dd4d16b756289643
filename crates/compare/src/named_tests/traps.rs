//! What a row can catch a solution in, and the test whose business that is.

use rowpuzzle_exercise::{Answer, Board, Case, Exercise, Kata, Test};

use crate::MISCONCEPTIONS;
use crate::hazards::Hazards;

/// One way for a solution to go wrong.
pub(super) struct Trap {
    /// The test that must catch it, and the others need not. With none, every test must.
    pub test: Option<Test>,
    /// Whether a case, which has these hazards, catches it.
    pub catches: Box<dyn Fn(&Case, Hazards) -> bool>,
}

impl Trap {
    fn new(test: Option<Test>, catches: impl Fn(&Case, Hazards) -> bool + 'static) -> Self {
        let catches = Box::new(catches);
        Self { test, catches }
    }
}

/// The traps of a row puzzle.
pub(super) fn traps(exercise: Exercise) -> Vec<Trap> {
    let hazard = |test, all| Trap::new(test, move |_, hazards| hazards.contains(all));
    let solution_to = |test, other: Exercise| {
        Trap::new(test, move |case, _| {
            let wins = other.board(case.row()).search(case.start()).is_ok();
            !exercise.accepts(case, &Answer::Truth(wins))
        })
    };
    let mut traps = vec![
        // The two constant answers.
        hazard(None, Hazards::NO_WAY),
        Trap::new(None, |_, hazards| !hazards.contains(Hazards::NO_WAY)),
        Trap::new(Some(Test::MovesRight), move |case, _| {
            moves_rightwards(exercise.board(case.row()), case.start()) > Some(1)
        }),
        hazard(Some(Test::Edges), Hazards::JUST_OFF_LEFT | Hazards::NO_WAY),
        hazard(Some(Test::Edges), Hazards::JUST_OFF_RIGHT | Hazards::NO_WAY),
        hazard(Some(Test::Edges), Hazards::JUST_OFF_LEFT),
        hazard(Some(Test::Edges), Hazards::JUST_OFF_RIGHT),
        hazard(Some(Test::Cycles), Hazards::CYCLE),
        hazard(Some(Test::Cycles), Hazards::CYCLE | Hazards::NO_WAY),
        hazard(Some(Test::InnerZeros), Hazards::INNER_ZERO),
    ];
    let stock = exercise.kata.exercise();
    if !exercise.differences(&stock).is_empty() {
        traps.push(solution_to(None, stock));
    } else if exercise.goal.zero_wins() {
        traps.push(solution_to(
            Some(Test::InnerZeros),
            Kata::Solvable.exercise(),
        ));
    }
    for misconception in MISCONCEPTIONS {
        traps.extend(misconception.walkers().into_iter().map(|walker| {
            Trap::new(Some(misconception.test), move |case, hazards| {
                walker.wins(&exercise, case) == hazards.contains(Hazards::NO_WAY)
            })
        }));
    }
    traps
}

/// How many moves to the right win, if they do.
fn moves_rightwards(board: Board<'_>, start: usize) -> Option<usize> {
    let squares = std::iter::successors(Some(start), |&at| board.moves(at)[0]);
    let mut squares = squares.take(board.row.len());
    squares.position(|at| board.is_goal(at))
}
