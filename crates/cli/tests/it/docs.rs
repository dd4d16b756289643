//! Runs the examples in README.md and docs/.
//!
//! Each page gets a scratch folder, and its fenced blocks are taken in order. A block whose info
//! string has `file=NAME` is written there. In a `console` block, each `$ ` line is run by `sh` and
//! must print the lines under it, standard error included; `...` stands for any number of lines.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use crate::support::{EXECUTABLE, finish};

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let pages = pages();
    let results: Vec<_> = thread::scope(|scope| {
        let runs: Vec<_> = pages
            .iter()
            .map(|page| scope.spawn(move || run_page(&fs::read_to_string(page).unwrap())))
            .collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    });
    let mut report = String::new();
    for (page, result) in pages.iter().zip(&results) {
        for mismatch in &result.mismatches {
            report += &format!("{}: {mismatch}\n", page.file_name().unwrap().display());
        }
    }
    assert!(report.is_empty(), "\n{report}");
    assert!(results.iter().any(|result| result.commands > 0));
}

#[test]
fn a_wrong_example_is_caught() {
    let page = |output| {
        format!("```text file=in/a\n1\n2\n3\n```\n```console\n$ cat in/a\n{output}\n```\n")
    };
    for right in ["1\n2\n3", "...\n3", "1\n...\n2\n..."] {
        assert_eq!(run_page(&page(right)).mismatches, [""; 0]);
    }
    for wrong in ["1\n2", "1\n2\n3\n4", "...\n2", "2\n..."] {
        assert_eq!(run_page(&page(wrong)).mismatches.len(), 1, "{wrong}");
    }
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = [".", "docs", "docs/reference"];
    let entries = folders.map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let paths = entries.into_iter().flatten().map(|it| it.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .collect()
}

#[derive(Default)]
struct PageResult {
    commands: usize,
    mismatches: Vec<String>,
}

fn run_page(page: &str) -> PageResult {
    let folder = tempfile::tempdir().unwrap();
    let mut result = PageResult::default();
    let mut status = 0;
    for (info, lines) in fenced_blocks(page) {
        if let Some(name) = info.split(' ').find_map(|it| it.strip_prefix("file=")) {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, lines.join("\n") + "\n").unwrap();
        } else if info == "console" {
            for example in lines.chunk_by(|_, next| !next.starts_with("$ ")) {
                result.commands += 1;
                let mismatch = run_example(example, folder.path(), &mut status);
                result.mismatches.extend(mismatch);
            }
        }
    }
    result
}

/// Each block's info string and lines, without the indent that a list item gives them.
fn fenced_blocks(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut blocks = Vec::new();
    let mut lines = page.lines();
    while let Some(line) = lines.next() {
        if let Some((indent, info)) = line.split_once("```")
            && indent.trim().is_empty()
        {
            let body = lines.by_ref().take_while(|line| line.trim() != "```");
            let body = body.map(|line| line.strip_prefix(indent).unwrap_or(line));
            blocks.push((info.trim(), body.collect()));
        }
    }
    blocks
}

/// `status` carries the last exit status along, for an example of `echo $?`.
fn run_example(example: &[&str], folder: &Path, status: &mut i32) -> Option<String> {
    let continued = example.iter().take_while(|it| it.ends_with('\\')).count();
    let (command, expected) = example.split_at(continued + 1);
    let command = command.join("\n");
    let Some(command) = command.strip_prefix("$ ") else {
        return Some(format!("a console block must begin with `$ `: {command}"));
    };
    let inherited = env::var_os("PATH").unwrap_or_default();
    let ours = Path::new(EXECUTABLE).parent().unwrap().to_owned();
    let path = env::join_paths([ours].into_iter().chain(env::split_paths(&inherited))).unwrap();
    let script = format!("exec 2>&1; (exit {status}); {command}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).env("PATH", path);
    let outcome = finish(shell.current_dir(folder));
    *status = outcome.status;
    let printed: Vec<_> = outcome.stdout.trim_end().lines().collect();
    (!matches(expected, &printed)).then(|| {
        let (expected, printed) = (
            expected.join("\n"),
            outcome.stdout.clone() + &outcome.stderr,
        );
        format!("$ {command}\n-- shown:\n{expected}\n-- printed:\n{printed}")
    })
}

fn matches(expected: &[&str], printed: &[&str]) -> bool {
    match (expected, printed) {
        ([gap, rest @ ..], _) if gap.trim() == "..." => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        ([line, expected @ ..], [actual, printed @ ..]) => {
            line.trim_end() == actual.trim_end() && matches(expected, printed)
        }
        // Blank lines may set the next command apart.
        _ => printed.is_empty() && expected.iter().all(|line| line.is_empty()),
    }
}
