//! Leaving out code that does not compile and that the solution never reaches, so that the solution
//! can still be judged.
//!
//! A mistake there still fails the submission. An error that may be this machine's does not: our
//! stand-ins hold only part of the libraries that they replace, and a toolchain may be too old.

use std::collections::BTreeSet;
use std::ops::Range;
use std::ptr;

use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_submission::Source;

use super::diagnostics::{self, Diagnostic, Problem, quoted};
use super::edits::Edits;
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;
use crate::syntax::{Function, FunctionId};

/// Each round is a compilation. A file with more broken parts than this is not worth the wait.
const MOST_ROUNDS: usize = 6;

/// Finds the statement outside any function that holds a line, if the solution can do without it.
pub(super) type Statement<'a> = &'a dyn Fn(&Source, u32) -> Option<Range<usize>>;

/// The functions whose bodies are replaced by a stub, and the statements that are taken out.
pub(super) struct StubbedFunctions<'a> {
    job: &'a Job<'a>,
    has_stand_ins: bool,
    /// Empty if the files are only checked for errors.
    called: BTreeSet<FunctionId>,
    functions: BTreeSet<FunctionId>,
    statements: Vec<(&'a Source, Range<usize>)>,
    rounds: usize,
    notes: Vec<Finding>,
    /// The first errors that are surely the student's.
    failure: Option<Finding>,
}

impl<'a> StubbedFunctions<'a> {
    pub fn new(job: &'a Job<'a>, plan: Option<&CallPlan>, has_stand_ins: bool) -> Self {
        let constructor = plan.and_then(|plan| Some(plan.set_up.constructor.as_ref()?.0));
        let entries = plan
            .map(|plan| plan.function)
            .into_iter()
            .chain(constructor);
        Self {
            job,
            has_stand_ins,
            called: entries.flat_map(|id| job.graph.reach(id)).collect(),
            functions: BTreeSet::new(),
            statements: Vec::new(),
            rounds: 0,
            notes: Vec::new(),
            failure: None,
        }
    }

    /// Takes the errors of one compilation, and leaves out what it can. Fails if compiling again
    /// would not help. `output` is shown if none of the errors lies in the student's files.
    pub fn leave_out(
        &mut self,
        mut errors: Vec<Diagnostic<'a>>,
        output: &str,
        statement: Statement<'_>,
    ) -> Result<(), Obstacle> {
        // What a compiler says after syntax that it does not know means nothing.
        let is_too_new = |error: &Diagnostic<'_>| matches!(error.problem, Problem::TooNew(_));
        if errors.iter().any(is_too_new) {
            errors.retain(is_too_new);
        }
        let Some(first) = errors.first() else {
            return Err(self.stopped_by(diagnostics::not_built(output)));
        };
        // Later errors may follow from the first, so they are dealt with only if they are its like.
        let doubt = self.doubt(first);
        errors.retain(|error| self.doubt(error).is_some() == doubt.is_some());
        if doubt.is_none() {
            self.failure
                .get_or_insert_with(|| diagnostics::finding(&errors));
        }
        self.rounds += 1;
        let is_worth_it =
            self.rounds <= MOST_ROUNDS && (doubt.is_some() || !self.called.is_empty());
        if is_worth_it && self.remove(&errors[0], statement) {
            for error in errors[1..]
                .iter()
                .filter(|error| error.line != errors[0].line)
            {
                self.remove(error, &|_, _| None);
            }
            return Ok(());
        }
        let error = &errors[0];
        Err(self.stopped_by(Obstacle::MissingTool(format!(
            "Line {} of {} {}. The compiler here says: {}. If that is a mistake, fix it. Otherwise write the line in another way, or install what it needs.",
            error.line,
            error.source.name,
            doubt.unwrap_or_default(),
            error.message
        ))))
    }

    /// Why the build failed: a mistake that was found, or else `obstacle`.
    pub fn stopped_by(&self, obstacle: Obstacle) -> Obstacle {
        (self.failure.clone()).map_or(obstacle, |failure| {
            Obstacle::CompileError(Box::new(failure))
        })
    }

    /// Gives each function of `source` that is left out the one-line `body`.
    pub fn edit(&self, source: &Source, body: &str, edits: &mut Edits) {
        for (_, span) in self
            .statements
            .iter()
            .filter(|(of, _)| ptr::eq(*of, source))
        {
            edits.replace(span.clone(), "");
        }
        let functions = self.functions.iter().map(|&id| self.job.graph.function(id));
        for function in functions.filter(|function| self.lies_in(function, source)) {
            edits.replace(function.span.clone(), body);
        }
    }

    /// What to report of a build that succeeded.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let judged = "Your solution does not use this code, so it was checked without it.";
        let failure = (self.failure.clone()).map(|failure| failure.with("Checked", judged));
        failure
            .into_iter()
            .chain(self.notes.iter().take(3).cloned())
    }

    /// Leaves out the code that holds an error. Returns whether that changed anything.
    fn remove(&mut self, error: &Diagnostic<'a>, statement: Statement<'_>) -> bool {
        let functions = &self.job.graph.outline.functions;
        let holds = |&id: &FunctionId| {
            let function = &functions[id];
            self.lies_in(function, error.source) && {
                let last = error.source.text[..function.span.end].lines().count();
                (function.line..=last as u32).contains(&error.line)
            }
        };
        let holders: Vec<FunctionId> = (0..functions.len()).filter(holds).collect();
        let is_needed = |span: &Range<usize>| {
            let mut called = self.called.iter().map(|&id| &functions[id]);
            called.any(|it| self.lies_in(it, error.source) && span.contains(&it.span.start))
                || (self.statements.iter())
                    .any(|(of, old)| ptr::eq(*of, error.source) && old == span)
        };
        let name = match holders.first() {
            _ if holders.iter().any(|id| self.called.contains(id)) => return false,
            Some(&id) if !self.functions.contains(&id) && !is_needed(&functions[id].span) => {
                self.functions.insert(id);
                &functions[id].name
            }
            _ => {
                let span = statement(error.source, error.line).filter(|span| !is_needed(span));
                let Some(span) = span else { return false };
                self.statements.push((error.source, span));
                "A statement"
            }
        };
        if let Some(doubt) = self.doubt(error) {
            let message = format!(
                "{name} was left out of the check: your solution does not call it, and it {doubt}. The compiler says: {}",
                error.message
            );
            let note = Finding::note(FaultKind::Portability, message);
            self.notes.push(note.at(&error.source.name, error.line));
        }
        true
    }

    fn lies_in(&self, function: &Function, source: &Source) -> bool {
        ptr::eq(&self.job.sources[function.file], source)
    }

    /// Why an error may be this machine's, to follow "the line".
    fn doubt(&self, error: &Diagnostic<'_>) -> Option<String> {
        let is_ours = match &error.problem {
            Problem::TooNew(toolchain) => return Some(format!("needs {toolchain}")),
            // A library offers types, constants and functions, but no plain variables.
            Problem::UnknownName(name) => {
                !self.is_miscased(name)
                    && (name.starts_with(char::is_uppercase)
                        || name == "rowpuzzle"
                        || error.code().replace(' ', "").contains(&format!("{name}(")))
            }
            Problem::NoSuchMember => {
                !quoted(&error.message).any(|name| self.is_not_a_stand_in(name))
            }
            Problem::Other => false,
        };
        (self.has_stand_ins && is_ours)
            .then(|| "may use a part of a library that is not here".to_owned())
    }

    /// Whether a name is `True`, or one of the student's own in the wrong case.
    fn is_miscased(&self, name: &str) -> bool {
        let own = self.job.graph.outline.functions.iter();
        own.map(|function| function.name.as_str())
            .chain(["true", "false", "null"])
            .any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Whether a name in a message is a standard class, or a function of the student's own.
    fn is_not_a_stand_in(&self, name: &str) -> bool {
        let name = name
            .trim_start_matches("const ")
            .trim_start_matches("class ");
        name.starts_with("std::") || self.is_miscased(name.split('(').next().unwrap_or(name))
    }
}

/// A line that is one whole declaration, in a language with semicolons. If the solution needs it
/// after all, the compiler will say so.
pub(super) fn declaration(source: &Source, line: u32) -> Option<Range<usize>> {
    let code = source.line(line)?;
    let before = source.text.lines().take(line as usize - 1);
    let start = before.map(|line| line.len() + 1).sum();
    let is_whole =
        code.trim_end().ends_with(';') && code.matches('{').count() == code.matches('}').count();
    is_whole.then_some(start..start + code.len())
}
