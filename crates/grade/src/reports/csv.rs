//! The gradebook, for Excel, and in the form that Canvas imports when it came from there.

use std::io::{self, Write};

use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, Verdict, clip, printable, printable_lines, to_cents};

use crate::layout::System;
use crate::marked::Marked;
use crate::table::{BYTE_ORDER_MARK, line};
use crate::topic::Topic;

pub(super) fn csv(out: &mut impl Write, marked: &Marked<'_>) -> io::Result<()> {
    let rows = match marked.class.layout.system {
        System::Canvas => for_canvas(marked),
        _ => in_full(marked.settings, &marked.results),
    };
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    for row in rows {
        out.write_all(line(&row, b',').as_bytes())?;
    }
    Ok(())
}

/// Canvas takes any further column for a new assignment, and an empty cell for the removal of a
/// grade. So there is no other column, and no row without a mark or with its student in doubt.
fn for_canvas(marked: &Marked<'_>) -> Vec<Vec<String>> {
    let (title, points) = (marked.settings.title(), to_cents(marked.settings.points));
    let mut rows = vec![
        owned(&[
            "Student",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            &title,
        ]),
        owned(&["Points Possible", "", "", "", "", &points.to_string()]),
    ];
    for (member, result) in marked.members.iter().zip(&marked.results) {
        let id = result
            .id()
            .or(member.student.possible_ids.is_empty().then_some(""));
        if let (Some(id), Some(score)) = (id, result.score()) {
            rows.push(owned(&[result.name(), id, "", "", "", &score.to_string()]));
        }
    }
    rows
}

fn in_full(settings: &Settings, results: &[Graded]) -> Vec<Vec<String>> {
    // One exercise has a column for each group of its mark, and several have one each.
    let parts: Vec<&str> = match (settings.kata, &settings.katas[..]) {
        (Some(kata), _) | (_, &[kata]) => {
            let groups = settings.marking(Some(kata)).groups(kata).into_iter();
            groups.map(|(group, _)| group.title(Some(kata))).collect()
        }
        (_, katas) => katas.iter().map(|kata| kata.name()).collect(),
    };
    let mut header = owned(&["Student", "ID", "Score", "Max score", "Verdict"]);
    header.extend(owned(&parts));
    header.extend(owned(&["Problems", "Feedback", "Comment"]));
    let row = |result: &Graded| {
        let mut row = owned(&[
            result.name(),
            result.id().unwrap_or(""),
            &number(result.score()),
            &number(Some(to_cents(settings.points))),
            result.verdict().name(),
        ]);
        let earned = |at: usize| match result.parts.get(at) {
            Some(part) => part.score(),
            None => Some(result.marks.as_ref()?.groups.get(at)?.score),
        };
        row.extend((0..parts.len()).map(|at| number(earned(at))));
        row.push(problems(result));
        row.extend(result.author.iter().map(|author| author.feedback.clone()));
        row.push(printable_lines(result.comment().unwrap_or("")));
        row
    };
    [header]
        .into_iter()
        .chain(results.iter().map(row))
        .collect()
}

fn problems(result: &Graded) -> String {
    if result.verdict() == Verdict::Unchecked {
        return clip(&printable(result.reason()), 500);
    }
    let topics = Topic::faults(result).into_iter().map(|topic| topic.title);
    topics.collect::<Vec<_>>().join(", ")
}

fn owned(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|&cell| cell.to_owned()).collect()
}

fn number(value: Option<f64>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}
