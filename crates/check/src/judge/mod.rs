//! From a function that has been found to a verdict on it.

mod puzzle;
mod set_up;

use std::time::Duration;

use rowpuzzle_exercise::{Case, Coverage, Kata};

use crate::entry::{Entry, Role, Value};
use crate::job::{Job, Obstacle};
use crate::language::{Language, Reproduction};
use crate::outline::Function;
use crate::rules::Inspection;
use crate::worker::Worker;
use crate::{FaultKind, Finding, Options};

/// What running a function showed.
#[derive(Default)]
pub(crate) struct Evidence {
    pub findings: Vec<Finding>,
    pub cases: usize,
    pub coverage: Vec<Coverage>,
    /// Why it could not be run to the end.
    pub obstacle: Option<Obstacle>,
}

/// One function on trial.
pub(crate) struct Trial<'a> {
    pub job: &'a Job<'a>,
    pub language: &'static dyn Language,
    pub entry: &'a Entry,
    pub options: &'a Options,
}

impl Trial<'_> {
    pub fn run(&self) -> Evidence {
        let mut notes = Vec::new();
        let program = match self.language.build(self.job, self.entry, &mut notes) {
            Ok(program) => program,
            Err(obstacle) => {
                return Evidence {
                    obstacle: Some(obstacle),
                    ..Evidence::default()
                };
            }
        };
        let worker = Worker::new(self.job, &program);
        let mut evidence = set_up::weigh(self, puzzle::run(self, worker));
        let (graph, sources) = (self.job.graph, self.job.sources);
        let inspection = Inspection {
            graph,
            sources,
            entry: self.entry.function,
            strict: self.options.strict,
        };
        evidence.findings.extend(
            self.options
                .rules(self.entry.kata)
                .into_iter()
                .filter_map(|rule| inspection.finding(rule)),
        );
        evidence.findings.extend(
            self.signature_note()
                .into_iter()
                .chain(self.printing_note())
                .chain(set_up::object_note(self))
                .chain(notes),
        );
        evidence
    }

    fn function(&self) -> &Function {
        self.job.graph.function(self.entry.function)
    }

    fn at_function(&self, finding: Finding) -> Finding {
        finding.at(
            &self.job.sources[self.function().file].name,
            self.function().line,
        )
    }

    /// The processor time for a call that must finish.
    fn call_time(&self) -> Duration {
        Duration::from_secs(self.options.limits.call_seconds.into())
    }

    fn reproduce(&self, guess: &[Value], case: &Case, show_row: bool) -> String {
        let values = guess.iter().map(|value| value.on(case)).collect();
        self.language.reproduce(&Reproduction {
            function: self.function(),
            entry: self.entry,
            values,
            row: case.row(),
            show_row,
        })
    }

    fn signature_note(&self) -> Option<Finding> {
        let (kata, roles) = (self.entry.kata, &self.entry.roles);
        let is_extra = |role: &Role| {
            role.is_extra()
                || kata == Kata::RowPuzzle && matches!(role, Role::Start | Role::Number(_))
        };
        let extras: Vec<&str> = self
            .function()
            .params
            .iter()
            .zip(roles)
            .filter(|(_, role)| is_extra(role))
            .map(|(param, _)| param.name.as_str())
            .collect();
        let message = if kata.exercise().any_start() && !self.entry.has(&Role::Start) {
            format!(
                "The handout asks for {}, but your function has no parameter for the start. It was tried from square 0 only.",
                kata.exercise().signature
            )
        } else if !extras.is_empty() {
            format!(
                "The handout asks for {}, but your function also needs {}. The checker supplied that; a test that follows the handout would not. A small function with the handout's parameters could call yours.",
                kata.exercise().signature,
                extras.join(" and ")
            )
        } else {
            return None;
        };
        Some(self.at_function(Finding::note(FaultKind::Signature, message)))
    }

    fn printing_note(&self) -> Option<Finding> {
        let graph = self.job.graph;
        let mut functions = graph
            .reach(self.entry.function)
            .into_iter()
            .map(|id| graph.function(id));
        let (file, line) =
            functions.find_map(|function| Some((function.file, function.body.prints?)))?;
        let note = Finding::note(
            FaultKind::DebugOutput,
            "Your function has code that prints. Only what it returns was judged.",
        );
        (self.entry.kata != Kata::Squares).then(|| note.at(&self.job.sources[file].name, line))
    }
}

/// Points a finding at the innermost line of the student's that a crash names.
fn at_crash(finding: Finding, crash: &rowpuzzle_compare::Crash) -> Finding {
    match crash
        .frames
        .iter()
        .find_map(|frame| Some((frame.file.as_ref()?, frame.line?)))
    {
        Some((file, line)) => finding.at(file, line),
        None => finding,
    }
}
