//! The tests and the mark, as text for a student.

use std::collections::BTreeSet;

use rowpuzzle_exercise::{Group, Kata, Test, TestResult};

use crate::graded::Graded;
use crate::report::{Feedback, Report};

impl Graded {
    /// What follows one exercise's findings: a line a test, with its points if there is a mark.
    pub(crate) fn test_lines(&self) -> String {
        let (report, kata) = (&self.report, self.report.kata);
        let Some(marks) = &self.marks else {
            return results(report);
        };
        let Some(score) = marks.score else {
            return "\nNo mark was given. This is not a zero.\n".to_owned();
        };
        let mut text = format!("\nMark: {score} of {}\n", marks.max_score);
        for it in &marks.lines {
            let points = format!("{:>5} of {:<6}", it.score, it.max_score);
            text += &line(it.passed, it.test, it.group, kata, &points);
        }
        if let Some(rounding) = marks.rounding {
            text += &format!("  {:<33}{rounding:>+5}\n", "Rounding");
        }
        // A group with no weight has no lines, but its tests still decide the verdict.
        for it in &report.tests {
            if !it.passed && marks.lines.iter().all(|line| line.group != it.group) {
                text += &line(false, Some(it.name), it.group, kata, "    0 of 0     ");
            }
        }
        text + &String::from_iter(marks.reasons.iter().map(|reason| format!("{reason}\n")))
    }
}

/// The name of a test with its group, as `cycles, short rows`, or else of a group.
pub(crate) fn title(test: Option<Test>, group: Group, kata: Option<Kata>) -> String {
    let group = group.title(kata);
    match test {
        None => group.to_owned(),
        Some(Test::Examples) => Test::Examples.to_string(),
        Some(test) => format!("{test}, {}", group.to_lowercase()),
    }
}

/// A failed test says what it wants of a solution.
fn line(passed: bool, test: Option<Test>, group: Group, kata: Option<Kata>, mark: &str) -> String {
    let result = if passed { "pass" } else { "FAIL" };
    let mut line = format!("  {result} {:<28}{mark}", title(test, group, kata));
    if let Some(test) = test.filter(|_| !passed) {
        line += &format!("wanted: {}", test.description());
    }
    format!("{}\n", line.trim_end())
}

/// With no mark: a line a test where that is all the feedback, and else a line for each result.
fn results(report: &Report) -> String {
    let (tests, kata) = (&report.tests, report.kata);
    if report.shown == Feedback::Tests && !tests.is_empty() {
        let lines = (tests.iter()).map(|it| line(it.passed, Some(it.name), it.group, kata, ""));
        return format!("\nTests:\n{}", String::from_iter(lines));
    }
    let (mut failed, mut passed) = (Vec::new(), Vec::new());
    for name in BTreeSet::from_iter(tests.iter().map(|it| it.name)) {
        let all = tests.iter().filter(|it| it.name == name);
        match all.partition::<Vec<&TestResult>, _>(|it| it.passed) {
            (_, fails) if fails.is_empty() => passed.push(name.to_string()),
            (passes, _) if passes.is_empty() => failed.push(name.to_string()),
            (_, fails) => {
                let group = fails[0].group.title(kata).to_lowercase();
                failed.push(format!("{name} ({group})"));
            }
        }
    }
    let (failed, passed) = (failed.join(", "), passed.join(", "));
    match (&*failed, &*passed) {
        ("", _) => String::new(),
        (_, "") => "\nEvery test failed.\n".to_owned(),
        _ if report.verbose => format!("\nTests failed: {failed}\nTests passed: {passed}\n"),
        _ => format!("\nTests failed: {failed}\n"),
    }
}
