//! A text file for each student, which names nobody else.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};

use rowpuzzle_report::{Graded, printable, text};
use rowpuzzle_submission::Error;
use serde::Deserialize;

use crate::layout::Student;
use crate::output::Output;

pub(super) const RESULTS: &str = "results.jsonl";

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
        path(&name)
    }
}

fn path(stem: &str) -> String {
    format!("feedback/{stem}.txt")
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

/// Writes each student's file, and removes those that an earlier run wrote for anyone else.
pub(super) fn write_all(output: &Output, results: &[Graded]) -> Result<(), Error> {
    let authors = || results.iter().filter_map(|r| Some((r.author.as_ref()?, r)));
    let current: HashSet<_> = authors().map(|(author, _)| &author.feedback).collect();
    for stale in written_earlier(output).filter(|name| !current.contains(name)) {
        // The instructor may have removed it already.
        let _ = fs::remove_file(output.path(&stale));
    }
    for (author, result) in authors() {
        output.write(&author.feedback, |file| {
            writeln!(file, "Feedback for {}\n", result.label())?;
            for remark in result.remarks() {
                writeln!(file, "{}\n", printable(remark))?;
            }
            file.write_all(text(result, false).as_bytes())
        })?;
    }
    Ok(())
}

fn written_earlier(output: &Output) -> impl Iterator<Item = String> + use<> {
    #[derive(Deserialize)]
    struct Line {
        feedback: String,
    }
    let file = File::open(output.path(RESULTS)).into_iter();
    let lines = file.flat_map(|file| BufReader::new(file).lines().map_while(Result::ok));
    lines.filter_map(|line| {
        let name = serde_json::from_str::<Line>(&line).ok()?.feedback;
        let stem = name.strip_prefix("feedback/")?.strip_suffix(".txt")?;
        stem.chars().all(is_safe).then(|| path(stem))
    })
}
