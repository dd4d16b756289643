//! The languages. To add one, add a folder that implements [`Language`], and list it in [`ALL`].

mod c;
mod diagnostics;
mod edits;
mod interface;
mod java;
mod newer;
mod python;
mod stubs;

use rowpuzzle_submission::{Source, SourceFile, safe_path};

use crate::syntax::Parsed;

#[cfg(feature = "fuzzing")]
pub(crate) use c::post_mortem::read as read_post_mortem;
pub(crate) use interface::{Language, Reproduction, Show};

pub(crate) static ALL: [&dyn Language; 4] = [
    &java::Java,
    &python::Python,
    &c::Dialect::Cpp,
    &c::Dialect::C,
];

/// What others need to know of a language.
#[derive(Clone, Copy, Debug)]
pub struct LanguageFacts {
    /// Its name in reports, flags and settings.
    pub name: &'static str,
    /// The extensions of its files, in lower case, the usual one first.
    pub extensions: &'static [&'static str],
    /// The Ubuntu packages that hold its tools.
    pub ubuntu_packages: &'static [&'static str],
}

/// The languages that can be checked.
pub fn languages() -> impl Iterator<Item = LanguageFacts> {
    ALL.iter().map(|one| LanguageFacts {
        name: one.name(),
        extensions: one.extensions(),
        ubuntu_packages: one.ubuntu_packages(),
    })
}

/// Whether a file of this name could hold a solution, or a part of one.
pub fn is_source(name: &str) -> bool {
    ALL.iter().any(|language| language.has_extension(name))
}

/// The names, relative to a file's folder, of files that it may need: headers, modules, classes.
pub fn companions(file: &SourceFile) -> Vec<String> {
    let source = Source::decode(file);
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(1);
    let language = ALL
        .iter()
        .find(|language| language.has_extension(&file.name));
    let mut names = language
        .and_then(|language| {
            Some(language.companions(&Parsed::new(&source, &language.grammar(), deadline)?))
        })
        .unwrap_or_default();
    // A submission must not be able to pull in, and so show, a file from elsewhere.
    names.retain(|name| is_source(name) && *name == safe_path(name));
    names.sort();
    names.dedup();
    names
}
