//! Moodle's grading worksheet, and whose each row is.

mod columns;
mod fill;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use rowpuzzle_report::printable;
use rowpuzzle_submission::Error;
use unicode_normalization::UnicodeNormalization;

use self::columns::{ADVICE, Columns};
use crate::layout::Student;
use crate::table::{self, Row, Table, folded};

/// The identifier, the grade, the maximum and a date, at the least.
const FEWEST_COLUMNS: usize = 4;

pub(crate) struct Worksheet {
    table: Table,
    columns: Columns,
    /// For each row, the position of its student, once they are enrolled.
    owners: Vec<usize>,
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = table::read_bytes(path).map_err(|cause| Error::file("read", path, cause))?;
        Self::parse(&bytes).map_err(|cause| Error::file("use the worksheet", path, cause))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let no_header = format!("it has no headings; {ADVICE}");
        let mut table = Table::parse(bytes, |row| row.filled() >= FEWEST_COLUMNS, &no_header)?;
        table.rows.retain(|row| row.line > table.header.line);
        let identifier = table.header.column("Identifier").unwrap_or(0);
        let is_stray = |row: &&Row| participant(row.get(identifier)).is_none();
        if let Some(Row { line, .. }) = table.rows.iter().find(is_stray) {
            return Err(format!(
                "line {line} does not begin with an identifier such as \"Participant 12\"; {ADVICE}"
            ));
        } else if table.rows.is_empty() {
            return Err(format!("it lists nobody; {ADVICE}"));
        }
        Ok(Self {
            columns: Columns::of(&table)?,
            table,
            owners: Vec::new(),
        })
    }

    /// Finds each row's student, and adds one with no files for a row that is surely nobody's.
    /// A team's folder has a number that may be some participant's too, so a team is found by its
    /// name alone, and one student by number and name together.
    pub fn enrol(&mut self, students: &mut Vec<Student>) {
        let (rows, columns) = (&self.table.rows, &self.columns);
        let teams = self.teams(students);
        if teams.iter().any(Option::is_some) {
            // Some releases would give a team's feedback to the participant with its number.
            students.iter_mut().for_each(|team| team.upload = None);
        }
        let alone = (0..students.len()).filter(|&at| !teams.contains(&Some(at)));
        let number = |at: usize| Some((folded(students[at].id.as_ref()?), at));
        let numbered = HashMap::<_, _>::from_iter(alone.filter_map(number));
        for (row, team) in rows.iter().zip(teams) {
            let identifier = row.get(columns.identifier);
            let id = participant(identifier).unwrap_or("");
            // Blind marking has the identifier's word for everyone's name.
            let names = [row.get(columns.name), identifier.trim_end_matches(id)];
            let is_named = |&at: &usize| names.iter().any(|it| is_one_name(it, &students[at].name));
            let owner = team.or(numbered.get(&folded(id)).copied().filter(is_named));
            self.owners.push(owner.unwrap_or(students.len()));
            students.extend(owner.is_none().then(|| Student {
                name: printable(names[0]),
                id: Some(id.to_owned()),
                ..Student::default()
            }));
        }
    }

    /// For each row, the position of its team, unless two teams' names are spelt alike.
    fn teams(&self, students: &[Student]) -> Vec<Option<usize>> {
        let rows = &self.table.rows;
        let mut folders = HashMap::<_, Vec<_>>::new();
        for (at, student) in students.iter().enumerate() {
            folders.entry(spelt(&student.name)).or_default().push(at);
        }
        let is_folder = |name| folders.contains_key(&spelt(name));
        let names_a_folder = |at: usize| rows.iter().any(|row| is_folder(row.get(at)));
        // Without its heading, the markers' column looks like the groups' if a marker handed in.
        let is_sure =
            self.table.header.column("Group").is_some() || !names_a_folder(self.columns.name);
        let mut groups = self.columns.groups.iter().copied();
        let Some(group) = groups.find(|&at| is_sure && names_a_folder(at)) else {
            return vec![None; rows.len()];
        };
        let mut typed = HashMap::<_, HashSet<_>>::new();
        for name in rows.iter().map(|row| row.get(group)) {
            typed.entry(spelt(name)).or_default().insert(name);
        }
        let team = |row: &Row| {
            let name = spelt(row.get(group));
            let all = folders.get(&name)?;
            (all.len() == 1 && typed[&name].len() == 1).then_some(all[0])
        };
        rows.iter().map(team).collect()
    }
}

/// The 12 of `Participant 12`, in any language.
fn participant(identifier: &str) -> Option<&str> {
    let word = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    Some(&identifier[word.len()..]).filter(|digits| !digits.is_empty() && !word.is_empty())
}

/// A name as the download spells it, without what no file name may hold.
fn spelt(name: &str) -> String {
    let name = name.replace('_', " ").replace('’', "'");
    folded(&name.replace(|c| "&<>\"`|':\\/?*".contains(c), ""))
}

/// Whether one name has all the words of the other, in any order and whatever their accents.
fn is_one_name(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| {
        let name = spelt(name);
        let letters = |word: &str| String::from_iter(word.nfkd().filter(|c| c.is_alphanumeric()));
        let words = name.split([' ', '-', ',']).map(letters);
        BTreeSet::from_iter(words.filter(|word| !word.is_empty()))
    });
    !one.is_empty() && !other.is_empty() && (one.is_subset(&other) || other.is_subset(&one))
}
