//! A text file for each student, which names nobody else.

use std::collections::HashSet;

use rowpuzzle_check::Settings;
use rowpuzzle_report::{Graded, printable, printable_lines, text};

use crate::layout::Student;
use crate::marked::{Member, without_flags};

/// With four bytes a character, two such parts still fit in a file name.
const PART_CHARACTERS: usize = 28;

/// Gives out file names that differ, also where case is ignored, and that every system accepts.
#[derive(Default)]
pub(crate) struct FeedbackNames {
    taken: HashSet<String>,
}

impl FeedbackNames {
    pub fn choose(&mut self, student: &Student) -> String {
        let mut stem = safe(&student.name);
        if let Some(id) = student.id.as_ref().filter(|id| **id != student.name) {
            stem = format!("{stem}_{}", safe(id));
        }
        if stem.is_empty() || is_windows_device(&stem) {
            stem = format!("student_{stem}");
        }
        let (mut name, mut count) = (stem.clone(), 1);
        while !self.taken.insert(name.to_lowercase()) {
            count += 1;
            name = format!("{stem}_{count}");
        }
        format!("feedback/{name}.txt")
    }
}

fn safe(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
    let joined = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    let not_an_option = joined.trim_start_matches('-');
    not_an_option.chars().take(PART_CHARACTERS).collect()
}

fn is_windows_device(stem: &str) -> bool {
    let stem = stem.to_ascii_lowercase();
    let letters = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    ["aux", "com", "con", "lpt", "nul", "prn"].contains(&letters)
}

/// What one student reads: first what the instructor said, then what the check found.
pub(super) fn feedback(member: &Member<'_>, result: &Graded, settings: &Settings) -> String {
    let mut check = member.as_student_sees(result, settings);
    let mut paragraphs = vec![format!("Feedback for {}", result.label())];
    if let (Some(score), Some(marks), [_, ..]) =
        (result.score(), &mut check.marks, &result.adjustments[..])
    {
        let why = std::mem::take(&mut check.adjustments).join(" ");
        paragraphs.push(format!("Your mark: {score} of {}\n{why}", marks.max_score));
        marks.score = result.automatic_score.unwrap_or(marks.score);
    }
    // The check's own points would add up to something else.
    if member.said.mark.is_some() {
        check.marks = None;
        check.parts.iter_mut().for_each(|part| part.marks = None);
    }
    let comment = check.author.take().and_then(|author| author.comment);
    paragraphs.extend(comment.map(|it| format!("From your instructor: {}", printable_lines(&it))));
    paragraphs.extend(result.remarks().iter().map(|remark| printable(remark)));
    paragraphs.push(without_flags(&text(&check, false)));
    paragraphs.join("\n\n")
}
