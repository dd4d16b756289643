//! A download, opened and split into students.

use std::cmp::Reverse;
use std::fmt;
use std::path::Path;

use rowpuzzle_check::READER;
use rowpuzzle_exercise::Kata;
use rowpuzzle_report::Report;
use rowpuzzle_sandbox::interrupted;
use rowpuzzle_submission::{Error, Gathered, Listing, Scope, SourceFile};

use crate::digest;
use crate::layout::{self, Layout, Student, System};
use crate::pasted;
use crate::report_folders::ReportFolders;
use crate::summary::students;

/// The students of one download. It displays as how the download was read.
#[derive(Debug)]
pub struct Class {
    listing: Listing,
    pub(crate) layout: Layout,
    pub(crate) students: Vec<Student>,
    ignored: Vec<String>,
}

impl Class {
    /// Opens a folder or zip. `output` is passed over, should it lie inside.
    pub fn open(path: &Path, output: &Path) -> Result<Self, Error> {
        let whole = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let output = ReportFolders::new(output, &whole)?;
        let scope = Scope {
            records: Some(layout::is_record),
            without: Some(&|folder| output.passes_over(folder)),
        };
        let listing = Listing::open(path, READER, scope)?;
        let title = whole.file_stem().unwrap_or_default().to_string_lossy();
        let mut split = layout::split(&listing, &title);
        split.ignored.extend(output.others());
        // One student's zip must not stop the class, but here there is no class besides it.
        if let (0..=1, Some(refusal)) = (split.students.len(), listing.refusals().first()) {
            return Err(Error::file("grade", path, refusal));
        }
        if split.students.is_empty() {
            let advice = "it holds no submissions; give the course system's download, \
                          or a folder with a folder or file for each student";
            return Err(Error::file("grade", path, advice));
        }
        Ok(Self {
            listing,
            layout: split.layout,
            students: split.students,
            ignored: split.ignored,
        })
    }

    /// The number of students, which is at least one.
    pub fn size(&self) -> usize {
        self.students.len()
    }

    /// What was left out, a sentence each.
    pub fn omissions(&self) -> Vec<String> {
        let refused = self.listing.refusals().iter().map(ToString::to_string);
        let ignored = (!self.ignored.is_empty())
            .then(|| format!("not taken as a student's work: {}", self.ignored.join(", ")));
        refused.chain(ignored).collect()
    }

    /// The kata that the class answered. It must be found over twice as often as any other.
    pub fn kata(&self) -> Result<Kata, Error> {
        let mut counts = Kata::ALL.map(|kata| (kata, 0));
        for student in self.students.iter().take_while(|_| !interrupted()) {
            let found = pasted::katas(&self.gather(student).submission);
            for (kata, count) in &mut counts {
                *count += usize::from(found.contains(kata));
            }
        }
        counts.sort_by_key(|(_, count)| Reverse(*count));
        let [(kata, most), (_, next), ..] = counts;
        if most > 2 * next {
            return Ok(kata);
        }
        let found = counts.iter().filter(|(_, count)| *count > 0);
        let found = Vec::from_iter(found.map(|(kata, n)| format!("{kata} ({})", students(*n))));
        let doubt = match found.len() {
            0 => "no submission shows which kata was set".to_owned(),
            _ => format!("the class holds several katas: {}", found.join(", ")),
        };
        let names = Kata::ALL.map(Kata::name).join(", ");
        let advice = format!("{doubt}; choose one with --kata ({names})");
        Err(Error::new(advice))
    }

    /// Changes when any of the student's files does, even one that is not checked, such as a PDF.
    pub(crate) fn fingerprint(&self, student: &Student) -> String {
        let entries = (student.files.iter()).map(|(_, at)| &self.listing.entries()[*at]);
        let files = entries.filter(|entry| !entry.is_folder());
        let mut checksums = Vec::from_iter(files.map(|file| self.listing.checksum(file)));
        checksums.sort_unstable();
        digest::of(checksums.into_iter().map(u64::to_le_bytes))
    }

    /// The student's files, as the check that gave `report` saw them.
    pub(crate) fn files(&self, student: &Student, report: &Report) -> Vec<SourceFile> {
        pasted::as_checked(self.gather(student).submission, report).files
    }

    pub(crate) fn gather(&self, student: &Student) -> Gathered {
        let mut gathered = layout::gather(&self.listing, &student.submission, &student.files);
        // Canvas tells the order of the uploads, so there the names need not.
        if self.layout.system == System::Canvas {
            layout::restore_names(&mut gathered.submission.files);
            gathered
        } else {
            gathered.later_copies_first()
        }
    }
}

impl fmt::Display for Class {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (students, layout) = (students(self.size()), self.layout.name);
        write!(out, "{students}, read as {layout}")
    }
}
