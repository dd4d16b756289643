//! Splits a download into students. Each course system's layout is one file here, and a row in
//! [`LAYOUTS`].

mod blackboard;
mod brightspace;
mod canvas;
mod gradescope;
mod hand_in;
mod items;
mod moodle;
mod plain;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rowpuzzle_check::is_source;
use rowpuzzle_report::printable;
use rowpuzzle_submission::{Listing, file_name};

pub(crate) use self::canvas::restore_names;
use self::hand_in::Source;
pub(crate) use self::hand_in::{Layout, Student, System};
use self::items::Item;
pub(crate) use self::items::{File, gather};
use crate::pasted;

const LAYOUTS: &[Layout] = &[
    moodle::LAYOUT,
    blackboard::LAYOUT,
    brightspace::LAYOUT,
    gradescope::LAYOUT,
    canvas::LAYOUT,
];

/// A download, split.
#[derive(Debug)]
pub(crate) struct Split {
    pub layout: Layout,
    /// In order of name.
    pub students: Vec<Student>,
    /// Files at the top that are nobody's work, such as a roster.
    pub ignored: Vec<String>,
}

/// Whether a file that is no source file is wanted: it has students' names, or may have code.
pub(crate) fn is_record(path: &str) -> bool {
    let name = file_name(path);
    gradescope::is_record(name) || blackboard::is_record(name) || pasted::may_hold_code(path)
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
    let is_systems = |item: &Item| gradescope::is_record(&item.name) || (layout.claims)(item);
    let rest = items.iter().filter(|it| !(recognised && is_systems(it)));
    let (added, ignored): (Vec<_>, Vec<_>) = rest.partition(|item| item.is_work());
    hand_ins.extend((plain::LAYOUT.read)(&added, &source));
    Split {
        layout,
        students: students(hand_ins, listing),
        ignored: (beside.iter().chain(ignored).map(|item| item.name.clone())).collect(),
    }
}

/// The first layout that names at least half of the items that could be students' work.
fn recognise(source: &Source<'_>) -> Option<(Layout, Vec<Student>)> {
    LAYOUTS.iter().find_map(|&layout| {
        let (claimed, others): (Vec<_>, Vec<_>) =
            source.items.iter().partition(|item| (layout.claims)(item));
        let strays = others.iter().filter(|item| item.is_work());
        if claimed.is_empty() || claimed.len() < strays.count() {
            return None;
        }
        let hand_ins = (layout.read)(&claimed, source);
        (!hand_ins.is_empty()).then_some((layout, hand_ins))
    })
}

fn students(hand_ins: Vec<Student>, listing: &Listing) -> Vec<Student> {
    let mut owners = BTreeMap::<String, BTreeMap<String, Vec<Student>>>::new();
    for hand_in in hand_ins {
        let attempts = owners.entry(hand_in.owner.clone()).or_default();
        let parts = attempts.entry(hand_in.attempt.clone()).or_default();
        parts.push(hand_in);
    }
    let latest = |attempts| latest_work(attempts, listing);
    let mut students: Vec<_> = owners.into_values().filter_map(latest).collect();
    students.sort_by_cached_key(|student| (student.name.to_lowercase(), student.id.clone()));
    let same = |a: &Student, b: &Student| a.name.to_lowercase() == b.name.to_lowercase();
    let namesakes = students.chunk_by_mut(same).filter(|all| all.len() > 1);
    for one in namesakes.flatten() {
        one.has_namesake = true;
        one.id.get_or_insert_with(|| printable(&one.submission));
    }
    students
}

/// The last attempt. If that holds only a report or a forgotten file, earlier ones are added to
/// it, back to one with a solution. Of two files of one name, the later counts.
fn latest_work(attempts: BTreeMap<String, Vec<Student>>, listing: &Listing) -> Option<Student> {
    let count = attempts.len();
    let whole = |parts: Vec<Student>| parts.into_iter().reduce(joined);
    let mut attempts = attempts.into_values().rev().filter_map(whole);
    let (mut student, mut taken) = (attempts.next()?, 1);
    for mut earlier in attempts {
        if !pasted::katas(&gather(listing, "", &student.files).submission).is_empty() {
            break;
        }
        if student.files.iter().any(|(name, _)| is_source(name)) {
            let doubt = "The last attempt has code but no solution, so earlier files count too.";
            student.doubt = Some(doubt.to_owned());
        }
        (earlier.files).retain(|old| student.files.iter().all(|new| new.0 != old.0));
        student.files.extend(earlier.files);
        taken += 1;
    }
    student.remarks.extend((count > 1).then(|| match taken {
        1 => format!("The last of {count} attempts counts."),
        _ => format!("The last {taken} of {count} attempts were taken together."),
    }));
    student.name = printable(&student.name);
    student.id = student.id.as_deref().map(printable);
    Some(student)
}

/// Two parts of one attempt.
fn joined(mut all: Student, part: Student) -> Student {
    if all.files.is_empty() {
        all.submission = part.submission;
    }
    all.upload = all.upload.or(part.upload);
    all.late |= part.late;
    all.files.extend(part.files);
    all
}
