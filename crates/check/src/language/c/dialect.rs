//! The two languages that share a compiler, and their files.

use rowpuzzle_submission::{Source, safe_path};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    C,
    Cpp,
}

impl Dialect {
    /// The standard that code is read in first, so that every compiler reads it alike.
    pub(super) fn standard(self) -> &'static str {
        match self {
            Self::C => "-std=gnu11",
            Self::Cpp => "-std=gnu++17",
        }
    }

    pub(super) fn grammar(self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
        }
    }
}

/// Where our copy of a file lies in the build folder.
pub(super) fn copy_of(source: &Source) -> String {
    format!("src/{}", safe_path(&source.name))
}

pub(super) fn is_header(source: &Source) -> bool {
    (source.name.rsplit_once('.')).is_some_and(|(_, extension)| extension.starts_with(['h', 'H']))
}
