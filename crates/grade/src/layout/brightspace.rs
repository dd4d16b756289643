//! Brightspace: for each attempt a folder `<user id>-<assignment id> - <Full Name> - <time>`; or,
//! all in one folder, that name, ` - `, and the file's. An `index.html` lies beside them.

use super::hand_in::{Layout, Source, Student, System, is_number};
use super::items::Item;

pub(super) const LAYOUT: Layout = Layout {
    name: "a Brightspace download",
    system: System::Other,
    claims: |item| parse(&item.name).is_some(),
    read,
};

const GAP: &str = " - ";
const MONTHS: [&str; 12] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
];

struct Upload<'a> {
    user: &'a str,
    name: String,
    time: &'a str,
    /// Empty for a folder.
    file: String,
}

fn parse(name: &str) -> Option<Upload<'_>> {
    let parts = Vec::from_iter(name.split(GAP));
    let (user, assignment) = parts[0].split_once('-')?;
    let is_year = |number: &str| number.len() == 4 && number.starts_with("20");
    let at = (2..parts.len()).find(|&at| numbers(parts[at]).any(is_year))?;
    (is_number(user) && is_number(assignment)).then(|| Upload {
        user,
        name: parts[1..at].join(GAP),
        time: parts[at],
        file: parts[at + 1..].join(GAP),
    })
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit())
        .filter(|it| !it.is_empty())
}

/// `Oct 9, 2025 322 PM`, `9 October 2025 1522` or `2025-10-09 15_22`, as text that sorts by time.
/// The download is in the instructor's language; other months are not understood.
fn sortable(time: &str) -> Option<String> {
    let time = time.to_lowercase().replace('.', "");
    let words = || time.split(|c: char| !c.is_alphabetic());
    let month = words().find_map(|word| MONTHS.iter().position(|it| word.starts_with(it)));
    let (year, month, day, clock) = match (month, &Vec::from_iter(numbers(&time))[..]) {
        (Some(month), [day, year, clock @ ..]) => (*year, month + 1, *day, clock.concat()),
        (None, [year, month, day, clock @ ..]) if year.len() == 4 => {
            (*year, month.parse().ok()?, *day, clock.concat())
        }
        _ => return None,
    };
    let clock: u32 = clock.parse().ok()?;
    let clock = match words().find(|word| ["am", "pm"].contains(word)) {
        Some("am") => clock % 1200,
        Some(_) => clock % 1200 + 1200,
        None => clock,
    };
    Some(format!("{year} {month:02} {day:0>2} {clock:06}"))
}

fn read(items: &[&Item], _: &Source<'_>) -> Vec<Student> {
    let parsed = (items.iter()).filter_map(|&item| Some((parse(&item.name)?, item)));
    let uploads = Vec::from_iter(parsed);
    let hand_in = |(upload, item): &(Upload<'_>, &Item)| {
        let theirs = || uploads.iter().filter(|(one, _)| one.user == upload.user);
        let is_unordered = theirs().any(|(one, _)| one.time != upload.time)
            && theirs().any(|(one, _)| sortable(one.time).is_none());
        let doubt = "The dates of the attempts cannot be read, so all were taken together.";
        let (attempt, file) = match is_unordered {
            true => (None, &item.name),
            false => (sortable(upload.time), &upload.file),
        };
        Student {
            owner: upload.user.to_owned(),
            attempt: attempt.unwrap_or_default(),
            name: upload.name.clone(),
            id: Some(upload.user.to_owned()),
            submission: item.name.clone(),
            files: item.files(file),
            doubt: is_unordered.then(|| doubt.to_owned()),
            ..Student::default()
        }
    };
    uploads.iter().map(hand_in).collect()
}
