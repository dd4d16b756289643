//! A report as text for a student.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use crate::{Finding, Report, Severity, Verdict};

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
        let mut text = format!("{verdict} {}\n", one_line(&self.submission));
        if let Some(summary) = self.summary() {
            let _ = writeln!(text, "{}", one_line(&summary));
        }
        for (index, finding) in self.findings.iter().enumerate() {
            let heading = match (self.verdict, finding.severity) {
                (Verdict::Unchecked, _) if index == 0 => paint("Reason", AnsiColor::Yellow),
                (_, Severity::Failure) => paint("Problem", AnsiColor::Red),
                (_, Severity::Note) => paint("Note", AnsiColor::Cyan),
            };
            let _ = writeln!(
                text,
                "\n{heading}{}: {}",
                one_line(&place(finding)),
                one_line(&finding.message)
            );
            for detail in &finding.details {
                text.extend(detail.to_string().lines().map(|line| one_line(line) + "\n"));
            }
        }
        text
    }

    fn summary(&self) -> Option<String> {
        let (entry, kata) = (self.entry.as_ref()?, self.kata?);
        Some(match (self.verdict, self.cases) {
            (_, 0) => format!("Found {entry}, for the kata \"{kata}\"."),
            (Verdict::Pass, cases) => {
                format!("Checked {entry} for the kata \"{kata}\": right on all {cases} inputs.")
            }
            (_, cases) => format!("Checked {entry} for the kata \"{kata}\", on {cases} inputs."),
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

/// Escapes what a terminal would obey: control characters and changes of text direction.
fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            line.extend(c.escape_default());
        } else {
            line.push(c);
        }
    }
    line
}
