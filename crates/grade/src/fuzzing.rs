//! The parsers, for the targets in crates/fuzz.

use rowpuzzle_report::{Author, Graded, Report};
use rowpuzzle_submission::Listing;

use crate::layout::{Student, split};
use crate::notices::Notices;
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

/// Reads `bytes` as `overrides.csv`.
///
/// # Panics
/// If a mark is taken that is out of range.
pub fn overrides(bytes: &[u8]) {
    let students =
        [("Ann", Some("1")), ("Ann", Some("2")), ("Zoë", None)].map(|(name, id)| Student {
            name: name.to_owned(),
            id: id.map(str::to_owned),
            ..Student::default()
        });
    if let Ok(overrides) = Overrides::parse(bytes.to_owned(), &students, 20.0) {
        let mut marks = (0..students.len()).filter_map(|at| overrides.of(at)?.mark);
        assert!(marks.all(|mark| (0.0..=20.0).contains(&mark)));
    }
}

/// Reads `bytes` as Moodle's worksheet, and fills it in.
///
/// # Panics
/// If one that was read cannot be written.
pub fn worksheet(bytes: &[u8]) {
    let report = Report::unchecked("a.pdf", None, "<no code>");
    let mut results = rowpuzzle_check::Settings::default().mark(vec![report]);
    results.iter_mut().for_each(|result: &mut Graded| {
        result.adjust(87.5, String::new());
        result.author = Some(Author {
            student: "Ann".to_owned(),
            student_id: Some("1".to_owned()),
            ..Author::default()
        });
    });
    if let Ok(mut worksheet) = Worksheet::parse(bytes) {
        worksheet.fill(&results, 100.0, &mut Notices::default());
        worksheet
            .write(&mut Vec::new())
            .expect("every row is as long as the header");
    }
}
