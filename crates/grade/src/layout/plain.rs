//! A folder, a zip or a file for each student, named after them.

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
    let hand_in = |item: &&Item| {
        let name = student_name(item);
        // A zip keeps its name in front, so that it cannot clash with a folder unpacked from it.
        let is_zip = item.is_folder && name != item.name;
        HandIn {
            owner: format!("/{name}"),
            attempt: String::new(),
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

/// `one.cpp` and `one.h` are one student's; the folder `student.one` keeps its dot.
fn student_name(item: &Item) -> &str {
    match item.name.rsplit_once('.') {
        Some((stem, extension)) if !item.is_folder || extension.eq_ignore_ascii_case("zip") => {
            stem.strip_suffix(".tar").unwrap_or(stem)
        }
        _ => &item.name,
    }
}
