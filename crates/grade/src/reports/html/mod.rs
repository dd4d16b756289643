//! One self-contained page for the instructor. It is written a student at a time, so that only one
//! student's source is ever in memory.

mod drawing;
mod overview;
mod parts;
mod source;
mod student;

use std::io::{self, Write};

use minijinja::context;
use rowpuzzle_report::Templates;

use crate::marked::Marked;
use crate::work::Work;

pub(super) fn html(out: &mut impl Write, marked: &Marked<'_>, work: &Work) -> io::Result<()> {
    let templates = Templates::new(&[
        ("top.html", include_str!("top.html")),
        ("student.html", include_str!("student.html")),
        ("row.html", include_str!("row.html")),
        ("bottom.html", include_str!("bottom.html")),
    ])?;
    templates.render(out, "top.html", overview::view(marked, work))?;
    for (position, (result, member)) in marked.results.iter().zip(&marked.members).enumerate() {
        let files = marked.class.files(member.student, &result.report);
        let view = student::view(position, result, &files, marked.settings.variant);
        templates.render(out, "student.html", view)?;
    }
    let bottom = context! {
        script => include_str!("report.js"),
        version => env!("CARGO_PKG_VERSION"),
    };
    templates.render(out, "bottom.html", bottom)
}
