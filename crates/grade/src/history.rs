//! What each student had after the last run, to say whose marks changed, and why.

use std::collections::BTreeMap;
use std::fs;

use rowpuzzle_check::Settings;
use rowpuzzle_report::Graded;
use rowpuzzle_submission::Error;
use serde::{Deserialize, Serialize};

use crate::digest;
use crate::marked::Member;
use crate::notices::Notices;
use crate::output::{Output, RESULTS, WRITTEN};
use crate::overrides::Override;

/// The private file, with a [`Record`] a line.
const MARKS: &str = "marks";

/// Its first fields are named as in `results.jsonl`, which is all that release 0.1 left.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Record {
    student: String,
    student_id: Option<String>,
    score: Option<f64>,
    late: bool,
    release: String,
    /// This and the next are digests.
    settings: String,
    files: String,
    by_hand: Option<Override>,
    /// The files that the instructor had seen when writing `by_hand`.
    files_seen: String,
    /// Kept, so that the override is still flagged if the student comes back with other files.
    absent: bool,
}

#[derive(Default)]
pub(crate) struct History {
    is_first_run: bool,
    is_damaged: bool,
    settings: String,
    earlier: BTreeMap<(String, Option<String>), Record>,
    now: Vec<Record>,
    changes: Vec<String>,
}

/// Release 0.2 stored the record without a digest.
pub(crate) fn is_of_release_2(output: &Output) -> bool {
    fs::read(output.private_path(MARKS)).is_ok_and(|it| it.starts_with(b"{"))
}

impl History {
    pub fn read(output: &Output, settings: &Settings) -> Self {
        let is_expected = output.private_path(WRITTEN).exists();
        let older = match is_expected {
            true => output.private_path(MARKS),
            false => output.path(RESULTS),
        };
        let read_older = || fs::read_to_string(older).unwrap_or_default();
        let text = output.load(MARKS).unwrap_or_else(read_older);
        let records = text.lines().map(serde_json::from_str::<Record>);
        let records = records.collect::<Result<Vec<_>, _>>().unwrap_or_default();
        let keyed = |it: Record| ((it.student.clone(), it.student_id.clone()), it);
        Self {
            is_first_run: records.is_empty(),
            is_damaged: records.is_empty() && is_expected,
            settings: digest::of([format!("{settings:?}")]),
            earlier: records.into_iter().map(keyed).collect(),
            ..Self::default()
        }
    }

    /// Records a student's result, and flags it if the override is older than the files.
    pub fn add(&mut self, result: &mut Graded, member: &Member<'_>, files: String) {
        let (student, judgement) = (member.student, member.said.judgement());
        let key = (student.name.clone(), student.id.clone());
        let before = self.earlier.remove(&key);
        let files_seen = match &before {
            Some(before) if judgement.is_some() && before.said().judgement() == judgement => {
                &before.files_seen
            }
            // A new override was written with the last run's report at hand.
            Some(before) if !before.files.is_empty() => &before.files,
            _ => &files,
        };
        let now = Record {
            files_seen: files_seen.clone(),
            student: key.0,
            student_id: key.1,
            score: result.score(),
            late: student.late,
            release: env!("CARGO_PKG_VERSION").to_owned(),
            settings: self.settings.clone(),
            files,
            by_hand: Some(member.said.clone()),
            absent: false,
        };
        if let Some(author) = &mut result.author {
            author.override_outdated = judgement.is_some() && now.files_seen != now.files;
        }
        let (label, mark) = (result.label(), shown(now.score));
        let change = match before.filter(|before| !before.absent) {
            None if self.is_first_run => None,
            None => Some(format!("{label}: {mark}; new since the last run")),
            Some(before) if before.score == now.score => None,
            Some(before) => {
                let (old, why) = (shown(before.score), why(&before, &now));
                Some(format!("{label}: from {old} to {mark}; {why}"))
            }
        };
        self.changes.extend(change);
        self.now.push(now);
    }

    pub fn tell(&self, notices: &mut Notices) {
        let gone = self.earlier.values().filter(|it| !it.absent);
        let gone = gone.map(|it| {
            let (name, mark) = (&it.student, shown(it.score));
            format!("{name}: had {mark}; no longer in the download")
        });
        let changes = self.changes.iter().cloned().chain(gone);
        notices.add("These marks changed since the last run:", changes);
        let lost = "whose marks changed is not known, nor whose files changed after you wrote their override";
        let heading = "The record of the last run is damaged, and was made again:";
        notices.add(heading, self.is_damaged.then_some(lost));
    }

    pub fn save(mut self, output: &Output) -> Result<(), Error> {
        self.earlier.values_mut().for_each(|it| it.absent = true);
        let records = self.now.iter().chain(self.earlier.values());
        let lines = records.map(serde_json::to_string);
        let lines = lines.collect::<Result<Vec<_>, _>>().map_err(Error::new)?;
        output.store(MARKS, &lines.join("\n"))
    }
}

impl Record {
    fn said(&self) -> Override {
        self.by_hand.clone().unwrap_or_default()
    }
}

pub(crate) fn shown(score: Option<f64>) -> String {
    score.map_or("no mark".to_owned(), |score| score.to_string())
}

fn why(before: &Record, now: &Record) -> String {
    if now.said().mark.is_some() {
        return "set in overrides.csv".to_owned();
    }
    // Release 0.1 recorded neither the files nor the settings.
    let differs = |old: &String, new: &String| !old.is_empty() && old != new;
    let are_other_settings = differs(&before.settings, &now.settings);
    let is_other_release = before.release != now.release;
    let reasons = [
        (before.said().mark.is_some(), "the override was removed"),
        (before.said().call != now.said().call, "the call changed"),
        (differs(&before.files, &now.files), "the files changed"),
        (!before.late && now.late, "it is now late"),
        (before.late && !now.late, "it is no longer late"),
        (are_other_settings, "the settings changed"),
        (is_other_release, "this is another release of rowpuzzle"),
    ];
    let reasons = reasons.iter().filter_map(|&(is, why)| is.then_some(why));
    match Vec::from_iter(reasons).join(", and ") {
        none if none.is_empty() => "it was checked again".to_owned(),
        reasons => reasons,
    }
}
