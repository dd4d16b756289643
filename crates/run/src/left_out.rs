//! Leaving out code that does not compile and that the solution never reaches, so that the solution
//! can still be judged.
//!
//! A mistake there still fails the submission. An error that may be this machine's does not: our
//! stand-ins hold only part of the libraries that they replace, and a toolchain may be too old.

use std::collections::BTreeSet;
use std::ops::Range;

use rowpuzzle_exercise::DetailKind;
use rowpuzzle_program::FunctionId;
use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_submission::Source;

use crate::blame::{Blame, blame};
use crate::diagnostics::{self, Diagnostic, Problem};
use crate::edits::Edits;
use crate::job::Job;
use crate::obstacle::Obstacle;

/// Each round is a compilation. A file with more broken parts than this is not worth the wait.
const MOST_ROUNDS: usize = 6;

/// Finds the statement outside any function that holds a line, if the solution can do without it.
pub(crate) type Statement<'a> = &'a dyn Fn(&Source, u32) -> Option<Range<usize>>;

/// The functions whose bodies are replaced by a stub, and the statements that are taken out.
pub(crate) struct LeftOut<'a> {
    job: &'a Job<'a>,
    has_stand_ins: bool,
    /// Empty if the files are only checked for errors.
    called: BTreeSet<FunctionId>,
    functions: BTreeSet<FunctionId>,
    /// Each with its file.
    statements: Vec<(usize, Range<usize>)>,
    rounds: usize,
    notes: Vec<Finding>,
    /// The first errors that are surely the student's.
    pub failure: Option<Finding>,
    /// Why a statement that may be right was left out. A name that is unknown afterwards may be its.
    lacking: Option<Obstacle>,
}

impl<'a> LeftOut<'a> {
    pub fn new(job: &'a Job<'a>, has_stand_ins: bool) -> Self {
        Self {
            job,
            has_stand_ins,
            called: BTreeSet::from_iter(job.solution.iter().flat_map(|it| it.functions.clone())),
            functions: BTreeSet::new(),
            statements: Vec::new(),
            rounds: 0,
            notes: Vec::new(),
            failure: None,
            lacking: None,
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
        let mut blamed = errors.iter().map(|error| self.blame(error));
        if let Some(Blame::Library(name)) = blamed.find(|it| matches!(it, Blame::Library(_))) {
            return Err(self.stopped_by(Obstacle::MissingLibrary(name)));
        }
        let Some(first) = errors.first() else {
            return Err(self.stopped_by(diagnostics::not_built(output)));
        };
        if let (Problem::UnknownName(_), Some(lacking)) = (&first.problem, &self.lacking) {
            return Err(self.stopped_by(lacking.clone()));
        }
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
        let (first, statements) = (&errors[0], self.statements.len());
        let lacking = Obstacle::MissingTool(format!(
            "Line {} of {} {}. The compiler here says: {}. If that is a mistake, fix it. Otherwise write the line in another way, or install what it needs.",
            first.line,
            first.source.name,
            doubt.as_deref().unwrap_or_default(),
            first.message
        ));
        if !is_worth_it || !self.remove(first, statement) {
            return Err(self.stopped_by(lacking));
        } else if doubt.is_some() && self.statements.len() > statements {
            self.lacking.get_or_insert(lacking);
        }
        for error in errors.iter().filter(|it| it.line != first.line) {
            self.remove(error, &|_, _| None);
        }
        Ok(())
    }

    /// Why the build failed: a mistake that was found, or else `obstacle`.
    pub fn stopped_by(&self, obstacle: Obstacle) -> Obstacle {
        (self.failure.clone()).map_or(obstacle, |failure| {
            Obstacle::CompileError(Box::new(failure))
        })
    }

    /// Gives each function of a file that is left out the one-line `body`.
    pub fn edit(&self, file: usize, body: &str, edits: &mut Edits) {
        for (_, span) in self.statements.iter().filter(|(of, _)| *of == file) {
            edits.replace(span.clone(), "");
        }
        let functions = self.functions.iter().map(|&id| self.job.graph.function(id));
        for function in functions.filter(|function| function.file == file) {
            edits.replace(function.span.clone(), body);
        }
    }

    /// What was left out, as a clause, if anything was.
    pub fn change(&self) -> Option<String> {
        let functions = self.functions.iter().map(|&id| self.job.graph.function(id));
        let statement = (!self.statements.is_empty()).then_some("a statement");
        let names = Vec::from_iter(functions.map(|it| &*it.name).chain(statement)).join(", ");
        (!names.is_empty())
            .then(|| format!("code that does not compile here was left out: {names}"))
    }

    /// What to report of a build that succeeded.
    pub fn findings(&self) -> impl Iterator<Item = Finding> {
        let judged = "Your solution does not use this code, so it was checked without it.";
        let failure =
            (self.failure.clone()).map(|failure| failure.with(DetailKind::Checked, judged));
        failure
            .into_iter()
            .chain(self.notes.iter().take(3).cloned())
    }

    /// Leaves out the code that holds an error. Returns whether that changed anything.
    fn remove(&mut self, error: &Diagnostic<'a>, statement: Statement<'_>) -> bool {
        let functions = &self.job.graph.outline.functions;
        let holds = |&id: &FunctionId| {
            functions[id].file == error.file && functions[id].has_line(error.line)
        };
        let holders: Vec<FunctionId> = (0..functions.len()).filter(holds).collect();
        let is_needed = |span: &Range<usize>| {
            let mut called = self.called.iter().map(|&id| &functions[id]);
            called.any(|it| it.file == error.file && span.contains(&it.span.start))
                || self.statements.contains(&(error.file, span.clone()))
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
                self.statements.push((error.file, span));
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

    fn blame(&self, error: &Diagnostic<'_>) -> Blame {
        blame(error, self.job.graph, self.has_stand_ins)
    }

    /// Why an error may be this machine's.
    fn doubt(&self, error: &Diagnostic<'_>) -> Option<String> {
        match self.blame(error) {
            Blame::Machine(why) => Some(why),
            Blame::Student | Blame::Library(_) => None,
        }
    }
}

/// A line that is one whole declaration, in a language with semicolons. If the solution needs it
/// after all, the compiler will say so.
pub(crate) fn declaration(source: &Source, line: u32) -> Option<Range<usize>> {
    let code = source.line(line)?;
    let before = source.text.lines().take(line as usize - 1);
    let start = before.map(|line| line.len() + 1).sum();
    let is_whole =
        code.trim_end().ends_with(';') && code.matches('{').count() == code.matches('}').count();
    is_whole.then_some(start..start + code.len())
}
