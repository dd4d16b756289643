//! Running a solution with its hooks awake, in processes that have no part in its verdict.
//!
//! A language's recorder finds in `ROWPUZZLE_RECORD` the file to append its log to, and either in
//! `ROWPUZZLE_STEPS` the most lines for one case or in `ROWPUZZLE_CALLS` the most calls of one
//! function. `crates/record/src/log.rs` describes the log.

use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use rowpuzzle_compare::{Outcome, Patience, Solution as _};
use rowpuzzle_exercise::Case;
use rowpuzzle_record::{Code, Count, Run};
use rowpuzzle_report::{Finding, Severity};
use tempfile::{NamedTempFile, TempPath};

use crate::hooks::Listing;
use crate::job::Job;
use crate::language::Language;
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;
use crate::worker::{Program, Worker};

/// No more is read of what one batch logged.
const MOST_BYTES: u64 = 8 << 20;

/// Builds a solution with hooks or, if that fails, as it was written: only that build can fail it.
pub(crate) fn build(
    language: &dyn Language,
    job: &Job<'_>,
    plan: &CallPlan,
    notes: &mut Vec<Finding>,
) -> Result<Program, Obstacle> {
    let reading = (language.hooking(), &language.grammar());
    let listing = Listing::new(
        reading,
        job.sources,
        job.graph,
        plan.function,
        job.deadline(),
    );
    if let Some(listing) = listing.map(Arc::new) {
        let mut remarks = Vec::new();
        let hooked = || language.build(job, plan, &mut remarks);
        if let Ok(program) = job.hooks.during(&listing, hooked)
            && remarks.iter().all(|it| it.severity == Severity::Note)
        {
            notes.extend(remarks);
            let hooks = Some(listing);
            return Ok(Program { hooks, ..program });
        }
    }
    language.build(job, plan, notes)
}

/// What to keep of each case, and how much. At the limit the process ends.
#[derive(Clone, Copy)]
pub(crate) enum Watch {
    /// Every step.
    Steps(u32),
    /// Only the number of calls.
    Calls(u32),
}

/// A solution that is ready to be recorded.
pub(crate) struct Recorder<'a> {
    job: &'a Job<'a>,
    plan: &'a CallPlan,
    program: Program,
    log: TempPath,
    pub code: &'a Code,
}

/// A recorder's process. A new one is started whenever one ends.
pub(crate) struct Recording<'a> {
    worker: Worker<'a>,
    log: File,
    code: &'a Code,
}

impl<'a> Recorder<'a> {
    /// `None` if `program` was not built with hooks by [`build`].
    pub fn new(
        job: &'a Job<'a>,
        language: &dyn Language,
        program: &'a Program,
        plan: &'a CallPlan,
        watch: Watch,
    ) -> Option<Self> {
        let listing = program.hooks.as_ref()?;
        let log = NamedTempFile::new_in(job.run_folder())
            .ok()?
            .into_temp_path();
        let mut launch = language.hooked(job, listing, program.launch.clone()).ok()?;
        let (name, most) = match watch {
            Watch::Steps(most) => ("ROWPUZZLE_STEPS", most),
            Watch::Calls(most) => ("ROWPUZZLE_CALLS", most),
        };
        launch
            .variables
            .push(("ROWPUZZLE_RECORD", log.as_os_str().into()));
        launch.variables.push((name, most.to_string().into()));
        launch.writable.push(log.to_path_buf());
        Some(Self {
            job,
            plan,
            program: Program {
                launch,
                ..program.clone()
            },
            log,
            code: &listing.code,
        })
    }

    /// Begins afresh. Only one recording may be in use at a time.
    pub fn start(&self) -> Option<Recording<'_>> {
        File::create(&self.log).ok()?;
        let mut worker = Worker::new(self.job, &self.program, self.plan);
        worker.start_ahead();
        Some(Recording {
            worker,
            log: File::open(&self.log).ok()?,
            code: self.code,
        })
    }
}

impl Recording<'_> {
    /// Under [`Watch::Steps`], the run on each case, up to the first that ends the process.
    pub fn runs(&mut self, cases: &[&Case], patience: Patience) -> Vec<(Run, Outcome)> {
        self.ask(cases, patience, Run::all_in)
    }

    /// Under [`Watch::Calls`], the count on each case, up to the first that ends the process.
    pub fn counts(&mut self, cases: &[&Case]) -> Vec<(Count, Outcome)> {
        self.counts_with(cases, Patience::Full)
    }

    /// The same, with a choice of how long to wait.
    pub fn counts_with(&mut self, cases: &[&Case], patience: Patience) -> Vec<(Count, Outcome)> {
        let mut counts = self.ask(cases, patience, Count::all_in);
        for (count, outcome) in &mut counts {
            count.finished &= outcome.answer().is_some();
        }
        counts
    }

    fn ask<T>(
        &mut self,
        cases: &[&Case],
        patience: Patience,
        read: fn(&str, &Code) -> Vec<T>,
    ) -> Vec<(T, Outcome)> {
        let mut all: Vec<(T, Outcome)> = Vec::new();
        while all.len() < cases.len()
            && !all.last().is_some_and(|(_, outcome)| outcome.is_fatal())
            && let Ok(outcomes) = self.worker.ask(&cases[all.len()..], patience)
        {
            let mut log = String::new();
            let whole = (&self.log).take(MOST_BYTES).read_to_string(&mut log);
            let logged = read(&log, self.code);
            if whole.is_err() || logged.len() != outcomes.len() {
                break;
            }
            all.extend(logged.into_iter().zip(outcomes));
        }
        all
    }
}
