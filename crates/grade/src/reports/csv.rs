//! The gradebook, for Excel, and in the form that Canvas imports when it came from there.

use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, Verdict, clip, printable, printable_lines, to_cents};

use crate::layout::System;
use crate::marked::Marked;
use crate::table::{BYTE_ORDER_MARK, line};
use crate::topic::Topic;

pub(super) fn csv(marked: &Marked<'_>) -> String {
    let lines = match marked.class.layout.system {
        System::Canvas => for_canvas(marked),
        _ => in_full(marked.settings, &marked.results),
    };
    format!("{BYTE_ORDER_MARK}{lines}")
}

/// Canvas takes any further column for a new assignment, and an empty cell for the removal of a
/// grade. So there is no other column, and no row without a mark or with its student in doubt.
fn for_canvas(marked: &Marked<'_>) -> String {
    let (title, points) = (marked.settings.title(), to_cents(marked.settings.points));
    let header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
    let row = |name, id, mark: f64| line(&[name, id, "", "", "", &mark.to_string()], b',');
    let mut lines = line(&[&header[..], &[&title]].concat(), b',');
    lines += &row("Points Possible", "", points);
    for (member, result) in marked.members.iter().zip(&marked.results) {
        let no_id = member.student.possible_ids.is_empty().then_some("");
        if let (Some(id), Some(score)) = (result.id().or(no_id), result.score()) {
            lines += &row(result.name(), id, score);
        }
    }
    lines
}

fn in_full(settings: &Settings, results: &[Graded]) -> String {
    // One exercise has a column for each group of its mark, and several have one each.
    let parts: Vec<&str> = match (settings.kata, &settings.katas[..]) {
        (Some(kata), _) | (_, &[kata]) => {
            let groups = settings.marking(Some(kata)).groups(kata).into_iter();
            groups.map(|(group, _)| group.title(Some(kata))).collect()
        }
        (_, katas) => katas.iter().map(|kata| kata.name()).collect(),
    };
    let mut header = vec!["Student", "ID", "Score", "Max score", "Verdict"];
    header.extend(&parts);
    header.extend(["Problems", "Feedback", "Comment"]);
    let mut lines = line(&header, b',');
    for result in results {
        let mut row = vec![
            result.name().to_owned(),
            result.id().unwrap_or("").to_owned(),
            number(result.score()),
            to_cents(settings.points).to_string(),
            result.verdict().name().to_owned(),
        ];
        let earned = |at: usize| match result.parts.get(at) {
            Some(part) => part.score(),
            None => Some(result.marks.as_ref()?.groups.get(at)?.score),
        };
        row.extend((0..parts.len()).map(|at| number(earned(at))));
        row.push(problems(result));
        row.extend(result.author.iter().map(|author| author.feedback.clone()));
        row.push(printable_lines(result.comment().unwrap_or("")));
        lines += &line(&row, b',');
    }
    lines
}

fn problems(result: &Graded) -> String {
    if result.verdict() == Verdict::Unchecked {
        return clip(&printable(result.reason()), 500);
    }
    let topics = Topic::faults(result).into_iter().map(|topic| topic.title);
    topics.collect::<Vec<_>>().join(", ")
}

fn number(value: Option<f64>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}
