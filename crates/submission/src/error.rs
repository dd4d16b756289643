//! Why a file, folder or zip cannot be used.

use std::fmt::{self, Display};
use std::io;
use std::path::Path;

use crate::budget::Excess;

/// A sentence for the user: what is wrong with which file, and what to do.
#[derive(Debug)]
pub struct Error(String);

impl Error {
    /// The message as it is.
    pub fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }

    /// "cannot `verb` `path`: `cause`".
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self(format!("cannot {verb} {}: {cause}", path.display()))
    }

    pub(crate) fn about(name: &str, problem: impl Display) -> Self {
        Self(format!("{name} {problem}"))
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// What ends the reading of a zip or folder. It displays as the rest of a sentence about it.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The fault of this zip alone.
    Broken(String),
    /// With the name of the entry at which the limit was passed.
    Excess(Excess, String),
    /// The folder or file that was asked for cannot be opened.
    Source(io::Error),
    /// Our temporary file failed, which must never be blamed on a student.
    Spool(io::Error),
    Interrupted,
}

impl Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Broken(reason) => write!(
                f,
                "is not a zip that can be opened ({reason}); zip or download the files again"
            ),
            Self::Excess(Excess::Depth, _) => {
                write!(f, "{}; zip the source files directly", Excess::Depth)
            }
            // The start of a name tells the student, and a name may be 64 kB long.
            Self::Excess(excess, name) => write!(
                f,
                "{excess}, from {name:.200} on; take out what is not the solution"
            ),
            Self::Source(error) if error.kind() == io::ErrorKind::NotFound => {
                f.write_str("does not exist; check the name and the folder that you are in")
            }
            Self::Source(error) => write!(f, "cannot be read: {error}"),
            Self::Spool(error) => write!(
                f,
                "cannot be unpacked into the temporary folder: {error}; \
                 make room there, or name another in TMPDIR"
            ),
            Self::Interrupted => f.write_str("was not read to its end: interrupted"),
        }
    }
}
