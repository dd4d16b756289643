//! One self-contained page for the instructor. It is written a student at a time, so that only one
//! student's source is ever in memory.

mod drawing;
mod overview;
mod source;
mod student;

use std::io::{self, Write};

use minijinja::context;

use super::{render, templates};
use crate::{Class, Graded, Settings};

pub(super) fn html(
    out: &mut impl Write,
    class: &Class,
    settings: &Settings,
    results: &[Graded],
) -> io::Result<()> {
    let templates = templates(&[
        ("top.html", include_str!("top.html")),
        ("student.html", include_str!("student.html")),
        ("row.html", include_str!("row.html")),
        ("bottom.html", include_str!("bottom.html")),
    ])?;
    render(
        out,
        &templates,
        "top.html",
        overview::view(class, settings, results),
    )?;
    for (position, (result, student)) in results.iter().zip(&class.students).enumerate() {
        let files = class.gather(student).submission.files;
        render(
            out,
            &templates,
            "student.html",
            student::view(position, result, &files),
        )?;
    }
    let bottom = context! {
        script => include_str!("report.js"),
        version => env!("CARGO_PKG_VERSION"),
    };
    render(out, &templates, "bottom.html", bottom)
}

fn anchor(position: usize) -> String {
    format!("student-{}", position + 1)
}

fn percent(part: f64, whole: f64) -> u32 {
    (100.0 * part / whole).round() as u32
}

/// Lines and tabs stay; any other control character is made visible.
fn printable_lines(text: &str) -> String {
    let line = |line: &str| Vec::from_iter(line.split('\t').map(rowpuzzle_intake::printable));
    Vec::from_iter(text.lines().map(|text| line(text).join("\t"))).join("\n")
}
