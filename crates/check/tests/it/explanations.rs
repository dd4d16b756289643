//! The line, the cause and the calls that a report gives.

use std::fs;

use rowpuzzle_check::{Checker, FaultKind, Finding, Report};
use serde_json::json;

use crate::samples::options;
use crate::support::{
    assert_all, check, finding, fixture, impatient, one_file, sample, table, tests_folder,
};

fn is_among(lines: &str, line: Option<u32>) -> bool {
    let line = line.map_or("none".to_owned(), |it| it.to_string());
    lines.split(',').any(|one| one == line)
}

pub fn needs_a_line(finding: &&Finding) -> bool {
    matches!(
        finding.fault,
        FaultKind::WrongAnswer | FaultKind::MutatedInput
    )
}

/// Whether a sample's wrong answers and changed rows are at the lines in fixtures/lines.tsv: the
/// faulty statement or its test, or else the one known line that the fault gives a wrong value, or none.
pub fn has_its_lines(sample: &str, report: &Report) -> bool {
    let rows = table("lines.tsv");
    rows.iter().filter(|row| row[0] == sample).all(|row| {
        let mut findings = report.findings.iter().filter(needs_a_line);
        findings.all(|it| is_among(&row[1], it.line) || is_among(&row[2], it.line))
    })
}

#[test]
fn each_case_gets_its_cause_and_its_line() {
    let folder = tests_folder().join("fixtures/explanations");
    let rows = table("explanations/manifest.tsv");
    assert_eq!(fs::read_dir(folder).unwrap().count(), rows.len() + 1);
    let checker = Checker::for_class(impatient());
    assert_all(rows, |row| {
        let [case, kata, verdict, fault, cause, lines, says, _] = &row[..] else {
            panic!("{row:?}")
        };
        let submission = sample(&format!("../fixtures/explanations/{case}"));
        let reports = checker.with(options(kata, "-")).check(&submission);
        let [report] = &reports[..] else {
            panic!("{reports:?}")
        };
        let fits = |finding: &Finding| {
            let has = |name: &str| finding.cause.as_deref() == Some(name);
            (fault == "any" || json!(finding.fault) == *fault)
                && (cause == "any"
                    || cause
                        .strip_prefix('!')
                        .map_or(has(cause), |name| !has(name)))
                && (lines == "-" || is_among(lines, finding.line))
        };
        let text = report.text(false);
        let is_said = |words: &str| match words.strip_prefix('!') {
            Some(words) => !text.contains(words),
            None => words == "-" || text.contains(words),
        };
        match json!(report.verdict) == *verdict
            && says.split('|').all(is_said)
            && (fault == "-" || report.findings.iter().any(fits))
        {
            true => Ok(()),
            false => Err(format!("expected {row:?}, got\n{text}")),
        }
    });
}

#[test]
fn a_finding_keeps_the_calls() {
    let report = check(&sample("py-commits-to-right"), impatient());
    let finding = finding(&report, FaultKind::WrongAnswer);
    let call = |depth, square, line| json!({"depth": depth, "square": square, "line": line, "result": false});
    assert_eq!(
        json!(finding.trace),
        json!([call(0, 0, 12), call(1, 2, 12), call(2, 3, 15)])
    );
    let text = report.text(false);
    for words in [
        "On square 2 your function went right, got False, and returned at line 12. It never tried left, to square 1, which wins.",
        "12 | return move(row, right, history)",
    ] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_loop_that_only_prepares_is_not_told_about_moves() {
    let checker = Checker::new(impatient());
    let is_told = |submission| {
        checker.check(&submission)[0]
            .text(false)
            .contains("two moves")
    };
    assert!(is_told(sample("py-loop-over-directions")));
    let prepares =
        fixture("mutation/with_set.py").replace("seen = set()", "seen = {one for one in []}");
    assert!(!is_told(one_file("row_puzzle.py", &prepares)));
}
