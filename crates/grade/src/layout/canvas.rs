//! Canvas: `<name>[_LATE]_<user id>_<attachment id>_<file>`, all in one folder.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::hand_in::{HandIn, Layout, Source, Student, has_shape, is_number};
use super::items::Item;

pub(super) const LAYOUT: Layout = Layout {
    name: "a Canvas download",
    is_canvas: true,
    claims: |item| parse(&item.name).is_some(),
    read,
};

const UUID: &str = "-########-####-####-####-############";

struct Upload {
    name: String,
    /// Anonymous grading hides it.
    user: Option<String>,
    late: bool,
    /// Rises with time. Text and link entries have none.
    attachment: u128,
    file: String,
}

fn parse(name: &str) -> Option<Upload> {
    let parts: Vec<&str> = name.split('_').collect();
    let is_late = |part: &str| part == "LATE" || part == "late";
    // What follows the user's id.
    let upload = |rest: &[&str]| match rest {
        [file @ ("text.html" | "link.html")] => Some((0, (*file).to_owned())),
        [attachment, file @ ..] if is_number(attachment) && !file.is_empty() => {
            Some((attachment.parse().ok()?, file.join("_")))
        }
        _ => None,
    };
    if let ["anon", id, rest @ ..] | ["LATE", "anon", id, rest @ ..] = &parts[..]
        && let Some((attachment, file)) = upload(rest)
    {
        return Some(Upload {
            name: format!("anon_{id}"),
            user: None,
            late: is_late(parts[0]),
            attachment,
            file,
        });
    }
    let mut ids = (1..parts.len()).filter(|&at| is_number(parts[at]));
    let (at, (attachment, file)) = ids.find_map(|at| Some((at, upload(&parts[at + 1..])?)))?;
    let late = at > 1 && is_late(parts[at - 1]);
    Some(Upload {
        name: parts[..at - usize::from(late)].join("_"),
        user: Some(parts[at].to_owned()),
        late,
        attachment,
        file,
    })
}

/// The name before Canvas marked a repeat: `Q1-2.java` and `Q1-<UUID>.java` were `Q1.java`.
fn original_name(file: &str) -> String {
    let (stem, extensions) = file.split_at(file.find('.').unwrap_or(file.len()));
    let uuid = stem.split_at_checked(stem.len().saturating_sub(UUID.len()));
    let stem = match (uuid, stem.rsplit_once('-')) {
        (Some((before, end)), _) if has_shape(end, UUID, u8::is_ascii_hexdigit) => before,
        (_, Some((before, count))) if is_number(count) => before,
        _ => stem,
    };
    match stem {
        "" => file.to_owned(),
        _ => format!("{stem}{extensions}"),
    }
}

/// `hw_1_2_one.py` beside `hw_1_2_two.py`, or `one_2024_1_q.py` beside `two_2024_1_q.py`, only
/// look like Canvas's names; taking them so would merge students.
fn ids_are_plausible(uploads: &[(Upload, &Item)]) -> bool {
    let mut names = BTreeMap::new();
    let mut attachments = BTreeSet::new();
    let one_name_each = uploads.iter().all(|(upload, _)| {
        attachments.insert(upload.attachment);
        let owner = upload.user.as_ref().unwrap_or(&upload.name);
        *names.entry(owner).or_insert(&upload.name) == &upload.name
    });
    one_name_each && (names.len() > 1 || attachments.len() == uploads.len())
}

fn read(items: &[&Item], _: &Source<'_>) -> Vec<HandIn> {
    let parsed = (items.iter()).filter_map(|&item| Some((parse(&item.name)?, item)));
    let mut uploads: Vec<_> = parsed.collect();
    if !ids_are_plausible(&uploads) {
        return Vec::new();
    }
    // Newest first: a file that was handed in again replaces the earlier one, and of two solutions
    // under different names the checker takes the first.
    uploads.sort_by_key(|(upload, _)| Reverse(upload.attachment));
    let mut hand_ins: Vec<HandIn> = Vec::new();
    let mut places = BTreeMap::new();
    for (upload, item) in uploads {
        let file = original_name(&upload.file);
        let owner = upload.user.clone().unwrap_or_else(|| upload.name.clone());
        let place = *places
            .entry((owner.clone(), file.clone()))
            .or_insert(hand_ins.len());
        if let Some(later) = hand_ins.get_mut(place) {
            let remark = format!("{} was left out for a later upload of {file}.", item.name);
            later.student.remarks.push(remark);
            continue;
        }
        hand_ins.push(HandIn {
            owner,
            attempt: String::new(),
            student: Student {
                name: upload.name,
                id: upload.user,
                late: upload.late,
                submission: item.name.clone(),
                files: item.files(&file),
                remarks: Vec::new(),
            },
        });
    }
    hand_ins
}
