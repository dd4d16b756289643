//! `rowpuzzle solve`. The forms of row text are tested in `crates/rowtext`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{command, run, run_in, run_into_closed_pipe, run_with_input};

const FROM_INPUT: &[&str] = &["solve", "--file", "-"];

/// The start and row of each answer.
fn rows_read(args: &[&str]) -> Value {
    let outcome = run(&[&["solve", "--format", "json"], args].concat());
    assert_eq!(outcome.stderr, "");
    let answers = outcome.stdout.lines().map(serde_json::from_str::<Value>);
    answers
        .map(Result::unwrap)
        .map(|answer| json!([answer["start"], answer["row"]]))
        .collect()
}

#[test]
fn json_has_a_path_or_the_reachable_squares() {
    let outcome = run(&["solve", "--format", "json", "3 2 1 3 0", "3 (1) 2 0"]);
    let expected = [
        r#"{"start":0,"row":[3,2,1,3,0],"solvable":false,"path":null,"reachable":[0,3]}"#,
        r#"{"start":1,"row":[3,1,2,0],"solvable":true,"path":[1,0,3]}"#,
    ];
    assert_eq!(outcome.stdout.lines().collect::<Vec<_>>(), expected);
    assert_eq!(outcome.status, 1);
}

#[test]
fn the_shared_cases_get_their_exit_status() {
    let cases = include_str!("../../../core/tests/cases.tsv").lines();
    for case in cases.filter(|line| !line.starts_with('#')) {
        let [name, start, row, result, _] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not a case: {case}");
        };
        let row = format!("[{}]", if row == "-" { "" } else { row });
        let outcome = run(&["solve", &row, "--start", start]);
        let status = match result {
            "solvable" => 0,
            "unsolvable" => 1,
            _ => 2,
        };
        assert_eq!(outcome.status, status, "{name}: {outcome:?}");
        assert_eq!(outcome.stdout.is_empty(), status == 2, "{name}");
    }
}

#[test]
fn single_numbers_join_and_longer_arguments_stand_alone() {
    assert_eq!(
        rows_read(&["2", "(1)", "0", "1,0", "[3,", "1,", "0]", "--start", "1"]),
        json!([[1, [2, 1, 0]], [1, [1, 0]], [1, [3, 1, 0]]])
    );
    assert_eq!(rows_read(&["Start:", "1", "0"]), json!([[0, [1, 0]]]));
    assert_eq!(
        rows_read(&["1 0\n2 0\n"]),
        json!([[0, [1, 0]], [0, [2, 0]]])
    );
}

#[test]
fn bad_arguments_say_what_and_where() {
    for (args, words) in [
        (&["3", "-1", "0"][..], "position 1 holds -1"),
        (&["3", "x", "0"], r#"in "3 x 0", column 3: "x""#),
        (&["-1,2,0", "--start", "1"], "position 0 holds -1"),
        (&["1 0", "--explain", "--format", "json"], "--explain"),
        (&["hello"], "not a number"),
        (&["3", "", "0"], "an argument is empty"),
        (&[","], "holds no numbers"),
        (&["1 0", "--start", "-1"], "start -1 is outside"),
        (&["Cargo.toml"], "--file"),
        (&["--file", "absent.txt"], "cannot read absent.txt"),
        (&["--file", "src"], "cannot read src"),
        (&[], "holds no rows"),
    ] {
        let outcome = run(&[&["solve"], args].concat());
        assert_eq!((outcome.status, outcome.stdout.as_str()), (2, ""));
        assert!(outcome.stderr.contains(words), "{args:?}: {outcome:?}");
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("r.csv"), "a,b\n1,0\n1,,0\n2,0").unwrap();
    let outcome = run_in(folder.path(), &["solve", "--file", "r.csv"]);
    assert_eq!(
        outcome.stdout,
        "(1) 0: solvable, path 0 1\n(2) 0: not solvable, reaches 0\n"
    );
    let messages: Vec<_> = outcome.stderr.lines().collect();
    assert!(messages[0].starts_with("rowpuzzle: note: r.csv, line 1: skipped"));
    assert!(messages[1].starts_with("rowpuzzle: error: r.csv, line 3, column 3: "));
    assert_eq!((messages.len(), outcome.status), (2, 2));
}

#[test]
fn a_title_does_not_change_the_status_unless_it_is_all_there_is() {
    assert_eq!(run_with_input(&["solve"], "Week 3\n1 0\n").status, 0);
    assert_eq!(run_with_input(FROM_INPUT, "Week 3\n").status, 2);
}

#[test]
fn a_long_row_is_shortened_for_people_only() {
    let row = "1 ".repeat(999) + "0";
    let line = run_with_input(FROM_INPUT, &row).stdout;
    assert!(line.contains("9 ... 980 more ... 990") && line.len() < 200);
    let json = run_with_input(&["solve", "--format", "json"], &row).stdout;
    let answer: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(answer["path"], json!((0..1000).collect::<Vec<_>>()));
}

#[test]
fn each_answer_arrives_before_the_next_row_is_sent() {
    let mut solve = command(FROM_INPUT);
    solve.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = solve.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (row, answer) in [("0\n", "(0): solv"), ("2 0\r\n\r\n# next\n", "(2) 0: not")] {
        input.write_all(row.as_bytes()).unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(answer));
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_row_over_the_limit_is_refused_and_the_next_is_answered() {
    let mut solve = command(FROM_INPUT);
    solve.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = solve.stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let million = "1 ".repeat(1_000_000);
    for _ in 0..100 {
        input.write_all(million.as_bytes()).unwrap();
    }
    input.write_all(b"0\n1 0\n").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.contains("line 1, column 200000001: the row is too long"));
    assert_eq!(output.stdout, b"(1) 0: solvable, path 0 1\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_row_too_long_for_the_memory_is_an_error_and_no_crash() {
    use crate::support::{EXECUTABLE, finish};

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "1 ".repeat(10_000_000) + "0\n1 0\n").unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"ulimit -v 150000 && exec "$@""#, "sh", EXECUTABLE]);
    let outcome = finish(shell.args(["solve", "--file"]).arg(file.path()));
    assert!(outcome.stderr.contains("memory available"), "{outcome:?}");
    assert_eq!(outcome.stdout, "(1) 0: solvable, path 0 1\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for format in ["text", "json"] {
        // Long enough to fail in the middle of an answer.
        let row = "1 ".repeat(15_000) + "0";
        let outcome = run_into_closed_pipe(&["solve", "--format", format, &row]);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (141, ""));
    }
}
