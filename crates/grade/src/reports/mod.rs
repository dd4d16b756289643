//! What `grade` writes for a class.

mod csv;
mod feedback;
mod html;
mod keeping;
mod upload;

use std::io::Write;

use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, jsonl, junit};
use rowpuzzle_submission::Error;

pub(crate) use self::feedback::FeedbackNames;
use self::feedback::feedback;
use self::keeping::Keeper;
use crate::class::Class;
use crate::notices::Notices;
use crate::output::{Output, RESULTS};
use crate::worksheet::Worksheet;

/// Writes every report of a class; `results` are in the order of its students. Returns the
/// names of those that a course system takes back.
pub(crate) fn write_all(
    output: &Output,
    class: &Class,
    settings: &Settings,
    results: &[Graded],
    worksheet: Option<Worksheet>,
    notices: &mut Notices,
) -> Result<Vec<String>, Error> {
    let mut keeper = Keeper::new(output);
    for (author, result) in results
        .iter()
        .filter_map(|it| Some((it.author.as_ref()?, it)))
    {
        keeper.write(&author.feedback, |file| {
            file.write_all(feedback(result).as_bytes())
        })?;
    }
    keeper.write(RESULTS, |file| jsonl(file, results))?;
    keeper.write("junit.xml", |file| junit(file, results))?;
    keeper.write("report.html", |file| {
        html::html(file, class, settings, results)
    })?;
    keeper.write("grades.csv", |file| {
        csv::csv(file, class.layout, settings, results)
    })?;

    let mut uploads = Vec::new();
    let names = class
        .students
        .iter()
        .map(|student| student.upload.as_deref());
    let (named, unnamed): (Vec<_>, Vec<_>) =
        names.zip(results).partition(|(name, _)| name.is_some());
    if !named.is_empty() {
        let files = named
            .iter()
            .filter_map(|&(name, result)| Some((name?, feedback(result))));
        keeper.write("feedback.zip", |file| {
            file.write_all(&upload::upload(files)?)
        })?;
        uploads.push("feedback.zip".to_owned());
        notices.add(
            "These have no upload that feedback.zip could answer; send their file from feedback/:",
            unnamed.iter().map(|(_, result)| result.label()),
        );
    }
    if let Some(mut worksheet) = worksheet {
        worksheet.fill(results, settings.points, notices);
        keeper.write("worksheet.csv", |file| worksheet.write(file))?;
        uploads.push("worksheet.csv".to_owned());
    }
    keeping::tell(keeper.finish()?, notices);
    Ok(uploads)
}
