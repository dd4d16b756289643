//! The one error that ends a command early.

use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::output;
use crate::status::Status;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// What is wrong, where, and what to do next.
    Message(String),
    /// Nobody reads the output any more, as after `| head`.
    ClosedPipe,
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }

    /// "cannot `verb` `path`: `cause`".
    pub fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::new(rowpuzzle_submission::Error::file(verb, path, cause))
    }

    /// Tells the user, and returns the status to end with.
    pub fn report(self) -> Status {
        match self {
            Self::Message(message) => {
                output::error(message);
                Status::Trouble
            }
            Self::ClosedPipe => Status::ClosedPipe,
        }
    }
}

/// A bare `?` is for writes to standard output. For files use [`Error::file`], which names them.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Message(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::new(message)
    }
}

impl From<rowpuzzle::Error> for Error {
    fn from(error: rowpuzzle::Error) -> Self {
        Self::new(error)
    }
}
