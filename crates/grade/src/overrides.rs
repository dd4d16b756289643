//! `overrides.csv`: the instructor's own marks and comments. We only ever add students to it.

use std::collections::HashMap;
use std::io::{self, Write};

use rowpuzzle_report::{clip, to_cents, write_whole};
use rowpuzzle_submission::Error;
use serde::{Deserialize, Serialize};

use crate::layout::Student;
use crate::notices::Notices;
use crate::output::{OVERRIDES, Output, unwritable};
use crate::table::{self, BYTE_ORDER_MARK, Row, Table, folded, number};

const HEADINGS: [&str; 4] = ["student", "id", "mark", "comment"];

/// What the instructor wrote for one student: a mark, a comment, or both.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Override {
    pub mark: Option<f64>,
    pub comment: Option<String>,
}

pub(crate) struct Overrides {
    /// The file as it was found.
    bytes: Vec<u8>,
    table: Table,
    /// For each student who has a line, by position: that line's number and what it says.
    lines: HashMap<usize, (usize, Option<Override>)>,
    /// The lines that say something of nobody in the class.
    strangers: Vec<String>,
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
            |row| HEADINGS.iter().all(|name| row.column(name).is_some()),
            "no line has the headings student, id, mark and comment; put them back, and save it as CSV",
        )?;
        let roster = Vec::from_iter(students.iter().map(|student| {
            let id = student.distinct_id().unwrap_or_default();
            (folded(&student.name), folded(&id))
        }));
        let (mut lines, mut strangers) = (HashMap::new(), Vec::new());
        for row in &table.rows {
            let [name, id, ..] = columns(&table).map(|at| row.get(at));
            let place = format!("line {} ({})", row.line, clip(name, 60));
            let said = said(&table, row, points).map_err(|cause| format!("{place}: {cause}"))?;
            match (find(&roster, name, id), said) {
                (Ok(Some(position)), said) => match (lines.get(&position), said) {
                    (Some((first, Some(_))), Some(_)) => {
                        return Err(format!(
                            "{place}: line {first} is for the same student; keep one"
                        ));
                    }
                    (Some(_), None) => {}
                    (_, said) => drop(lines.insert(position, (row.line, said))),
                },
                (_, None) => {}
                (Ok(None), Some(_)) => strangers.push(place),
                (Err(doubt), Some(_)) => return Err(format!("{place}: {doubt}")),
            }
        }
        Ok(Self {
            bytes,
            table,
            lines,
            strangers,
        })
    }

    /// The override of the student at this position.
    pub fn of(&self, position: usize) -> Option<&Override> {
        self.lines.get(&position)?.1.as_ref()
    }

    /// Gives a line to each student who has none, in the file's own form, and changes no other byte.
    pub fn add_students(
        self,
        output: &Output,
        students: &[Student],
        notices: &mut Notices,
    ) -> Result<(), Error> {
        notices.add(
            "These lines of overrides.csv name nobody in this download, so they were not used:",
            self.strangers,
        );
        let [name, id, ..] = columns(&self.table);
        let mut added = String::new();
        for (_, student) in (0..)
            .zip(students)
            .filter(|(at, _)| !self.lines.contains_key(at))
        {
            let mut cells = vec![String::new(); self.table.header.cells.len()];
            cells[name].clone_from(&student.name);
            cells[id] = student.distinct_id().unwrap_or_default();
            added += &table::line(&cells, self.table.delimiter);
        }
        if added.is_empty() {
            return Ok(());
        }
        let Some(added) = continuation(&self.bytes, &added) else {
            let missing = (0..students.len()).filter(|at| !self.lines.contains_key(at));
            notices.add(
                "These students could not be added to overrides.csv in its encoding; save it as \"CSV UTF-8\":",
                missing.map(|at| students[at].name.clone()),
            );
            return Ok(());
        };
        // The file may be a link to where the instructor keeps it.
        let path = output.path(OVERRIDES);
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        let written = write_whole(&real, real.parent().unwrap_or(&real), |file| {
            file.write_all(&[self.bytes, added].concat())?;
            file.flush()?;
            file.get_ref().sync_all()
        });
        written.map_err(|cause| unwritable(&path, cause))
    }
}

/// Where each of the [`HEADINGS`] stands.
fn columns(table: &Table) -> [usize; 4] {
    HEADINGS.map(|name| table.header.column(name).expect("a header has them all"))
}

fn said(table: &Table, row: &Row, points: f64) -> Result<Option<Override>, String> {
    let [_, _, mark_at, comment_at] = columns(table);
    let (width, delimiter) = (table.header.cells.len(), char::from(table.delimiter));
    let (mark, next) = (row.get(mark_at), row.get(mark_at + 1));
    let is_digits = |text: &str| text.parse::<u32>().is_ok();
    if delimiter == ','
        && is_digits(mark)
        && is_digits(next)
        && next.len() <= 2
        && mark_at + 1 == comment_at
    {
        return Err(format!(
            "{mark},{next} may be one mark, or a mark and a comment; write {mark}.{next}, or put words in the comment"
        ));
    }
    // In a line typed by hand, a comment's own commas are not in quotes.
    let comment = match (width..row.cells.len()).rfind(|&at| !row.get(at).is_empty()) {
        None => row.get(comment_at).to_owned(),
        Some(last) if comment_at + 1 == width => {
            row.cells[comment_at..=last].join(&delimiter.to_string())
        }
        Some(_) => {
            return Err("it has more cells than the headings; put the comment in quotes".into());
        }
    };
    let points = to_cents(points);
    let mark = match number(mark).map(to_cents) {
        _ if mark.is_empty() => None,
        Some(mark) if mark <= points => Some(mark),
        Some(_) => {
            return Err(format!(
                "the mark {mark} is over the {points} points; lower it"
            ));
        }
        None => {
            return Err(format!(
                "the mark {:?} is not a number from 0 to {points} with at most two decimals; \
                 correct it, or leave it empty",
                clip(mark, 30)
            ));
        }
    };
    let comment = Some(comment.trim().to_owned()).filter(|text| !text.is_empty());
    Ok((mark.is_some() || comment.is_some()).then_some(Override { mark, comment }))
}

/// The position of the student whom a line names. A spreadsheet may have spoilt the name, by saving
/// it in a code page, or the id, by rounding it to `1.2E+13`; then the other decides.
fn find(roster: &[(String, String)], name: &str, id: &str) -> Result<Option<usize>, &'static str> {
    let (name, id) = (folded(name), folded(id));
    let with = |fits: &dyn Fn(&(String, String)) -> bool| {
        Vec::from_iter((0..roster.len()).filter(|&at| fits(&roster[at])))
    };
    let has_id = !id.is_empty() && !id.contains("e+");
    let by_both = with(&|one| one.0 == name && one.1 == id);
    let by_id = with(&|one| has_id && one.1 == id);
    let by_name = with(&|one| one.0 == name && (!has_id || one.1.is_empty()));
    match (&by_both[..], &by_id[..], &by_name[..]) {
        (&[only], ..) => Ok(Some(only)),
        (_, [_], _) if roster.iter().any(|one| one.0 == name) => {
            Err("the name is one student's and the id another's; correct one of them")
        }
        (_, &[only], _) | (_, [], &[only]) => Ok(Some(only)),
        (_, [], []) if roster.iter().any(|one| one.0 == name) => {
            Err("the student of that name has another id; give it as it is in grades.csv")
        }
        (_, [], []) => Ok(None),
        _ => Err("it fits several students; give the name and the id as they are in grades.csv"),
    }
}

/// `lines` as bytes that can follow the file's, unless it is in a code page that may lack them.
fn continuation(file: &[u8], lines: &str) -> Option<Vec<u8>> {
    let utf_16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let encode = |text: &str| match file {
        [0xff, 0xfe, ..] | [_, 0, ..] => Some(utf_16(text, u16::to_le_bytes)),
        [0xfe, 0xff, ..] | [0, ..] => Some(utf_16(text, u16::to_be_bytes)),
        _ => (text.is_ascii() || str::from_utf8(file).is_ok()).then(|| text.as_bytes().to_vec()),
    };
    let is_ended = file.ends_with(&encode("\n")?) || file.ends_with(&encode("\r")?);
    encode(&format!("{}{lines}", if is_ended { "" } else { "\r\n" }))
}
