//! What the page says of one student.

use minijinja::value::Serde;
use minijinja::{Value, context};
use rowpuzzle_exercise::Detail;
use rowpuzzle_report::{
    Finding, Graded, GroupScore, Severity, Verdict, Witness, clip, printable, printable_lines,
};
use rowpuzzle_submission::SourceFile;

use super::parts::{anchor, percent};
use super::{drawing, source};
use crate::topic::Topic;

const DETAIL_BYTES: usize = 3000;

/// The details that the drawing of a row shows better.
const DRAWN: &[&str] = &["Row", "Before", "After", "Why"];
/// This detail begins those of a second row, which is not drawn.
const SECOND_ROW: &str = "Also";

pub(super) fn view(position: usize, result: &Graded, files: &[SourceFile]) -> Value {
    let report = &result.report;
    let group = |group: &GroupScore| {
        context! {
            title => group.name.title(report.kata),
            score => group.score.to_string(),
            max_score => group.max_score.to_string(),
            width => percent(group.score, group.max_score),
        }
    };
    let marks = result.marks.iter();
    let findings = report
        .findings
        .iter()
        .map(|one| finding(one, result.verdict()));
    context! {
        anchor => anchor(position),
        name => result.name(),
        id => result.id().filter(|id| *id != result.name()),
        late => result.is_late(),
        verdict => result.verdict().name(),
        topics => Serde(Topic::all_of(result)),
        score => result.score().map(|score| score.to_string()),
        points => marks.clone().next().map(|marks| marks.max_score.to_string()),
        groups => Value::from_iter(marks.flat_map(|marks| &marks.groups).map(group)),
        submission => printable(&report.submission),
        entry => report.entry.as_deref().map(printable_lines),
        cases => report.cases,
        remarks => remarks(result),
        findings => Value::from_iter(findings),
        ..source::view(files, report)
    }
}

/// How the files were chosen, and how the mark came to differ from the check's.
fn remarks(result: &Graded) -> Vec<String> {
    let mut remarks = Vec::from_iter(result.remarks().iter().map(|remark| printable(remark)));
    remarks.extend(result.parts.iter().filter_map(|part| {
        let (kata, marks) = (part.report.kata?, part.marks.as_ref()?);
        let score = marks
            .score
            .map_or("no mark".to_owned(), |score| score.to_string());
        Some(format!("{kata}: {score} of {}", marks.max_score))
    }));
    remarks.extend(result.adjustments.clone());
    remarks.extend(
        result
            .comment()
            .map(|text| format!("Your comment: {}", printable_lines(text))),
    );
    if result
        .author
        .as_ref()
        .is_some_and(|it| it.override_outdated)
    {
        remarks.push("The files changed after you wrote this override. Look again.".to_owned());
    }
    remarks
}

fn finding(finding: &Finding, verdict: Verdict) -> Value {
    let rows = match &finding.witness {
        Some(Witness { case, after, .. }) => {
            drawing::views(case.start(), case.row(), after.as_deref())
        }
        _ => Vec::new(),
    };
    let detail = |detail: &Detail| {
        let text = printable_lines(&clip(&detail.text, DETAIL_BYTES));
        let is_prose = ["Cause", "Hint", "Note"].contains(&detail.label.as_str());
        context! { label => detail.label.as_str(), text, is_prose }
    };
    let mut details = finding.details.iter().peekable();
    let first_row = std::iter::from_fn(|| details.next_if(|detail| detail.label != SECOND_ROW));
    let is_drawn = |detail: &&Detail| !rows.is_empty() && DRAWN.contains(&detail.label.as_str());
    let mut shown: Vec<_> = first_row.filter(|detail| !is_drawn(detail)).collect();
    shown.extend(details.filter(|detail| detail.label != "Why"));
    let place = finding.file.as_ref().map(|file| match finding.line {
        Some(line) => format!("{file}, line {line}"),
        None => file.clone(),
    });
    context! {
        severity => Serde(finding.severity),
        title => match (finding.severity, verdict) {
            (Severity::Note, _) => "note".to_owned(),
            (_, Verdict::Unchecked) => "not checked".to_owned(),
            _ => Topic::of(finding).title,
        },
        place => place.as_deref().map(printable),
        message => printable_lines(&finding.message),
        details => Value::from_iter(shown.into_iter().map(detail)),
        rows,
    }
}
