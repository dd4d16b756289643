//! What `grade` writes for a class.

mod csv;
mod feedback;
mod html;

use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, jsonl, junit};
use rowpuzzle_submission::Error;

pub(crate) use self::feedback::FeedbackNames;
use self::feedback::RESULTS;
use crate::class::Class;
use crate::output::Output;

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
