//! What `grade` writes for a class.

mod csv;
mod feedback;
mod html;
mod keeping;
mod upload;

use rowpuzzle_report::{jsonl, junit};
use rowpuzzle_submission::Error;

pub(crate) use self::feedback::FeedbackNames;
use self::feedback::feedback;
use self::keeping::Keeper;
use crate::layout::System;
use crate::marked::Marked;
use crate::notices::Notices;
use crate::output::{Output, RESULTS};
use crate::work::Work;
use crate::worksheet::Worksheet;

/// The private file with what earlier worksheets held.
const OFFERS: &str = "offers";

/// Writes every report of a class, and tells what is left to do and what to upload.
pub(crate) fn write_all(
    output: &Output,
    marked: &Marked<'_>,
    worksheet: Option<&Worksheet>,
    notices: &mut Notices,
) -> Result<(), Error> {
    let results = &marked.results;
    let is_canvas = marked.class.layout.system == System::Canvas;
    let (mut keeper, mut work, mut uploads) = (Keeper::new(output), Work::of(marked), Vec::new());
    // In the order in which they must be uploaded.
    if is_canvas {
        uploads.push("grades.csv, under Grades > Import");
    }
    if let Some(worksheet) = worksheet {
        let offers = output.load(OFFERS).unwrap_or_default();
        let mut offers = serde_json::from_str(&offers).unwrap_or_default();
        let filled = worksheet.fill(marked, &mut offers, &mut work, notices);
        keeper.write_bytes("worksheet.csv", filled.map_err(Error::new)?)?;
        output.store(OFFERS, &serde_json::to_string(&offers).map_err(Error::new)?)?;
        uploads.push("worksheet.csv first, under Upload grading worksheet; after the feedback files, Moodle would skip it as stale");
    } else if marked.class.layout.system == System::Moodle {
        uploads.push("no marks yet: download the grading worksheet, and run this again with --worksheet FILE");
    }

    let (mut files, mut unsent) = (Vec::new(), Vec::new());
    for (member, result) in marked.members.iter().zip(results) {
        let text = feedback(member, result, marked.settings);
        if let Some(author) = &result.author {
            keeper.write_bytes(&author.feedback, &text)?;
        }
        match (member.student.upload.as_deref()).filter(|it| upload::can_answer(it)) {
            Some(name) => files.push((name, text)),
            None => unsent.push(result.label()),
        }
    }
    if !files.is_empty() {
        keeper.write_bytes("feedback.zip", upload::upload(files).map_err(Error::new)?)?;
        uploads.push(match is_canvas {
            true => "feedback.zip, under Re-Upload Submissions",
            false => "feedback.zip last, under Upload multiple feedback files; never for a team assignment",
        });
    }
    if !uploads.is_empty() {
        let heading = "These have no upload that a feedback file could answer; send their file from feedback/:";
        notices.add(heading, unsent);
    }
    keeper.write(RESULTS, |file| jsonl(file, results))?;
    keeper.write("junit.xml", |file| junit(file, results))?;
    keeper.write("report.html", |file| html::html(file, marked, &work))?;
    keeper.write_bytes("grades.csv", csv::csv(marked))?;
    keeper.finish(notices)?;
    let heading = "To look at by hand, and settle in overrides.csv:";
    notices.add(heading, work.lines());
    notices.add("Ready to upload:", uploads);
    Ok(())
}
