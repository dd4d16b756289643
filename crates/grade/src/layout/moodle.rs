//! Moodle: the folder `<Full Name>_<id>_assignsubmission_file`, which older versions end with `_`;
//! or, with folders turned off, that name, `_`, and the file's.

use super::hand_in::{Layout, Student, System, is_number};
use super::items::Item;

pub(super) const LAYOUT: Layout = Layout {
    name: "a Moodle download",
    system: System::Moodle,
    claims: |item| item.name.contains(MARK),
    read: |items, _| items.iter().filter_map(|item| hand_in(item)).collect(),
};

const MARK: &str = "_assignsubmission_";

fn hand_in(item: &Item) -> Option<Student> {
    let (owner, rest) = item.name.split_once(MARK)?;
    // The plug-in is `file` or `onlinetext`.
    let (_plugin, file) = rest.split_once('_').unwrap_or((rest, ""));
    let (name, id) = match owner.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id.to_owned())),
        // The default team has no id.
        _ => (owner, None),
    };
    // The upload splits at underscores. Before 4.1 it needs a last one, which later ones accept.
    let end = if rest.contains('_') { "_" } else { "" };
    let spaced = name.replace('_', " ");
    let upload = (id.as_ref()).map(|id| format!("{spaced}_{id}{MARK}file{end}/feedback.txt"));
    Some(Student {
        owner: owner.to_owned(),
        name: name.to_owned(),
        id,
        upload,
        submission: item.name.clone(),
        files: item.files(file),
        ..Student::default()
    })
}
