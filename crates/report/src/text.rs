//! A report as text for a student.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::graded::Graded;
use crate::printable::{printable, printable_lines};
use crate::report::{Basis, Finding, Report, Severity, Verdict};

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
        for (index, finding) in self.for_student().findings.iter().enumerate() {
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
    let mut text =
        Vec::from_iter(exercises.map(|one| one.report.text(colour) + &one.test_lines())).join("\n");
    if let Some(marks) = result.marks.as_ref().filter(|_| !result.parts.is_empty()) {
        text += &match marks.score {
            Some(score) if marks.rounding.is_some() => format!(
                "\nTotal mark: {score} of {}, after rounding\n",
                marks.max_score
            ),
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
