//! The gradebook, for Excel, and in the form that Canvas imports when it came from there.

use std::io::{self, Write};

use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, Verdict, clip, printable, to_cents};

use crate::layout::Layout;
use crate::topic::Topic;

/// Without it Excel reads UTF-8 as a legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn csv(
    out: &mut impl Write,
    layout: Layout,
    settings: &Settings,
    results: &[Graded],
) -> io::Result<()> {
    let rows = if layout.is_canvas {
        for_canvas(settings, results)
    } else {
        in_full(settings, results)
    };
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    for row in rows {
        let cells: Vec<_> = row.iter().map(|text| cell(text)).collect();
        write!(out, "{}\r\n", cells.join(","))?;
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
    let groups = settings.kata.map_or(Vec::new(), |kata| {
        settings.marking(settings.kata).groups(kata)
    });
    let mut header = owned(&["Student", "ID", "Score", "Max score", "Verdict"]);
    header.extend(
        groups
            .iter()
            .map(|(group, _)| group.title(settings.kata).into()),
    );
    header.extend(owned(&["Problems", "Feedback"]));
    let row = |result: &Graded| {
        let mut row = owned(&[
            result.name(),
            result.id().unwrap_or(""),
            &number(result.score()),
            &number(Some(to_cents(settings.points))),
            result.verdict().name(),
        ]);
        let earned = |at: usize| Some(result.marks.as_ref()?.groups.get(at)?.score);
        row.extend((0..groups.len()).map(|at| number(earned(at))));
        row.push(problems(result));
        row.extend(result.author.iter().map(|author| author.feedback.clone()));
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

/// Keeps text from being taken as a formula, or split where a semicolon is the separator. Plain
/// words stay bare: a quote straight after the byte-order mark upsets Canvas's reader.
fn cell(text: &str) -> String {
    let is_formula = (text.trim_start()).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_plain = text
        .chars()
        .all(|c| c.is_alphanumeric() || " ._/".contains(c));
    match (is_plain, text.replace('"', "\"\"")) {
        (true, _) => text.to_owned(),
        (_, quoted) if is_formula => format!("\"'{quoted}\""),
        (_, quoted) => format!("\"{quoted}\""),
    }
}
