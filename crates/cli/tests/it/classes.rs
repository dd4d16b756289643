//! Solutions, and folders and zips of them, for the tests of check, grade and gradescope.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Outcome, run_in};

pub const RIGHT: &str = include_str!("../fixtures/solutions/right.py");
pub const RIGHT_JAVA: &str = include_str!("../fixtures/solutions/Right.java");
pub const SQUARES: &str = include_str!("../fixtures/solutions/squares.py");

/// `source` with one slip in it.
pub fn slip(source: &str, right: &str, wrong: &str) -> String {
    assert!(source.contains(right), "{right}");
    source.replace(right, wrong)
}

pub fn any_zero_wins() -> String {
    slip(RIGHT, "at == len(row) - 1", "row[at] == 0")
}

pub fn zip<N: AsRef<str>, B: AsRef<[u8]>>(files: &[(N, B)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer
            .start_file(name.as_ref(), SimpleFileOptions::default())
            .unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

pub fn json_lines(text: &str) -> Vec<Value> {
    let lines = text.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// One field of each result.
pub fn column(results: &[Value], field: &str) -> Value {
    results.iter().map(|result| result[field].clone()).collect()
}

/// A scratch folder to run the command in.
pub struct Desk(TempDir);

impl Desk {
    pub fn with<N: AsRef<str>, B: AsRef<[u8]>>(files: &[(N, B)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            desk.write(name.as_ref(), bytes);
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs the command with the words of `line`.
    pub fn run(&self, line: &str) -> Outcome {
        run_in(self.0.path(), &Vec::from_iter(line.split_whitespace()))
    }

    /// Runs `grade` with the words of `line`, into `out`, and returns the results.
    pub fn grade(&self, line: &str) -> Vec<Value> {
        let outcome = self.run(&format!("grade {line} --output out"));
        assert_eq!(outcome.status, 0, "{outcome:?}");
        json_lines(&self.read("out/results.jsonl"))
    }

    /// As [`Self::grade`], but returns all that the command printed.
    pub fn said(&self, line: &str) -> String {
        let outcome = self.run(&format!("grade {line} --output out"));
        assert_eq!(outcome.status, 0, "{outcome:?}");
        outcome.stderr + &outcome.stdout
    }

    /// What Python's own parser finds in a JUnit report: each case's name and its child's tag.
    pub fn junit_cases(&self, name: &str) -> Vec<String> {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/junit_cases.py");
        let mut python =
            std::process::Command::new(if cfg!(windows) { "python" } else { "python3" });
        let outcome =
            crate::support::finish(python.args(["-X", "utf8", script]).arg(self.path(name)));
        assert_eq!(outcome.status, 0, "{outcome:?}");
        outcome.stdout.lines().map(str::to_owned).collect()
    }
}
