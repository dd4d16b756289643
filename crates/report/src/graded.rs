//! A report with its marks and its student: the one value behind every format.

use serde::Serialize;

use crate::report::{FaultKind, Finding, Report, Severity, Verdict};
use crate::score::{Marking, Score};

/// One line of `results.jsonl`, or of `check --format json`.
#[derive(Clone, Debug, Serialize)]
pub struct Graded {
    /// What the check found.
    #[serde(flatten)]
    pub report: Report,
    /// What that earns, if marks were asked for.
    #[serde(flatten)]
    pub marks: Option<Score>,
    /// Whose it is, in a class.
    #[serde(flatten)]
    pub author: Option<Author>,
}

/// What `grade` knows of whoever handed the work in.
#[derive(Clone, Debug, Serialize)]
pub struct Author {
    /// The name.
    pub student: String,
    /// The id in the course system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub student_id: Option<String>,
    /// Whether the download says so.
    pub late: bool,
    /// The feedback file, relative to the output folder.
    pub feedback: String,
    /// How the files were chosen, and which could not be read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
}

impl Graded {
    /// A result that is marked if there is a marking to go by.
    pub fn new(report: Report, marking: Option<&Marking>) -> Self {
        Self {
            marks: marking.map(|marking| marking.score(&report)),
            report,
            author: None,
        }
    }

    /// The outcome of the check.
    pub fn verdict(&self) -> Verdict {
        self.report.verdict
    }

    /// The student's name, or else the submission's.
    pub fn name(&self) -> &str {
        let student = self.author.as_ref().map(|author| &author.student);
        student.unwrap_or(&self.report.submission)
    }

    /// The student's id, where known.
    pub fn id(&self) -> Option<&str> {
        self.author.as_ref()?.student_id.as_deref()
    }

    /// The name, and the id if it says more.
    pub fn label(&self) -> String {
        match self.id().filter(|id| *id != self.name()) {
            Some(id) => format!("{} ({id})", self.name()),
            None => self.name().to_owned(),
        }
    }

    /// Whether it was handed in late.
    pub fn is_late(&self) -> bool {
        self.author.as_ref().is_some_and(|author| author.late)
    }

    /// The author's remarks, if any.
    pub fn remarks(&self) -> &[String] {
        self.author.as_ref().map_or(&[], |author| &author.remarks)
    }

    /// The mark, if there is one.
    pub fn score(&self) -> Option<f64> {
        self.marks.as_ref()?.score
    }

    /// What made it fail; nothing for a submission that was not judged.
    pub fn failures(&self) -> impl Iterator<Item = &Finding> {
        let failed = self.verdict() == Verdict::Fail;
        let findings = self.report.findings.iter();
        findings.filter(move |finding| failed && finding.severity == Severity::Failure)
    }

    /// Why it did not pass, in a sentence or two.
    pub fn reason(&self) -> &str {
        let first = self.report.findings.first();
        let first = first.filter(|_| self.verdict() != Verdict::Pass);
        first.map_or("", |finding| &finding.message)
    }

    /// Which file counted, if several hold a solution.
    pub fn several_solutions(&self) -> Option<&str> {
        let mut findings = self.report.findings.iter();
        let note = findings.find(|finding| finding.fault == FaultKind::SeveralSolutions)?;
        Some(&note.message)
    }
}

/// How many of the results have the verdict.
pub fn count(results: &[Graded], verdict: Verdict) -> usize {
    results.iter().filter(|r| r.verdict() == verdict).count()
}
