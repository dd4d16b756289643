//! The languages. To add one, add a folder that implements [`Language`], and list it in [`ALL`].

mod c;
mod diagnostics;
mod edits;
mod java;
mod python;
mod stubs;

use rowpuzzle_compare::Notation;

use crate::Finding;
use crate::SourceFile;
use crate::entry::{Entry, Role};
use crate::job::{Job, Obstacle};
use crate::outline::{Function, Outline, Param, Parsed, Shape};
use crate::source::Source;
use crate::worker::Program;

#[cfg(feature = "fuzzing")]
pub(crate) use c::post_mortem::read as read_post_mortem;

pub(crate) static ALL: [&dyn Language; 4] = [
    &java::Java,
    &python::Python,
    &c::Dialect::Cpp,
    &c::Dialect::C,
];

/// What the checker needs to know about a language.
pub(crate) trait Language: Sync {
    /// Its name in reports.
    fn name(&self) -> &'static str;

    /// The Ubuntu packages that hold its tools.
    fn ubuntu_packages(&self) -> &'static [&'static str];

    fn notation(&self) -> Notation;

    /// The extensions of its files, in lower case.
    fn extensions(&self) -> &'static [&'static str];

    /// Whether `source`, which has one of those extensions, is this language's among `all`.
    fn claims(&self, _source: &Source, _all: &[Source]) -> bool {
        true
    }

    fn grammar(&self) -> tree_sitter::Language;

    /// Adds one file, and its functions, to the outline.
    fn outline(&self, parsed: &Parsed, outline: &mut Outline);

    /// The files, relative to this one, that it may depend on.
    fn companions(&self, parsed: &Parsed) -> Vec<String>;

    /// Compiles one file in which no function was found, to see whether that is why.
    fn check_syntax(&self, job: &Job<'_>, file: usize) -> Result<(), Obstacle>;

    /// Builds a worker that calls `entry`. Remarks on the build are added to `notes`.
    fn build(
        &self,
        job: &Job<'_>,
        entry: &Entry,
        notes: &mut Vec<Finding>,
    ) -> Result<Program, Obstacle>;

    /// How reports name a function.
    fn signature(&self, function: &Function) -> String;

    /// A line of the language that makes one call and prints the result.
    fn reproduce(&self, call: &Reproduction<'_>) -> String;
}

/// One call, for a student to make again.
pub(crate) struct Reproduction<'a> {
    pub function: &'a Function,
    pub entry: &'a Entry,
    /// The value of each parameter.
    pub values: Vec<i32>,
    /// Empty for `squares`.
    pub row: &'a [i32],
    /// Whether to print the row afterwards, rather than the answer.
    pub show_row: bool,
}

impl Reproduction<'_> {
    /// The parameters that are passed, each with its role and its value.
    fn arguments(&self) -> impl Iterator<Item = (&Param, &Role, i32)> {
        let params = self
            .function
            .params
            .iter()
            .zip(&self.entry.roles)
            .zip(&self.values);
        params
            .map(|((param, role), &value)| (param, role, value))
            .filter(|(_, role, _)| **role != Role::Omitted)
    }

    /// Whether the function prints its own result, as `squares` does.
    fn prints(&self) -> bool {
        self.row.is_empty() && self.function.returns != Shape::Text
    }
}

fn extension(name: &str) -> String {
    name.rsplit_once('.')
        .map_or_else(String::new, |(_, extension)| extension.to_lowercase())
}

pub(crate) fn has_extension_of(language: &dyn Language, name: &str) -> bool {
    language.extensions().contains(&extension(name).as_str())
}

/// Each language's name, with the Ubuntu packages that hold its tools.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static [&'static str])> {
    ALL.iter().map(|one| (one.name(), one.ubuntu_packages()))
}

/// Whether a file of this name could hold a solution, or a part of one.
pub fn is_source(name: &str) -> bool {
    ALL.iter().any(|&language| has_extension_of(language, name))
}

/// The names, relative to a file's folder, of files that it may need: headers, modules, classes.
pub fn companions(file: &SourceFile) -> Vec<String> {
    let source = Source::decode(file);
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(1);
    let language = ALL
        .iter()
        .find(|&&language| has_extension_of(language, &file.name));
    let mut names = language
        .and_then(|language| {
            Some(language.companions(&Parsed::new(&source, &language.grammar(), deadline)?))
        })
        .unwrap_or_default();
    // A submission must not be able to pull in, and so show, a file from elsewhere.
    names.retain(|name| is_source(name) && *name == crate::job::safe_path(name));
    names.sort();
    names.dedup();
    names
}
