//! The plain solver, held against the engine and against rows worked by hand.

use rowpuzzle::Puzzle;
use rowpuzzle_exercise::{Answer, AnswerType, Case, Edges, Goal, Kata};

#[test]
fn the_plain_search_agrees_with_the_engine_on_the_stock_puzzle() {
    let exercise = Kata::RowPuzzle.exercise();
    for number in 0..6i32.pow(4) {
        let row = [number % 6, number / 6 % 6, number / 36 % 6, number / 216, 0];
        for start in 0..row.len() {
            let puzzle = Puzzle::new(start, &row).unwrap();
            let engine = puzzle.shortest_path().ok_or(puzzle.reachable());
            assert_eq!(exercise.board(&row).search(start), engine, "{puzzle}");
            assert_eq!(Case::new(start, row.into()).to_string(), puzzle.to_string());
        }
    }
}

#[test]
fn each_handout_has_a_solvable_example_and_an_unsolvable_one() {
    for exercise in Kata::ALL
        .map(Kata::exercise)
        .iter()
        .filter(|one| one.has_row())
    {
        let examples = exercise.examples();
        let answers = Vec::from_iter(examples.iter().map(|case| exercise.expected(case)));
        assert_eq!(
            answers,
            [true, false].map(Answer::Truth),
            "{}",
            exercise.kata
        );
    }
}

#[test]
fn the_answer_follows_the_goal_the_edges_and_the_type_of_answer() {
    use {AnswerType::*, Edges::*, Goal::*};
    for (goal, edges, answer, row, expected) in [
        (Last, Wall, FewestMoves, &[1, 1, 0][..], Answer::Number(2)),
        (Last, Wrap, FewestMoves, &[1, 1, 0], Answer::Number(1)),
        (Last, Wall, FewestMoves, &[1, 0, 0], Answer::Number(-1)),
        (AnyZero, Wall, Path, &[1, 0, 0], Answer::List(vec![0, 1])),
        (AnyZero, Wrap, Solvable, &[1, 1], Answer::Truth(false)),
        (Last, Wall, CountPaths, &[1, 0], Answer::Number(1)),
        (Last, Wrap, CountPaths, &[1, 0], Answer::Number(2)),
    ] {
        let mut exercise = Kata::Solvable.exercise();
        (exercise.goal, exercise.edges, exercise.answer) = (goal, edges, answer);
        let got = exercise.expected(&Case::new(0, row.into()));
        assert_eq!(got, expected, "{goal:?} {edges:?} {answer:?} {row:?}");
    }
}
