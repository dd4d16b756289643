//! A report as text for a student.

mod short;
#[cfg(test)]
mod tests;

use anstyle::{AnsiColor, Style};
use rowpuzzle_exercise::{Detail, DetailKind};

use crate::graded::Graded;
use crate::printable::{printable, printable_lines};
use crate::report::{Basis, Finding, Report, Severity, Verdict};

impl Report {
    /// The report for a terminal or a feedback file: short, unless it is `verbose`. Control
    /// characters from the submission are shown as escapes, so that they cannot drive the terminal.
    pub fn feedback(&self, colour: bool) -> String {
        if self.verbose {
            return self.text(colour);
        }
        let findings = &self.for_student().findings;
        let has_passed = self.verdict == Verdict::Pass;
        let Some((first, others)) = findings.split_first().filter(|_| !has_passed) else {
            return self.head(colour, false, true) + &self.in_full(findings, colour);
        };
        let told = short::told(first);
        let has_call = told.details.iter().any(|it| it.kind == DetailKind::TryIt);
        let mut text = self.head(colour, false, !has_call);
        text += &self.in_full(std::slice::from_ref(&told), colour);
        let others = Vec::from_iter(others.iter().filter(|it| !short::repeats(it, &told)));
        if !others.is_empty() {
            text.push('\n');
        }
        for other in others.iter().take(short::OTHERS_NAMED) {
            let line = printable(&format!("{}: {}", place(other), short::named(other)));
            text += &format!("{}{line}\n", heading(other.severity, colour));
        }
        if let Some(more @ 1..) = others.len().checked_sub(short::OTHERS_NAMED) {
            text += &format!("And {more} more.\n");
        }
        text
    }

    /// The verbose report: every finding, with all its details.
    pub fn text(&self, colour: bool) -> String {
        self.head(colour, true, true) + &self.in_full(&self.for_student().findings, colour)
    }

    /// The verdict, what was checked, and how it was called.
    fn head(&self, colour: bool, is_verbose: bool, needs_call: bool) -> String {
        let verdict = match self.verdict {
            Verdict::Pass => paint("PASS", AnsiColor::Green, colour),
            Verdict::Fail => paint("FAIL", AnsiColor::Red, colour),
            Verdict::Unchecked => paint("UNCHECKED", AnsiColor::Yellow, colour),
        };
        let mut lines = vec![self.submission.clone()];
        lines.extend(self.summary(is_verbose));
        let is_called = self.cases > 0 || self.verdict == Verdict::Unchecked;
        if let Some(call) = self.call.as_ref().filter(|_| is_called) {
            let how = match call.basis {
                Basis::Guessed => " by a guess",
                _ if !is_verbose => "",
                Basis::Handout => " as the handout has it",
                Basis::Declared => " as declared",
                Basis::Observed => " as your program calls it",
            };
            if needs_call || call.basis == Basis::Guessed {
                lines.push(format!("Called{how}: {}", call.text));
            }
            if !call.changes.is_empty() {
                lines.push(format!("In our copy, {}.", call.changes.join("; ")));
            }
        }
        let lines = String::from_iter(lines.iter().map(|line| printable(line) + "\n"));
        format!("{verdict} {lines}")
    }

    fn in_full(&self, findings: &[Finding], colour: bool) -> String {
        let mut text = String::new();
        for (index, finding) in findings.iter().enumerate() {
            let heading = match (self.verdict, index) {
                (Verdict::Unchecked, 0) => paint("Reason", AnsiColor::Yellow, colour),
                _ => heading(finding.severity, colour),
            };
            let place = printable(&place(finding));
            text += &format!("\n{heading}{place}: {}", body(finding));
            if let Some(example) = &finding.example {
                text += &format!("\nThe same on another row: {}", body(example));
            }
        }
        text
    }

    fn summary(&self, is_verbose: bool) -> Option<String> {
        let (entry, kata) = (self.entry.as_ref()?, self.kata?);
        let ending = match (self.verdict, self.cases, is_verbose) {
            (_, 0, _) => return Some(format!("Found {entry}, for the exercise \"{kata}\".")),
            (Verdict::Pass, cases, true) => format!(": right on all {cases} inputs"),
            (Verdict::Pass, _, false) => ": right on every input that was tried".to_owned(),
            (_, cases, true) => format!(", on {cases} inputs"),
            (_, _, false) => String::new(),
        };
        Some(format!(
            "Checked {entry} for the exercise \"{kata}\"{ending}."
        ))
    }
}

fn paint(word: &str, shade: AnsiColor, colour: bool) -> String {
    let style = match colour {
        true => shade.on_default().bold(),
        false => Style::new(),
    };
    format!("{style}{word}{style:#}")
}

fn heading(severity: Severity, colour: bool) -> String {
    match severity {
        Severity::Failure => paint("Problem", AnsiColor::Red, colour),
        Severity::Note => paint("Note", AnsiColor::Cyan, colour),
    }
}

/// A finding's message, then its details.
fn body(finding: &Finding) -> String {
    let details = String::from_iter(finding.details.iter().map(|detail| match detail.kind {
        // Their code is to be pasted, and Python minds an indent.
        DetailKind::Student | DetailKind::Instructor => {
            format!("\n{}: {}\n", detail.kind, detail.text)
        }
        DetailKind::WatchIt => {
            let page = "Add --html calls.html for a page.";
            Detail::new(detail.kind, format!("{}\n{page}", detail.text)).to_string()
        }
        _ => detail.to_string(),
    }));
    let lines = std::iter::once(&*finding.message).chain(details.lines());
    lines.map(|line| printable(line) + "\n").collect()
}

pub(crate) fn place(finding: &Finding) -> String {
    match (&finding.file, finding.line) {
        (Some(file), Some(line)) => format!(" ({file}, line {line})"),
        (Some(file), None) => format!(" ({file})"),
        (None, _) => String::new(),
    }
}

/// Each exercise's report and marks, then the total, and what the instructor added.
pub fn text(result: &Graded, colour: bool) -> String {
    let exercises = result.exercises().iter();
    let texts = exercises.map(|one| one.report.feedback(colour) + &one.test_lines());
    let mut text = Vec::from_iter(texts).join("\n");
    if let Some(marks) = result.marks.as_ref().filter(|_| !result.parts.is_empty()) {
        let rounded = marks.rounding.map_or("", |_| ", after rounding");
        text += &match marks.score {
            Some(score) => format!("\nTotal mark: {score} of {}{rounded}\n", marks.max_score),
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
