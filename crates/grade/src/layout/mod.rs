//! Splits a download into students. Each course system's layout is one file here, and a row in
//! [`LAYOUTS`].

mod blackboard;
mod canvas;
mod gradescope;
mod items;
mod moodle;
mod plain;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rowpuzzle_intake::{Gathered, Listing, printable};

use self::items::Item;

/// The way one course system names what it exports.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    /// Completes "Read as ...".
    pub name: &'static str,
    /// Whether the gradebook must take the form that Canvas imports.
    pub is_canvas: bool,
    /// Whether an item at the top of the download is named in this way.
    claims: fn(&Item) -> bool,
    /// Turns the claimed items into hand-ins; none if, taken together, they do not fit after all.
    read: fn(&[&Item], &Source<'_>) -> Vec<HandIn>,
}

const LAYOUTS: &[Layout] = &[
    moodle::LAYOUT,
    blackboard::LAYOUT,
    gradescope::LAYOUT,
    canvas::LAYOUT,
];

/// What a layout may consult besides its own items.
struct Source<'a> {
    listing: &'a Listing,
    items: &'a [Item],
}

/// A file of a submission: its name there, and its place in the listing.
pub(crate) type File = (String, usize);

/// One student and the files that count.
#[derive(Clone, Debug, Default)]
pub(crate) struct Student {
    pub name: String,
    pub id: Option<String>,
    pub late: bool,
    /// The file or folder in the download.
    pub submission: String,
    pub files: Vec<File>,
    /// What the instructor should know about how the files were chosen.
    pub remarks: Vec<String>,
}

/// Part or all of one attempt by one student.
struct HandIn {
    /// The same for all that one student handed in.
    owner: String,
    /// Sorts by time; the last attempt counts.
    attempt: String,
    student: Student,
}

/// A download, split.
#[derive(Debug)]
pub(crate) struct Split {
    pub layout: Layout,
    /// In order of name.
    pub students: Vec<Student>,
    /// Files at the top that are nobody's work, such as a roster.
    pub ignored: Vec<String>,
}

/// Whether the file is a course system's own, with students' names in it.
pub(crate) fn is_record(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    gradescope::is_record(name) || blackboard::is_record(name)
}

/// Loads files as the submission called `name`.
pub(crate) fn gather(listing: &Listing, name: &str, files: &[File]) -> Gathered {
    let entries = listing.entries();
    listing.gather(
        name,
        files.iter().map(|(name, at)| (&**name, &entries[*at])),
    )
}

/// Splits the listing of the folder or zip whose name, less any extension, is `title`.
pub(crate) fn split(listing: &Listing, title: &str) -> Split {
    let is_claimed = |item: &Item| LAYOUTS.iter().any(|layout| (layout.claims)(item));
    let (items, beside) = items::of_class(listing, title, is_claimed);
    let source = Source {
        listing,
        items: &items,
    };
    let (layout, mut hand_ins) = recognise(&source).unwrap_or((plain::LAYOUT, Vec::new()));

    // What the course system did not name was added by hand, and is a student like any other.
    let recognised = !hand_ins.is_empty();
    let (added, ignored): (Vec<_>, Vec<_>) = (items.iter())
        .filter(|item| !(is_record(&item.name) && recognised))
        .filter(|item| !(recognised && (layout.claims)(item)))
        .partition(|item| (plain::LAYOUT.claims)(item));
    hand_ins.extend((plain::LAYOUT.read)(&added, &source));
    Split {
        layout,
        students: students(hand_ins),
        ignored: (beside.iter().chain(ignored).map(|item| item.name.clone())).collect(),
    }
}

/// The first layout that names at least half of the items that could be students' work.
fn recognise(source: &Source<'_>) -> Option<(Layout, Vec<HandIn>)> {
    LAYOUTS.iter().find_map(|&layout| {
        let (claimed, others): (Vec<_>, Vec<_>) =
            source.items.iter().partition(|item| (layout.claims)(item));
        let strays = others.iter().filter(|item| (plain::LAYOUT.claims)(item));
        if claimed.is_empty() || claimed.len() < strays.count() {
            return None;
        }
        let hand_ins = (layout.read)(&claimed, source);
        (!hand_ins.is_empty()).then_some((layout, hand_ins))
    })
}

fn students(hand_ins: Vec<HandIn>) -> Vec<Student> {
    let mut owners = BTreeMap::<String, BTreeMap<String, Vec<Student>>>::new();
    for hand_in in hand_ins {
        let attempts = owners.entry(hand_in.owner).or_default();
        let parts = attempts.entry(hand_in.attempt).or_default();
        parts.push(hand_in.student);
    }
    let mut students: Vec<_> = owners.into_values().filter_map(last_attempt).collect();
    students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
    students
}

fn last_attempt(mut attempts: BTreeMap<String, Vec<Student>>) -> Option<Student> {
    let count = attempts.len();
    let mut student = attempts.pop_last()?.1.into_iter().reduce(|mut all, part| {
        if all.files.is_empty() {
            all.submission = part.submission;
        }
        all.late |= part.late;
        all.files.extend(part.files);
        all.remarks.extend(part.remarks);
        all
    })?;
    if count > 1 {
        let remark = format!("The last of {count} attempts counts.");
        student.remarks.push(remark);
    }

    student.name = printable(&student.name);
    student.id = student.id.as_deref().map(printable);
    Some(student)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` has the shape of `pattern`, in which `#` stands for a character that `fits`.
fn has_shape(text: &str, pattern: &str, fits: fn(&u8) -> bool) -> bool {
    let matches = |(byte, shape): (u8, u8)| match shape {
        b'#' => fits(&byte),
        _ => byte == shape,
    };
    text.len() == pattern.len() && text.bytes().zip(pattern.bytes()).all(matches)
}

/// Reads `text` as the names in a download, one a line, and as the content of its records.
///
/// # Panics
/// If a name is lost: it neither belongs to a student nor is reported as ignored.
#[cfg(feature = "fuzzing")]
pub fn fuzz_export(text: &str) {
    let listing = Listing::of_names(text.lines(), text.as_bytes());
    let split = split(&listing, "class");
    let has_files = listing.entries().iter().any(|entry| !entry.is_folder());
    assert!(!has_files || !split.students.is_empty() || !split.ignored.is_empty());
}
