//! Reports saved as they come, so that a later run checks only what has changed.

use std::collections::HashSet;
use std::fs;

use rowpuzzle_check::Settings;
use rowpuzzle_report::{FaultKind, Report, Verdict};
use rowpuzzle_submission::Submission;

use crate::digest;
use crate::output::Output;

/// Stands for all that a check depends on. Marks are worked out afresh, so weights are not in it;
/// nor is the student, so identical submissions have one key.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Key(String);

impl Key {
    pub fn new(submission: &Submission, settings: &Settings, call: Option<&str>) -> Self {
        let options = Vec::from_iter(settings.exercises().iter().map(Settings::options));
        let (release, languages) = (env!("CARGO_PKG_VERSION"), &settings.languages);
        let judging = format!("{release} {options:?} {languages:?} {call:?}");
        let files = submission.files.iter();
        let files = files.flat_map(|file| [file.name.as_bytes(), &file.bytes]);
        Self(digest::of([judging.as_bytes()].into_iter().chain(files)) + ".json")
    }

    /// The saved reports. A damaged file is as good as none.
    pub fn load(&self, output: &Output) -> Option<Vec<Report>> {
        serde_json::from_str(&output.load(&self.0)?).ok()
    }

    /// Saves what no other try could better: a compiler may since be installed, or a disk cleared.
    /// A failure to save costs only a later check.
    pub fn save(&self, output: &Output, reports: &[Report]) {
        let is_judged = reports.iter().all(|it| it.verdict != Verdict::Unchecked);
        if is_judged
            && !is_cut_short(reports)
            && let Ok(text) = serde_json::to_string(reports)
        {
            let _ = output.store(&self.0, &text);
        }
    }
}

/// Whether a check stopped for a reason that says nothing against the solution.
pub(crate) fn is_cut_short(reports: &[Report]) -> bool {
    let mut findings = reports.iter().flat_map(|report| &report.findings);
    findings.any(|finding| finding.fault == FaultKind::NotJudged)
}

/// Removes the saved reports that are no longer anybody's. One that stays only takes up room.
pub(crate) fn keep_only(output: &Output, keys: &HashSet<Key>) {
    let files = fs::read_dir(output.private_path(""));
    for file in files.into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        if name.ends_with(".draft") || name.ends_with(".json") && !keys.contains(&Key(name)) {
            let _ = fs::remove_file(file.path());
        }
    }
}
