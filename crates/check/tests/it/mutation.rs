//! Right solutions with one word changed. An oracle in the same language says which still work.

use std::fs;
use std::process::Command;
use std::sync::Mutex;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rowpuzzle_check::{Checker, Verdict};

use crate::explanations::needs_a_line;
use crate::support::{assert_all, fixture, impatient, one_file, tests_folder};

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

/// `count` different mutants of a fixture, the same on every run.
fn mutants(name: &str, count: usize) -> Vec<String> {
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
    all.truncate(count);
    all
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

fn assert_judged_as_by_oracle(file_name: &str, mutants: Vec<String>, oracle: &str) {
    assert_eq!(oracle.lines().count(), mutants.len());
    assert!(
        oracle.matches("right").count() >= 2 && oracle.matches("wrong").count() >= 10,
        "{oracle}"
    );
    let checker = Checker::for_class(impatient());
    assert_all(
        mutants.iter().zip(oracle.lines()).collect(),
        |(mutant, truth)| {
            let report = checker.check(&one_file(file_name, mutant)).remove(0);
            let expected = if truth == "right" {
                Verdict::Pass
            } else {
                Verdict::Fail
            };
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
}

#[test]
fn python_mutants() {
    let folder = tempfile::tempdir().unwrap();
    let mutants = [mutants("with_set.py", 16), mutants("with_marks.py", 16)].concat();
    let mut oracle = Command::new("python3");
    oracle.arg(tests_folder().join("fixtures/mutation/oracle.py"));
    for (index, mutant) in mutants.iter().enumerate() {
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
    for (class, mutant) in classes.iter().zip(&mutants) {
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

/// The figures in docs/lines.md are printed with --nocapture.
#[test]
fn nine_in_ten_mutants_get_the_faulty_line() {
    let fixtures = [
        ("with_set.py", 8),
        ("with_marks.py", 8),
        ("guarded.py", 12),
        ("one_expression.py", 8),
        ("Original.java", 8),
        ("helpers.c", 12),
    ];
    let all = fixtures
        .iter()
        .flat_map(|&(name, count)| mutants(name, count).into_iter().map(move |it| (name, it)));
    let (checker, lines) = (Checker::for_class(impatient()), Mutex::new(Vec::new()));
    assert_all(all.collect(), |(name, mutant)| {
        let faulty = faulty_lines(&fixture(&format!("mutation/{name}")), &mutant);
        let report = checker.check(&one_file(name, &mutant)).remove(0);
        let findings = report.findings.iter().filter(needs_a_line);
        if findings
            .clone()
            .any(|it| it.line.is_none_or(|line| !faulty.contains(&line)))
        {
            println!("not at {faulty:?}:\n{mutant}\n{}", report.text(false));
        }
        lines
            .lock()
            .unwrap()
            .extend(findings.map(|it| it.line.map(|line| faulty.contains(&line))));
        Ok(())
    });
    let lines = lines.into_inner().unwrap();
    let (given, right) = (
        lines.iter().flatten().count(),
        lines.iter().flatten().filter(|&&it| it).count(),
    );
    println!(
        "{} findings, {given} with a line, {right} with the faulty one",
        lines.len()
    );
    assert!(lines.len() >= 30 && 10 * given >= 9 * lines.len() && 10 * right >= 9 * given);
}
