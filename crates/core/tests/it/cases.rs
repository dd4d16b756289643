//! The shared file of cases, the handouts' facts, and the wording of errors.

use rowpuzzle::{Error, Puzzle};

fn result_name(result: Result<bool, Error>) -> &'static str {
    match result {
        Ok(true) => "solvable",
        Ok(false) => "unsolvable",
        Err(Error::Empty) => "empty",
        Err(Error::Negative { .. }) => "negative",
        Err(Error::LastNotZero { .. }) => "last-not-zero",
        Err(Error::StartOutside { .. }) => "start-outside",
        Err(other) => panic!("unexpected error: {other}"),
    }
}

#[test]
fn the_shared_cases() {
    let lines: Vec<_> = include_str!("../cases.tsv")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert!(lines.len() > 40);
    for line in lines {
        let [name, start, row, result, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not five fields: {line}");
        };
        let start = start.parse().unwrap();
        let row: Vec<i32> = row
            .split(' ')
            .filter(|&word| word != "-")
            .map(|word| word.parse().unwrap())
            .collect();

        let answer =
            rowpuzzle::position(start, &row).and_then(|start| rowpuzzle::solvable(start, &row));
        assert_eq!(result_name(answer), result, "{name}");
        let puzzle = Puzzle::signed(start, &row);
        assert_eq!(puzzle.map(|puzzle| puzzle.is_solvable()), answer, "{name}");
        assert_eq!(puzzle.map(rowpuzzle::textbook::solvable), answer, "{name}");
        let path = puzzle.ok().and_then(|puzzle| puzzle.shortest_path());
        assert_eq!(
            path.map(|path| path.len() - 1),
            moves.parse().ok(),
            "{name}"
        );
    }
}

#[test]
fn the_handouts_paths_and_reachable_squares() {
    let path = |row| Puzzle::new(0, row).unwrap().shortest_path().unwrap();
    assert_eq!(path(&[2, 0, 5, 3, 1, 3, 1, 4, 0]), [0, 2, 7, 3, 6, 5, 8]);
    assert_eq!(path(&[3, 2, 3, 1, 6, 2, 5, 1, 0]), [0, 3, 2, 5, 7, 8]);
    assert_eq!(path(&[3, 6, 4, 1, 3, 4, 2, 5, 3, 0]), [0, 3, 2, 6, 8, 5, 9]);
    let reachable = |row| Puzzle::new(0, row).unwrap().reachable();
    assert_eq!(reachable(&[1, 3, 2, 1, 3, 4, 0]), [0, 1, 4]);
    assert_eq!(reachable(&[3, 2, 1, 3, 0]), [0, 3]);
}

#[test]
fn of_two_shortest_paths_the_one_that_goes_right_is_given() {
    assert_eq!(
        Puzzle::new(1, &[3, 1, 1, 0])
            .unwrap()
            .shortest_path()
            .unwrap(),
        [1, 2, 3]
    );
}

#[test]
fn the_counts_of_solvable_rows() {
    let count = |len: u32| {
        let base = len as i32 - 1;
        let row = |number: i32| {
            (0..len - 1)
                .map(|digit| number / base.pow(digit) % base + 1)
                .chain([0])
                .collect::<Vec<_>>()
        };
        (0..base.pow(len - 1))
            .filter(|&number| rowpuzzle::solvable(0, &row(number)).unwrap())
            .count()
    };
    assert_eq!(
        [1, 2, 3, 4, 5, 6, 7, 8].map(count),
        [1, 1, 3, 16, 133, 1432, 19637, 316160]
    );
}

#[test]
fn errors_name_the_position_and_the_value() {
    let message = |start, row| Puzzle::signed(start, row).unwrap_err().to_string();
    assert_eq!(
        message(0, &[1, -4, -5, 0]),
        "the square at position 1 holds -4, but no square may be negative"
    );
    assert_eq!(
        message(0, &[1, 2, 3]),
        "the last square, at position 2, holds 3, but it is the goal and must hold 0"
    );
    assert_eq!(
        message(-1, &[1, 0]),
        "start -1 is outside the row, whose positions run from 0 to 1"
    );
    assert!(message(0, &[]).starts_with("the row is empty"));
    let huge = rowpuzzle::solvable(usize::MAX, &[0]).unwrap_err();
    assert!(huge.to_string().contains(&usize::MAX.to_string()));
}

#[test]
fn a_puzzle_prints_with_its_start_in_parentheses() {
    assert_eq!(
        Puzzle::new(1, &[3, 1, 2, 0]).unwrap().to_string(),
        "3 (1) 2 0"
    );
    assert_eq!(Puzzle::new(0, &[0]).unwrap().to_string(), "(0)");
}
