//! The report formats, one a file.

mod csv;
mod feedback;
mod gradescope;
mod html;
mod jsonl;
mod junit;
mod text;

use std::io;

pub(crate) use self::feedback::FeedbackNames;
pub use self::gradescope::gradescope;
pub use self::jsonl::jsonl;
pub use self::junit::junit;
pub use self::text::text;
use crate::output::Output;
use crate::{Class, Error, Graded, Settings};

const RESULTS: &str = "results.jsonl";

/// Writes every report of a class; `results` are in the order of its students.
pub(crate) fn write_all(
    output: &Output,
    class: &Class,
    settings: &Settings,
    results: &[Graded],
) -> Result<(), Error> {
    feedback::write_all(output, results)?;
    output.write(RESULTS, |file| jsonl(file, results))?;
    output.write("junit.xml", |file| junit(file, results))?;
    output.write("report.html", |file| {
        html::html(file, class, settings, results)
    })?;
    output.write("grades.csv", |file| {
        csv::csv(file, class.layout, settings, results)
    })
}

/// Templates whose names end in `.html` or `.xml` have every value escaped.
fn templates(
    sources: &[(&'static str, &'static str)],
) -> io::Result<minijinja::Environment<'static>> {
    let mut templates = minijinja::Environment::new();
    let mut syntax = minijinja::syntax::SyntaxConfig::builder();
    syntax
        .trim_blocks(true)
        .lstrip_blocks(true)
        .keep_trailing_newline(true);
    templates.set_syntax(syntax.build().map_err(io::Error::other)?);
    for (name, source) in sources {
        templates
            .add_template(name, source)
            .map_err(io::Error::other)?;
    }
    Ok(templates)
}

fn render(
    out: &mut impl io::Write,
    templates: &minijinja::Environment<'_>,
    name: &str,
    values: minijinja::Value,
) -> io::Result<()> {
    let text = templates.get_template(name).and_then(|t| t.render(values));
    out.write_all(text.map_err(io::Error::other)?.as_bytes())
}

/// At most `limit` bytes of `text`, with a sign if it was cut.
fn clip(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_owned();
    }
    let mut ends = (0..=limit).rev();
    let kept = ends.find_map(|end| text.get(..end)).unwrap_or("");
    format!("{kept}…")
}
