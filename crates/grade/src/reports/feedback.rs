//! A text file for each student, which names nobody else.

use std::collections::HashSet;

use rowpuzzle_report::{Graded, printable, text};

use crate::layout::Student;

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

fn is_safe(character: char) -> bool {
    character.is_alphanumeric() || "-_".contains(character)
}

fn safe(text: &str) -> String {
    let words: Vec<_> = text
        .split(|c| !is_safe(c))
        .filter(|w| !w.is_empty())
        .collect();
    let joined = words.join("_");
    let not_an_option = joined.trim_start_matches('-');
    not_an_option.chars().take(PART_CHARACTERS).collect()
}

fn is_windows_device(stem: &str) -> bool {
    let stem = stem.to_ascii_lowercase();
    let letters = stem.trim_end_matches(|c: char| c.is_ascii_digit());
    ["aux", "com", "con", "lpt", "nul", "prn"].contains(&letters)
}

/// What one student reads.
pub(super) fn feedback(result: &Graded) -> String {
    let remarks = result
        .remarks()
        .iter()
        .map(|remark| printable(remark) + "\n\n");
    let (label, remarks) = (result.label(), String::from_iter(remarks));
    format!("Feedback for {label}\n\n{remarks}{}", text(result, false))
}
