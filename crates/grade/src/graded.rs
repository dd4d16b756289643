//! A report with its marks and its student: the one value behind every format.

use rowpuzzle_check::{FaultKind, Finding, Report, Severity, Verdict};
use serde::Serialize;

use crate::Settings;
use crate::marks::Marks;

/// One line of `results.jsonl`, or of `check --format json`.
#[derive(Clone, Debug, Serialize)]
pub struct Graded {
    #[serde(flatten)]
    pub(crate) report: Report,
    #[serde(flatten)]
    pub(crate) marks: Option<Marks>,
    #[serde(flatten)]
    pub(crate) author: Option<Author>,
}

/// What `grade` knows of whoever handed the work in.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Author {
    pub student: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub student_id: Option<String>,
    pub late: bool,
    /// Relative to the output folder.
    pub feedback: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
}

impl Graded {
    /// A result that is marked if there are settings to mark it by.
    pub fn new(report: Report, marking: Option<&Settings>) -> Self {
        Self {
            marks: marking.map(|settings| Marks::of(&report, settings)),
            report,
            author: None,
        }
    }

    /// The outcome of the check.
    pub fn verdict(&self) -> Verdict {
        self.report.verdict
    }

    /// The student's name, or else the submission's.
    pub(crate) fn name(&self) -> &str {
        let student = self.author.as_ref().map(|author| &author.student);
        student.unwrap_or(&self.report.submission)
    }

    pub(crate) fn id(&self) -> Option<&str> {
        self.author.as_ref()?.student_id.as_deref()
    }

    /// The name, and the id if it says more.
    pub(crate) fn label(&self) -> String {
        match self.id().filter(|id| *id != self.name()) {
            Some(id) => format!("{} ({id})", self.name()),
            None => self.name().to_owned(),
        }
    }

    pub(crate) fn is_late(&self) -> bool {
        self.author.as_ref().is_some_and(|author| author.late)
    }

    pub(crate) fn remarks(&self) -> &[String] {
        self.author.as_ref().map_or(&[], |author| &author.remarks)
    }

    pub(crate) fn score(&self) -> Option<f64> {
        self.marks.as_ref()?.score
    }

    pub(crate) fn verdict_name(&self) -> &'static str {
        match self.verdict() {
            Verdict::Pass => "pass",
            Verdict::Fail => "fail",
            Verdict::Unchecked => "unchecked",
        }
    }

    /// What made it fail; nothing for a submission that was not judged.
    pub(crate) fn failures(&self) -> impl Iterator<Item = &Finding> {
        let failed = self.verdict() == Verdict::Fail;
        let findings = self.report.findings.iter();
        findings.filter(move |finding| failed && finding.severity == Severity::Failure)
    }

    /// Why it did not pass, in a sentence or two.
    pub(crate) fn reason(&self) -> &str {
        let first = self.report.findings.first();
        let first = first.filter(|_| self.verdict() != Verdict::Pass);
        first.map_or("", |finding| &finding.message)
    }

    /// Which file counted, if several hold a solution.
    pub(crate) fn several_solutions(&self) -> Option<&str> {
        let mut findings = self.report.findings.iter();
        let note = findings.find(|finding| finding.fault == FaultKind::SeveralSolutions)?;
        Some(&note.message)
    }
}
