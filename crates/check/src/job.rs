//! The work on one function of one submission: its folders and its deadline.

use std::cell::Cell;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rowpuzzle_sandbox::Launch;
use rowpuzzle_submission::Source;
use tempfile::TempDir;

use crate::hooks::Hooks;
use crate::obstacle::Obstacle;
use crate::options::Options;
use crate::syntax::CallGraph;
use crate::toolchains::Toolchains;

/// More than any one file that a build or a worker of ours writes.
const ROOM_BYTES: usize = 4 << 20;

/// What the jobs on one submission share.
pub(crate) struct Run<'a> {
    pub options: &'a Options,
    pub toolchains: &'a Toolchains,
    pub deadline: Cell<Instant>,
}

pub(crate) struct Job<'a> {
    pub sources: &'a [Source],
    pub graph: &'a CallGraph<'a>,
    pub options: &'a Options,
    pub toolchains: &'a Toolchains,
    pub hooks: Hooks,
    /// Whether to build for speed, with nothing that watches the solution.
    pub is_for_timing: bool,
    deadline: &'a Cell<Instant>,
    folder: TempDir,
}

impl<'a> Job<'a> {
    pub fn new(
        sources: &'a [Source],
        graph: &'a CallGraph<'a>,
        run: &'a Run<'a>,
    ) -> Result<Self, Obstacle> {
        Ok(Self {
            sources,
            graph,
            options: run.options,
            toolchains: run.toolchains,
            hooks: Hooks::default(),
            is_for_timing: false,
            deadline: &run.deadline,
            folder: new_folder(run.toolchains)?,
        })
    }

    /// The same work in a folder of its own, to be built for speed.
    pub fn for_timing(&self) -> Result<Self, Obstacle> {
        Ok(Self {
            hooks: Hooks::default(),
            is_for_timing: true,
            folder: new_folder(self.toolchains)?,
            ..*self
        })
    }

    /// Where our copies of the sources go, and what is built from them.
    pub fn build_folder(&self) -> PathBuf {
        self.folder.path().join("build")
    }

    /// Where workers get folders of their own.
    pub fn run_folder(&self) -> PathBuf {
        self.folder.path().join("run")
    }

    pub fn deadline(&self) -> Instant {
        self.deadline.get()
    }

    /// Gives back time that went on another submission.
    pub fn extend_deadline(&self, by: Duration) {
        self.deadline.set(self.deadline() + by);
    }

    pub fn memory_bytes(&self) -> u64 {
        u64::from(self.options.limits.memory_mb) << 20
    }

    /// Writes a file under the build folder and returns its path.
    pub fn write(&self, relative: impl AsRef<Path>, text: &str) -> io::Result<PathBuf> {
        let path = self.build_folder().join(relative);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// Fails if the disk is so full that this may be why a compiler or a worker failed. Only writing
    /// shows a quota too.
    pub fn check_room(&self) -> io::Result<()> {
        tempfile::tempfile_in(self.folder.path())?.write_all(&vec![1; ROOM_BYTES])
    }

    /// Runs a compiler. Returns what it printed if it failed.
    pub fn compile(&self, compiler: &Launch) -> Result<Option<String>, Obstacle> {
        let (succeeded, output) = compiler.run(self.deadline())?.ok_or(Obstacle::OutOfTime)?;
        if !succeeded {
            self.check_room()?;
        }
        Ok((!succeeded).then_some(output))
    }
}

fn new_folder(toolchains: &Toolchains) -> Result<TempDir, Obstacle> {
    let folder = TempDir::new_in(toolchains.work_folder()?)?;
    for part in ["build", "run"] {
        fs::create_dir(folder.path().join(part))?;
    }
    Ok(folder)
}
