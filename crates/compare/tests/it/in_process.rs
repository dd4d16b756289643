use std::collections::HashSet;

use rowpuzzle::Puzzle;
use rowpuzzle_compare::{Agreement, Case, Crash, CrashKind, Kata, Notation, Reply, in_process};

/// A right search, except that it takes only the moves that `allowed` accepts.
fn search(
    at: i64,
    row: &[i32],
    seen: &mut HashSet<i64>,
    allowed: &dyn Fn(i64, i64) -> bool,
) -> bool {
    let last = row.len() as i64 - 1;
    if at == last {
        return true;
    }
    if !(0..last).contains(&at) || !seen.insert(at) {
        return false;
    }
    let step = i64::from(row[at as usize]);
    [at + step, at - step]
        .into_iter()
        .any(|to| allowed(at, to) && search(to, row, seen, allowed))
}

fn right(start: usize, row: &[i32]) -> bool {
    search(start as i64, row, &mut HashSet::new(), &|_, _| true)
}

fn answers(kata: Kata, mut solve: impl FnMut(usize, &mut Vec<i32>) -> bool) -> Agreement {
    in_process(kata, &[], Notation::Java, |start, row| {
        Reply::Answer(solve(start, row))
    })
}

fn differs(agreement: Agreement) -> (String, Case) {
    match agreement {
        Agreement::Differs { report, case } => (report, case),
        other => panic!("expected a fault, got {other:?}"),
    }
}

#[track_caller]
fn assert_named(
    kata: Kata,
    cause: &str,
    len: usize,
    solve: impl FnMut(usize, &mut Vec<i32>) -> bool,
) {
    let (report, case) = differs(answers(kata, solve));
    assert!(report.contains(&format!("({cause})")), "{report}");
    assert_eq!(case.size(), len, "{report}");
}

#[test]
fn a_right_solution_agrees_after_the_examples_and_rows_up_to_thirty() {
    let mut asked = Vec::new();
    let agreement = answers(Kata::Solvable, |start, row| {
        asked.push(Case::new(start, row.clone()));
        right(start, row)
    });
    assert_eq!(agreement, Agreement::Agrees { cases: asked.len() });
    let examples = Kata::Solvable.exercise().examples();
    assert!(examples.iter().all(|example| asked.contains(example)));
    assert_eq!(asked.last().unwrap().size(), 30);
}

#[test]
fn misconceptions_are_named_with_their_shortest_row() {
    let with = |allowed: fn(i64, i64) -> bool| {
        move |start: usize, row: &mut Vec<i32>| {
            search(start as i64, row, &mut HashSet::new(), &allowed)
        }
    };
    assert_named(Kata::Solvable, "right-only", 4, with(|at, to| to > at));
    assert_named(Kata::Solvable, "skips-square-zero", 4, with(|_, to| to > 0));
    assert_named(Kata::Solvable, "ignores-start", 2, |_, row| right(0, row));
    assert_named(Kata::RowPuzzle, "any-zero-wins", 2, |_, row| {
        let reached = Puzzle::new(0, row).unwrap().reachable();
        reached.iter().any(|&at| row[at] == 0)
    });
    assert_named(Kata::Solvable, "overshoot-wins", 2, |start, row| {
        let reached = Puzzle::new(start, row).unwrap().reachable();
        reached
            .iter()
            .any(|&at| at + row[at] as usize >= row.len() - 1)
    });
    let mut seen = HashSet::new();
    assert_named(Kata::Solvable, "state-between-calls", 2, |start, row| {
        search(start as i64, row, &mut seen, &|_, _| true)
    });
}

#[test]
fn no_misconception_is_named_where_none_fits() {
    let mut coin = 1_u64;
    let random = answers(Kata::Solvable, |_, _| {
        coin = coin.wrapping_mul(6364136223846793005).wrapping_add(1);
        coin >> 63 == 1
    });
    for agreement in [
        answers(Kata::Solvable, |_, _| false),
        answers(Kata::RowPuzzle, |_, _| true),
        answers(Kata::RowPuzzle, |_, row| row.len() == 1),
        random,
    ] {
        let (report, _) = differs(agreement);
        assert!(!report.contains("Cause"), "{report}");
    }
}

#[test]
fn a_limit_on_moves_is_found_at_the_shortest_length_that_shows_it() {
    for limit in [6, 10, 20] {
        let (report, case) = differs(answers(Kata::Solvable, |start, row| {
            Puzzle::new(start, row)
                .unwrap()
                .shortest_path()
                .is_some_and(|path| path.len() <= limit + 1)
        }));
        assert_eq!(case.size(), limit + 2, "{report}");
    }
}

#[test]
fn a_fault_with_two_digit_values_shrinks_below_seven_squares() {
    let (_, case) = differs(answers(Kata::Solvable, |start, row| {
        right(
            start,
            &row.iter()
                .map(|&value| if value > 9 { value / 10 } else { value })
                .collect::<Vec<_>>(),
        )
    }));
    assert!(case.size() <= 3, "{case}");
}

#[test]
fn a_solution_that_takes_four_to_the_n_calls_agrees() {
    fn within(moves: usize, at: i64, row: &[i32]) -> bool {
        let last = row.len() as i64 - 1;
        at == last
            || (moves > 0
                && (0..last).contains(&at)
                && [1, -1, 1, -1]
                    .iter()
                    .any(|sign| within(moves - 1, at + sign * i64::from(row[at as usize]), row)))
    }
    let agreement = answers(Kata::Solvable, |start, row| {
        within(row.len(), start as i64, row)
    });
    assert!(
        matches!(agreement, Agreement::Agrees { cases: 50_000.. }),
        "{agreement:?}"
    );
}

#[test]
fn a_changed_row_fails_only_where_the_kata_forbids_it() {
    let spoiling = |start: usize, row: &mut Vec<i32>| {
        let answer = right(start, row);
        row[0] = -1;
        answer
    };
    assert!(matches!(
        answers(Kata::Solvable, spoiling),
        Agreement::Agrees { .. }
    ));
    let (report, case) = differs(answers(Kata::RowPuzzle, spoiling));
    assert_eq!(case.row(), [0]);
    assert!(
        report.contains("After:     [-1]") && report.contains("Also:"),
        "{report}"
    );
}

fn has_cycle(case: &Case) -> bool {
    fn longer_than(moves: usize, at: i64, row: &[i32]) -> bool {
        let step = |at: i64| i64::from(row[at as usize]);
        (0..row.len() as i64 - 1).contains(&at)
            && (moves == 0
                || [1, -1]
                    .iter()
                    .any(|sign| longer_than(moves - 1, at + sign * step(at), row)))
    }
    longer_than(case.size(), case.start() as i64, case.row())
}

fn giving_up(call: Reply, when: fn(&Case) -> bool) -> Agreement {
    in_process(Kata::Solvable, &[], Notation::Java, |start, row| {
        if when(&Case::new(start, row.clone())) {
            call.clone()
        } else {
            Reply::Answer(right(start, row))
        }
    })
}

#[test]
fn overflow_on_a_cycle_fails_but_a_shallow_stack_does_not() {
    let overflow = Reply::Crash(Crash::new(
        CrashKind::StackOverflow,
        "java.lang.StackOverflowError",
    ));
    let (report, case) = differs(giving_up(overflow.clone(), has_cycle));
    assert_eq!(case.row(), [1, 1, 0]);
    assert!(
        report.contains("endless-cycle") && report.contains("StackOverflowError"),
        "{report}"
    );
    assert!(matches!(
        giving_up(overflow, |case| case.size() > 15),
        Agreement::Agrees { .. }
    ));
}

#[test]
fn a_hang_fails_only_on_a_row_of_up_to_ten_squares() {
    let (report, _) = differs(giving_up(Reply::Hung, has_cycle));
    assert!(report.contains("did not finish"), "{report}");
    // The examples would hang too, but they are not the shortest rows that do.
    let (_, case) = differs(giving_up(Reply::Hung, |case| case.size() >= 3));
    assert_eq!(case.size(), 3);
    assert!(matches!(
        giving_up(Reply::Hung, |case| case.size() > 10),
        Agreement::Agrees { .. }
    ));
    assert_eq!(
        giving_up(Reply::Abort, |case| case.size() == 3),
        Agreement::Aborted
    );
}
