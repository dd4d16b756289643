//! What reading needs from whoever knows the languages.

use crate::submission::SourceFile;

/// Reads submissions, by the caller's idea of source code.
#[derive(Clone, Copy, Debug)]
pub struct Reader {
    /// Whether a file of this name is source code. Of any other, only the name is kept.
    pub is_source: fn(&str) -> bool,
    /// The names, relative to a file's folder, of the files that it may need.
    pub companions: fn(&SourceFile) -> Vec<String>,
    /// Whether to give up, as after Ctrl-C.
    pub interrupted: fn() -> bool,
}
