//! `overrides.csv`: the instructor's own marks, comments and calls. We only ever add students to it.

mod line;
#[cfg(test)]
mod tests;
mod upgrade;

use std::collections::HashMap;
use std::io::{self, Write};

use rowpuzzle_report::{clip, write_whole};
use rowpuzzle_submission::Error;
use serde::{Deserialize, Serialize};

pub(crate) use self::line::call_in;
use self::line::{Roster, cell, column};
pub(crate) use self::upgrade::upgrade;
use crate::layout::Student;
use crate::output::{OVERRIDES, Output, unwritable};
use crate::table::{self, BYTE_ORDER_MARK, Table};

/// All but the last must be there.
const HEADINGS: [&str; 5] = ["student", "id", "mark", "comment", "call"];

/// What the instructor wrote for one student.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Override {
    pub mark: Option<f64>,
    pub comment: Option<String>,
    pub call: Option<String>,
    /// One of the student's `possible_ids`.
    pub id: Option<String>,
}

impl Override {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// The part that answers the files as they were. A call is tried afresh on new ones.
    pub fn judgement(&self) -> Option<(Option<f64>, Option<&str>)> {
        Some((self.mark, self.comment.as_deref())).filter(|it| *it != (None, None))
    }
}

pub(crate) struct Overrides {
    /// The file as it was found.
    bytes: Vec<u8>,
    table: Table,
    /// For each student who has a line, by position: that line's number and what it says.
    lines: HashMap<usize, (usize, Override)>,
    /// The lines that say something of nobody in the class.
    pub strangers: Vec<String>,
}

impl Overrides {
    pub fn read(output: &Output, students: &[Student], points: f64) -> Result<Self, Error> {
        let path = output.path(OVERRIDES);
        let bytes = match table::read_bytes(&path) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
            other => other.map_err(|cause| Error::file("read", &path, cause))?,
        };
        Self::parse(bytes, students, points).map_err(|cause| Error::file("use", &path, cause))
    }

    pub fn parse(mut bytes: Vec<u8>, students: &[Student], points: f64) -> Result<Self, String> {
        if bytes.trim_ascii().is_empty() {
            bytes = format!("{BYTE_ORDER_MARK}{}", table::line(&HEADINGS, b',')).into();
        }
        let table = Table::parse(
            &bytes,
            |row| HEADINGS[..4].iter().all(|name| row.column(name).is_some()),
            "no line has the headings student, id, mark and comment; put them back, and save it as CSV",
        )?;
        let roster = Roster::new(students, &table);
        let (mut lines, mut strangers) = (HashMap::<_, (_, Override)>::new(), Vec::new());
        for row in &table.rows {
            let name = clip(cell(&table, row, "student"), 60);
            let place = format!("line {} ({name})", row.line);
            let line = roster.line(row, points);
            match line.map_err(|cause| format!("{place}: {cause}"))? {
                (Some(position), said) => match lines.get(&position) {
                    Some(_) if said.is_blank() => {}
                    Some((first, earlier)) if !earlier.is_blank() => {
                        return Err(format!(
                            "{place}: line {first} is for the same student; keep one"
                        ));
                    }
                    _ => drop(lines.insert(position, (row.line, said))),
                },
                (None, said) => strangers.extend((!said.is_blank()).then_some(place)),
            }
        }
        Ok(Self {
            bytes,
            table,
            lines,
            strangers,
        })
    }

    /// What it says of the student at this position.
    pub fn of(&self, position: usize) -> Override {
        let line = self.lines.get(&position);
        line.map(|(_, said)| said.clone()).unwrap_or_default()
    }

    /// Gives a line to each student who has none, in the file's own form, and changes no other byte.
    pub fn add_students(&self, output: &Output, students: &[Student]) -> Result<(), Error> {
        let mut added = String::new();
        let unlisted = (0..students.len()).filter(|at| !self.lines.contains_key(at));
        for student in unlisted.map(|at| &students[at]) {
            let mut cells = vec![""; self.table.header.cells.len()];
            cells[column(&self.table, "student")] = &student.name;
            cells[column(&self.table, "id")] = student.id.as_deref().unwrap_or("");
            added += &table::line(&cells, self.table.delimiter);
        }
        if added.is_empty() {
            return Ok(());
        }
        let encode = |text: &str| match self.bytes[..] {
            [0xff, 0xfe, ..] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [0xfe, 0xff, ..] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.as_bytes().to_vec(),
        };
        if !self.bytes.ends_with(&encode("\n")) && !self.bytes.ends_with(&encode("\r")) {
            added.insert_str(0, "\r\n");
        }
        // The file may be a link to where the instructor keeps it.
        let path = output.path(OVERRIDES);
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        let written = write_whole(&real, real.parent().unwrap_or(&real), |file| {
            file.write_all(&[&self.bytes[..], &encode(&added)].concat())?;
            file.flush()?;
            file.get_ref().sync_all()
        });
        written.map_err(|cause| unwritable(&path, cause))
    }
}
