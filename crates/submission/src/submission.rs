//! What a student handed in.

use crate::names;

/// A larger source file is refused.
pub const MAX_SOURCE_BYTES: usize = 1 << 20;

/// One student's files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Submission {
    /// What reports call it.
    pub name: String,
    /// Its files. One that is not source code needs only its name. Of two that hold a solution of
    /// the same name, the first is checked.
    pub files: Vec<SourceFile>,
    /// The only file in which to look for the function, where the others merely came along.
    pub main: Option<String>,
}

/// One file, as it was saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SourceFile {
    /// The student's own name for it: a relative path, with `/` between folders.
    pub name: String,
    /// Its content, in whatever encoding. `MAX_SOURCE_BYTES + 1` bytes stand for any more.
    pub bytes: Vec<u8>,
}

impl SourceFile {
    /// Whether it lies in a folder that is named like a library's.
    pub fn is_in_library(&self) -> bool {
        self.name.rsplit('/').skip(1).any(names::may_be_library)
    }
}
