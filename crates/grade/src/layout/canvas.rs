//! Canvas: `<name>[_LATE]_<user id>_<attachment id>_<file>`, all in one folder; from a quiz,
//! `<name><user id>_question_<question id>_<attachment id>_<file>`. A download holds only each
//! student's latest attempt, so every file counts.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_check::{companions, is_source};
use rowpuzzle_submission::SourceFile;

use super::hand_in::{Layout, Source, Student, System, has_shape, is_number};
use super::items::Item;

pub(super) const LAYOUT: Layout = Layout {
    name: "a Canvas download",
    system: System::Canvas,
    claims: |item| !readings(&item.name).is_empty(),
    read,
};

const UUID: &str = "-########-####-####-####-############";

#[derive(Clone, Default)]
struct Upload {
    name: String,
    /// Anonymous grading hides it.
    user: Option<String>,
    late: bool,
    is_quiz: bool,
    /// Rises with time. Text and link entries have none.
    attachment: u128,
    file: String,
}

/// There are two where three numbers follow one another: `team_7_101_5001_a.py` is from user 7 of
/// the name `team`, or from user 101 of the group `Team_7`.
fn readings(name: &str) -> Vec<Upload> {
    let parts: Vec<&str> = name.split('_').collect();
    let is_late = |part: &str| part == "LATE" || part == "late";
    // `rest` is what follows the user's id.
    let upload = |name: String, user: Option<&str>, rest: &[&str]| {
        let (attachment, file) = match rest {
            [file @ ("text.html" | "link.html")] => (0, (*file).to_owned()),
            [id, file @ ..] if is_number(id) && !file.is_empty() => {
                (id.parse().ok()?, file.join("_"))
            }
            _ => return None,
        };
        let user = user.map(str::to_owned);
        Some(Upload {
            name,
            user,
            attachment,
            file,
            ..Upload::default()
        })
    };
    if let ["anon", id, rest @ ..] | ["LATE", "anon", id, rest @ ..] = &parts[..]
        && let Some(upload) = upload(format!("anon_{id}"), None, rest)
    {
        let late = is_late(parts[0]);
        return vec![Upload { late, ..upload }];
    }
    // In `one_11_900_question_1_2_a.py`, all from `question` on is the student's own name for it.
    if let Some(at) = parts.iter().position(|&part| part == "question")
        && !is_number(parts[at.saturating_sub(2)])
        && let [question, rest @ ..] = &parts[at + 1..]
        && let owner = parts[..at].join("_")
        && let name = owner.trim_end_matches(|c: char| c.is_ascii_digit())
        && is_number(question)
        && name.len() < owner.len()
        && let Some(mut upload) = upload(name.to_owned(), Some(&owner[name.len()..]), rest)
    {
        upload.is_quiz = true;
        return vec![upload];
    }
    let with_user_at = |at: usize| {
        let user = parts.get(at).filter(|part| is_number(part))?;
        let late = at > 1 && is_late(parts[at - 1]);
        let name = parts[..at - usize::from(late)].join("_");
        let upload = upload(name, Some(user), &parts[at + 1..])?;
        Some(Upload { late, ..upload })
    };
    let readings = (1..parts.len()).map(with_user_at);
    let mut readings = Vec::from_iter(readings.skip_while(Option::is_none).take(2).flatten());
    // The mark of late work stands straight before the user.
    readings.truncate(2 - usize::from(readings.first().is_some_and(|first| first.late)));
    readings
}

/// The reading that agrees with the names that have only one: its user is among theirs, or else
/// its attachment's number is near theirs. Without such a one, the user is left open.
fn choose(readings: &[Upload], sure: &[&Upload]) -> (Upload, Vec<String>) {
    let is_known =
        |one: &&Upload| (sure.iter()).any(|it| it.user == one.user && it.name == one.name);
    let is_near = |one: &&Upload| {
        let mut numbers = sure.iter().map(|it| it.attachment);
        one.attachment == 0 || numbers.any(|it| it.abs_diff(one.attachment) < it / 2)
    };
    let near = Vec::from_iter(readings.iter().filter(is_near));
    if let (Some(only), _) | (_, &[only]) = (readings.iter().find(is_known), &near[..]) {
        return (only.clone(), Vec::new());
    }
    let mut open = readings[0].clone();
    (open.name, open.user) = (readings[1].name.clone(), None);
    let users = readings.iter().filter_map(|it| it.user.clone());
    (open, users.collect())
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
fn ids_are_plausible(uploads: &[&Upload]) -> bool {
    let mut names = BTreeMap::new();
    let mut attachments = BTreeSet::new();
    let one_name_each = uploads.iter().all(|upload| {
        attachments.insert(upload.attachment);
        let owner = upload.user.as_ref().unwrap_or(&upload.name);
        *names.entry(owner).or_insert(&upload.name) == &upload.name
    });
    one_name_each && (names.len() > 1 || attachments.len() == uploads.len())
}

fn read(items: &[&Item], _: &Source<'_>) -> Vec<Student> {
    let all = Vec::from_iter(items.iter().map(|item| readings(&item.name)));
    let firsts = Vec::from_iter(all.iter().filter_map(|it| it.first()));
    let lasts = Vec::from_iter(all.iter().filter_map(|it| it.last()));
    if !ids_are_plausible(&firsts) && !ids_are_plausible(&lasts) {
        return Vec::new();
    }
    let sure = Vec::from_iter(all.iter().filter(|it| it.len() == 1).flatten());
    let chosen = all.iter().map(|readings| choose(readings, &sure));
    let mut uploads = Vec::from_iter(chosen.zip(items.iter().copied()));
    // Of two solutions the checker takes the first, so the newest comes first. Feedback goes back
    // under the first name too, and reads best under that of a source file.
    uploads.sort_by_key(|((upload, _), item)| {
        Reverse((item.is_folder || is_source(&upload.file), upload.attachment))
    });
    let mut names = BTreeSet::new();
    let hand_in = |((upload, possible_ids), item): ((Upload, _), &Item)| {
        let owner = upload.user.clone().unwrap_or_else(|| upload.name.clone());
        // Two of a quiz's questions may be answered under one name.
        let file = match names.insert((owner.clone(), upload.file.clone())) {
            true => upload.file.clone(),
            false => format!("{}/{}", upload.attachment, upload.file),
        };
        Student {
            owner,
            upload: name_for_feedback(&upload, &item.name),
            name: upload.name,
            id: upload.user,
            possible_ids,
            late: upload.late,
            submission: item.name.clone(),
            files: item.files(&file),
            ..Student::default()
        }
    };
    uploads.into_iter().map(hand_in).collect()
}

/// "Re-Upload Submissions" takes a name's first two numbers for the user and the attachment, and
/// ignores one whose last part begins with `link`.
fn name_for_feedback(upload: &Upload, name: &str) -> Option<String> {
    let takes_feedback = upload.attachment > 0 && !upload.is_quiz;
    let user = upload.user.as_ref().filter(|_| takes_feedback)?;
    let ids = format!("{user}_{}", upload.attachment);
    let numbers = Vec::from_iter(name.split('_').filter(|part| is_number(part)).take(2));
    let is_link = name.rsplit('_').next()?.starts_with("link");
    Some(if numbers.join("_") == ids && !is_link {
        name.to_owned()
    } else {
        format!("student_{ids}_feedback.{}", name.rsplit('.').next()?)
    })
}

/// Canvas adds `-1` to a name that the student has uploaded before, but a `-1` may also be the
/// student's own. So a file loses it only where another file asks for it without.
pub(crate) fn restore_names(files: &mut [SourceFile]) {
    if files.iter().all(|it| original_name(&it.name) == it.name) {
        return;
    }
    let asked_for: BTreeSet<String> = files.iter().flat_map(companions).collect();
    let mut names: BTreeSet<String> = files.iter().map(|file| file.name.clone()).collect();
    for file in files.iter_mut().filter(|it| !asked_for.contains(&it.name)) {
        let original = original_name(&file.name);
        if asked_for.contains(&original) && names.insert(original.clone()) {
            file.name = original;
        }
    }
}
