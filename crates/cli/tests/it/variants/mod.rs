//! Variants of the puzzle, through every command.

mod commands;
mod family;
mod recognition;

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::run_in;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/variants");

/// A folder in which `v.toml` has these lines under `[variant]`.
fn with_variant(lines: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("v.toml"),
        format!("[variant]\n{lines}\n"),
    )
    .unwrap();
    folder
}

fn objects(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The objects that a command prints under `v.toml`.
fn json(folder: &Path, args: &[&str]) -> Vec<Value> {
    let outcome = run_in(
        folder,
        &[args, &["--settings", "v.toml", "--format", "json"]].concat(),
    );
    assert_eq!(outcome.stderr, "");
    objects(&outcome.stdout)
}
