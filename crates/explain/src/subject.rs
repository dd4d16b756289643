//! A solution that has been judged, and copies of it that have hooks.
//!
//! A language's recorder finds in `ROWPUZZLE_RECORD` a file, and in `ROWPUZZLE_STEPS` the most
//! steps for one case. It appends its log to that file, or reads from it which edit to make.

use std::panic::{self, AssertUnwindSafe};

use rowpuzzle_compare::{Fault, Outcome, Scope};
use rowpuzzle_exercise::{AnswerType, Case};
use rowpuzzle_program::Solution;
use rowpuzzle_run::{Build, Context, Hooks, Mode, Worker};
use tempfile::{NamedTempFile, TempPath};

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

/// A copy that has been built, and the file that it shares with us.
pub(crate) struct HookedCopy<'a> {
    build: Build<'a>,
    pub file: TempPath,
}

impl<'a> Subject<'a> {
    /// `None` if the hooks do not compile.
    pub(crate) fn copy(self, solution: &Solution<'a>, hooks: &'a Hooks) -> Option<HookedCopy<'a>> {
        let mode = Mode::Recording(hooks);
        let build = Build::new(self.context, solution, self.scope.exercise, mode).ok()?;
        let file = NamedTempFile::new_in(build.log_folder()).ok()?;
        Some(HookedCopy {
            build,
            file: file.into_temp_path(),
        })
    }

    /// Whether `check` has nothing against an outcome.
    pub(crate) fn passes(self, case: &Case, outcome: &Outcome) -> bool {
        let (Outcome::Returned(returned), scope) = (outcome, self.scope) else {
            return false;
        };
        let needs_bool =
            scope.exercise.answer == AnswerType::Solvable && scope.forbids(Fault::NotBool);
        scope.exercise.accepts(case, &returned.answer)
            && !(returned.after.is_some() && scope.forbids(Fault::ChangedRow))
            && !(returned.wrong_type.is_some() && needs_bool)
    }
}

impl HookedCopy<'_> {
    /// A worker that stops each case after so many steps.
    pub fn worker(&self, most_steps: u32) -> Worker<'_> {
        let variables = vec![
            ("ROWPUZZLE_RECORD", self.file.as_os_str().into()),
            ("ROWPUZZLE_STEPS", most_steps.to_string().into()),
        ];
        self.build.logging_worker(variables, &self.file)
    }
}

/// A fault of ours in `work` must cost no more than the explanation.
pub(crate) fn guarded<T: Default>(work: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_default()
}
