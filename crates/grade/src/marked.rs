//! A class with its marks: what every report is made from.

use rowpuzzle_check::Settings;
use rowpuzzle_exercise::DetailKind::{Instructor, WatchIt};
use rowpuzzle_report::{Author, FaultKind, Finding, Graded, Report, Verdict, to_multiple};

use crate::class::Class;
use crate::layout::Student;
use crate::overrides::Override;

const CALL_FAILED: &str = "The checker could not call your function, so it was not judged. \
                           This says nothing against your solution. Your instructor has been told.";

const FLAGS: &[&str] = &[
    "--call",
    "--entry",
    "--kata",
    "--settings",
    "--verbose",
    "[variant]",
];

pub(crate) struct Marked<'a> {
    pub class: &'a Class,
    pub settings: &'a Settings,
    pub members: Vec<Member<'a>>,
    /// In the order of the members.
    pub results: Vec<Graded>,
}

/// A student who handed something in, or has an override.
pub(crate) struct Member<'a> {
    /// Among all who are enrolled.
    pub position: usize,
    pub student: &'a Student,
    pub said: Override,
}

impl Member<'_> {
    pub fn call(&self) -> Option<&str> {
        self.said.call.as_deref()
    }

    /// The check's mark, less any penalty, unless the instructor gave another.
    pub fn mark(&self, reports: Vec<Report>, author: Author, settings: &Settings) -> Graded {
        // The settings name the exercises, so there is one result.
        let mut result = settings.mark(reports).swap_remove(0);
        let (student, said) = (self.student, &self.said);
        result.author = Some(Author {
            student: student.name.clone(),
            student_id: student.id.clone().or(said.id.clone()),
            late: student.late,
            comment: said.comment.clone(),
            ..author
        });
        let (automatic, percent) = (result.score(), settings.late_penalty);
        if let Some(score) = said.mark {
            let mut why = format!("Your instructor set the mark to {score}.");
            why.extend(automatic.map(|it| format!(" The check alone gave {it}.")));
            result.adjust(score, why);
        } else if let Some(score) = automatic.filter(|_| student.late && percent > 0.0) {
            let penalty = to_multiple(settings.points * percent / 100.0, settings.round);
            let why = format!(
                "The check gave {score}. Late work loses {penalty}, which is {percent}% of the points."
            );
            result.adjust((score - penalty).max(0.0), why);
        }
        result
    }

    /// The result without what is meant for the instructor, such as the errors of their call. A
    /// command would need the instructor's settings, and the files under the download's names.
    pub fn as_student_sees(&self, result: &Graded, settings: &Settings) -> Graded {
        let mut seen = result.clone();
        let has_call = self.said.call.is_some() || settings.call.is_some();
        let parts = seen.parts.iter_mut().map(|part| &mut part.report);
        for report in parts.chain([&mut seen.report]) {
            // A reason that has no details is about the files or the machine, not the call.
            let is_about_code = (report.findings.first()).is_some_and(|it| !it.details.is_empty());
            if has_call && report.verdict == Verdict::Unchecked && is_about_code {
                report.findings = vec![Finding::note(FaultKind::NotJudged, CALL_FAILED)];
                report.call = None;
            }
            for finding in &mut report.findings {
                (finding.details).retain(|it| !matches!(it.kind, WatchIt | Instructor));
            }
        }
        seen
    }
}

/// The text without the sentences that speak of flags or settings, which a student does not have.
pub(crate) fn without_flags(text: &str) -> String {
    let is_flag = |word: &&str| FLAGS.contains(&word.trim_end_matches([' ', '.', ')']));
    let line = |line: &str| {
        let words = Vec::from_iter(line.split_inclusive(' '));
        let sentences = words.split_inclusive(|it| it.ends_with(". ") || it.ends_with("? "));
        let kept = sentences.filter(|words| !words.iter().any(is_flag));
        let kept = String::from_iter(kept.flatten().copied());
        (line.is_empty() || !kept.is_empty()).then(|| format!("{}\n", kept.trim_end()))
    };
    text.lines().filter_map(line).collect()
}
