//! One build: what goes into it, and its folders.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rowpuzzle_exercise::Exercise;
use rowpuzzle_program::{CallGraph, Function, Program, Solution};
use rowpuzzle_sandbox::Launch;
use rowpuzzle_submission::Source;
use tempfile::TempDir;

use crate::context::{Context, Limits};
use crate::edits::Edits;
use crate::obstacle::Obstacle;
use crate::toolchains::Toolchains;

/// More than any one file that a build or a worker of ours writes.
const ROOM_BYTES: usize = 4 << 20;

/// What a build is for.
#[derive(Clone, Copy)]
pub enum Mode<'a> {
    /// Answers, from the student's own text.
    Judging,
    /// Speed, with nothing that watches the solution.
    Timing,
    /// A record of each step. No verdict comes from such a build.
    Recording(&'a Hooks),
}

/// Code that makes a copy of the solution report what it does.
#[derive(Default)]
pub struct Hooks {
    /// For each file, what to insert at which byte, in order.
    pub insertions: BTreeMap<usize, Vec<(usize, String)>>,
    /// The names and the texts of the files that define what those call.
    pub files: &'static [(&'static str, &'static str)],
}

pub(crate) struct Job<'a> {
    pub program: &'a Program,
    pub sources: &'a [Source],
    pub graph: &'a CallGraph<'a>,
    /// With none, the files are only checked for errors.
    pub solution: Option<Solution<'a>>,
    pub exercise: Exercise,
    pub mode: Mode<'a>,
    pub limits: Limits,
    pub toolchains: &'a Toolchains,
    context: &'a Context<'a>,
    folder: TempDir,
}

impl<'a> Job<'a> {
    pub fn new(
        context: &'a Context<'a>,
        program: &'a Program,
        graph: &'a CallGraph<'a>,
        exercise: Exercise,
    ) -> Result<Self, Obstacle> {
        let folder = TempDir::new_in(context.toolchains.work_folder()?)?;
        for part in ["build", "run"] {
            fs::create_dir(folder.path().join(part))?;
        }
        Ok(Self {
            program,
            sources: &program.sources,
            graph,
            solution: None,
            exercise,
            mode: Mode::Judging,
            limits: context.limits,
            toolchains: context.toolchains,
            context,
            folder,
        })
    }

    /// The edits of one file so far: none, unless the build records.
    pub fn edits(&self, file: usize) -> Edits {
        let insertions = self.hooks().and_then(|it| it.insertions.get(&file));
        insertions.cloned().unwrap_or_default().into()
    }

    /// The files that the hooks need.
    pub fn hook_files(&self) -> &'static [(&'static str, &'static str)] {
        self.hooks().map_or(&[], |it| it.files)
    }

    fn hooks(&self) -> Option<&Hooks> {
        match self.mode {
            Mode::Recording(hooks) => Some(hooks),
            Mode::Judging | Mode::Timing => None,
        }
    }

    /// The functions that the call reaches.
    pub fn functions(&self) -> impl Iterator<Item = &'a Function> {
        let ids = self.solution.iter().flat_map(|it| &it.functions);
        ids.map(|&id| self.graph.function(id))
    }

    /// Whether the solution uses a variable from outside. With no solution, all are needed.
    pub fn needs(&self, name: &str) -> bool {
        self.solution.as_ref().is_none_or(|it| it.uses(name))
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
        self.context.deadline()
    }

    /// Gives back time that went on another submission.
    pub fn extend_deadline(&self, by: Duration) {
        self.context.extend_deadline(by);
    }

    pub fn memory_bytes(&self) -> u64 {
        u64::from(self.limits.memory_mb) << 20
    }

    /// Writes a file under the build folder and returns its path.
    pub fn write(&self, relative: impl AsRef<Path>, text: &str) -> io::Result<PathBuf> {
        let path = self.build_folder().join(relative);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(&path, text)?;
        Ok(path)
    }

    /// What a compiler left in a file of the build folder, if anything.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.build_folder().join(name)).unwrap_or_default()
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
