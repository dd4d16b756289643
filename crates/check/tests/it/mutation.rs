//! Right solutions with one word changed. An oracle in the same language says which still work.

use std::fs;
use std::process::Command;
use std::sync::Mutex;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rowpuzzle_check::{Checker, Verdict};

use crate::explanations::needs_a_line;
use crate::support::{assert_all, failures, fixture, impatient, one_file, tests_folder};

const CHANGES: &[(&str, &[&str])] = &[
    (" < ", &[" <= ", " > ", " == "]),
    (" > ", &[" >= ", " == "]),
    (" >= ", &[" > ", " == "]),
    (" == ", &[" >= ", " <= ", " != "]),
    (" + ", &[" - ", " * "]),
    (" - ", &[" + "]),
    (" or ", &[" and "]),
    (" || ", &[" && ", " ^ "]),
    (" 0", &[" 1", " -1"]),
    (" 1", &[" 0", " 2"]),
    ("True", &["False"]),
    ("False", &["True", "None"]),
    ("false", &["true"]),
    ("add(at)", &["add(row[at])", "add(0)"]),
    ("= step", &["= 0", "= 1"]),
];

/// `count` different mutants of a fixture, the same on every run, each with its faulty lines.
fn mutants(name: &str, count: usize) -> Vec<(String, Vec<u32>)> {
    let original = fixture(&format!("mutation/{name}"));
    let mut all = Vec::new();
    for (old, news) in CHANGES {
        for (at, _) in original.match_indices(old) {
            all.extend(
                news.iter()
                    .map(|new| format!("{}{new}{}", &original[..at], &original[at + old.len()..])),
            );
        }
    }
    let mut random = SplitMix64::seed_from_u64(2);
    all.sort_by_cached_key(|_| random.next_u64());
    let with_lines = |it: &String| (it.clone(), faulty_lines(&original, it));
    all.iter().take(count).map(with_lines).collect()
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

/// A mutant gets the oracle's verdict, and a wrong answer gets the line that was changed.
fn assert_judged_as_by_oracle(file_name: &str, mutants: Vec<(String, Vec<u32>)>, oracle: &str) {
    assert_eq!(oracle.lines().count(), mutants.len());
    assert!(
        oracle.matches("right").count() >= 2 && oracle.matches("wrong").count() >= 10,
        "{oracle}"
    );
    let (checker, missed) = (Checker::for_class(impatient()), Mutex::new(Vec::new()));
    assert_all(
        mutants.iter().zip(oracle.lines()).collect(),
        |((mutant, faulty), truth)| {
            let report = checker.check(&one_file(file_name, mutant)).remove(0);
            let expected = if truth == "right" {
                Verdict::Pass
            } else {
                Verdict::Fail
            };
            let mut findings = failures(&report).into_iter().filter(needs_a_line);
            if !findings.all(|it| it.line.is_some_and(|line| faulty.contains(&line))) {
                missed.lock().unwrap().push(report.text(false));
            }
            if report.verdict == expected {
                Ok(())
            } else {
                Err(format!(
                    "this is {truth}:\n{mutant}\n{}",
                    report.text(false)
                ))
            }
        },
    );
    // A changed test and the mark that it tests for can be equally to blame.
    let missed = missed.into_inner().unwrap();
    assert!(missed.len() <= 1, "{}", missed.join("\n"));
}

#[test]
fn python_mutants() {
    let folder = tempfile::tempdir().unwrap();
    let mutants = [mutants("with_set.py", 16), mutants("with_marks.py", 16)].concat();
    let mut oracle = Command::new("python3");
    oracle.arg(tests_folder().join("fixtures/mutation/oracle.py"));
    for (index, (mutant, _)) in mutants.iter().enumerate() {
        let path = folder.path().join(format!("{index}.py"));
        fs::write(&path, mutant).unwrap();
        oracle.arg(path);
    }
    assert_judged_as_by_oracle("row_puzzle.py", mutants, &output(&mut oracle));
}

#[test]
fn java_mutants() {
    let folder = tempfile::tempdir().unwrap();
    let mutants = mutants("Original.java", 18);
    let classes: Vec<String> = (0..mutants.len())
        .map(|index| format!("Mutant{index}"))
        .collect();
    let mut javac = Command::new("javac");
    javac
        .arg("-d")
        .arg(folder.path())
        .arg(tests_folder().join("fixtures/mutation/Oracle.java"));
    for (class, (mutant, _)) in classes.iter().zip(&mutants) {
        let path = folder.path().join(format!("{class}.java"));
        fs::write(&path, mutant.replace("Original", class)).unwrap();
        javac.arg(path);
    }
    output(&mut javac);
    let oracle = output(
        Command::new("java")
            .arg("-cp")
            .arg(folder.path())
            .arg("Oracle")
            .args(&classes),
    );
    assert_judged_as_by_oracle("Original.java", mutants, &oracle);
}

/// The lines of the statement that a mutant changes, and of the test that guards it.
fn faulty_lines(original: &str, mutant: &str) -> Vec<u32> {
    let lines = Vec::from_iter(original.lines());
    let changed = lines
        .iter()
        .zip(mutant.lines())
        .position(|(old, new)| *old != new)
        .unwrap();
    let indent = |at: usize| lines[at].len() - lines[at].trim_start().len();
    let is_guarded =
        |above| indent(above) < indent(changed) && lines[above].trim_start().starts_with("if ");
    let goes_on = ["or ", "|| "]
        .iter()
        .any(|word| lines[changed].trim_start().starts_with(word));
    let above = changed
        .checked_sub(1)
        .filter(|&above| goes_on || is_guarded(above));
    above
        .into_iter()
        .chain([changed])
        .map(|at| at as u32 + 1)
        .collect()
}
