//! The languages, and how each one's files are read.

pub mod c;
pub mod java;
mod python;

use std::time::{Duration, Instant};

use rowpuzzle_compare::Notation;
use rowpuzzle_submission::{Source, SourceFile, safe_path};

use crate::syntax::{Function, Grammar, Outline, Parsed};

/// A language that can be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Java 8 or later.
    Java,
    /// Python 3.8 or later.
    Python,
    /// C++.
    Cpp,
    /// C.
    C,
}

impl Language {
    /// Every language. Where two share an extension, the one whose grammar reads more is first.
    pub const ALL: [Self; 4] = [Self::Java, Self::Python, Self::Cpp, Self::C];

    /// Its name in reports, flags and settings.
    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::C => "c",
        }
    }

    /// The extensions of its files, in lower case, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Java => &["java"],
            Self::Python => &["py"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++", "c", "h", "hpp", "hh"],
            Self::C => &["c", "h"],
        }
    }

    /// The Ubuntu packages that hold its tools.
    pub fn ubuntu_packages(self) -> &'static [&'static str] {
        match self {
            Self::Java => &["openjdk-17-jdk-headless"],
            Self::Python => &["python3"],
            Self::Cpp => &["g++"],
            Self::C => &["gcc", "libc6-dev"],
        }
    }

    /// How it writes rows and answers.
    pub fn notation(self) -> Notation {
        match self {
            Self::Java => Notation::Java,
            Self::Python => Notation::Python,
            Self::Cpp => Notation::Cpp,
            Self::C => Notation::C,
        }
    }

    /// Whether it is C or C++.
    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Its parser's grammar.
    pub fn parser(self) -> tree_sitter::Language {
        match self {
            Self::Java => tree_sitter_java::LANGUAGE.into(),
            Self::Python => tree_sitter_python::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::C => tree_sitter_c::LANGUAGE.into(),
        }
    }

    /// How to read its trees.
    pub fn grammar(self) -> &'static Grammar {
        match self {
            Self::Java => &java::GRAMMAR,
            Self::Python => &python::GRAMMAR,
            Self::Cpp | Self::C => &c::GRAMMAR,
        }
    }

    /// What stands between a class and its member.
    pub fn separator(self) -> &'static str {
        if self.is_c_family() { "::" } else { "." }
    }

    /// How reports name a function.
    pub fn signature(self, function: &Function) -> String {
        let shown = function.params.iter().map(|it| match &*it.declared {
            "" => &*it.name,
            declared => declared,
        });
        let name = function.qualified(self.separator());
        format!("{name}({})", Vec::from_iter(shown).join(", "))
    }

    /// The first language whose files may have this name.
    pub(crate) fn of_file(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.has_extension(name))
    }

    pub(crate) fn has_extension(self, name: &str) -> bool {
        (name.rsplit_once('.'))
            .is_some_and(|(_, it)| self.extensions().contains(&&*it.to_lowercase()))
    }

    /// Whether `source` is this language's, among `all`.
    pub(crate) fn claims(self, source: &Source, all: &[Source]) -> bool {
        self.has_extension(&source.name) && (!self.is_c_family() || c::claims(self, source, all))
    }

    pub(crate) fn is_header(self, source: &Source) -> bool {
        self.is_c_family() && c::is_header(source)
    }

    pub(crate) fn parse(self, source: &Source, deadline: Instant) -> Option<Parsed> {
        let (text, grammar) = (source.with_plain_spaces(), self.parser());
        let parse = |text: &str| Parsed::new(text.to_owned(), &grammar, deadline);
        match parse(&text)? {
            parsed if self == Self::Python && parsed.root().has_error() => {
                python::without_stump(&text, &parsed, parse).or(Some(parsed))
            }
            parsed => Some(parsed),
        }
    }

    /// Parses a call's text.
    pub(crate) fn parse_line(self, text: &str) -> Option<Parsed> {
        let deadline = Instant::now() + Duration::from_secs(5);
        Parsed::new(text.to_owned(), &self.parser(), deadline)
    }

    /// Adds one file, and its functions, to the outline.
    pub(crate) fn outline(self, parsed: &Parsed, outline: &mut Outline) {
        match self {
            Self::Java => java::outline(parsed, outline),
            Self::Python => python::outline(parsed, outline),
            Self::Cpp | Self::C => c::outline(parsed, outline),
        }
    }

    /// The files, relative to this one, that it may depend on.
    pub(crate) fn companions(self, parsed: &Parsed) -> Vec<String> {
        match self {
            Self::Java => {
                Vec::from_iter(java::type_names(parsed).into_iter().map(|it| it + ".java"))
            }
            Self::Python => python::imported_files(parsed),
            Self::Cpp | Self::C => c::companions(parsed),
        }
    }
}

/// Whether a file of this name could hold a solution, or a part of one.
pub fn is_source(name: &str) -> bool {
    Language::of_file(name).is_some()
}

/// The names, relative to a file's folder, of files that it may need: headers, modules, classes.
pub fn companions(file: &SourceFile) -> Vec<String> {
    let source = Source::decode(file);
    let deadline = Instant::now() + Duration::from_secs(1);
    let mut names = Language::of_file(&file.name)
        .and_then(|language| Some(language.companions(&language.parse(&source, deadline)?)))
        .unwrap_or_default();
    // A submission must not be able to pull in, and so show, a file from elsewhere.
    names.retain(|name| is_source(name) && *name == safe_path(name));
    names.sort();
    names.dedup();
    names
}
