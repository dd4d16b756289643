//! Every tuned path against the plain search: the portable kernels always, and AVX2 where it exists.

mod oracle;
mod rows;

use std::collections::BTreeSet;

use super::vector::Jumps;
use super::*;
use rows::Rows;

/// The lengths at which the engine changes its method: the short kernels, a group of the scan,
/// the visited set on the stack, and 64 groups.
const THRESHOLDS: [usize; 9] = [8, 16, 32, 64, 96, 128, ON_STACK, 2048, 4096];

/// The longest row whose textbook recursion surely fits in a test's stack.
const TEXTBOOK_SQUARES: usize = 5000;

/// Runs the body with each set of kernels that this processor can run.
macro_rules! with_each_kernels {
    (|$kernels:ident| $body:expr) => {{
        let $kernels = Portable;
        $body;
        #[cfg(target_arch = "x86_64")]
        if let Some($kernels) = vector::Avx2::detect() {
            $body;
        }
    }};
}

/// The searches alone, with no shortcut before them and whatever the row's length.
fn search(
    kernels: impl Kernels,
    start: usize,
    row: &[i32],
    reached: &mut (impl Visited + ?Sized),
) -> bool {
    let goal = row.len() - 1;
    let mut backward = Backward::new(goal);
    let jumps = kernels.measure(&row[..goal], |at| backward.add(at));
    let longest = goal.min(jumps.longest as usize);
    searches_meet(kernels, row, longest, &[start], reached, &mut backward).unwrap()
}

/// Returns the answer, so that a test can show that it saw both.
#[track_caller]
fn assert_every_path_agrees(start: usize, row: &[i32]) -> bool {
    let expected = oracle::solvable(start, row);
    if row.len() <= TEXTBOOK_SQUARES {
        let puzzle = crate::Puzzle::new(start, row).unwrap();
        assert_eq!(crate::textbook::solvable(puzzle), expected);
    }
    if row.len() <= SHORT {
        let walked = walk::solve_short(start, row);
        assert_eq!(walked, expected, "from {start} on {row:?}");
    }
    with_each_kernels!(|kernels| {
        let whole = solve_with(kernels, start, row).expect("the row is valid");
        let answers = [
            whole,
            search(kernels, start, row, &mut vec![false; row.len() + 1][..]),
            search(kernels, start, row, &mut vec![0u64; row.len() / 64 + 1][..]),
        ];
        assert_eq!(answers, [expected; 3], "from {start} on {row:?}");
    });
    expected
}

#[test]
fn every_start_on_rows_of_every_short_length() {
    let mut rows = Rows::seeded(1);
    for len in 1..=130 {
        for _ in 0..12 {
            let row = rows.any(len);
            (0..len).for_each(|start| _ = assert_every_path_agrees(start, &row));
        }
    }
}

#[test]
fn rows_on_both_sides_of_each_threshold() {
    let mut rows = Rows::seeded(2);
    for len in THRESHOLDS
        .into_iter()
        .flat_map(|threshold| threshold - 1..=threshold + 2)
    {
        let mut seen = [false; 2];
        for _ in 0..150 {
            let start = rows.pick(0..=len - 1) * rows.pick(0..=1);
            seen[usize::from(assert_every_path_agrees(start, &rows.any(len)))] = true;
        }
        assert_eq!(
            seen, [true; 2],
            "rows of {len} squares should give both answers"
        );
    }
}

#[test]
fn every_start_on_rows_long_enough_to_skip_and_relay() {
    let mut rows = Rows::seeded(3);
    for row in [
        rows.uniform(1300, 1..=3),
        rows.planted(1300, 2),
        rows.uniform(1300, 1..=650),
        rows.level(1300, 3),
    ] {
        (0..row.len()).for_each(|start| _ = assert_every_path_agrees(start, &row));
    }
}

#[test]
fn jumps_on_both_sides_of_the_switch_to_bits() {
    let mut rows = Rows::seeded(4);
    for longest in [FAR, FAR + 1] {
        for _ in 0..3 {
            let mut row = rows.uniform(2 * FAR, 1..=FAR);
            row[0] = longest as i32;
            assert_every_path_agrees(0, &row);
        }
    }
}

#[test]
fn a_single_way_is_followed_to_the_goal_or_to_where_it_is_broken() {
    let mut rows = Rows::seeded(5);
    for len in [65, 300, 20_000] {
        for moves in 1..=100 {
            let (mut row, way) = rows.forced(len, moves);
            assert!(assert_every_path_agrees(way[0], &row));
            for _ in 0..3 {
                let broken = way[rows.pick(0..=way.len() - 1)];
                let value = std::mem::take(&mut row[broken]);
                assert_every_path_agrees(way[0], &row);
                row[broken] = value;
            }
        }
    }
}

/// A walk settles a single way by itself, so here the way runs through a row full of forks, and
/// nothing else leads onto it. Whether the searches meet then hangs on one jump from the start's side.
#[test]
fn searches_that_take_turns_meet_only_if_there_is_a_way() {
    let mut rows = Rows::seeded(13);
    let mut solvable = 0;
    for round in 0..400 {
        let len = [300, 1500, 4000][round % 3];
        let (mut row, way) = rows.forced(len, 1 + round % 20);
        let longest = [9, 40, len / 2][rows.pick(0..=2)];
        for at in (0..len).filter(|at| !way.contains(at)) {
            let jump = rows.pick(1..=longest);
            if !way.iter().any(|&to| at.abs_diff(to) == jump) {
                row[at] = jump as i32;
            }
        }
        let start = rows.pick(0..=len - 1);
        assert_every_path_agrees(start, &row);
        let door = rows.pick(0..=len - 2);
        row[door] = door.abs_diff(way[0]) as i32;
        solvable += usize::from(assert_every_path_agrees(start, &row));
    }
    assert!((50..350).contains(&solvable), "{solvable} were solvable");
}

/// Sweeps run only on what the forward search has paid, however much there is to find.
#[test]
fn sweeps_stop_when_their_credit_is_spent() {
    let (len, link) = (100_000, 1000);
    let mut row = vec![0; len];
    (1..=50).for_each(|links| row[len - 1 - links * link] = link as i32);
    with_each_kernels!(|kernels| {
        let mut backward = Backward::new(len - 1);
        backward.add(len - 1 - link);
        backward.advance(kernels, &row, link, 1000);
        assert!((3..20).contains(&backward.winning().count()));
        backward.advance(kernels, &row, link, 1 << 24);
        assert!(backward.is_complete() && backward.winning().count() == 51);
    });
}

#[test]
fn more_squares_land_on_the_goal_than_the_backward_search_keeps() {
    for landing in 1..=8 {
        for chosen in 1..=landing {
            let mut row = vec![0; 200];
            (1..=landing).for_each(|distance| row[199 - distance] = distance as i32);
            assert!(!assert_every_path_agrees(0, &row));
            // Out to the right of the chosen square and back, so that running right does not win.
            (row[0], row[100], row[50]) = (100, 50, 149 - chosen as i32);
            assert!(assert_every_path_agrees(0, &row));
        }
    }
}

/// The squares from which the goal can be reached.
fn winning_squares(row: &[i32]) -> BTreeSet<usize> {
    let mut sources = vec![Vec::new(); row.len()];
    for (from, &jump) in row.iter().enumerate() {
        for to in [from + jump as usize, from.wrapping_sub(jump as usize)] {
            if to < row.len() {
                sources[to].push(from);
            }
        }
    }
    let (mut winning, mut waiting) = (BTreeSet::new(), vec![row.len() - 1]);
    while let Some(at) = waiting.pop() {
        if winning.insert(at) {
            waiting.extend(&sources[at]);
        }
    }
    winning
}

/// The forward search usually settles a row first, so this lets the sweeps run out by themselves.
#[test]
fn sweeps_find_exactly_the_winning_squares() {
    let mut rows = Rows::seeded(9);
    let mut completed = 0;
    // On the longest rows, positions share their low 16 bits.
    for len in (2..=70).chain(3000..3200).chain([70_000, 200_000, 300_000]) {
        let (mut row, way) = rows.forced(len, len.isqrt() / 8);
        let others = rows.any(len);
        for at in (0..len - 1).step_by(rows.pick(1..=16)) {
            if !way.contains(&at) {
                row[at] = others[at];
            }
        }
        let winning = winning_squares(&row);
        with_each_kernels!(|kernels| {
            let mut backward = Backward::new(len - 1);
            let jumps = kernels.measure(&row[..len - 1], |at| backward.add(at));
            // A pass may be broken off anywhere, so the first payments are small.
            let longest = len.min(jumps.longest as usize);
            for steps in (0..300).chain([1 << 24; 64]) {
                backward.advance(kernels, &row, longest, steps);
            }
            let found: BTreeSet<_> = backward.winning().collect();
            assert!(found.is_subset(&winning), "on {len} squares");
            if backward.is_complete() {
                assert_eq!(found, winning, "on {len} squares");
                completed += usize::from(found.len() > 2);
            }
        });
    }
    assert!(completed > 20, "only {completed} searches ran out");
}

#[test]
fn a_batch_is_answered_up_to_its_first_bad_row() {
    let mut rows = Rows::seeded(10);
    let lengths = (0..20_000)
        .map(|index| 2 + (index + index / 17) % 17)
        .chain(2..100)
        .chain([5]);
    let good: Vec<_> = lengths.map(|len| rows.any(len)).collect();
    let expected: Vec<_> = good.iter().map(|row| oracle::solvable(1, row)).collect();
    let mut batch = Vec::new();
    for row in &good {
        batch.push(row.len() as i32);
        batch.extend(row);
    }
    for rest in [
        &[][..],
        &[0],
        &[1, 0],
        &[2, -1, 0, 2, 1, 0],
        &[2, 1, 1],
        &[3, 1, 0],
    ] {
        let mut answers = vec![true; good.len() + 2];
        let count = solvable_batch(1, &[&batch, rest].concat(), &mut answers);
        assert_eq!(answers[..count], expected, "before {rest:?}");
    }
}

#[test]
fn a_negative_square_is_found_wherever_it_is() {
    for len in (2..=130).chain([2049, 2100]) {
        for position in 0..len - 1 {
            for value in [-1, -256, -65_536, i32::MIN] {
                let mut row = vec![1; len];
                (row[position], row[len - 1]) = (value, 0);
                assert!(has_a_negative(&row));
                with_each_kernels!(|kernels| assert_eq!(solve_with(kernels, len - 1, &row), None));
            }
        }
    }
}

#[test]
fn scans_find_exactly_the_jumps_onto_the_goal() {
    let mut rows = Rows::seeded(6);
    for len in (1..=100).chain([2047, 2048, 2049, 5000]) {
        let value = |at: usize| (len - at + rows.pick(0..=2)) as i32;
        let row: Vec<_> = (0..len).map(value).collect();
        let expected = (0..len)
            .filter(|&at| row[at] as usize == len - at)
            .collect();
        let (shortest, longest) = (
            *row.iter().min().unwrap() as u32,
            *row.iter().max().unwrap() as u32,
        );
        with_each_kernels!(|kernels| {
            let mut found = BTreeSet::new();
            let jumps = kernels.measure(&row, |at| {
                found.insert(at);
                true
            });
            assert_eq!(found, expected);
            assert_eq!(jumps, Jumps { shortest, longest });
        });
    }
}

#[test]
fn shortcuts_keep_to_the_plain_run() {
    let mut ended = 0;
    let mut rows = Rows::seeded(7);
    for _ in 0..3000 {
        let len = rows.pick(2..=6000);
        let (row, start) = (rows.any(len), rows.pick(0..=len / 2) * rows.pick(0..=1));
        let step = |&at: &usize| Some(at + row[at] as usize).filter(|&to| to > at && to < len);
        let plain: Vec<_> = std::iter::successors(Some(start), step).collect();
        let jumps = Portable.measure(&row[..len - 1], |_| true);
        let passed = run::run_right(start, &row, jumps);
        let is_on_the_run = |at| plain.binary_search(at).is_ok();
        assert!(passed.iter().all(is_on_the_run), "from {start} on {row:?}");
        ended += usize::from(plain.len() > 100 && passed.last() == plain.last());
    }
    assert!(ended > 200, "only {ended} long runs were cut short");
}

#[test]
#[ignore = "takes minutes: cargo test --release -p rowpuzzle --lib -- --ignored"]
fn ten_million_random_rows() {
    let mut rows = Rows::seeded(8);
    for index in 0..10_000_000 {
        let longest = if index % 1000 == 0 {
            50_000
        } else {
            [16, 64, 300, 2500][index % 4]
        };
        let len = rows.pick(1..=longest);
        let start = rows.pick(0..=len - 1) * rows.pick(0..=1);
        assert_every_path_agrees(start, &rows.any(len));
    }
}
