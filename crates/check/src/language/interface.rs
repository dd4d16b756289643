//! What the checker needs from a language.

use std::io;

use rowpuzzle_compare::Notation;
use rowpuzzle_exercise::{Answer, Case};
use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_sandbox::Launch;
use rowpuzzle_submission::Source;

use crate::hooks::Listing;
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::plan::{Argument, CallPlan};
use crate::syntax::{CallGraph, Function, Hooking, Outline, Param, Parsed, Shape};
use crate::worker::Program;

pub(crate) trait Language: Sync {
    /// Its name in reports.
    fn name(&self) -> &'static str;

    /// The Ubuntu packages that hold its tools.
    fn ubuntu_packages(&self) -> &'static [&'static str];

    fn notation(&self) -> Notation;

    /// The extensions of its files, in lower case.
    fn extensions(&self) -> &'static [&'static str];

    fn has_extension(&self, name: &str) -> bool {
        self.extensions().contains(&extension(name).as_str())
    }

    /// Whether `source`, which has one of those extensions, is this language's among `all`.
    fn claims(&self, _source: &Source, _all: &[Source]) -> bool {
        true
    }

    /// Whether a file is compiled only as a part of those that include it.
    fn is_header(&self, _source: &Source) -> bool {
        false
    }

    fn grammar(&self) -> tree_sitter::Language;

    fn hooking(&self) -> &'static Hooking;

    /// Adds one file, and its functions, to the outline.
    fn outline(&self, parsed: &Parsed, outline: &mut Outline);

    /// The files, relative to this one, that it may depend on.
    fn companions(&self, parsed: &Parsed) -> Vec<String>;

    /// Compiles one file in which no function was found, to see whether that is why.
    fn check_syntax(&self, job: &Job<'_>, file: usize) -> Result<(), Obstacle>;

    /// Builds a worker for the plan, and for any other that differs only in its extra arguments.
    /// Remarks on the build are added to `notes`.
    fn build(
        &self,
        job: &Job<'_>,
        plan: &CallPlan,
        notes: &mut Vec<Finding>,
    ) -> Result<Program, Obstacle>;

    /// The worker whose code has the hooks. Where the build put them in, that is the usual one.
    fn hooked(&self, _job: &Job<'_>, _hooks: &Listing, launch: Launch) -> io::Result<Launch> {
        Ok(launch)
    }

    /// The compiler's warnings about the code that was built, each as `path:line: warning: text`.
    fn warnings(&self, job: &Job<'_>, plan: &CallPlan) -> String;

    /// How reports name a function.
    fn signature(&self, function: &Function) -> String {
        let params = function.params.iter();
        let shown = params.map(|param| {
            if param.declared.is_empty() {
                &*param.name
            } else {
                &*param.declared
            }
        });
        let separator = if matches!(self.notation(), Notation::C | Notation::Cpp) {
            "::"
        } else {
            "."
        };
        format!(
            "{}({})",
            function.qualified(separator),
            Vec::from_iter(shown).join(", ")
        )
    }

    /// A line of the language that makes one call and prints the result.
    fn reproduce(&self, call: &Reproduction<'_>) -> String;
}

/// One call, for a student to make again.
pub(crate) struct Reproduction<'a> {
    pub graph: &'a CallGraph<'a>,
    pub plan: &'a CallPlan,
    pub case: &'a Case,
    pub show: Show,
}

/// What the code for a call prints.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Show {
    Nothing,
    Answer,
    /// The row afterwards.
    Row,
}

impl Reproduction<'_> {
    pub(super) fn function(&self) -> &Function {
        self.graph.function(self.plan.function)
    }

    /// The parameters that are passed, each with its argument.
    pub(super) fn arguments(&self) -> impl Iterator<Item = (&Param, Argument)> {
        let arguments = self.plan.arguments.iter().copied();
        let all = self.function().params.iter().zip(arguments);
        all.filter(|&(_, argument)| argument != Argument::Default)
    }

    /// An argument's numbers or truth values, between commas.
    pub(super) fn items(&self, argument: Argument, notation: Notation) -> String {
        let item = |number: i32| match argument {
            Argument::Truth(truth) | Argument::Flags(truth) => {
                notation.answer(&Answer::Truth(truth))
            }
            _ => number.to_string(),
        };
        Vec::from_iter(argument.numbers(self.case).into_iter().map(item)).join(", ")
    }

    /// Whether the answer is to be printed. `squares` prints its own.
    pub(super) fn prints_answer(&self) -> bool {
        self.show == Show::Answer
            && (self.plan.exercise.has_row() || self.function().returns == Shape::Text)
    }
}

/// The note for a solution that leans on an online judge's imports.
pub(super) fn supplied_imports(what: &str) -> Finding {
    let message = format!(
        "The code uses {what} without an import. An online judge supplies that, and so did this check; add the import to run the code anywhere else."
    );
    Finding::note(FaultKind::Portability, message)
}

pub(super) fn extension(name: &str) -> String {
    name.rsplit_once('.')
        .map_or_else(String::new, |(_, extension)| extension.to_lowercase())
}
