//! What is chosen, and what the student is told.

use rowpuzzle_check::{
    Checker, FaultKind, Options, Report, Severity, SourceFile, Submission, Verdict, companions,
};
use rowpuzzle_exercise::{Kata, Rule};
use serde_json::json;

use crate::support::{check, failures, finding, fixture, one_file, sample};

#[track_caller]
fn assert_says(folder: &str, phrases: &[&str]) {
    let text = check(&sample(folder), Options::default()).text(false);
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

#[test]
fn a_wrong_answer_has_the_contracts_fields_and_reads_back() {
    let report = check(&sample("java-never-enters-square-zero"), Options::default());
    let value = json!(report);
    let head = ["format", "language", "kata", "entry", "verdict"].map(|field| &value[field]);
    assert_eq!(
        json!(head),
        json!([1, "java", "solvable", "Q1.Solvable(int, int[])", "fail"])
    );
    assert_eq!(
        value["findings"][0]["witness"],
        json!({"start": 1, "row": [3, 1, 2, 0], "expected": true, "got": false})
    );
    assert_eq!(serde_json::from_value::<Report>(value).unwrap(), report);
    assert!(
        report
            .text(false)
            .contains("System.out.println(Q1.Solvable(1, new int[] {3, 1, 2, 0}));")
    );
    assert!(report.text(true).contains('\x1b') && !report.text(false).contains('\x1b'));
}

#[test]
fn the_text_teaches() {
    assert_says(
        "py-any-zero-wins",
        &[
            "(0) 0",
            "Code:      6 | if size == 0:",
            "as if every 0 were the goal",
            "print(row_puzzle([0, 0]))",
        ],
    );
    assert_says(
        "py-marks-left-behind",
        &["Before:    [0, 0]", "After:     [-1, 0]", "print(row)"],
    );
    assert_says("c-squares-newline", &[r#""1\n""#, "19 | putchar"]);
    assert_says("java-squares-trailing-comma", &[r#""1,·""#]);
    assert_says(
        "java-squares-pasted-spaces",
        &["non-breaking space", "<U+00A0>", "Pasted.java, line"],
    );
    assert_says(
        "py-bad-indent",
        &["row_puzzle.py, line 6", "IndentationError"],
    );
    assert_says(
        "c-forgets-return",
        &["lucky.c, line 9", "without returning a value"],
    );
}

#[test]
fn each_distinct_fault_gets_a_finding() {
    let causes = |folder| {
        let report = check(&sample(folder), Options::default());
        failures(&report)
            .iter()
            .map(|finding| finding.cause.clone().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        causes("py-two-misconceptions"),
        ["overshoot-wins", "right-only"]
    );
    assert_eq!(
        causes("py-set-default"),
        ["state-between-calls", "no-mutable-defaults"]
    );
}

#[test]
fn leaking_state_lists_the_calls_that_must_come_first() {
    let report = check(&sample("py-set-default"), Options::default());
    assert_eq!(
        json!(report.findings[0].witness)["earlier"],
        json!([{"start": 0, "row": [1, 0]}])
    );
}

#[test]
fn a_file_with_two_katas_gets_two_results_and_entry_overrides_the_choice() {
    let submission = one_file("lab.py", &fixture("two_katas.py"));
    let results = |options| {
        let reports = Checker::new(options).check(&submission);
        reports
            .into_iter()
            .map(|report| (report.kata.unwrap(), report.verdict))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        results(Options::default()),
        [(Kata::Jump, Verdict::Pass), (Kata::Squares, Verdict::Pass)]
    );
    assert_eq!(
        results(Options {
            entry: Some("lazy_jump".into()),
            ..Options::default()
        }),
        [(Kata::Jump, Verdict::Fail)]
    );
    assert_eq!(
        results(Options {
            entry: Some("write_squares".into()),
            ..Options::default()
        }),
        [(Kata::Squares, Verdict::Pass)]
    );
}

#[test]
fn a_waived_rule_is_not_checked_and_a_doubtful_one_is_a_note() {
    let waiving = Options {
        waive: vec![Rule::NoLoops],
        ..Options::default()
    };
    assert_eq!(
        check(&sample("py-loop-over-directions"), waiving).findings,
        []
    );
    let report = check(&sample("py-closure-and-wrapper-loop"), Options::default());
    assert_eq!(finding(&report, FaultKind::Rule).severity, Severity::Note);
}

#[test]
fn a_submission_without_code_says_what_to_hand_in() {
    let report = check(&one_file("answer.pdf", ""), Options::default());
    assert_eq!(
        (report.verdict, &report.language, report.kata),
        (Verdict::Unchecked, &None, None)
    );
    assert!(report.findings[0].message.contains("answer.pdf"));
}

#[test]
fn companions_stay_beside_the_file() {
    let text =
        "#include \"puzzle.h\"\n#include \"../marks.h\"\n#include \"/etc/x.h\"\n#include <set>\n";
    let names = companions(&SourceFile {
        name: "main.cpp".into(),
        bytes: text.into(),
    });
    assert_eq!(names, ["puzzle.c", "puzzle.cc", "puzzle.cpp", "puzzle.h"]);
}

#[test]
fn code_that_is_too_new_for_the_toolchain_is_not_failed() {
    for (name, needs) in [
        ("Patterns.java", "needs a newer JDK"),
        ("nested_quotes.py", "needs Python 3.12"),
    ] {
        let report = check(&one_file(name, &fixture(name)), Options::default());
        let text = report.text(false);
        assert!(
            report.verdict == Verdict::Pass
                || report.verdict == Verdict::Unchecked && text.contains(needs),
            "{text}"
        );
    }
}

#[test]
fn a_guessed_function_gives_way_only_with_a_note() {
    assert_says("java-squares-shown", &["Ex.squareSeq(", "--entry "]);
    assert_says("java-jump-in-three-parts", &["P.play("]);
}

#[test]
fn what_was_not_judged_is_explained() {
    assert_says(
        "py-unknown-extra",
        &["Called by a guess: hop(", "--call 'hop("],
    );
    assert_says("java-marks-in-a-field", &["PASS", "field visited"]);
    assert_says("cpp-draws-in-main", &["main was left out", "drawLine"]);
}

#[test]
fn a_named_file_may_hold_only_the_program() {
    let submission = Submission {
        main: Some("app.cpp".to_owned()),
        ..sample("cpp-solver-in-header-beside")
    };
    let report = check(&submission, Options::default());
    assert_eq!(report.verdict, Verdict::Pass, "{}", report.text(false));
}

#[test]
fn the_crash_that_is_shown_is_not_one_that_a_guess_caused() {
    let report = check(
        &sample("py-visited-list-then-real-crash"),
        Options::default(),
    );
    assert!(report.text(false).contains("TypeError"));
    assert!(!report.text(false).contains("AttributeError"));
}
