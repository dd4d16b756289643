//! What each student had after the last run, to say whose marks changed, and why.

use std::collections::BTreeMap;
use std::fs;

use rowpuzzle_check::Settings;
use rowpuzzle_report::Graded;
use rowpuzzle_submission::Error;
use serde::{Deserialize, Serialize};

use crate::digest::Digest;
use crate::layout::Student;
use crate::notices::Notices;
use crate::output::{Output, RESULTS};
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

pub(crate) struct History {
    is_first_run: bool,
    settings: String,
    earlier: BTreeMap<(String, Option<String>), Record>,
    now: Vec<Record>,
    changes: Vec<String>,
    outdated: Vec<String>,
}

impl History {
    pub fn read(output: &Output, settings: &Settings) -> Self {
        let read = |name: &str| fs::read_to_string(output.path(name));
        let text = read(&Output::private(MARKS)).or_else(|_| read(RESULTS));
        let text = text.unwrap_or_default();
        let records = text.lines().flat_map(serde_json::from_str::<Record>);
        let key = |record: &Record| (record.student.clone(), record.student_id.clone());
        let earlier = BTreeMap::from_iter(records.map(|record| (key(&record), record)));
        Self {
            is_first_run: earlier.is_empty(),
            settings: Digest::of([format!("{settings:?}")]),
            earlier,
            now: Vec::new(),
            changes: Vec::new(),
            outdated: Vec::new(),
        }
    }

    /// Records a student's result, and flags it if the override is older than the files.
    pub fn add(
        &mut self,
        result: &mut Graded,
        student: &Student,
        files: String,
        by_hand: Option<&Override>,
    ) {
        let key = (student.name.clone(), student.distinct_id());
        let before = self.earlier.remove(&key);
        let files_seen = match &before {
            Some(before) if by_hand.is_some() && before.by_hand.as_ref() == by_hand => {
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
            by_hand: by_hand.cloned(),
            absent: false,
        };
        if by_hand.is_some() && now.files_seen != now.files {
            self.outdated.push(result.label());
            result
                .author
                .iter_mut()
                .for_each(|author| author.override_outdated = true);
        }
        let (label, mark) = (result.label(), shown(now.score));
        match before.filter(|before| !before.absent) {
            None if self.is_first_run => {}
            None => self
                .changes
                .push(format!("{label}: {mark}; new in the download")),
            Some(before) if before.score == now.score => {}
            Some(before) => {
                let (old, why) = (shown(before.score), why(&before, &now));
                self.changes
                    .push(format!("{label}: from {old} to {mark}; {why}"));
            }
        }
        self.now.push(now);
    }

    pub fn finish(mut self, output: &Output, notices: &mut Notices) -> Result<(), Error> {
        for mut record in self.earlier.into_values() {
            if !std::mem::replace(&mut record.absent, true) {
                let (name, old) = (&record.student, shown(record.score));
                self.changes
                    .push(format!("{name}: had {old}; no longer in the download"));
            }
            self.now.push(record);
        }
        notices.add("These marks changed since the last run:", self.changes);
        notices.add(
            "These students' files changed after you wrote their override, which still counts. \
             Look again, and edit its mark or comment to clear this:",
            self.outdated,
        );
        output.write(&Output::private(MARKS), |file| {
            self.now.iter().try_for_each(|record| {
                serde_json::to_writer(&mut *file, record)?;
                std::io::Write::write_all(file, b"\n")
            })
        })
    }
}

fn shown(score: Option<f64>) -> String {
    score.map_or("no mark".to_owned(), |score| score.to_string())
}

fn why(before: &Record, now: &Record) -> String {
    let by_hand = |record: &Record| record.by_hand.as_ref().and_then(|it| it.mark);
    if by_hand(now).is_some() {
        return "set in overrides.csv".to_owned();
    }
    // Release 0.1 recorded neither the files nor the settings.
    let differs = |old: &String, new: &String| !old.is_empty() && old != new;
    let reasons = [
        (by_hand(before).is_some(), "the override was removed"),
        (differs(&before.files, &now.files), "the files changed"),
        (!before.late && now.late, "it is now late"),
        (before.late && !now.late, "it is no longer late"),
        (
            differs(&before.settings, &now.settings),
            "the settings changed",
        ),
        (
            before.release != now.release,
            "this is another release of rowpuzzle",
        ),
    ];
    let reasons = reasons
        .into_iter()
        .filter_map(|(holds, why)| holds.then_some(why));
    match Vec::from_iter(reasons).join(", and ") {
        none if none.is_empty() => "it was checked again".to_owned(),
        reasons => reasons,
    }
}
