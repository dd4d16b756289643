//! Whom one line of `overrides.csv` names, and what it says.

use std::collections::{HashMap, HashSet};

use rowpuzzle_report::{clip, to_cents};

use super::Override;
use crate::layout::Student;
use crate::table::{OPEN_QUOTE, Row, Table, folded, number};

/// Where a heading stands. One that is missing stands past the end of every row.
pub(super) fn column(table: &Table, heading: &str) -> usize {
    table.header.column(heading).unwrap_or(usize::MAX)
}

pub(super) fn cell<'a>(table: &Table, row: &'a Row, heading: &str) -> &'a str {
    row.get(column(table, heading))
}

/// The call in `--call 'f({row})'`, which is how `check` suggests one.
pub(crate) fn call_in(text: &str) -> Option<String> {
    let (_, quoted) = text.split_once("--call ")?;
    Some(shlex::split(quoted)?.join(" "))
}

fn said(table: &Table, row: &Row, points: f64) -> Result<Override, String> {
    let (width, delimiter) = (table.header.cells.len(), char::from(table.delimiter));
    let (mark, mark_at) = (cell(table, row, "mark"), column(table, "mark"));
    let next = row.get(mark_at + 1);
    let is_digits = |text: &str| text.parse::<u32>().is_ok();
    let is_comment_next = mark_at + 1 == column(table, "comment");
    if delimiter == ',' && is_digits(mark) && is_digits(next) && next.len() <= 2 && is_comment_next
    {
        return Err(format!(
            "{mark},{next} may be one mark, or a mark and a comment; write {mark}.{next}, or put words in the comment"
        ));
    }
    // In a line typed by hand, the last cell's own commas are not in quotes.
    let last = (width..row.cells.len()).rfind(|&at| !row.get(at).is_empty());
    let places = ["comment", "call"].map(|heading| column(table, heading));
    let [comment, call] = places.map(|at| match last {
        Some(last) if at == width - 1 => row.cells[at..=last].join(&delimiter.to_string()),
        _ => row.get(at).to_owned(),
    });
    let is_prose = !(comment.is_empty() || call.is_empty() || call.contains('{'));
    if is_prose || last.is_some() && !places.contains(&(width - 1)) {
        return Err("its comment runs into the next column, or its call has no input such as {row}; put the comment in quotes, or mend the call".into());
    }
    let points = to_cents(points);
    let (text, mark) = (clip(mark, 30), number(mark).map(to_cents));
    if let Some(mark) = mark.filter(|&mark| mark > points) {
        return Err(format!(
            "the mark {mark} is over the {points} points; lower it"
        ));
    } else if mark.is_none() && !text.is_empty() {
        return Err(format!(
            "the mark {text:?} is not a number from 0 to {points} with at most two decimals; \
             correct it, or leave it empty"
        ));
    }
    let filled = |text: String| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
    Ok(Override {
        mark,
        comment: filled(comment),
        call: filled(call_in(&call).unwrap_or(call)),
        id: None,
    })
}

/// A student's name, and the ids that they may have, folded.
type Folded = (String, Vec<String>);

/// The class, as the lines of one table name it.
pub(super) struct Roster<'a> {
    table: &'a Table,
    students: &'a [Student],
    folded: Vec<Folded>,
    /// The ids that the table has for each folded name. A namesake may have left the class since.
    ids: HashMap<String, HashSet<&'a str>>,
}

impl<'a> Roster<'a> {
    pub fn new(students: &'a [Student], table: &'a Table) -> Self {
        let fold = |one: &Student| {
            let ids = one.id.iter().chain(&one.possible_ids);
            (folded(&one.name), ids.map(|id| folded(id)).collect())
        };
        let mut ids = HashMap::<_, HashSet<_>>::new();
        for row in &table.rows {
            let [name, id] = ["student", "id"].map(|it| cell(table, row, it));
            if !id.is_empty() {
                ids.entry(folded(name)).or_default().insert(id);
            }
        }
        Self {
            table,
            students,
            folded: students.iter().map(fold).collect(),
            ids,
        }
    }

    /// Whom a line names, and what it says.
    pub fn line(&self, row: &Row, points: f64) -> Result<(Option<usize>, Override), String> {
        let table = self.table;
        let [name, id, mark] = ["student", "id", "mark"].map(|it| cell(table, row, it));
        let found = self.find(name, id);
        let is_title = found == Ok(None) && number(mark).is_none();
        if row.line < table.header.line && is_title {
            return Ok((None, Override::default()));
        }
        let mut later_lines = row.cells.iter().flat_map(|cell| cell.lines().skip(1));
        let is_swallowed = |line: &str| {
            let mut cells = line.split(char::from(table.delimiter));
            cells.clone().count() > 2 && cells.any(|it| self.is_name(&folded(it)))
        };
        if later_lines.any(is_swallowed) {
            return Err(OPEN_QUOTE.to_owned());
        }
        let mut said = said(table, row, points)?;
        let student = found.ok().flatten().map(|at| &self.students[at]);
        let mut possible = student.iter().flat_map(|one| &one.possible_ids);
        said.id = possible.find(|it| folded(it) == folded(id)).cloned();
        let is_own_id = student.is_some_and(|one| one.id.is_some());
        let is_short = row.cells.len() <= column(table, "mark");
        if is_short && !id.is_empty() && !is_own_id && said.is_blank() {
            return Err("it has too few cells; put one under each heading".to_owned());
        }
        match found {
            Err(doubt) if !said.is_blank() => Err(doubt.to_owned()),
            _ => Ok((found.ok().flatten(), said)),
        }
    }

    fn is_name(&self, name: &str) -> bool {
        self.folded.iter().any(|one| one.0 == name)
    }

    /// The position of the student whom a line names. A spreadsheet may have spoilt the name, by
    /// saving it in a code page, or the id, by rounding it to `1.2E+13`; then the other decides.
    fn find(&self, name: &str, id: &str) -> Result<Option<usize>, &'static str> {
        // Namesakes without ids are known by what they handed in.
        let mut students = self.students.iter();
        if let Some(at) = students.position(|one| one.name == name && one.submission == id) {
            return Ok(Some(at));
        }
        let (name, id) = (folded(name), folded(id));
        let with = |fits: &dyn Fn(&Folded) -> bool| {
            Vec::from_iter((0..self.folded.len()).filter(|&at| fits(&self.folded[at])))
        };
        let has_id = !id.is_empty() && !id.contains("e+");
        let by_both = with(&|one| one.0 == name && one.1.contains(&id));
        let by_id = with(&|one| one.1.contains(&id));
        let by_name = with(&|one| one.0 == name && (!has_id || one.1.is_empty()));
        let may_have_left =
            self.ids.get(&name).is_some_and(|ids| ids.len() > 1) || id.starts_with("submission_");
        match (&by_both[..], &by_id[..], &by_name[..]) {
            (&[only], ..) => Ok(Some(only)),
            (_, [], [] | [_]) if may_have_left => Ok(None),
            (_, [_], _) if self.is_name(&name) => {
                Err("the name is one student's and the id another's; correct one of them")
            }
            (_, &[only], _) | (_, [], &[only]) => Ok(Some(only)),
            (_, [], []) if self.is_name(&name) => {
                Err("the student of that name has another id; give it as it is in report.html")
            }
            (_, [], []) => Ok(None),
            _ => {
                Err("it fits several students; give the name and the id as they are in report.html")
            }
        }
    }
}
