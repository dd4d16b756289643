//! The parts of a finding's evidence and advice.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What a [`Detail`] holds. Its name in JSON is its heading in reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DetailKind {
    /// The calls that must come first.
    First,
    /// The row, with the marker.
    Row,
    /// The row as code.
    Array,
    /// The row as it was given.
    Before,
    /// The row as it was left.
    After,
    /// The right answer.
    Expected,
    /// The solution's answer, or its crash.
    Got,
    /// The reason for the right answer.
    Why,
    /// A second row, or a further error.
    Also,
    /// The first lines that the solution printed.
    Printed,
    /// The solution's own calls.
    Calls,
    /// The first thing that went wrong.
    Step,
    /// A line of the source.
    Code,
    /// The misconception.
    Cause,
    /// Where to start looking.
    Hint,
    /// A remark.
    Note,
    /// The words of a compiler or a runtime.
    Error,
    /// The functions that are there.
    Found,
    /// What was judged in spite of an error.
    Checked,
    /// Code that shows the fault.
    #[serde(rename = "Try it")]
    TryIt,
    /// A command that shows the calls.
    #[serde(rename = "Watch it")]
    WatchIt,
    /// What the student can add so that the solution can be called.
    Student,
    /// How the instructor can give the call.
    Instructor,
}

/// One part of a finding. The text may have several lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    /// What it holds.
    #[serde(rename = "label")]
    pub kind: DetailKind,
    /// What stands beside the heading.
    pub text: String,
}

impl Detail {
    /// Pairs a kind with its text.
    pub fn new(kind: DetailKind, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { kind, text }
    }
}

impl fmt::Display for DetailKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Detail {
    /// Writes indented lines, with the texts of successive details in one column.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut heading = format!("{}:", self.kind);
        for line in self.text.lines() {
            writeln!(f, "{}", format!("  {heading:<10} {line}").trim_end())?;
            heading.clear();
        }
        Ok(())
    }
}
