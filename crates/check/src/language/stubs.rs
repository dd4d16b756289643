//! Our stand-ins hold only part of the libraries that they replace, so an error about an unknown
//! name may be ours. It must not fail a solution: the function that holds it is left out if the
//! solution never calls it, and otherwise the submission is unchecked.

use std::collections::BTreeSet;
use std::ptr;

use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_submission::Source;

use super::diagnostics::{Diagnostic, Problem, quoted};
use super::edits::Edits;
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;
use crate::syntax::{Function, FunctionId};

/// The functions whose bodies are replaced by a stub, so that the rest compiles.
pub(super) struct StubbedFunctions<'a> {
    job: &'a Job<'a>,
    has_stand_ins: bool,
    called: BTreeSet<FunctionId>,
    functions: BTreeSet<FunctionId>,
    notes: Vec<Finding>,
}

impl<'a> StubbedFunctions<'a> {
    pub fn new(job: &'a Job<'a>, plan: Option<&CallPlan>, has_stand_ins: bool) -> Self {
        Self {
            job,
            has_stand_ins,
            called: plan.map_or_else(BTreeSet::new, |plan| job.graph.reach(plan.function)),
            functions: BTreeSet::new(),
            notes: Vec::new(),
        }
    }

    /// Leaves out the functions that it can. Returns whether compiling again may help.
    pub fn add(&mut self, errors: &[Diagnostic<'_>]) -> bool {
        let before = self.functions.len();
        for error in errors {
            let id = self
                .function_at(error)
                .filter(|id| !self.called.contains(id));
            if let Some(id) = id.filter(|_| self.may_be_ours(error))
                && self.functions.insert(id)
            {
                let message = format!(
                    "{} was left out of the check: your solution does not call it, and it may use a part of a library that is not here. The compiler says: {}",
                    self.job.graph.function(id).name,
                    error.message
                );
                let note = Finding::note(FaultKind::Portability, message);
                self.notes.push(note.at(&error.source.name, error.line));
            }
        }
        self.functions.len() > before
    }

    /// Gives each function of `source` that is left out the one-line `body`.
    pub fn edit(&self, source: &Source, body: &str, edits: &mut Edits) {
        for &id in &self.functions {
            let function = self.job.graph.function(id);
            if self.lies_in(function, source) {
                edits.replace(function.span.clone(), body);
            }
        }
    }

    /// Why the submission cannot be judged, if the first of the remaining errors may be ours.
    pub fn obstacle(&self, errors: &[Diagnostic<'_>]) -> Option<Obstacle> {
        let error = errors.first().filter(|error| self.may_be_ours(error))?;
        Some(Obstacle::MissingTool(format!(
            "Line {} of {} may use a part of a library that is not here. The compiler says: {}. If that is a mistake, fix it. Otherwise write the line without the library.",
            error.line, error.source.name, error.message
        )))
    }

    pub fn notes(&self) -> impl Iterator<Item = Finding> {
        self.notes.iter().take(3).cloned()
    }

    fn lies_in(&self, function: &Function, source: &Source) -> bool {
        ptr::eq(&self.job.sources[function.file], source)
    }

    fn function_at(&self, error: &Diagnostic<'_>) -> Option<FunctionId> {
        let functions = &self.job.graph.outline.functions;
        functions.iter().position(|function| {
            self.lies_in(function, error.source) && {
                let last = error.source.text[..function.span.end].lines().count();
                (function.line..=last as u32).contains(&error.line)
            }
        })
    }

    fn may_be_ours(&self, error: &Diagnostic<'_>) -> bool {
        let is_ours = match &error.problem {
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
            _ => false,
        };
        self.has_stand_ins && is_ours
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
