//! Where things stand in Moodle's worksheet. Its headings are in the site's language, so beyond
//! English a column is known by what it holds and by Moodle's order: identifier, name, identity
//! fields, status, group, marker, grade, maximum, whether it can be changed, the submission's date,
//! online text, the grade's date, comments.

use crate::table::{Row, Table, number};

/// Begins our part of a comment.
pub(super) const OURS: &str = "Feedback on the code:";

pub(super) const ADVICE: &str = "give the file from Moodle's \"Download grading worksheet\"";

pub(super) struct Columns {
    pub identifier: usize,
    pub name: usize,
    /// Those that may name a team, the likelier first.
    pub groups: Vec<usize>,
    pub grade: usize,
    pub maximum: usize,
    pub submitted: Option<usize>,
    pub comments: Option<usize>,
    /// How many go back. An upload replaces the comments, so what may be those is left out.
    pub width: usize,
}

impl Columns {
    pub fn of(table: &Table) -> Result<Self, String> {
        let (header, rows) = (&table.header, &table.rows);
        let width = (1..=header.cells.len()).rfind(|&end| !header.get(end - 1).is_empty());
        let width = width.unwrap_or(0);
        let is_wider = |row: &&Row| (width..row.cells.len()).any(|at| !row.get(at).is_empty());
        if let Some(Row { line, .. }) = rows.iter().find(is_wider) {
            return Err(format!(
                "line {line} has more cells than the headings; {ADVICE}"
            ));
        }
        let all = |at: usize, fits: &dyn Fn(&str) -> bool| rows.iter().all(|row| fits(row.get(at)));
        let dates = Vec::from_iter((0..width).filter(|&at| all(at, &is_date)));
        // The maximum is the same number in every row, and the last such before the dates.
        let is_maximum = |&at: &usize| {
            let most = number(rows[0].get(at)).filter(|&most| most > 0.0);
            most.is_some() && all(at, &|cell| number(cell) == most)
        };
        let maximum = header.column("Maximum grade").filter(is_maximum);
        let before_dates = 2..dates.last().copied().unwrap_or(0);
        let maximum = maximum.or(before_dates.rev().find(is_maximum)).ok_or(
            "no column has the same maximum grade in every line; in Moodle set the assignment's grade type to Point, and download it again",
        )?;
        if let [Some(identifier), Some(grade)] = ["Identifier", "Grade"].map(|it| header.column(it))
        {
            return Ok(Self {
                identifier,
                name: header.column("Full name").unwrap_or(identifier),
                groups: Vec::from_iter(header.column("Group")),
                grade,
                maximum,
                submitted: header.column("Last modified (submission)"),
                comments: header.column("Feedback comments"),
                width,
            });
        }
        let grade = maximum - 1;
        let dates = &dates[dates.partition_point(|&at| at < maximum)..];
        let is_grade = all(grade, &|cell| cell.is_empty() || number(cell).is_some());
        let graded = dates.get(1).or(dates.first()).filter(|_| is_grade).ok_or(
            "its columns are not in Moodle's own order; download it again, in English if this goes on",
        )?;
        // With comments switched off, the next column may be the teacher's own notes.
        let comments = Some(graded + 1).filter(|&at| {
            at < width && (all(at, &str::is_empty) || !all(at, &|cell| !cell.contains(OURS)))
        });
        Ok(Self {
            identifier: 0,
            name: 1,
            groups: (grade.saturating_sub(2).max(2)..grade).collect(),
            grade,
            maximum,
            submitted: dates.get(1).and(dates.first().copied()),
            comments,
            width: comments.unwrap_or(*graded) + 1,
        })
    }
}

/// Every site's format has a year, a day and a time. `-` stands for none.
fn is_date(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_numeric());
    text == "-" || text.len() < 150 && numbers.filter(|it| !it.is_empty()).count() >= 4
}
