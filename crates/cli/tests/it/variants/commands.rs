//! The commands that judge no solution.

use std::fs;

use super::{json, with_variant};
use crate::support::{Outcome, run_in};

fn under(variant: &str, line: &str) -> Outcome {
    let args = Vec::from_iter(line.split(' ').chain(["--settings", "v.toml"]));
    run_in(with_variant(variant).path(), &args)
}

#[track_caller]
fn assert_refused(variant: &str, line: &str, said: &str) {
    let outcome = under(variant, line);
    assert!(
        outcome.status == 2 && outcome.stderr.contains(said),
        "{outcome:?}"
    );
}

#[test]
fn where_any_zero_wins_a_row_need_not_end_in_zero() {
    let folder = with_variant("goal = 'any-zero'\nanswer = 'fewest-moves'");
    fs::write(folder.path().join("rows"), "1 0 5\n1 (1) 1\n").unwrap();
    let solved = json(folder.path(), &["solve", "--file", "rows"]);
    assert_eq!([&solved[0]["answer"], &solved[1]["answer"]], [1, -1]);
    assert_refused("edges = 'wrap'", "solve 1 0 5", "must hold 0");
    assert_refused(
        "goal = 'any-zero'",
        "solve 1 0 5 --start 3",
        "outside the row",
    );
}

#[test]
fn a_trace_goes_round_a_ring() {
    let traced = under("edges = 'wrap'", "trace 1 3 0").stdout;
    assert!(
        traced.contains("right 3 to square 1: already visited"),
        "{traced}"
    );
    assert!(traced.contains("left 1 to square 2: the goal"), "{traced}");
}

#[test]
fn generated_rows_grant_the_wish_under_the_variant() {
    let folder = with_variant("edges = 'wrap'\nanswer = 'count-paths'");
    let solved = |wish: &str| {
        let line = format!("generate --settings v.toml --length 12 --count 10 --seed 2 {wish}");
        let rows = run_in(folder.path(), &Vec::from_iter(line.split(' '))).stdout;
        let solved = json(
            folder.path(),
            &Vec::from_iter(["solve"].into_iter().chain(rows.lines())),
        );
        assert_eq!(solved.len(), 10);
        solved.into_iter()
    };
    assert!(solved("--unsolvable").all(|one| one["answer"] == 0));
    assert!(solved("--unique").all(|one| one["answer"] == 1));
    assert!(solved("--min-moves 6").all(|one| one["path"].as_array().unwrap().len() > 6));
}

#[test]
fn what_cannot_be_done_is_refused_with_the_reason() {
    let long = format!("solve {}0", "1 ".repeat(40));
    assert_refused("answer = 'count-paths'", &long, "the limit is 40 squares");
    assert_refused("edges = 'wrap'", "generate --length 201", "at most 200");
    assert_refused(
        "edges = 'wrap'",
        "generate --length 3 --count 100",
        "found only",
    );
    assert_refused("edges = 'ring'", "solve 1 0", "`wall` or `wrap`");
    assert_refused("answer = 'squares'", "solve 1 0", "unknown variant");
    assert_refused(
        "goal = 'any-zero'\ninner-zeros = false",
        "solve 1 0",
        "inner-zeros",
    );
    assert_refused(
        "edges = 'wrap'",
        "tests --kata squares --as c",
        "has no row",
    );
}

#[test]
fn a_handout_written_again_keeps_what_was_edited() {
    let folder = with_variant("");
    let write = || {
        run_in(
            folder.path(),
            &["handout", "--language", "c", "--output", "."],
        )
    };
    assert_eq!(write().status, 0);
    fs::write(folder.path().join("handout.md"), "mine").unwrap();
    assert_eq!(write().stderr.matches("is kept as").count(), 1);
    assert_eq!(
        fs::read_to_string(folder.path().join("handout.md.old")).unwrap(),
        "mine"
    );
}
