//! A solution that has been built with its call, and is ready to be asked.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use rowpuzzle_compare::Crash;
use rowpuzzle_exercise::{Exercise, Kata};
use rowpuzzle_program::{CallGraph, Language, Placeholder, Program, Solution};
use rowpuzzle_report::Finding;
use rowpuzzle_sandbox::Launch;

use crate::context::Context;
use crate::diagnostics::Copies;
use crate::job::{Job, Mode};
use crate::obstacle::Obstacle;
use crate::worker::Worker;
use crate::{c, java, python};

const TOP_LEVEL_SET_ASIDE: &str =
    "the top-level statements that the function does not need were set aside";

/// What a language's folder makes of a job.
pub(crate) struct Built {
    /// The worker. It gets two more arguments, which `worker/protocol.rs` describes.
    pub launch: Launch,
    /// The worker that also counts calls, if one could be made.
    pub counter: Option<Launch>,
    /// Whether that one counts the library's calls as well as the student's.
    pub counts_library: bool,
    /// Reads the cause of a process's death from what it printed.
    pub post_mortem: fn(&str) -> Option<Crash>,
    /// The names that stack traces and warnings have for our copies of the files.
    pub copies: Copies,
    /// What the compiler warned of, as gcc writes that.
    pub warnings: String,
    pub findings: Vec<Finding>,
    /// The changes to our copy that only this language knows of, a clause each.
    pub changes: Vec<String>,
}

/// A solution and its call, built. Dropping it removes its files.
pub struct Build<'a> {
    pub(crate) job: Job<'a>,
    pub(crate) built: Built,
}

/// Compiles one file with no call beside it, to see whether it has errors.
pub fn check_syntax(
    context: &Context<'_>,
    program: &Program,
    graph: &CallGraph<'_>,
    file: usize,
) -> Result<(), Obstacle> {
    let job = Job::new(context, program, graph, Kata::Solvable.exercise())?;
    match program.language {
        Language::Java => java::check_syntax(&job, file),
        Language::Python => python::check_syntax(&job, file),
        Language::C | Language::Cpp => c::check_syntax(&job, file),
    }
}

impl<'a> Build<'a> {
    /// Compiles the call after the student's source.
    pub fn new(
        context: &'a Context<'a>,
        solution: &Solution<'a>,
        exercise: Exercise,
        mode: Mode<'a>,
    ) -> Result<Self, Obstacle> {
        let mut all = Placeholder::ALL.into_iter();
        let is_foreign =
            |it| (it == Placeholder::N) == exercise.has_row() && solution.call.uses(it);
        if let Some(foreign) = all.find(|&it| is_foreign(it)) {
            let (name, kata) = (foreign.text(), exercise.kata);
            return Err(Obstacle::BadCall(format!(
                "the exercise \"{kata}\" has no {name}"
            )));
        }
        let mut job = Job::new(context, solution.program, solution.graph, exercise)?;
        (job.solution, job.mode) = (Some(solution.clone()), mode);
        let built = match solution.program.language {
            Language::Java => java::build(&job, solution),
            Language::Python => python::build(&job, solution),
            Language::C | Language::Cpp => c::build(&job, solution),
        }?;
        Ok(Self { job, built })
    }

    /// The solution that was built.
    pub fn solution(&self) -> &Solution<'a> {
        self.job.solution.as_ref().expect("a build has a solution")
    }

    /// The exercise that it was built for.
    pub fn exercise(&self) -> Exercise {
        self.job.exercise
    }

    /// What there is to say about the build, errors in code that was left out included.
    pub fn findings(&self) -> &[Finding] {
        &self.built.findings
    }

    /// Each change that was made to our copy of the code, as a clause.
    pub fn changes(&self) -> Vec<String> {
        let (solution, functions) = (self.solution(), &self.job.graph.outline.functions);
        let main = functions.iter().enumerate().find(|(id, it)| {
            it.is_main && !it.body.calls.is_empty() && !solution.functions.contains(id)
        });
        let mut changes = Vec::from_iter(main.map(|(_, main)| match main.span.is_empty() {
            true => TOP_LEVEL_SET_ASIDE.to_owned(),
            false => format!("{} was set aside", main.name),
        }));
        let fitted = solution.fitted.iter();
        changes.extend(fitted.map(|it| format!("{} was fitted to each row", it.name)));
        [changes, self.built.changes.clone()].concat()
    }

    /// Something to ask for answers.
    pub fn worker(&self) -> Worker<'_> {
        Worker::new(self, self.built.launch.clone())
    }

    /// A worker that gets these environment variables, and may write to `log`.
    pub fn logging_worker(
        &self,
        variables: Vec<(&'static str, OsString)>,
        log: &Path,
    ) -> Worker<'_> {
        let mut launch = self.built.launch.clone();
        launch.variables.extend(variables);
        launch.writable.push(log.to_owned());
        Worker::new(self, launch)
    }

    /// A worker that counts calls, and stops once one function has had `most`.
    pub fn counter(&self, most: u32) -> Option<Worker<'_>> {
        let mut launch = self.built.counter.clone()?;
        launch
            .variables
            .push(("ROWPUZZLE_CALLS", most.to_string().into()));
        Some(Worker::new(self, launch))
    }

    /// Whether a counter takes the library's recursion for the student's.
    pub fn counts_library(&self) -> bool {
        self.built.counts_library
    }

    /// A folder in which a log may be made.
    pub fn log_folder(&self) -> PathBuf {
        self.job.run_folder()
    }

    /// The compiler's warnings: each one's file, line and text.
    pub fn warnings(&self) -> Vec<(usize, u32, String)> {
        let warnings = self.built.warnings.lines().filter_map(|line| {
            let (place, text) = line.split_once(": warning: ")?;
            let (file, line) = self.built.copies.place(place)?;
            Some((file, line, text.to_owned()))
        });
        warnings.collect()
    }
}
