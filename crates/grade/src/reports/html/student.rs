//! What the page says of one student.

use minijinja::value::Serde;
use minijinja::{Value, context};
use rowpuzzle_exercise::DetailKind::{
    After, Also, Array, Before, Cause, Hint, Note, Row, Step, TryIt, WatchIt, Why,
};
use rowpuzzle_exercise::{Detail, DetailKind, Exercise, Variant};
use rowpuzzle_report::{
    Finding, Graded, GroupScore, Severity, Verdict, Witness, clip, printable, printable_lines,
};
use rowpuzzle_submission::SourceFile;

use super::parts::{anchor, bin, indented, percent};
use super::{drawing, source};
use crate::history::shown;
use crate::same_code::MOST_NAMED;
use crate::topic::Topic;

const DETAIL_BYTES: usize = 3000;

/// The details that the drawing of a row shows better.
const DRAWN: &[DetailKind] = &[Row, Array, Before, After, Why];
/// The details that the instructor does not need on paper.
const FOR_STUDENT: &[DetailKind] = &[Hint, TryIt, WatchIt];
/// This detail begins those of a second row, which is not drawn.
const SECOND_ROW: DetailKind = Also;

/// The student's line in a list.
pub(super) fn heading(position: usize, result: &Graded) -> Value {
    let points = result.marks.as_ref().map(|marks| marks.max_score);
    context! {
        anchor => anchor(position),
        name => result.name(),
        id => result.id().filter(|id| *id != result.name()),
        late => result.is_late(),
        verdict => result.verdict().name(),
        topics => Serde(Topic::faults(result)),
        score => result.score().map(|score| score.to_string()),
        points => points.map(|points| points.to_string()),
        bin => result.score().zip(points).map(|(score, points)| bin(score, points)),
    }
}

pub(super) fn view(
    position: usize,
    result: &Graded,
    files: &[SourceFile],
    variant: Variant,
) -> Value {
    let alike = result.author.iter().flat_map(|author| &author.same_code_as);
    context! {
        submission => printable(&result.report.submission),
        remarks => remarks(result),
        same_code => Value::from_iter(alike.clone().cloned()),
        may_be_more_alike => alike.count() >= MOST_NAMED,
        tests => Serde(Topic::failed_tests(result)),
        files => source::view(files, result),
        exercises => Value::from_iter(result.exercises().iter().map(|one| exercise(one, variant))),
        ..heading(position, result)
    }
}

fn exercise(result: &Graded, variant: Variant) -> Value {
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
    let exercise = report.kata.map(|kata| variant.of(kata));
    let findings = (report.findings.iter()).map(|one| finding(one, result.verdict(), exercise));
    context! {
        entry => report.entry.as_deref().map(printable_lines),
        kata => Serde(report.kata),
        cases => report.cases,
        findings => Value::from_iter(findings),
        groups => Value::from_iter(marks.clone().flat_map(|marks| &marks.groups).map(group)),
        reasons => Value::from_iter(marks.flat_map(|marks| marks.reasons.clone())),
    }
}

/// How the files were chosen, what needs review, and how the mark came to differ from the check's.
fn remarks(result: &Graded) -> Vec<String> {
    let mut remarks = Vec::from_iter(result.remarks().iter().map(|remark| printable(remark)));
    remarks.extend(result.parts.iter().filter_map(|part| {
        let (kata, marks) = (part.report.kata?, part.marks.as_ref()?);
        let score = shown(marks.score);
        Some(format!("{kata}: {score} of {}", marks.max_score))
    }));
    remarks.extend(result.doubts().iter().map(|doubt| printable(doubt)));
    remarks.extend(result.adjustments.clone());
    let comment = result.comment().map(printable_lines);
    remarks.extend(comment.map(|text| format!("Your comment: {text}")));
    if (result.author.iter()).any(|it| it.override_outdated) {
        remarks.push("The files changed after you wrote this override. Look again.".to_owned());
    }
    remarks
}

fn finding(finding: &Finding, verdict: Verdict, exercise: Option<Exercise>) -> Value {
    let rows = match (&finding.witness, exercise) {
        (Some(Witness { case, after, .. }), Some(exercise)) if exercise.has_row() => {
            drawing::views(exercise.board(case.row()), case, after.as_deref())
        }
        _ => Vec::new(),
    };
    let detail = |detail: &Detail| {
        let text = printable_lines(&clip(&detail.text, DETAIL_BYTES));
        let is_prose = [Cause, Hint, Note, Step].contains(&detail.kind);
        let lines = Value::from_iter(text.lines().map(indented));
        let is_for_student = FOR_STUDENT.contains(&detail.kind);
        context! { label => detail.kind.to_string(), text, lines, is_prose, is_for_student }
    };
    let mut is_first_row = true;
    let details = finding.details.iter().filter(|detail| {
        is_first_row &= detail.kind != SECOND_ROW;
        match is_first_row {
            true => rows.is_empty() || !DRAWN.contains(&detail.kind),
            false => detail.kind != Why,
        }
    });
    let details = Value::from_iter(details.map(detail));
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
        details, rows,
    }
}
