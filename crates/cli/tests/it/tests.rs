//! The files that `rowpuzzle tests` prints, compiled and run against right and faulty solutions.

use std::process::Command;
use std::{env, fs};

use crate::support::{Outcome, finish, run};

const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/solutions");

/// Each is the name of a test, and of a function in the fixtures that must fail it.
const MISCONCEPTIONS: [&str; 8] = [
    "overshoot_wins",
    "right_only",
    "no_backtracking",
    "negative_index_wraps",
    "visited_by_value",
    "state_between_calls",
    "endless_cycle",
    "out_of_range",
];
const WITH_ANY_START: [&str; 2] = ["skips_square_zero", "ignores_start"];

/// A function, its kata, and a test that it must fail, or `None` if it must pass them all.
type Trial = (&'static str, &'static str, Option<&'static str>);

fn trials(kata: &'static str, misconceptions: &[&'static str], more: &[Trial]) -> Vec<Trial> {
    let mut trials = vec![
        ("right_solvable", "solvable", None),
        ("right_jump", "jump", None),
        ("right_row_puzzle", "row-puzzle", None),
        ("right_squares", "squares", None),
        ("leaves_marks", "row-puzzle", Some("handout_example_1")),
        ("adds_newline", "squares", Some("handout_example_1")),
    ];
    let names = MISCONCEPTIONS.iter().chain(misconceptions);
    trials.extend(names.map(|&name| (name, kata, Some(name))));
    trials.extend(more);
    trials
}

fn printed(kata: &str, kind: &str, entry: &str) -> String {
    let outcome = run(&["tests", "--kata", kata, "--as", kind, "--entry", entry]);
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    outcome.stdout
}

fn from_make(variable: &str) -> String {
    env::var(variable).unwrap_or_else(|_| panic!("{variable} is not set: run `make test`"))
}

fn succeed(command: &mut Command) {
    let outcome = finish(command);
    assert_eq!(outcome.status, 0, "{command:?}: {}", outcome.stderr);
}

/// `passed` and `failed` name the tests that did so.
fn assert_verdict((function, _, must_fail): Trial, passed: &[&str], failed: &[&str]) {
    let plain = |text: &str| text.to_lowercase().replace(['-', '_'], "");
    match must_fail {
        None => assert!(
            passed.len() >= 6 && failed.is_empty(),
            "{function}: {failed:?}"
        ),
        Some(test) => {
            let caught = failed.iter().any(|line| plain(line).contains(&plain(test)));
            assert!(caught, "{function} failed only {failed:?}");
        }
    }
}

fn after<'a>(report: &'a str, marker: &str) -> Vec<&'a str> {
    let rests = report.lines().filter_map(|line| line.split_once(marker));
    rests.map(|(_, rest)| rest).collect()
}

#[test]
fn junit_files_pass_right_solutions_and_name_each_fault() {
    let folder = tempfile::tempdir().unwrap();
    let trials = trials("solvable", &WITH_ANY_START, &[]);
    let jars = from_make("JUNIT_CLASSPATH");
    let mut javac = Command::new("javac");
    javac.args([
        "-Xlint:all,-options,-path",
        "-Werror",
        "--release",
        "8",
        "-d",
        ".",
        "-cp",
        &jars,
    ]);
    for (function, kata, _) in &trials {
        // A package each lets one JVM run them all.
        let file = printed(kata, "junit", &format!("Faulty.{function}"));
        let name = format!("{function}.java");
        fs::write(
            folder.path().join(&name),
            format!("package {function};\n{file}"),
        )
        .unwrap();
        javac.arg(name);
    }
    succeed(
        javac
            .arg(format!("{SOLUTIONS}/Faulty.java"))
            .current_dir(&folder),
    );
    let mut java = Command::new("java");
    java.args([
        "-cp",
        &jars,
        "org.junit.platform.console.ConsoleLauncher",
        "-cp",
        ".",
    ]);
    java.args(["--scan-classpath", "--reports-dir=.", "--details=none"]);
    finish(java.current_dir(&folder));
    let report = fs::read_to_string(folder.path().join("TEST-junit-jupiter.xml")).unwrap();
    for trial in trials {
        let class = format!("classname=\"{}.", trial.0);
        let (mut passed, mut failed) = (Vec::new(), Vec::new());
        for case in report
            .split("<testcase name=\"")
            .filter(|case| case.contains(&class))
        {
            let broke = case.contains("<failure") || case.contains("<error");
            let name = case.split('"').next().unwrap();
            if broke { &mut failed } else { &mut passed }.push(name);
        }
        assert_verdict(trial, &passed, &failed);
    }
}

#[test]
fn pytest_files_pass_right_solutions_and_name_each_fault() {
    let folder = tempfile::tempdir().unwrap();
    let not_a_bool = ("none_for_false", "row-puzzle", Some("handout_example_2"));
    let trials = trials("row-puzzle", &["any_zero_wins"], &[not_a_bool]);
    fs::copy(
        format!("{SOLUTIONS}/faulty.py"),
        folder.path().join("faulty.py"),
    )
    .unwrap();
    for (function, kata, _) in &trials {
        let file = printed(kata, "pytest", &format!("faulty.{function}"));
        fs::write(folder.path().join(format!("test_{function}.py")), file).unwrap();
    }
    let mut pytest = Command::new(from_make("PYTEST_PYTHON"));
    pytest.args(["-m", "pytest", "-rA", "--tb=no"]);
    pytest.env("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1");
    let report = finish(pytest.current_dir(&folder)).stdout;
    assert!(!report.contains("ERROR"), "{report}");
    for trial in trials {
        let lines = |verdict| after(&report, &format!("{verdict} test_{}.py::", trial.0));
        assert_verdict(trial, &lines("PASSED"), &lines("FAILED"));
    }
}

fn compile_and_run(file: &str, arguments: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tests.c"), file).unwrap();
    let mut cc = Command::new("cc");
    cc.args([
        "-std=c99",
        "-pedantic",
        "-Wall",
        "-Wextra",
        "-Werror",
        "tests.c",
        "-o",
        "tests",
    ]);
    succeed(cc.args(arguments).current_dir(&folder));
    finish(Command::new(folder.path().join("tests")).current_dir(&folder))
}

#[test]
fn c_files_pass_right_solutions_and_name_each_fault() {
    let more = [
        ("reads_left_of_the_row", "solvable", Some("out_of_range")),
        ("exits", "solvable", Some("handout_example_1")),
    ];
    for trial @ (function, kata, must_fail) in trials("solvable", &WITH_ANY_START, &more) {
        let solution = format!("{SOLUTIONS}/faulty.c");
        let Outcome { status, stdout, .. } =
            compile_and_run(&printed(kata, "c", function), &[&solution]);
        assert_eq!(
            status,
            i32::from(must_fail.is_some()),
            "{function}: {stdout}"
        );
        assert_verdict(
            trial,
            &after(&stdout, "  ok "),
            &after(&stdout, "  FAILED "),
        );
    }
}

#[test]
fn a_c_solution_with_a_main_and_its_own_signature_can_be_included() {
    let file = run(&["tests", "--kata", "jump", "--as", "c"]).stdout;
    let solution = format!("-DSOLUTION=\"{SOLUTIONS}/with_main.c\"");
    let outcome = compile_and_run(&file, &[&solution, "-DCALL=mine(length, squares, start)"]);
    assert_eq!(outcome.status, 0, "{}", outcome.stdout);
}

#[test]
fn tables_hold_the_answers_that_solve_gives() {
    for kata in ["solvable", "jump", "row-puzzle"] {
        let table = run(&["tests", "--kata", kata, "--as", "table"]).stdout;
        assert!(table.lines().count() > 10, "{table}");
        for line in table.lines().skip(1) {
            let cells: Vec<_> = line.split('\t').collect();
            let status = run(&["solve", cells[1], "--start", cells[0]]).status;
            assert_eq!(["true", "false"][status as usize], cells[2], "{line}");
        }
    }
}

#[test]
fn an_entry_that_is_no_name_never_reaches_the_file() {
    for (kind, entry) in [
        ("junit", "A.b\"); //"),
        ("pytest", "a..b"),
        ("c", "A.b"),
        ("c", "1st"),
        ("c", ""),
    ] {
        let outcome = run(&["tests", "--kata", "jump", "--as", kind, "--entry", entry]);
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{entry}");
        assert!(
            outcome.stderr.contains("write it like"),
            "{}",
            outcome.stderr
        );
    }
}
