//! A folder, a zip or a file for each student, named after them.

use std::collections::BTreeSet;

use rowpuzzle_submission::as_copy;

use super::hand_in::{Layout, Source, Student, System};
use super::items::Item;

pub(super) const LAYOUT: Layout = Layout {
    name: "a folder or file for each student",
    system: System::Other,
    claims: Item::is_work,
    read,
};

fn read(items: &[&Item], _: &Source<'_>) -> Vec<Student> {
    let names: BTreeSet<&str> = items.iter().map(|item| student_name(item)).collect();
    let hand_in = |item: &&Item| {
        let name = student_name(item);
        // A zip keeps its name in front, so that it cannot clash with a folder unpacked from it.
        let is_zip = item.is_folder && name != item.name;
        let copy = as_copy(name).filter(|&(original, n)| n < 256 && names.contains(original));
        let (name, attempt) = copy.unwrap_or((name, 0));
        Student {
            owner: format!("/{name}"),
            attempt: format!("{attempt:03}"),
            name: name.to_owned(),
            submission: item.name.clone(),
            files: item.files(if is_zip { &item.name } else { "" }),
            ..Student::default()
        }
    };
    items.iter().map(hand_in).collect()
}

/// `one.cpp` and `one.h` are one student's; the folder `student.one` keeps its dot.
fn student_name(item: &Item) -> &str {
    match item.name.rsplit_once('.') {
        Some((stem, extension)) if !item.is_folder || extension.eq_ignore_ascii_case("zip") => {
            stem.strip_suffix(".tar").unwrap_or(stem)
        }
        _ => &item.name,
    }
}
