//! The worksheet that goes back. Moodle takes every grade and comment in it that differs from its
//! own, so it has only the rows that we mean to change.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use rowpuzzle_report::{Feedback, Finding, Graded, Verdict, printable, to_cents};

use super::Worksheet;
use super::columns::OURS;
use crate::marked::{Marked, without_flags};
use crate::notices::Notices;
use crate::table::{BYTE_ORDER_MARK, Row, number};
use crate::work::{MARK_IT, Work};

/// For each identifier, the grades and comments that are ours to replace: those of earlier
/// worksheets. Any other was entered in Moodle.
pub(crate) type Offers = BTreeMap<String, BTreeSet<String>>;

impl Worksheet {
    /// The file to upload: in UTF-8 and with commas, whatever a spreadsheet made of the download.
    pub fn fill(
        &self,
        marked: &Marked<'_>,
        offers: &mut Offers,
        work: &mut Work,
        notices: &mut Notices,
    ) -> io::Result<Vec<u8>> {
        let (columns, header) = (&self.columns, &self.table.header);
        let cells = |row: &Row| Vec::from_iter((0..columns.width).map(|at| row.get(at).to_owned()));
        let mut out = csv::Writer::from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
        out.write_record(cells(header))?;
        let maximum = self.table.rows[0].get(columns.maximum);
        let separator = if maximum.contains(',') { "," } else { "." };
        let points = to_cents(marked.settings.points);
        let maximum = number(maximum).unwrap_or(points);
        let mut remarks = Vec::new();
        for (row, &owner) in self.table.rows.iter().zip(&self.owners) {
            let identifier = row.get(columns.identifier);
            let english = |heading| header.column(heading).map(|at| row.get(at));
            let Some(position) = marked.members.iter().position(|it| it.position == owner) else {
                let has_date = columns.submitted.is_some_and(|at| row.get(at) != "-");
                if english("Status").map_or(has_date, |it| it.starts_with("Submitted")) {
                    let name = printable(&format!("{} ({identifier})", row.get(columns.name)));
                    let reason = "Moodle has a submission, but none in the download is surely theirs or their team's.";
                    let absent = work.begin(name, None);
                    work.add(absent, reason, "Download both again, or give a mark.");
                }
                continue;
            };
            let (member, result) = (&marked.members[position], &marked.results[position]);
            let is_by_hand = member.said.mark.is_some();
            if english("Status").is_some_and(|it| it.starts_with("Draft")) && !is_by_hand {
                work.add(position, "Moodle has this work as a draft.", MARK_IT);
            }
            let offers = offers.entry(identifier.to_owned()).or_default();
            let mut new = cells(row);
            let mut is_changed = false;
            // Moodle skips an empty grade, and so keeps its own, which the download may have rounded.
            let theirs = std::mem::take(&mut new[columns.grade]);
            if let Some(score) = result.score() {
                let grade = to_cents(score * maximum / points);
                let is_new_override = is_by_hand && offers.insert(format!("{grade} by hand"));
                is_changed = !is_shown_as(grade, &theirs);
                if is_changed && !theirs.is_empty() {
                    if is_new_override {
                        offers.extend(number(&theirs).map(|it| it.to_string()));
                    }
                    let mut offered = offers.iter().flat_map(|it| it.parse());
                    if !offered.any(|it| is_shown_as(it, &theirs)) {
                        let reason =
                            format!("Moodle has the grade {theirs}, which stays; ours is {grade}.");
                        work.add(position, &reason, "Give the mark that should count.");
                        continue;
                    }
                    let who = result.label();
                    remarks.push(format!("{who}: {grade} replaces Moodle's {theirs}"));
                }
                offers.insert(grade.to_string());
                new[columns.grade] = grade.to_string().replace('.', separator);
            }
            let has_comment = result.score().is_some() || result.comment().is_some();
            if let Some(at) = columns.comments.filter(|_| has_comment) {
                let ours = gist(&member.as_student_sees(result, marked.settings));
                is_changed |=
                    !(row.get(at).contains(&ours) || row.get(at).contains(&escaped(&ours)));
                offers.insert(ours.clone());
                new[at] = comment(row.get(at), &ours, offers);
            }
            if is_changed && english("Grade can be changed") == Some("No") {
                let step = "Unlock it in Moodle's gradebook, and download the worksheet again.";
                let reason = "Moodle has locked this grade, so it was left out.";
                work.add(position, reason, step);
            } else if is_changed {
                out.write_record(new)?;
            }
        }
        for (position, member) in marked.members.iter().enumerate() {
            if !self.owners.contains(&member.position) {
                let reason = "No row of the worksheet is surely this student's or team's.";
                let step =
                    "Use this assignment's worksheet, for all groups; or enter the mark in Moodle.";
                work.add(position, reason, step);
            }
        }
        if maximum != points {
            remarks.push(format!(
                "the marks are scaled from {points} points to Moodle's maximum of {maximum}"
            ));
        }
        if columns.comments.is_none() {
            remarks.push("there are no comments: that needs \"Feedback comments\" switched on, and perhaps the worksheet in English".to_owned());
        }
        notices.add("In the filled worksheet:", remarks);
        out.into_inner().map_err(|error| error.into_error())
    }
}

/// Whether Moodle would export `grade` as `text`, which it rounds to the decimals that it shows.
fn is_shown_as(grade: f64, text: &str) -> bool {
    let decimals = text.split(['.', ',']).nth(1).map_or(0, str::len);
    let half = 0.5 / 10_f64.powi(decimals as i32);
    number(text).is_some_and(|shown| (grade - shown).abs() <= half + 1e-9)
}

/// The gist of the feedback, on one line, so that Moodle's next worksheet has it word for word.
fn gist(result: &Graded) -> String {
    let is_shown = |it: &&Finding| it.witness.is_none() || result.report.shown != Feedback::Tests;
    let failures = result.failures().filter(is_shown).map(|it| &*it.message);
    let found = match (Vec::from_iter(failures).join(" "), result.verdict()) {
        (_, Verdict::Pass) => "Every check passed.".to_owned(),
        (_, Verdict::Unchecked) => without_flags(result.reason()),
        (none, _) if none.is_empty() => "Some tests fail.".to_owned(),
        (failures, _) => without_flags(&failures),
    };
    let comment = result
        .comment()
        .map(|it| format!("From your instructor: {it}"));
    let parts = comment.iter().chain(&result.adjustments).chain([&found]);
    let text = Vec::from_iter(parts.map(String::as_str)).join(" | ");
    let words = [OURS].into_iter().chain(text.split_whitespace());
    printable(&Vec::from_iter(words).join(" "))
}

/// All that the teacher typed, then our text, as HTML. Older releases export a comment as HTML,
/// and newer ones as plain text.
fn comment(old: &str, ours: &str, offers: &BTreeSet<String>) -> String {
    let mut theirs = match old.contains("</p>") {
        true => old.to_owned(),
        false => format!("<p>{}</p>", escaped(old)),
    };
    // One of our texts may begin with another.
    for earlier in offers.iter().rev().filter(|it| it.starts_with(OURS)) {
        theirs = theirs.replace(&escaped(earlier), "");
    }
    let theirs = theirs.replace("<p></p>", "");
    let both = format!("{} <p>{}</p>", theirs.trim(), escaped(ours));
    both.trim().to_owned()
}

fn escaped(text: &str) -> String {
    let escapes = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\n", "<br>")];
    (escapes.iter()).fold(text.to_owned(), |text, (from, to)| text.replace(from, to))
}
