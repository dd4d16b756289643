//! Reports saved as they come, so that a later run checks only what has changed.

use std::collections::HashSet;
use std::fs;

use rowpuzzle_check::Options;
use rowpuzzle_report::{FaultKind, Report, Verdict};
use rowpuzzle_submission::{Error, Submission};
use sha2::{Digest, Sha256};

use crate::output::Output;

/// Stands for all that a report depends on. Marks are worked out afresh, so weights are not in it.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Key(String);

impl Key {
    pub fn new(student: &str, submission: &Submission, options: &Options) -> Self {
        let mut digest = Sha256::new();
        let mut add = |bytes: &[u8]| {
            digest.update((bytes.len() as u64).to_le_bytes());
            digest.update(bytes);
        };
        add(env!("CARGO_PKG_VERSION").as_bytes());
        add(format!("{options:?}").as_bytes());
        add(student.as_bytes());
        add(submission.name.as_bytes());
        for file in &submission.files {
            add(file.name.as_bytes());
            add(&file.bytes);
        }
        let digits = digest
            .finalize()
            .into_iter()
            .map(|byte| format!("{byte:02x}"));
        Self(digits.collect::<String>() + ".json")
    }

    /// The saved report. One that does not read, after a power cut say, is as good as none.
    pub fn load(&self, output: &Output) -> Option<Report> {
        let bytes = fs::read(output.path(&Output::private(&self.0))).ok()?;
        serde_json::from_slice(&bytes).ok()
    }

    /// Saves the report, unless another try could end better: a compiler may since be installed.
    pub fn save(&self, output: &Output, report: &Report) -> Result<(), Error> {
        let first = report.findings.first().map(|finding| finding.fault);
        if report.verdict == Verdict::Unchecked && first != Some(FaultKind::NotFound) {
            return Ok(());
        }
        output.write(&Output::private(&self.0), |file| {
            Ok(serde_json::to_writer(file, report)?)
        })
    }
}

/// Removes the saved reports that are no longer anybody's. One that stays only takes up room.
pub(crate) fn keep_only(output: &Output, keys: &HashSet<Key>) {
    let files = fs::read_dir(output.path(&Output::private("")));
    for file in files.into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        if name.ends_with(".draft") || name.ends_with(".json") && !keys.contains(&Key(name)) {
            let _ = fs::remove_file(file.path());
        }
    }
}
