//! What to start, and what it may do.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// What a process is for, which decides what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It reads untrusted code, and may start programs of its toolchain.
    Compiler,
    /// A compiler that takes requests on its standard input and lives on between them.
    Server,
    /// It runs untrusted code.
    Worker,
}

/// A program to start, and the files that it may touch.
#[derive(Clone, Debug)]
pub struct Launch {
    /// What it is for.
    pub purpose: Purpose,
    /// The executable.
    pub program: PathBuf,
    /// Its arguments.
    pub args: Vec<OsString>,
    /// The environment variables that it gets besides the usual ones.
    pub variables: Vec<(&'static str, OsString)>,
    /// Its working, home and temporary folder.
    pub folder: PathBuf,
    /// What it may read, besides the system's programs and libraries.
    pub readable: Vec<PathBuf>,
    /// What it may read and write, besides `folder`.
    pub writable: Vec<PathBuf>,
    /// A cap on its address space, in bytes. The JVM and the sanitizers cannot live with one.
    pub address_space: Option<u64>,
}

impl Launch {
    /// A launch with no arguments, which may touch only `folder`.
    pub fn new(purpose: Purpose, program: &Path, folder: &Path) -> Self {
        let (program, folder) = (program.to_owned(), folder.to_owned());
        Self {
            purpose,
            program,
            folder,
            args: Vec::new(),
            variables: Vec::new(),
            readable: Vec::new(),
            writable: Vec::new(),
            address_space: None,
        }
    }

    /// Adds arguments.
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    /// Adds files and folders that it may read.
    pub fn reading(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.readable.extend(paths.into_iter().map(Into::into));
        self
    }
}
