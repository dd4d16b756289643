//! The gradebook, for Excel, and in the form that Canvas imports when it came from there.

use std::io::{self, Write};

use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, Verdict, clip, printable, printable_lines, to_cents};

use crate::layout::{Layout, System};
use crate::table::{BYTE_ORDER_MARK, line};
use crate::topic::Topic;

pub(super) fn csv(
    out: &mut impl Write,
    layout: Layout,
    settings: &Settings,
    results: &[Graded],
) -> io::Result<()> {
    let rows = if layout.system == System::Canvas {
        for_canvas(settings, results)
    } else {
        in_full(settings, results)
    };
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    for row in rows {
        out.write_all(line(&row, b',').as_bytes())?;
    }
    Ok(())
}

/// Canvas takes any further column for a new assignment, so there is none.
fn for_canvas(settings: &Settings, results: &[Graded]) -> Vec<Vec<String>> {
    let (title, points) = (settings.title(), to_cents(settings.points).to_string());
    let mut rows = vec![
        owned(&[
            "Student",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            &title,
        ]),
        owned(&["Points Possible", "", "", "", "", &points]),
    ];
    rows.extend(results.iter().map(|result| {
        let id = result.id().unwrap_or("");
        owned(&[result.name(), id, "", "", "", &number(result.score())])
    }));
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
    let topics = Topic::all_of(result).into_iter().map(|topic| topic.title);
    topics.collect::<Vec<_>>().join(", ")
}

fn owned(cells: &[&str]) -> Vec<String> {
    cells.iter().map(|&cell| cell.to_owned()).collect()
}

fn number(value: Option<f64>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}
