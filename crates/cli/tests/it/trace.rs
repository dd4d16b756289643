use std::fs;
use std::path::Path;

use crate::support::{Outcome, run, run_in, run_into_closed_pipe};

/// A row whose search makes this many calls.
fn chain(calls: usize) -> String {
    "1 ".repeat(calls - 1) + "0"
}

#[test]
fn follows_the_jump_handouts_failing_search() {
    let outcome = run(&["trace", "3", "2", "1", "3", "0"]);
    let expected = "\
(3) 2 1 3 0
start on square 0: mark it      (-1)  2   1   3   0
  right 3 to square 3: mark it   -1   2   1 (-1)  0
    right 3 to 6: off the row
    left 3 to square 0: already visited
  square 3 is a dead end: back out to 0
  left 3 to -3: off the row
square 0 is a dead end: give up
Not solvable, after 5 calls.
";
    assert_eq!((outcome.status, &*outcome.stdout), (1, expected));
}

#[test]
fn takes_a_start_either_way() {
    let outcome = run(&["trace", "3 (1) 2 0"]);
    assert_eq!(outcome, run(&["trace", "3", "1", "2", "0", "--start", "1"]));
    assert_eq!(outcome.status, 0);
    assert!(outcome.stdout.contains("start on square 1"));
}

#[test]
fn handles_one_square_inner_zeros_and_the_largest_value() {
    assert!(
        run(&["trace", "0"])
            .stdout
            .ends_with("Solvable, after 1 call.\n")
    );
    assert!(
        run(&["trace", "1 0 0"])
            .stdout
            .contains("square 1 is a dead end")
    );
    let far = run(&["trace", "1 2147483647 0"]).stdout;
    assert!(far.contains("to 2147483648: off the row"), "{far}");
    assert!(far.contains("to -2147483646: off the row"), "{far}");
}

#[test]
fn traces_the_good_rows_among_several() {
    let outcome = run(&["trace", "1 0", "1 -1 0", "2 0"]);
    assert_eq!(outcome.status, 2);
    assert!(
        outcome
            .stdout
            .contains("Solvable, after 2 calls.\n\n(2) 0\n")
    );
    assert!(outcome.stderr.contains("-1"), "{}", outcome.stderr);
    assert_eq!(run(&["trace"]).status, 2);
    assert_eq!(run_into_closed_pipe(&["trace", "1 0", "1 0"]).stderr, "");
}

#[test]
fn refuses_one_call_over_the_limit() {
    assert_eq!(run(&["trace", &chain(1000)]).status, 0);
    for calls in [1001, 50_000] {
        let outcome = run(&["trace", &chain(calls)]);
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""));
        assert!(outcome.stderr.contains("the limit is 1000 calls"));
    }
}

#[test]
fn a_refused_page_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let trace = |row: &str, page| run_in(folder.path(), &["trace", row, "--html", page]);
    let page = || fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert_eq!(
        trace(&chain(200), "page.html").stdout,
        "Solvable, after 200 calls.\n"
    );
    let first = page();
    let outcome = trace(&chain(201), "page.html");
    assert_eq!(outcome.status, 2);
    assert!(outcome.stderr.contains("the limit is 200 squares"));
    assert_eq!(page(), first);
    assert!(
        trace("1 0", "absent/page.html")
            .stderr
            .contains("absent/page.html")
    );
}

/// `trace --solution` on one of the checker's own test cases.
fn trace_solution(case: &str) -> Outcome {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../check/tests");
    run_in(&folder, &["trace", "--solution", case])
}

#[test]
fn a_solutions_calls_are_printed_in_each_compiled_language() {
    for (case, end) in [
        (
            "java-assigns-in-test",
            "\
(1) 0
start on square 0: returns false at line 15   <- goes wrong here
  right to square 1: returns true at line 9

On square 0 your function went right and got true. That is enough to win, but it did not count, and it returned false. A small change to line 13 puts it right.
  Puzzle.java, line 13: if (ok = false)
Wrong: it returned false, and the answer is true.
",
        ),
        (
            "c-static-local",
            "\
It read seen, which has outlived the earlier call.
  puzzle.c, line 12: static int seen[1000];
An earlier call was made first, on the row (1) 0. Wrong: it returned false, and the answer is true.
",
        ),
        ("cpp-lambda-and-for-or", "\
(1) 0
start on square 0: returns false at line 10   <- goes wrong here
  right to square 1: returns true at line 10
  left to -1, off the row: returns false at line 7

On square 0 your function went right and got true. That is enough to win, but it did not count, and it returned false. A small change to line 12 puts it right.
  p.cpp, line 12: && self(self, at - row[at]);
Wrong: it returned false, and the answer is true.
"),
    ] {
        let outcome = trace_solution(&format!("fixtures/explanations/{case}"));
        assert!(outcome.status == 1 && outcome.stdout.ends_with(end), "{outcome:?}");
    }
}

#[test]
fn a_solution_that_its_main_prepares_is_traced() {
    let outcome = trace_solution("samples/java-main-makes-marks-faulty");
    assert_eq!(outcome.status, 1);
    assert!(outcome.stdout.contains("never tried left"), "{outcome:?}");
}

#[test]
fn a_run_that_check_fails_is_never_called_right() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../check/tests/samples");
    for (sample, row, words) in [
        ("py-none-for-false", "3 1 2 3 0", "Wrong: it returned None"),
        ("py-set-default", "1 0", "An earlier call was made first"),
    ] {
        let outcome = run_in(&folder, &["trace", row, "--solution", sample]);
        assert!(
            outcome.status == 1 && outcome.stdout.contains(words),
            "{outcome:?}"
        );
    }
}
