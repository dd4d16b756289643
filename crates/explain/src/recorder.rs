//! Running the copy of a solution that has hooks.
//!
//! A language's recorder finds in `ROWPUZZLE_RECORD` the file to append its log to, and in
//! `ROWPUZZLE_STEPS` the most lines for one case. `record/log.rs` describes the log.

use std::fs::File;
use std::io::Read;
use std::panic::{self, AssertUnwindSafe};

use rowpuzzle_compare::{Outcome, Patience, Scope, Solution as _};
use rowpuzzle_exercise::Case;
use rowpuzzle_program::Solution;
use rowpuzzle_run::{Build, Context, Mode, Worker};
use tempfile::{NamedTempFile, TempPath};

use crate::hooks::{Listing, recorded};
use crate::record::{Code, Run};

/// No more is read of what one batch logged.
const MOST_BYTES: u64 = 8 << 20;

/// A solution that has been judged.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// Its submission's limits and toolchains.
    pub context: &'a Context<'a>,
    /// The call, and what it reaches.
    pub solution: &'a Solution<'a>,
    /// What it was compared on.
    pub scope: &'a Scope,
}

/// A solution that is ready to be recorded.
pub(crate) struct Recorder<'a> {
    pub subject: Subject<'a>,
    pub code: &'a Code,
    build: Build<'a>,
    most_steps: u32,
    log: TempPath,
}

/// A recorder's process. A new one is started whenever one ends.
pub(crate) struct Recording<'a> {
    worker: Worker<'a>,
    log: File,
    code: &'a Code,
}

impl Subject<'_> {
    /// Does `work` with a recorder that stops each case after so many steps. `None` if the hooks do
    /// not compile. A fault of ours in here must cost no more than the explanation.
    pub(crate) fn record<T>(
        self,
        most_steps: u32,
        work: impl FnOnce(&Recorder<'_>) -> Option<T>,
    ) -> Option<T> {
        let recorded = AssertUnwindSafe(|| {
            let listing = Listing::new(self.solution)?;
            let mode = Mode::Recording(&listing.hooks);
            let build = Build::new(
                self.context,
                &recorded(self.solution),
                self.scope.exercise,
                mode,
            )
            .ok()?;
            let log = NamedTempFile::new_in(build.log_folder())
                .ok()?
                .into_temp_path();
            work(&Recorder {
                subject: self,
                code: &listing.code,
                build,
                most_steps,
                log,
            })
        });
        panic::catch_unwind(recorded).ok()?
    }
}

impl Recorder<'_> {
    /// Begins afresh. Only one recording may be in use at a time.
    pub fn start(&self) -> Option<Recording<'_>> {
        File::create(&self.log).ok()?;
        let variables = vec![
            ("ROWPUZZLE_RECORD", self.log.as_os_str().into()),
            ("ROWPUZZLE_STEPS", self.most_steps.to_string().into()),
        ];
        Some(Recording {
            worker: self.build.logging_worker(variables, &self.log),
            log: File::open(&self.log).ok()?,
            code: self.code,
        })
    }
}

impl Recording<'_> {
    /// The run on each case, up to the first that ends the process.
    pub fn runs(&mut self, cases: &[&Case], patience: Patience) -> Vec<(Run, Outcome)> {
        let mut all: Vec<(Run, Outcome)> = Vec::new();
        while all.len() < cases.len()
            && !all.last().is_some_and(|(_, outcome)| outcome.is_fatal())
            && let Ok(outcomes) = self.worker.ask(&cases[all.len()..], patience)
        {
            let mut log = String::new();
            let whole = (&self.log).take(MOST_BYTES).read_to_string(&mut log);
            let logged = Run::all_in(&log, self.code);
            if whole.is_err() || logged.len() != outcomes.len() {
                break;
            }
            all.extend(logged.into_iter().zip(outcomes));
        }
        all
    }
}
