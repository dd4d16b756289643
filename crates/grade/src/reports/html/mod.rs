//! One self-contained page for the instructor. It is written a student at a time, so that only one
//! student's source is ever in memory.

mod drawing;
mod overview;
mod parts;
mod source;
mod student;

use std::io::{self, Write};

use minijinja::context;
use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, Templates};

use crate::class::Class;

pub(super) fn html(
    out: &mut impl Write,
    class: &Class,
    settings: &Settings,
    results: &[Graded],
) -> io::Result<()> {
    let templates = Templates::new(&[
        ("top.html", include_str!("top.html")),
        ("student.html", include_str!("student.html")),
        ("row.html", include_str!("row.html")),
        ("bottom.html", include_str!("bottom.html")),
    ])?;
    templates.render(out, "top.html", overview::view(class, settings, results))?;
    for (position, (result, student)) in results.iter().zip(&class.students).enumerate() {
        let files = class.files(student, &result.report);
        templates.render(
            out,
            "student.html",
            student::view(position, result, &files, settings.variant),
        )?;
    }
    let bottom = context! {
        script => include_str!("report.js"),
        version => env!("CARGO_PKG_VERSION"),
    };
    templates.render(out, "bottom.html", bottom)
}
