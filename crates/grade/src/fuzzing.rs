//! The parsers, for the targets in crates/fuzz.

use rowpuzzle_submission::Listing;

use crate::layout::{Student, split};
use crate::overrides::Overrides;
use crate::worksheet::Worksheet;

/// Reads `text` as the names in a download, one a line, and as the content of its records.
///
/// # Panics
/// If a name is lost: it neither belongs to a student nor is reported as ignored.
pub fn export(text: &str) {
    let listing = Listing::of_names(rowpuzzle_check::READER, text.lines(), text.as_bytes());
    let split = split(&listing, "class");
    let has_files = listing.entries().iter().any(|entry| !entry.is_folder());
    assert!(!has_files || !split.students.is_empty() || !split.ignored.is_empty());
}

fn students() -> Vec<Student> {
    let student = |(name, id): (&str, Option<&str>)| Student {
        name: name.to_owned(),
        id: id.map(str::to_owned),
        ..Student::default()
    };
    let names = [("Ann", Some("1")), ("Ann", Some("2")), ("Team", None)];
    names.map(student).into()
}

/// Reads `bytes` as `overrides.csv`.
///
/// # Panics
/// If a mark is taken that is out of range.
pub fn overrides(bytes: &[u8]) {
    if let Ok(overrides) = Overrides::parse(bytes.to_owned(), &students(), 20.0) {
        let mut marks = (0..students().len()).filter_map(|at| overrides.of(at).mark);
        assert!(marks.all(|mark| (0.0..=20.0).contains(&mark)));
    }
}

/// Reads `bytes` as Moodle's worksheet, and finds each row's student.
pub fn worksheet(bytes: &[u8]) {
    if let Ok(mut worksheet) = Worksheet::parse(bytes) {
        worksheet.enrol(&mut students());
    }
}
