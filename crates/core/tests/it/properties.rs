//! Every answer of a puzzle, held to the plain search on seeded rows.

use rowpuzzle::Puzzle;

use crate::oracle;
use crate::rows::Rows;

fn for_many_puzzles(mut check: impl FnMut(Puzzle<'_>)) {
    let mut rows = Rows::seeded(11);
    for len in (1..=20).cycle().take(600).chain(21..=80).chain([300; 4]) {
        let row = rows.any(len);
        (0..len).for_each(|start| check(Puzzle::new(start, &row).unwrap()));
    }
}

#[test]
fn the_engine_and_the_textbook_give_the_plain_answer() {
    for_many_puzzles(|puzzle| {
        let expected = oracle::solvable(puzzle.start(), puzzle.squares());
        assert_eq!(puzzle.is_solvable(), expected, "{puzzle}");
        assert_eq!(rowpuzzle::textbook::solvable(puzzle), expected, "{puzzle}");
        assert_eq!(
            puzzle.explain().starts_with("Solvable"),
            expected,
            "{puzzle}"
        );
    });
}

#[test]
fn a_path_is_legal_and_as_short_as_any() {
    for_many_puzzles(|puzzle| {
        let row = puzzle.squares();
        let fewest = oracle::distances(puzzle.start(), row)[row.len() - 1];
        let path = puzzle.shortest_path();
        assert_eq!(path.as_ref().map(|path| path.len() - 1), fewest, "{puzzle}");
        if let Some(path) = path {
            assert_eq!(
                (path[0], path[path.len() - 1]),
                (puzzle.start(), row.len() - 1),
                "{puzzle}"
            );
            assert!(
                path.windows(2)
                    .all(|pair| pair[0].abs_diff(pair[1]) == row[pair[0]] as usize),
                "{puzzle}"
            );
        }
    });
}

#[test]
fn the_reachable_squares_are_the_plain_ones_in_rising_order() {
    for_many_puzzles(|puzzle| {
        let distances = oracle::distances(puzzle.start(), puzzle.squares());
        let expected: Vec<_> = (0..distances.len())
            .filter(|&at| distances[at].is_some())
            .collect();
        assert_eq!(puzzle.reachable(), expected, "{puzzle}");
    });
}

#[test]
fn a_packed_row_gets_the_same_answer_or_error() {
    let mut rows = Rows::seeded(5);
    for round in 0..20_000 {
        let len = round % 17;
        let mut row = rows.uniform(len.max(1), 0..=len / 2 + 1);
        row.truncate(len);
        // Values with the top bit set, now and then on the last square.
        if let Some(square) = row.get_mut(round % 41) {
            *square += [1, 128, 240][round % 3];
        }
        let packed = row
            .iter()
            .rfold(0, |bytes, &square| bytes << 8 | square as u128);
        for start in -1..=len as i64 {
            let expected = Puzzle::signed(start, &row).map(rowpuzzle::textbook::solvable);
            assert_eq!(
                rowpuzzle::solvable_packed(start, packed, len),
                expected,
                "{row:?}"
            );
        }
    }
}
