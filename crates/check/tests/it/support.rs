use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use rowpuzzle_check::{
    Checker, FaultKind, Finding, Options, Report, Severity, SourceFile, Submission,
};

pub fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(tests_folder().join("fixtures").join(name)).unwrap()
}

/// The lines of a fixture that has tabs between its fields, without the heading.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let fields = |line: &str| line.split('\t').map(str::to_owned).collect();
    fixture(name).lines().skip(1).map(fields).collect()
}

pub fn sample(folder: &str) -> Submission {
    let root = tests_folder().join("samples").join(folder);
    let (mut paths, mut files) = (vec![root.clone()], Vec::new());
    while let Some(path) = paths.pop() {
        match fs::read_dir(&path) {
            Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
            Err(_) => files.push(SourceFile {
                name: path
                    .strip_prefix(&root)
                    .unwrap()
                    .to_str()
                    .unwrap()
                    .to_owned(),
                bytes: fs::read(&path).unwrap(),
            }),
        }
    }
    Submission {
        name: folder.to_owned(),
        files,
        main: None,
    }
}

pub fn one_file(name: &str, text: &str) -> Submission {
    Submission {
        name: name.to_owned(),
        files: vec![SourceFile {
            name: name.to_owned(),
            bytes: text.into(),
        }],
        main: None,
    }
}

/// The default options, but with less waiting for calls that hang.
pub fn impatient() -> Options {
    let mut options = Options::default();
    options.limits.call_seconds = 1;
    options
}

#[track_caller]
pub fn check(submission: &Submission, options: Options) -> Report {
    let mut reports = Checker::new(options).check(submission);
    assert_eq!(reports.len(), 1, "{reports:?}");
    reports.remove(0)
}

pub fn failures(report: &Report) -> Vec<&Finding> {
    report
        .findings
        .iter()
        .filter(|finding| finding.severity == Severity::Failure)
        .collect()
}

#[track_caller]
pub fn finding(report: &Report, fault: FaultKind) -> &Finding {
    let found = report
        .findings
        .iter()
        .find(|finding| finding.fault == fault);
    found.unwrap_or_else(|| panic!("no {fault:?} in:\n{}", report.text(false)))
}

/// The number of squares in a finding's witness, or its `n`.
pub fn witness_size(finding: &Finding) -> Option<usize> {
    finding.witness.as_ref().map(|witness| witness.case.size())
}

/// Runs `test` on every item, two at a time, and fails with all the complaints together.
pub fn assert_all<T: Send>(items: Vec<T>, test: impl Fn(T) -> Result<(), String> + Sync) {
    assert!(!items.is_empty());
    let (items, complaints) = (Mutex::new(items), Mutex::new(Vec::new()));
    let next = || items.lock().unwrap().pop();
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                while let Some(item) = next() {
                    let complaint = test(item).err();
                    complaints.lock().unwrap().extend(complaint);
                }
            });
        }
    });
    let complaints = complaints.into_inner().unwrap();
    assert!(complaints.is_empty(), "{}", complaints.join("\n\n"));
}

/// Checks the right solution in fixture `name`, with `code` run before each of its answers.
#[track_caller]
pub fn check_with_first(name: &str, code: &str, options: Options) -> Report {
    check(
        &one_file(name, &fixture(name).replace("FIRST", code)),
        options,
    )
}
