//! Every tuned path against the plain search: the portable kernels always, and AVX2 where it exists.

mod oracle;
mod rows;

use super::vector::Jumps;
use super::*;
use rows::Rows;

/// The lengths at which the engine changes its method: the short kernels, a group of the scan,
/// and 64 such groups.
const THRESHOLDS: [usize; 8] = [8, 16, 32, 64, 96, 128, 2048, 4096];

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
fn search<V: visited::Visited>(kernels: impl Kernels, start: usize, row: &[i32]) -> bool {
    let goal = row.len() - 1;
    let mut backward = Backward::new(goal);
    let longest = kernels.measure(&row[..goal], |at| backward.add(at)).longest as usize;
    searches_meet(
        kernels,
        row,
        longest.min(goal),
        Forward::<V>::new(row, [start; 2]).unwrap(),
        backward,
    )
}

/// Returns the answer, so that a test can show that it saw both.
#[track_caller]
fn assert_every_path_agrees(start: usize, row: &[i32]) -> bool {
    let expected = oracle::solvable(start, row);
    with_each_kernels!(|kernels| {
        let whole = solve_with(kernels, start, row).expect("the row is valid");
        let answers = [
            whole,
            search::<Bytes>(kernels, start, row),
            search::<Bits>(kernels, start, row),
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

/// On a single way the searches meet on one square, at a moment that depends on its length, and
/// one broken move keeps them one square apart. The lengths pass the backward search's capacity.
#[test]
fn searches_that_only_just_meet_or_only_just_miss() {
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

#[test]
fn more_squares_land_on_the_goal_than_the_backward_search_keeps() {
    for landing in 28..=36 {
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

#[test]
fn a_negative_square_is_found_wherever_it_is() {
    for len in (2..=130).chain([2049, 2100]) {
        for position in 0..len - 1 {
            for value in [-1, -256, -65_536, i32::MIN] {
                let mut row = vec![1; len];
                (row[position], row[len - 1]) = (value, 0);
                with_each_kernels!(|kernels| assert_eq!(solve_with(kernels, len - 1, &row), None));
            }
        }
    }
}

#[test]
fn scans_find_exactly_the_jumps_onto_their_target() {
    let mut rows = Rows::seeded(6);
    for len in (1..=100).chain([2047, 2048, 2049, 5000]) {
        let target = rows.pick(0..=3 * len) as i32 - len as i32;
        let value = |at: usize| (target - at as i32).abs() + rows.pick(0..=2) as i32;
        let row: Vec<_> = (0..len).map(value).collect();
        let expected: Vec<_> = (0..len)
            .filter(|&at| row[at] == (target - at as i32).abs())
            .collect();
        let (shortest, longest) = (
            *row.iter().min().unwrap() as u32,
            *row.iter().max().unwrap() as u32,
        );
        with_each_kernels!(|kernels| {
            let mut found = std::collections::BTreeSet::new();
            kernels.find_jumps(&row, target, |at| {
                found.insert(at);
                true
            });
            assert_eq!(Vec::from_iter(found), expected);
            assert_eq!(kernels.measure(&row, |_| true), Jumps { shortest, longest });
        });
    }
}

#[test]
fn shortcuts_end_the_run_where_a_plain_run_ends() {
    let mut rows = Rows::seeded(7);
    for _ in 0..3000 {
        let len = rows.pick(2..=6000);
        let (row, start) = (rows.any(len), rows.pick(0..=len / 2) * rows.pick(0..=1));
        let mut end = start;
        while row[end] != 0 && end + (row[end] as usize) < len {
            end += row[end] as usize;
        }
        let jumps = Portable.measure(&row[..len - 1], |_| true);
        assert_eq!(
            run::run_right(start, &row, jumps),
            end,
            "from {start} on {row:?}"
        );
    }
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
