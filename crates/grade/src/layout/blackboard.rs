//! Blackboard: `<assignment>_<user>_attempt_<time>_<file>`, all in one folder, and for each attempt
//! a receipt, `<assignment>_<user>_attempt_<time>.txt`.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};

use super::hand_in::{Layout, Source, Student, System, has_shape};
use super::items::Item;

pub(super) const LAYOUT: Layout = Layout {
    name: "a Blackboard download",
    system: System::Other,
    claims: |item| parse(&item.name).is_some(),
    read,
};

const MARK: &str = "_attempt_";
const TIME: &str = "####-##-##-##-##-##";

struct Upload<'a> {
    /// `<assignment>_<user>`; both may hold underscores.
    owner: &'a str,
    time: &'a str,
    /// A receipt has none.
    file: Option<&'a str>,
}

fn parse(name: &str) -> Option<Upload<'_>> {
    name.match_indices(MARK).find_map(|(at, _)| {
        let (time, rest) = name[at + MARK.len()..].split_at_checked(TIME.len())?;
        let file = match rest {
            ".txt" => None,
            _ => Some(rest.strip_prefix('_')?),
        };
        let owner = &name[..at];
        has_shape(time, TIME, u8::is_ascii_digit).then_some(Upload { owner, time, file })
    })
}

pub(super) fn is_record(name: &str) -> bool {
    parse(name).is_some_and(|upload| upload.file.is_none())
}

/// A receipt begins `Name: Full Name (user)`, with the label in the course's language.
fn name_and_user(receipt: impl Read) -> Option<(String, String)> {
    let line = BufReader::new(receipt.take(4096)).lines().next()?.ok()?;
    let (_label, who) = line.split_once(':')?;
    let (name, user) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
    let name = Some(name.trim()).filter(|name| !name.is_empty())?;
    Some((name.to_owned(), user.to_owned()))
}

/// The length of `<assignment>_`: the longest start, ending in `_`, that all the owners share.
fn assignment_length(uploads: &[(Upload<'_>, &Item)]) -> usize {
    let first = uploads.first().map_or("", |(upload, _)| upload.owner);
    let is_shared = |end: &usize| {
        let mut owners = uploads.iter().map(|(upload, _)| upload.owner);
        owners.all(|owner| owner.len() > *end && owner.starts_with(&first[..*end]))
    };
    let mut ends = first.rmatch_indices('_').map(|(at, _)| at + 1);
    ends.find(is_shared).unwrap_or(0)
}

fn read(items: &[&Item], source: &Source<'_>) -> Vec<Student> {
    let parsed = (items.iter()).filter_map(|&item| Some((parse(&item.name)?, item)));
    let uploads: Vec<_> = parsed.collect();
    let who = |receipt: &Item| name_and_user(receipt.reader(source.listing)?);
    let receipts = uploads.iter().filter(|(upload, _)| upload.file.is_none());
    let named = receipts.filter_map(|(upload, item)| Some((upload.owner, who(item)?)));
    let named = BTreeMap::from_iter(named);
    let assignment = assignment_length(&uploads);
    let hand_in = |(upload, item): &(Upload<'_>, &Item)| {
        let user = &upload.owner[assignment..];
        let (name, id) = (named.get(upload.owner).cloned()).unwrap_or((user.into(), user.into()));
        Student {
            owner: upload.owner.to_owned(),
            attempt: upload.time.to_owned(),
            name,
            id: Some(id),
            submission: item.name.clone(),
            files: upload.file.map_or(Vec::new(), |file| item.files(file)),
            ..Student::default()
        }
    };
    uploads.iter().map(hand_in).collect()
}
