//! A report as text for a student.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::graded::Graded;
use crate::printable::{printable, printable_lines};
use crate::report::{Basis, FaultKind, Feedback, Finding, Report, Severity, Verdict};

impl Report {
    /// The report for a terminal or a feedback file. Control characters from the submission are
    /// shown as escapes, so that they cannot drive the terminal.
    pub fn text(&self, colour: bool) -> String {
        let paint = |word: &str, shade: AnsiColor| {
            let style = if colour {
                shade.on_default().bold()
            } else {
                Style::new()
            };
            format!("{style}{word}{style:#}")
        };
        let verdict = match self.verdict {
            Verdict::Pass => paint("PASS", AnsiColor::Green),
            Verdict::Fail => paint("FAIL", AnsiColor::Red),
            Verdict::Unchecked => paint("UNCHECKED", AnsiColor::Yellow),
        };
        let mut text = format!("{verdict} {}\n", printable(&self.submission));
        if let Some(summary) = self.summary() {
            let _ = writeln!(text, "{}", printable(&summary));
        }
        if let Some(call) = self
            .call
            .as_ref()
            .filter(|_| self.cases > 0 || self.verdict == Verdict::Unchecked)
        {
            let how = match call.basis {
                Basis::Handout => "as the handout has it",
                Basis::Declared => "as declared",
                Basis::Guessed => "by a guess",
                Basis::Observed => "as your program calls it",
            };
            let _ = writeln!(text, "Called {how}: {}", printable(&call.text));
            if !call.changes.is_empty() {
                let _ = writeln!(
                    text,
                    "In our copy, {}.",
                    printable(&call.changes.join("; "))
                );
            }
        }
        let mut findings = Vec::from_iter(self.findings.iter().map(|it| self.as_shown(it)));
        findings.dedup();
        for (index, finding) in findings.iter().enumerate() {
            let heading = match (self.verdict, finding.severity) {
                (Verdict::Unchecked, _) if index == 0 => paint("Reason", AnsiColor::Yellow),
                (_, Severity::Failure) => paint("Problem", AnsiColor::Red),
                (_, Severity::Note) => paint("Note", AnsiColor::Cyan),
            };
            let _ = writeln!(
                text,
                "\n{heading}{}: {}",
                printable(&place(finding)),
                printable(&finding.message)
            );
            for detail in &finding.details {
                text.extend(
                    detail
                        .to_string()
                        .lines()
                        .map(|line| printable(line) + "\n"),
                );
            }
        }
        text
    }

    /// A finding without its row, where the student is not to see one.
    fn as_shown(&self, finding: &Finding) -> Finding {
        if self.shown != Feedback::Tests || finding.witness.is_none() {
            return finding.clone();
        }
        let message = match finding.fault {
            FaultKind::MutatedInput => "Your function changes the row. (Rule: unchanged.)",
            FaultKind::Rule => {
                "Your function does not always return true or false. (Rule: returns-bool.)"
            }
            _ => "Your function does not give the right answer on every input.",
        };
        Finding::new(finding.severity, FaultKind::WrongAnswer, message)
    }

    fn summary(&self) -> Option<String> {
        let (entry, kata) = (self.entry.as_ref()?, self.kata?);
        Some(match (self.verdict, self.cases) {
            (_, 0) => format!("Found {entry}, for the exercise \"{kata}\"."),
            (Verdict::Pass, cases) => {
                format!("Checked {entry} for the exercise \"{kata}\": right on all {cases} inputs.")
            }
            (_, cases) => {
                format!("Checked {entry} for the exercise \"{kata}\", on {cases} inputs.")
            }
        })
    }
}

fn place(finding: &Finding) -> String {
    match (&finding.file, finding.line) {
        (Some(file), Some(line)) => format!(" ({file}, line {line})"),
        (Some(file), None) => format!(" ({file})"),
        (None, _) => String::new(),
    }
}

/// Each exercise's report and marks, then the total, and what the instructor added.
pub fn text(result: &Graded, colour: bool) -> String {
    let exercises = result.exercises().iter();
    let mut text = Vec::from_iter(exercises.map(|one| with_marks(one, colour))).join("\n");
    if let Some(marks) = result.marks.as_ref().filter(|_| !result.parts.is_empty()) {
        text += &match marks.score {
            Some(score) => format!("\nTotal mark: {score} of {}\n", marks.max_score),
            None => "\nNo total was given. This is not a zero.\n".to_owned(),
        };
    }
    for sentence in &result.adjustments {
        text += &format!("\n{sentence}\n");
    }
    if let Some(comment) = result.comment() {
        text += &format!("\nFrom your instructor: {}\n", printable_lines(comment));
    }
    text
}

/// The report, followed by the marks if there are any.
fn with_marks(result: &Graded, colour: bool) -> String {
    let mut text = result.report.text(colour);
    let Some(marks) = &result.marks else {
        return text;
    };
    text += &match marks.score {
        Some(score) => format!("\nMark: {score} of {}\n", marks.max_score),
        None => "\nNo mark was given. This is not a zero.\n".to_owned(),
    };
    for group in &marks.groups {
        let title = group.name.title(result.report.kata);
        text += &format!("  {title:<17}{:>6} of {}\n", group.score, group.max_score);
    }
    for reason in &marks.reasons {
        text += &format!("{reason}\n");
    }
    text
}
