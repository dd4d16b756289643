//! The hard rows, growth, timing and the table.

use std::time::Duration;

use rowpuzzle_compare::side_by_side::{
    Answers, Column, Count, Growth, Missing, hard_rows, table, time_hard_rows,
};
use rowpuzzle_compare::{Answer, Case, Kata, Outcome, Patience, Scope, Solution, Stopped, compare};

/// The counts for these numbers of calls. A negative one was stopped there.
fn counts(calls: [i64; 3]) -> [Option<Count>; 3] {
    calls.map(|calls| {
        Some(Count {
            calls: calls.unsigned_abs(),
            depth: 9,
            finished: calls > 0,
        })
    })
}

#[test]
fn the_rows_are_unsolvable_and_punish_a_search_that_forgets() {
    fn calls(at: i32, row: &[i32], path: u32) -> i64 {
        match row.get(at as usize) {
            Some(jump) if path >> at & 1 == 0 => {
                let path = path | 1 << at;
                1 + calls(at + jump, row, path) + calls(at - jump, row, path)
            }
            _ => 1,
        }
    }
    for (case, len) in hard_rows().iter().zip([10, 20, 30]) {
        assert_eq!(case.size(), len);
        assert_eq!(rowpuzzle::solvable(0, case.row()), Ok(false));
        assert!(!case.row()[..len - 1].contains(&0));
    }
    assert_eq!(
        hard_rows().map(|case| calls(0, case.row(), 0)),
        [33, 1777, 91849]
    );
}

#[test]
fn growth_is_named_only_where_the_counts_show_it() {
    for (calls, growth) in [
        ([17, 37, 59], Growth::Linear),
        ([8, 18, 29], Growth::Linear),
        ([33, 1777, 91849], Growth::Exponential),
        ([33, 1777, -50_000], Growth::Exponential),
        ([33, 1777, -1], Growth::Exponential),
        ([100, 3100, -1], Growth::Unknown),
        ([900, -1_000_000, -1_000_000], Growth::Exponential),
        ([100, 400, 900], Growth::Unknown),
        ([10_000, 160_000, 810_000], Growth::Unknown),
        ([1, 1, 1], Growth::Unknown),
        ([17, 37, -59], Growth::Unknown),
        ([-900, -900, -900], Growth::Unknown),
    ] {
        assert_eq!(Growth::of(&counts(calls)), growth, "{calls:?}");
    }
}

#[test]
fn a_time_is_the_quickest_rounds_and_a_hopeless_row_is_never_begun() {
    let mut cold = true;
    let times = time_hard_rows(|case, calls| {
        assert!(case.size() < 30);
        let warming = Duration::from_millis(5 * u64::from(std::mem::take(&mut cold)));
        Ok(warming + Duration::from_micros(1 << (case.size() * 3 / 2 - 15)) * calls)
    });
    let micros = times.map(|time| time.map(|seconds| (seconds * 1e6).round()));
    assert_eq!(micros, [Ok(1.0), Ok(32768.0), Err(Missing::TooSlow)]);
}

#[test]
fn the_first_row_is_timed_warm() {
    let mut made = 0;
    let times = time_hard_rows(|_, calls| {
        let each = if made < 5000 { 16 } else { 1 };
        made += calls;
        Ok(Duration::from_micros(each) * calls)
    });
    assert_eq!(times.map(|time| (time.unwrap() * 1e6).round()), [1.0; 3]);
}

#[test]
fn the_table_shows_what_was_measured() {
    let slow = Column {
        counts: counts([900, 800_000, -1_000_000]),
        seconds: [Ok(2.5e-6), Ok(0.0421), Err(Missing::TooSlow)],
        ..Column::new("lab/7/slow.c", None)
    };
    let wrong = Column {
        differs: Some(Case::new(1, vec![3, 1, 2, 0])),
        ..Column::new("lab/7/wrong.c", Some("It is wrong.\nAt length."))
    };
    let table = table(&Kata::Solvable.exercise(), &[slow, wrong]);
    let squeeze = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ");
    let lines = Vec::from_iter(table.lines().map(squeeze));
    for line in [
        "engine textbook slow.c wrong.c",
        "verdict pass pass pass fail",
        "calls, 10 squares - 17 900 -",
        "calls, 30 squares - 59 1,000,000+ -",
        "growth of calls - linear exponential -",
        "differs from slow.c on - - - 3 (1) 2 0",
        "wrong.c: It is wrong.",
    ] {
        assert!(lines.contains(&line.to_owned()), "{line}\n{table}");
    }
    for end in [" 2.5 us -", " 42 ms -", " too slow -"] {
        assert!(
            lines.iter().any(|line| line.ends_with(end)),
            "{end}\n{table}"
        );
    }
}

#[test]
fn headings_keep_as_many_folders_as_tell_them_apart() {
    let columns = ["lab/ann/a.c", "lab/bo/a.c", "lab/bo/a.c"].map(|name| Column::new(name, None));
    let table = table(&Kata::Squares.exercise(), &columns);
    assert_eq!(
        table.lines().next().unwrap().trim(),
        "ann/a.c   bo/a.c   bo/a.c"
    );
}

/// The answers of a solution that is wrong on just the cases that it is given a test for.
fn wrong_on(kata: Kata, is_wrong: fn(&Case) -> bool) -> Answers {
    struct Faulty(fn(&Case) -> bool);
    impl Solution for Faulty {
        fn ask(&mut self, cases: &[&Case], _: Patience) -> Result<Vec<Outcome>, Stopped> {
            let truth = |case: &Case| {
                rowpuzzle::solvable(case.start(), case.row()).unwrap() != self.0(case)
            };
            Ok(Vec::from_iter(cases.iter().map(|case| {
                Outcome::Returned(Answer::Truth(truth(case)).into())
            })))
        }
        fn restart(&mut self) -> bool {
            true
        }
        fn clock(&self) -> Duration {
            Duration::ZERO
        }
    }
    let scope = Scope::new(kata.exercise(), Vec::new());
    Answers::new(&scope, &compare(&mut Faulty(is_wrong), &scope))
}

#[test]
fn a_difference_is_the_shortest_row_that_both_take_and_only_one_gets_wrong() {
    let size = |one: &Answers, other: &Answers| Some(one.difference(other)?.case.size());
    let right = wrong_on(Kata::Solvable, |_| false);
    let short = wrong_on(Kata::Solvable, |case| case.size() == 3);
    let more = wrong_on(Kata::Jump, |case| matches!(case.size(), 3 | 5));
    let long = wrong_on(Kata::Solvable, |case| case.size() > 8);
    let zeros = wrong_on(Kata::RowPuzzle, |case| case.row().starts_with(&[0, 0]));
    assert_eq!([size(&short, &right), size(&right, &short)], [Some(3); 2]);
    assert_eq!(
        [size(&more, &short), size(&long, &right)],
        [Some(5), Some(9)]
    );
    assert_eq!([size(&short, &short), size(&zeros, &right)], [None; 2]);
}
