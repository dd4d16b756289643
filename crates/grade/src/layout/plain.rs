//! A folder, a zip or a file for each student, named after them.

use std::collections::BTreeSet;

use super::{HandIn, Item, Layout, Source, Student};

pub(super) const LAYOUT: Layout = Layout {
    name: "a folder or file for each student",
    is_canvas: false,
    claims,
    read,
};

/// The instructor's own files, which often lie beside the students'.
const PAPERWORK_NAMES: &[&str] = &["license", "makefile", "manifest", "readme", "roster"];
const PAPERWORK_EXTENSIONS: &[&str] = &["csv", "json", "toml", "tsv", "xls", "xlsx", "yml"];

fn claims(item: &Item) -> bool {
    let name = item.name.to_lowercase();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    item.is_folder
        || !(PAPERWORK_NAMES.contains(&stem) || PAPERWORK_EXTENSIONS.contains(&extension))
}

fn read(items: &[&Item], _: &Source<'_>) -> Vec<HandIn> {
    let names: BTreeSet<&str> = items.iter().map(|item| student_name(item)).collect();
    let hand_in = |item: &&Item| {
        let name = student_name(item);
        // A zip keeps its name in front, so that it cannot clash with a folder unpacked from it.
        let is_zip = item.is_folder && name != item.name;
        let copy = as_copy(name).filter(|(original, _)| names.contains(original));
        let (name, attempt) = copy.unwrap_or((name, 0));
        HandIn {
            owner: format!("/{name}"),
            attempt: format!("{attempt:03}"),
            student: Student {
                name: name.to_owned(),
                submission: item.name.clone(),
                files: item.files(if is_zip { &item.name } else { "" }),
                ..Student::default()
            },
        }
    };
    items.iter().map(hand_in).collect()
}

/// `One (2)` is what a browser calls the third download named `One`.
fn as_copy(name: &str) -> Option<(&str, u8)> {
    let (original, number) = name.strip_suffix(')')?.rsplit_once('(')?;
    Some((original.trim_end(), number.parse().ok()?))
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
