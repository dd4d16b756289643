//! Moodle's grading worksheet. Its headings are in the site's language, so its columns are known by
//! what they hold and by their order.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::Path;

use rowpuzzle_report::{Graded, printable_lines, to_cents};
use rowpuzzle_submission::Error;

use crate::notices::Notices;
use crate::table::{self, BYTE_ORDER_MARK, Row, Table, folded, number};

/// The identifier, the grade, the maximum and the two dates, at the least.
const FEWEST_COLUMNS: usize = 4;

/// Begins our part of a comment. What stands before it was written in Moodle, and stays.
const OURS: &str = "Feedback on the code:";

const ADVICE: &str = "give the file from Moodle's \"Download grading worksheet\"";

pub(crate) struct Worksheet {
    table: Table,
    grade: usize,
    /// The maximum grade as it is written, which shows the site's decimal separator.
    maximum: String,
    comments: Option<usize>,
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = table::read_bytes(path).map_err(|cause| Error::file("read", path, cause))?;
        Self::parse(&bytes).map_err(|cause| Error::file("use the worksheet", path, cause))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let table = Table::parse(
            bytes,
            |row| {
                row.cells
                    .iter()
                    .filter(|cell| !cell.trim().is_empty())
                    .count()
                    >= FEWEST_COLUMNS
            },
            &format!("it has no headings; {ADVICE}"),
        )?;
        let (header, rows) = (&table.header, &table.rows);
        let first = rows.first().ok_or(format!("it lists nobody; {ADVICE}"))?;
        if let Some(Row { line, .. }) = rows.iter().find(|row| participant(&table, row).is_none()) {
            return Err(format!(
                "line {line} does not begin with an identifier such as \"Participant 12\"; {ADVICE}"
            ));
        }
        let width = (1..=header.cells.len()).rfind(|&end| !header.get(end - 1).is_empty());
        let width = width.unwrap_or(0);
        if let Some(Row { line, .. }) = rows
            .iter()
            .find(|row| (width..row.cells.len()).any(|at| !row.get(at).is_empty()))
        {
            return Err(format!(
                "line {line} has more cells than the headings; {ADVICE}"
            ));
        }
        // The maximum is the same number in every row, and comes straight after the grade.
        let is_maximum = |&at: &usize| {
            let most = number(first.get(at)).filter(|&most| most > 0.0);
            most.is_some() && rows.iter().all(|row| number(row.get(at)) == most)
        };
        let maximum = header.column("Maximum grade").filter(is_maximum);
        let maximum = maximum.or((2..width.saturating_sub(1)).rfind(is_maximum)).ok_or(
            "it has no maximum grade; in Moodle set the assignment's grade type to Point, and download it again",
        )?;
        // The comments come last, if they are switched on. Otherwise the grade's date does.
        let is_date = |text: &str| {
            let ending = text.rsplit(':').next().unwrap_or("");
            text == "-"
                || text.contains(':') && ending.len() <= 5 && ending.starts_with(char::is_numeric)
        };
        let last = Some(width - 1).filter(|&at| !rows.iter().all(|row| is_date(row.get(at))));
        let comments = match header.column("Last modified (grade)") {
            Some(_) => header.column("Feedback comments"),
            None => last,
        };
        Ok(Self {
            grade: header.column("Grade").unwrap_or(maximum.saturating_sub(1)),
            maximum: first.get(maximum).to_owned(),
            comments,
            table: cut_to(table, width),
        })
    }

    /// Fills in each student's mark and comments. The rows of others stay as they are.
    pub fn fill(&mut self, results: &[Graded], points: f64, notices: &mut Notices) {
        let maximum = number(&self.maximum).unwrap_or(points);
        let separator = if self.maximum.contains(',') { "," } else { "." };
        let owners = self.owners(results);
        for (row, owner) in self.table.rows.iter_mut().zip(&owners) {
            let Some(result) = owner.map(|at| &results[at]) else {
                continue;
            };
            if let Some(score) = result.score() {
                let grade = to_cents(score * maximum / to_cents(points));
                row.cells[self.grade] = grade.to_string().replace('.', separator);
            }
            if let Some(at) = self.comments {
                let theirs = row.get(at).split(OURS).next().unwrap_or("");
                let theirs = theirs.trim_end_matches("<br>");
                let gap = if theirs.is_empty() { "" } else { "<br>" };
                row.cells[at] = format!("{theirs}{gap}{OURS} {}", comments(result));
            }
        }
        let listed: HashSet<usize> = owners.into_iter().flatten().collect();
        let missing = (0..results.len()).filter(|at| !listed.contains(at));
        notices.add(
            "These have no line in the worksheet; see that it is this assignment's, and lists every group:",
            missing.map(|at| results[at].label()),
        );
        let remarks = [
            (maximum != to_cents(points)).then(|| {
                format!(
                    "the marks are scaled from {points} points to Moodle's maximum of {maximum}"
                )
            }),
            self.comments.is_none().then(|| {
                "there are no comments; in Moodle switch on \"Feedback comments\" to have them"
                    .to_owned()
            }),
        ];
        notices.add("In worksheet.csv:", remarks.into_iter().flatten());
    }

    /// For each row, the position of its result. A team's download has the team's name, and a
    /// number that may be some other participant's, so a team is found by its name alone.
    fn owners(&self, results: &[Graded]) -> Vec<Option<usize>> {
        let names = HashMap::<_, _>::from_iter(results.iter().map(|it| folded(it.name())).zip(0..));
        // A team's name stands after the student's own, and before the grade.
        let team =
            |row: &Row| (2..self.grade).find_map(|at| names.get(&folded(row.get(at))).copied());
        let teams = Vec::from_iter(self.table.rows.iter().map(team));
        let alone = (0..results.len()).filter(|&at| !teams.contains(&Some(at)));
        let ids = HashMap::<_, _>::from_iter(alone.filter_map(|at| Some((results[at].id()?, at))));
        let by_id = |row| ids.get(participant(&self.table, row)?).copied();
        let rows = self.table.rows.iter().zip(&teams);
        rows.map(|(row, team)| team.or_else(|| by_id(row)))
            .collect()
    }

    /// In UTF-8 and with commas, which the upload expects, whatever a spreadsheet made of it.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
        let mut writer = csv::Writer::from_writer(out);
        for row in [&self.table.header].into_iter().chain(&self.table.rows) {
            writer.write_record(row.cells.iter().map(|cell| cell.trim()))?;
        }
        writer.flush()
    }
}

/// The upload wants every row as long as the header.
fn cut_to(mut table: Table, width: usize) -> Table {
    for row in table.rows.iter_mut().chain([&mut table.header]) {
        row.cells.resize(width, String::new());
    }
    table
}

/// The 12 of `Participant 12`, in any language.
fn participant<'a>(table: &Table, row: &'a Row) -> Option<&'a str> {
    let identifier = row.get(table.header.column("Identifier").unwrap_or(0));
    let word = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    Some(&identifier[word.len()..]).filter(|digits| !digits.is_empty() && !word.is_empty())
}

/// The gist of the feedback. Moodle shows it as HTML, in which students' text must stay text.
fn comments(result: &Graded) -> String {
    let mut lines = Vec::from_iter(result.failures().map(|finding| finding.message.as_str()));
    if lines.is_empty() {
        lines.push(
            Some(result.reason())
                .filter(|it| !it.is_empty())
                .unwrap_or("Every check passed."),
        );
    }
    lines.extend(result.adjustments.iter().map(String::as_str));
    lines.extend(result.comment());
    let text = printable_lines(&lines.join("\n"));
    let escapes = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\n", "<br>")];
    escapes
        .iter()
        .fold(text, |text, (from, to)| text.replace(from, to))
}
