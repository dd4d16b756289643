//! The files that `tests` and `handout` write, compiled and run against right and faulty solutions.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Outcome, finish, run, run_in};

const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/solutions");

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{SOLUTIONS}/{name}")).unwrap()
}

/// A folder with these files.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn printed(kata: &str, kind: &str, flags: &[&str]) -> String {
    let outcome = run(&[&["tests", "--kata", kata, "--as", kind], flags].concat());
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    outcome.stdout
}

fn shell(folder: &Path, line: &str) -> Outcome {
    finish(Command::new("sh").args(["-c", line]).current_dir(folder))
}

/// Builds and runs the self-check in `folder`, with every warning an error.
pub fn self_check(folder: &Path, language: &str) -> Outcome {
    let strictly = "-pedantic -Wall -Wextra -Werror -o check";
    let outcome = shell(
        folder,
        &match language {
            "python" => "python3 -B check.py".to_owned(),
            "java" => "javac -J-XX:TieredStopAtLevel=1 -Xlint:all,-options -Werror --release 8 *.java && java Check".to_owned(),
            "c" => format!("cc -std=c99 {strictly} *.c && ./check"),
            _ => format!("c++ -std=c++11 {strictly} *.cpp && ./check"),
        },
    );
    assert!(outcome.stdout.contains("Not checked here"), "{outcome:?}");
    outcome
}

/// Runs the self-check of `kata` on a solution.
fn try_solution(kata: &str, file: (&str, &str), flags: &[&str]) -> Outcome {
    let (language, name) = match file.0.rsplit('.').next().unwrap() {
        "py" => ("python", "check.py"),
        "java" => ("java", "Check.java"),
        _ => ("c", "check.c"),
    };
    let folder = folder(&[file, (name, &printed(kata, language, flags))]);
    self_check(folder.path(), language)
}

fn failed(outcome: &Outcome) -> Vec<&str> {
    let lines = outcome.stdout.lines();
    let names = lines.filter_map(|line| line.strip_prefix("FAIL ")?.split(' ').next());
    names.collect()
}

#[test]
fn the_self_check_fails_the_short_tests_that_check_fails() {
    let right = fixture("right_with_default.py");
    let squares = fixture("squares.py");
    let changed = |text: &str, from, to| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    };
    let rows = [
        ("", ""),
        ("at == len(row) - 1", "row[at] == 0"),
        ("at < 0 or ", ""),
        (" or at in seen", ""),
        (" or row_puzzle(row, at - row[at], seen)", ""),
        ("seen=None", "seen=[]"),
    ];
    let texts = [("end=\"\"", "end=\"\\n\""), ("\", \"", "\",\"")];
    let rows = rows.map(|(from, to)| ("row-puzzle", "row_puzzle.py", changed(&right, from, to)));
    let texts = texts.map(|(from, to)| ("squares", "squares.py", changed(&squares, from, to)));
    for (kata, name, text) in rows.iter().chain(&texts) {
        let ours = try_solution(kata, (name, text), &[]);
        let line = ["check", name, "--kata", kata, "--format", "json"];
        let theirs = run_in(folder(&[(name, text)]).path(), &line).stdout;
        let theirs: Value = serde_json::from_str(&theirs).unwrap();
        let tests = theirs["tests"].as_array().unwrap().iter();
        let expected = tests
            .filter(|it| it["passed"] == false && it["group"] != "long-rows")
            .filter_map(|it| it["name"].as_str().filter(|&name| name != "all-rows"));
        assert_eq!(failed(&ours), Vec::from_iter(expected), "{text}");
        assert_eq!(ours.status, i32::from(*text != right), "{text}");
    }
}

/// The fixture for each language has a function of each name.
const FAULTY: [(&str, &str); 3] = [
    ("faulty.py", "faulty."),
    ("Faulty.java", "Faulty."),
    ("faulty.c", ""),
];

fn try_function((file, owner): (&str, &str), kata: &str, function: &str) -> Outcome {
    let entry = format!("{owner}{function}");
    try_solution(kata, (file, &fixture(file)), &["--entry", &entry])
}

#[test]
fn state_that_outlives_a_call_fails_only_repeated_calls() {
    for language in FAULTY {
        let outcome = try_function(language, "solvable", "keeps_state");
        assert_eq!(failed(&outcome), ["repeated-calls"], "{outcome:?}");
    }
}

#[test]
fn a_crash_a_hang_or_an_exit_costs_only_its_test() {
    for language in FAULTY {
        for (function, said) in [
            ("exits", &["ended the program"][..]),
            ("prints_without_end", &["took too long"]),
            ("overflows", &["RecursionError", "StackOverflow", "crashed"]),
        ] {
            let outcome = try_function(language, "solvable", function);
            assert_eq!((outcome.status, failed(&outcome)), (1, vec!["examples"]));
            let has = |text: &&str| outcome.stdout.contains(text);
            assert!(said.iter().any(has), "{outcome:?}");
            assert!(has(&"[3, 6, 4, 1, 3, 4, 2, 5, 3, 0] from square 0"));
        }
    }
}

#[test]
fn a_changed_row_breaks_a_rule_and_fails_no_test() {
    for language in FAULTY {
        let outcome = try_function(language, "row-puzzle", "leaves_marks");
        assert_eq!((outcome.status, failed(&outcome)), (1, vec![]));
        assert!(outcome.stdout.contains("The rule unchanged is broken"));
    }
}

#[test]
fn each_language_tells_the_sides_of_printed_text_apart() {
    for language in FAULTY {
        for (function, sides) in [
            ("adds_newline", &["ending"][..]),
            ("rises_with_no_spaces", &["order", "separators"]),
        ] {
            let outcome = try_function(language, "squares", function);
            let expected = [&["examples"], sides, &["repeated-calls"]].concat();
            assert_eq!(failed(&outcome), expected, "{outcome:?}");
        }
    }
}

#[test]
fn reading_outside_the_row_fails_in_c() {
    for function in ["reads_left_of_the_row", "reads_right_of_the_row"] {
        let outcome = try_function(FAULTY[2], "solvable", function);
        assert!(failed(&outcome).contains(&"edges"), "{outcome:?}");
    }
}

#[test]
fn a_call_is_made_as_it_is_written() {
    let python = "seen = set(); search({row}, {start}, seen)";
    let java = "Set<Integer> seen = new HashSet<>(); search({row}, {start}, seen)";
    for ((file, owner), call) in [(FAULTY[0], python), (FAULTY[1], java)] {
        let flags = ["--entry", &format!("{owner}search"), "--call", call];
        let outcome = try_solution("jump", (file, &fixture(file)), &flags);
        assert_eq!(outcome.status, 0, "{outcome:?}");
    }
}

#[test]
fn a_c_solution_with_a_main_and_its_own_signature_and_names_can_be_included() {
    let call = "start = {start}; mine({length}, {row}, start) > 0";
    for (flags, defines) in [
        (&["--call", call][..], ""),
        (
            &[],
            r#"-DSOLUTION='"solution.c"' -DCALL='mine(length, squares, start)'"#,
        ),
    ] {
        let tests = printed("jump", "c", flags);
        let folder = folder(&[("solution.c", &fixture("with_main.c")), ("t.c", &tests)]);
        let line = format!("cc t.c {defines} -o \"it's $a\" && ./it*");
        let outcome = shell(folder.path(), &line);
        assert_eq!(outcome.status, 0, "{outcome:?}");
    }
}

fn from_make(variable: &str) -> String {
    env::var(variable).unwrap_or_else(|_| panic!("{variable} is not set: run `make test`"))
}

#[test]
fn junit_reports_each_test_even_if_the_solution_exits() {
    let exits = printed("solvable", "junit", &["--entry", "Faulty.exits"]);
    let squares = printed("squares", "junit", &["--entry", "Faulty.right_squares"]);
    let folder = folder(&[
        ("Faulty.java", &fixture("Faulty.java")),
        ("SolvableTest.java", &exits),
        ("SquaresTest.java", &squares),
    ]);
    let jars = from_make("JUNIT_CLASSPATH");
    let line = format!(
        "javac -Xlint:all,-options,-path -Werror --release 8 -cp '{jars}' *.java && \
         java -cp '{jars}' org.junit.platform.console.ConsoleLauncher -cp . --scan-classpath"
    );
    let outcome = shell(folder.path(), &line);
    assert_eq!(outcome.status, 1, "{outcome:?}");
    for count in [" 14 tests successful", " 1 tests failed"] {
        assert!(outcome.stdout.contains(count), "{outcome:?}");
    }
}

#[test]
fn pytest_reports_each_test_and_holds_a_solution_to_the_rules() {
    let exits = printed("solvable", "pytest", &["--entry", "faulty.exits"]);
    let none = printed(
        "row-puzzle",
        "pytest",
        &["--entry", "faulty.none_for_false"],
    );
    let folder = folder(&[
        ("faulty.py", &fixture("faulty.py")),
        ("test_exits.py", &exits),
        ("test_none.py", &none),
    ]);
    let python = from_make("PYTEST_PYTHON");
    let line = format!("PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 '{python}' -m pytest -rA");
    let report = shell(folder.path(), &line).stdout;
    assert_eq!(report.matches("PASSED test_exits").count(), 8, "{report}");
    assert!(report.contains("FAILED test_exits.py::test_examples"));
    assert!(report.contains("gave None, which is not True or False"));
}

#[test]
fn a_handout_covers_both_exercises_and_its_folder_gets_full_marks() {
    let folder = folder(&[("two.toml", r#"katas = ["squares", "row-puzzle"]"#)]);
    let line = "handout --settings two.toml --language python --output class/ann";
    let outcome = run_in(folder.path(), &Vec::from_iter(line.split(' ')));
    assert_eq!((outcome.status, &*outcome.stderr), (0, ""));
    let ann = folder.path().join("class/ann");
    assert_eq!(failed(&self_check(&ann, "python")).len(), 15);
    fs::write(ann.join("squares.py"), fixture("squares.py")).unwrap();
    assert_eq!(failed(&self_check(&ann, "python")).len(), 9);
    fs::write(ann.join("row_puzzle.py"), fixture("right_with_default.py")).unwrap();
    assert_eq!(self_check(&ann, "python").status, 0);

    let settings = fs::read_to_string(ann.join("settings.toml")).unwrap();
    assert!(!settings.contains("entry"), "{settings}");
    let line = "grade class --output out --settings class/ann/settings.toml";
    run_in(folder.path(), &Vec::from_iter(line.split(' ')));
    let result = fs::read_to_string(folder.path().join("out/results.jsonl")).unwrap();
    let result: Value = serde_json::from_str(&result).unwrap();
    assert_eq!(result["score"], 100.0, "{result}");
}

#[test]
fn a_handout_takes_the_signature_from_a_plain_call() {
    let folder = folder(&[]);
    let handout = |call| {
        let line = ["handout", "--language", "java", "--output", ".", "--call"];
        run_in(folder.path(), &[&line[..], &[call]].concat())
    };
    assert_eq!(handout("lab.Q1.canWin({list})").stderr, "");
    let starter = fs::read_to_string(folder.path().join("lab/Q1.java")).unwrap();
    assert!(starter.contains("boolean canWin(ArrayList<Integer> squares)"));
    let outcome = self_check(folder.path(), "java");
    assert!(outcome.stdout.contains("0 of 8 tests"), "{outcome:?}");
    assert!(!outcome.stdout.contains("any-start"), "{outcome:?}");
    let note = handout("turns({row}) != null").stderr;
    assert!(note.contains("add what it needs to Puzzle.java"), "{note}");
}

#[test]
fn tables_hold_the_answers_that_solve_gives() {
    for kata in ["solvable", "row-puzzle"] {
        let table = printed(kata, "table", &[]);
        assert!(table.lines().count() > 10, "{table}");
        for line in table.lines().skip(1) {
            let cells: Vec<_> = line.split('\t').collect();
            let status = run(&["solve", cells[1], "--start", cells[0]]).status;
            assert_eq!(["true", "false"][status as usize], cells[2], "{line}");
            let is_short = cells[1].split(' ').count() <= 6;
            assert!(is_short || cells[4] == "examples", "{line}");
        }
    }
}

#[test]
fn an_entry_or_a_call_that_cannot_work_never_reaches_the_file() {
    for (kind, flag, text) in [
        ("junit", "--entry", "A.b\"); //"),
        ("pytest", "--entry", "a..b"),
        ("c", "--entry", "A.b"),
        ("c", "--entry", "1st"),
        ("c", "--entry", ""),
        ("c", "--call", "f({list})"),
        ("java", "--call", "f({row})); g("),
        ("python", "--call", "f({start})"),
        ("python", "--call", "f({n})"),
    ] {
        let outcome = run(&["tests", "--kata", "jump", "--as", kind, flag, text]);
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{text}");
        assert!(outcome.stderr.contains("write it like"), "{outcome:?}");
    }
}
