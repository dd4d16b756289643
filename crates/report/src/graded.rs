//! A report with its marks and its student: the one value behind every format.

use serde::Serialize;

use crate::report::{FaultKind, Finding, Report, Severity, Verdict};
use crate::scheme::{Marking, to_cents};
use crate::score::Score;

/// One line of `results.jsonl`, or of `check --format json`.
#[derive(Clone, Debug, Default, Serialize)]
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
    /// What the check alone gave, where a penalty or the instructor changed that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub automatic_score: Option<Option<f64>>,
    /// A sentence on each such change.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<String>,
    /// The result on each exercise, where several share the mark.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Graded>,
}

/// What `grade` knows of whoever handed the work in.
#[derive(Clone, Debug, Default, Serialize)]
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
    /// What the instructor wrote for the student.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    /// Whether the files have changed since the instructor gave a mark or a comment.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub override_outdated: bool,
    /// The other students whose solutions are the same apart from names, comments and layout.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub same_code_as: Vec<String>,
}

impl Graded {
    /// A result that is marked if there is a marking to go by.
    pub fn new(mut report: Report, marking: Option<&Marking>) -> Self {
        let marks = marking.map(|marking| marking.score(&report));
        for test in &mut report.tests {
            let mut lines = marks.iter().flat_map(|marks| &marks.lines);
            let line = lines.find(|it| (it.test, it.group) == (Some(test.name), test.group));
            let points = line.map_or((0.0, 0.0), |it| (it.score, it.max_score));
            (test.score, test.max_score) = marks.as_ref().map(|_| points).unzip();
        }
        Self {
            marks,
            report,
            ..Self::default()
        }
    }

    /// One result for several exercises. The report is the worst part's, with every finding, and
    /// there is no mark unless each part has one. The total goes to a multiple of `round`.
    ///
    /// # Panics
    /// If there are no parts.
    pub fn combine(parts: Vec<Self>, round: f64) -> Self {
        let mut worst_first = Vec::from_iter(&parts);
        worst_first.sort_by_key(|part| match part.verdict() {
            Verdict::Unchecked => 0,
            Verdict::Fail => 1,
            Verdict::Pass => 2,
        });
        let mut whole = worst_first[0].clone();
        for part in &worst_first[1..] {
            whole.report.cases += part.report.cases;
            whole.report.findings.extend(part.report.findings.clone());
        }
        if let Some(marks) = &mut whole.marks {
            let most = parts.iter().flat_map(|part| &part.marks);
            *marks = Score {
                max_score: to_cents(most.map(|marks| marks.max_score).sum()),
                ..Score::default()
            };
            if let Some(earned) = parts.iter().map(Self::score).sum() {
                marks.settle(to_cents(earned), round, marks.max_score);
            }
        }
        // Tests of different exercises have the same names.
        whole.report.tests.clear();
        Self { parts, ..whole }
    }

    /// The result on each exercise: its parts, or else itself.
    pub fn exercises(&self) -> &[Self] {
        match &self.parts[..] {
            [] => std::slice::from_ref(self),
            parts => parts,
        }
    }

    /// Makes `score` the mark that counts, and tells the student `why`.
    pub fn adjust(&mut self, score: f64, why: String) {
        if let Some(marks) = &mut self.marks {
            let automatic = self.automatic_score.unwrap_or(marks.score);
            marks.score = Some(to_cents(score));
            self.automatic_score = Some(automatic).filter(|_| automatic != marks.score);
            self.adjustments.push(why);
        }
    }

    /// What the instructor wrote for the student.
    pub fn comment(&self) -> Option<&str> {
        self.author.as_ref()?.comment.as_deref()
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

    /// Why the check's mark may not be fair to the work, in sentences for the instructor.
    pub fn doubts(&self) -> Vec<String> {
        let exercises = self.exercises().iter();
        let mut doubts = Vec::from_iter(exercises.flat_map(|one| one.report.doubts()));
        doubts.dedup();
        doubts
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
