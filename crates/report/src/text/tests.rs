use serde_json::{Value, json};

use crate::report::{Feedback, Report, Verdict};

fn details(pairs: &[(&str, &str)]) -> Value {
    Value::from_iter(
        pairs
            .iter()
            .map(|(label, text)| json!({"label": label, "text": text})),
    )
}

fn crash(row: &str, line: u32) -> Value {
    json!({
        "severity": "failure", "fault": "crash", "cause": "out-of-range", "file": "p.py", "line": line,
        "message": format!("Your function crashed on the row {row}."),
        "witness": {"start": 0, "row": [2, 0], "expected": false, "got": null},
        "details": details(&[
            ("Expected", "False"), ("Got", "IndexError\nin go (p.py, line 2)"), ("Why", "A proof."),
            ("Printed", "at 0"), ("Calls", "A tree."), ("Step", "It fell."), ("Code", "2 | row[at]"),
            ("Cause", "It reads first. (out-of-range)"), ("Hint", "Check."), ("Try it", "go(row)"),
            ("Watch it", "rowpuzzle trace"),
        ]),
    })
}

fn report() -> Report {
    let mut first = crash("(2) 0", 2);
    first["example"] = crash("(1) 1 2 0", 2);
    let rule = json!({
        "severity": "failure", "fault": "rule", "cause": "no-loops", "file": "p.py", "line": 5,
        "message": "It has a loop. (Rule: no-loops.)", "details": details(&[("Hint", "Write it out.")]),
    });
    let report = json!({
        "format": 1, "submission": "p.py", "kata": "jump", "entry": "go(row)", "verdict": "fail", "cases": 999,
        "call": {"basis": "observed", "text": "go([1, 0])", "changes": ["main was set aside"]},
        "findings": [first, crash("(0)", 2), crash("(3) 0", 4), rule],
    });
    serde_json::from_value(report).unwrap()
}

#[test]
fn one_problem_is_told_and_the_others_are_named() {
    let expected = r#"FAIL p.py
Checked go(row) for the exercise "jump".
In our copy, main was set aside.

Problem (p.py, line 2): Your function crashed on the row (1) 1 2 0.
  Expected:  False
  Got:       IndexError
  Code:      2 | row[at]
  Step:      It fell.
  Hint:      Check.
  Printed:   at 0
  Try it:    go(row)
  Watch it:  rowpuzzle trace
             Add --html calls.html for a page.

Problem (p.py, line 4): It reads first.
Problem (p.py, line 5): It has a loop.
"#;
    assert_eq!(report().feedback(false), expected);
}

#[test]
fn the_verbose_report_has_everything() {
    let mut report = report();
    report.verbose = true;
    let text = report.feedback(false);
    let all = "999|as your program calls it|(2) 0|(1) 1 2 0|(3) 0|A proof.|A tree.|in go|(out-of-range)|Write it out.";
    assert!(all.split('|').all(|it| text.contains(it)), "{text}");
}

#[test]
fn the_level_tests_shows_no_row_verbose_or_not() {
    for verbose in [false, true] {
        let mut report = report();
        (report.shown, report.verbose) = (Feedback::Tests, verbose);
        let text = report.feedback(false);
        let hidden = "(2) 0|1 2 0|line 2|IndexError|reads first|at 0|trace";
        assert!(!hidden.split('|').any(|it| text.contains(it)), "{text}");
        assert!(text.contains("It has a loop.") && text.contains("go([1, 0])"));
    }
}

#[test]
fn the_ways_on_can_be_pasted() {
    let mut report = report();
    let ways = [
        ("Student", "Add:\ndef f():\n    pass"),
        ("Instructor", "Use:\n--call 'f()'"),
    ];
    report.verdict = Verdict::Unchecked;
    report.findings = serde_json::from_value(json!([{
        "severity": "note", "fault": "not-judged", "message": "No call.", "details": details(&ways),
    }]))
    .unwrap();
    let ending = "\nStudent: Add:\ndef f():\n    pass\n\nInstructor: Use:\n--call 'f()'\n";
    assert!(report.feedback(false).ends_with(ending));
}
