use std::collections::BTreeSet;

use rowpuzzle::Puzzle;

use super::*;

fn wishes(length: usize, moves: impl IntoIterator<Item = usize>) -> Vec<Wish> {
    let solvable = moves
        .into_iter()
        .flat_map(|min_moves| [false, true].map(|unique| Goal::Solvable { min_moves, unique }));
    let with_and_without_zeros = |goal| {
        [false, true].map(|inner_zeros| Wish {
            length,
            goal,
            inner_zeros,
        })
    };
    solvable
        .chain([Goal::Either, Goal::Unsolvable])
        .flat_map(with_and_without_zeros)
        .collect()
}

fn simple_ways(row: &[i32], position: i32, passed: &mut Vec<i32>) -> usize {
    if !(0..row.len() as i32).contains(&position) || passed.contains(&position) {
        return 0;
    }
    if position as usize == row.len() - 1 {
        return 1;
    }
    passed.push(position);
    let jump = row[position as usize];
    let ways =
        simple_ways(row, position + jump, passed) + simple_ways(row, position - jump, passed);
    passed.pop();
    ways
}

/// The manual's definitions, word for word.
fn grants(wish: &Wish, row: &[i32]) -> bool {
    let puzzle = Puzzle::new(0, row).unwrap();
    let goal = row.len() - 1;
    let moves = puzzle.shortest_path().map(|path| path.len() - 1);
    let as_wished = match wish.goal {
        Goal::Either => true,
        Goal::Solvable { min_moves, unique } => {
            moves >= Some(min_moves) && (!unique || simple_ways(row, 0, &mut Vec::new()) == 1)
        }
        Goal::Unsolvable => {
            moves.is_none()
                && puzzle.reachable().len() >= (row.len() / 2).max(2)
                && (0..goal).any(|square| square + row[square] as usize == goal)
                && (2..=goal as i32).all(|factor| row.iter().any(|value| value % factor != 0))
        }
    };
    as_wished
        && row.len() == wish.length
        && row.iter().all(|&value| value as usize <= goal)
        && row[..goal].contains(&0) == wish.inner_zeros
}

fn all_rows(length: usize) -> Vec<Vec<i32>> {
    let prepend = |rows: Vec<Vec<i32>>, _| {
        let longer = |value| rows.iter().map(move |row| [&[value], &row[..]].concat());
        (0..length as i32).flat_map(longer).collect()
    };
    (1..length).fold(vec![vec![0]], prepend)
}

fn made(wish: Wish, count: usize, seed: u64) -> Vec<Vec<i32>> {
    let mut rows = Vec::new();
    let keep = |row: &[i32]| {
        rows.push(row.to_vec());
        Ok::<(), ()>(())
    };
    Order::new(wish, count).unwrap().make(seed, keep).unwrap();
    rows
}

#[test]
fn gives_every_short_row_that_exists_and_refuses_one_more() {
    for length in 1..=6 {
        let all = all_rows(length);
        for wish in wishes(length, 0..=length) {
            let existing: BTreeSet<_> = all.iter().filter(|row| grants(&wish, row)).collect();
            match Order::new(wish, existing.len() + 1).err() {
                Some(said) if said.contains("--min-moves") => {
                    assert!(existing.is_empty(), "{wish:?}")
                }
                said => assert_eq!(said, Some(wish.too_few(existing.len()))),
            }
            if !existing.is_empty() {
                let rows = made(wish, existing.len(), 1);
                assert_eq!(rows.len(), existing.len(), "{wish:?}");
                assert_eq!(rows.iter().collect::<BTreeSet<_>>(), existing, "{wish:?}");
            }
        }
    }
}

#[test]
fn census_agrees_with_the_known_numbers_of_solvable_rows() {
    let counts = (1..=8).map(|length| census::count(&wishes(length, [0])[0], wish::MAX_COUNT));
    assert!(counts.eq([1, 1, 3, 16, 133, 1432, 19637, 316160]));
}

#[test]
fn built_rows_grant_the_wish_up_to_the_last_possible_move() {
    for length in (7..=24).chain([40, 61]) {
        for wish in wishes(length, [0, length / 2, length - 3, length - 2, length - 1]) {
            if wish.check(1).is_ok() {
                for row in made(wish, 15, length as u64) {
                    assert!(grants(&wish, &row), "{wish:?}: {row:?}");
                }
            }
        }
    }
}

/// By the birthday bound, 3,000 draws from a million rows would hold a few repeats.
#[test]
fn past_the_census_the_builder_has_rows_to_spare() {
    let length = CENSUS_LENGTH + 1;
    for wish in wishes(length, [length - 2, length - 1]) {
        if wish.check(1).is_ok() {
            let mut random = Random::new(1);
            let draws = std::iter::repeat_with(|| build::row(&wish, &mut random));
            let rows: BTreeSet<_> = draws.flatten().take(3000).collect();
            assert!(rows.len() >= 2999, "{wish:?}: {}", rows.len());
        }
    }
}

#[test]
fn a_larger_count_only_adds_rows() {
    for wish in wishes(6, [0]) {
        assert_eq!(made(wish, 10, 3), made(wish, 100, 3)[..10]);
    }
}
