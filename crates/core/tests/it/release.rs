//! A program written against releases 0.1.0 and 0.2.0. It must go on compiling, and get the same answers.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use rowpuzzle::{Error, MAX_SQUARES, Puzzle, Squares, position, solvable, squares, textbook};

fn is_a_plain_value(_: impl Copy + Debug + Display + Eq + Send + Sync) {}
fn is_a_key(_: impl Hash) {}
fn is_an_error(_: impl std::error::Error + 'static) {}

#[test]
fn the_released_functions_keep_their_types_and_answers() {
    let row: &[i32] = &[3, 1, 2, 0];
    assert_eq!(solvable(1_usize, row), Ok::<bool, Error>(true));
    assert_eq!(position(1_i64, row), Ok::<usize, Error>(1));
    assert_eq!(MAX_SQUARES, 2_147_483_647_usize);

    let puzzle: Puzzle<'_> = Puzzle::new(1_usize, row).unwrap();
    assert_eq!(Puzzle::signed(1_i64, row), Ok::<_, Error>(puzzle));
    assert_eq!((puzzle.start(), puzzle.squares()), (1_usize, row));
    assert!(puzzle.is_solvable() && textbook::solvable(puzzle));
    assert_eq!(puzzle.shortest_path(), Some(vec![1_usize, 0, 3]));
    let (reachable, explanation): (Vec<usize>, String) = (puzzle.reachable(), puzzle.explain());
    assert_eq!(reachable, [0, 1, 2, 3]);
    assert!(explanation.contains("2 moves"));
    assert_eq!(puzzle.to_string(), "3 (1) 2 0");
    is_a_plain_value(puzzle);
    is_a_key(puzzle);

    let text: Squares = squares(4_i64).unwrap();
    assert_eq!(text.to_string(), "9, 1, 4, 16");
    assert_eq!(text.text_len(), 11_u128);
    is_a_plain_value(text);
}

#[test]
fn the_questions_that_can_run_out_of_memory_keep_their_types_and_answers() {
    let puzzle = Puzzle::new(1, &[3, 1, 2, 0]).unwrap();
    let path: Result<Option<Vec<usize>>, Error> = puzzle.try_shortest_path();
    assert_eq!(path, Ok(Some(vec![1, 0, 3])));
    assert_eq!(puzzle.try_explain(), Ok::<String, Error>(puzzle.explain()));
    is_an_error(Error::OutOfMemory);
}

#[test]
fn the_released_errors_keep_their_fields() {
    let (position, value) = (0_usize, -1_i32);
    let (start, len) = (2_i128, 1_usize);
    assert_eq!(solvable(0, &[]), Err(Error::Empty));
    assert_eq!(
        solvable(0, &[-1, 0]),
        Err(Error::Negative { position, value })
    );
    assert_eq!(
        solvable(0, &[1]),
        Err(Error::LastNotZero { position, value: 1 })
    );
    assert_eq!(solvable(2, &[0]), Err(Error::StartOutside { start, len }));
    assert_eq!(squares(0), Err(Error::BelowOne { n: 0_i64 }));
    is_a_plain_value(Error::TooLong { len });
    is_an_error(Error::Empty);
}
