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

impl Reader {
    /// The name under which a file is source code, if it is. Notepad, and course systems that take
    /// only text, turn `Puzzle.java` into `Puzzle.java.txt`.
    pub(crate) fn source_name<'a>(&self, name: &'a str) -> Option<&'a str> {
        let name = match name.rsplit_once('.') {
            Some((before, extension)) if extension.eq_ignore_ascii_case("txt") => before,
            _ => name,
        };
        (self.is_source)(name).then_some(name)
    }
}
