//! Runs the built command and gathers what it did.

use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

pub const EXECUTABLE: &str = env!("CARGO_BIN_EXE_rowpuzzle");

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The command with `args`, for a test that sets more before [`finish`].
pub fn command(args: &[&str]) -> Command {
    let mut command = Command::new(EXECUTABLE);
    command.args(args);
    command
}

pub fn finish(command: &mut Command) -> Outcome {
    let output = command.output().expect("the command starts");
    Outcome {
        status: output.status.code().expect("no signal ended it"),
        stdout: String::from_utf8(output.stdout).expect("standard output is UTF-8"),
        stderr: String::from_utf8(output.stderr).expect("standard error is UTF-8"),
    }
}

pub fn run(args: &[&str]) -> Outcome {
    finish(&mut command(args))
}

pub fn run_in(folder: &Path, args: &[&str]) -> Outcome {
    finish(command(args).current_dir(folder))
}

pub fn run_with_input(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    finish(command(args).stdin(file))
}

/// Runs with a standard output that nobody reads, as after `| head`.
pub fn run_into_closed_pipe(args: &[&str]) -> Outcome {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    finish(command(args).stdout(writer))
}
