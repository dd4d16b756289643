//! What users stored, and what their programs read.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use super::released_files;
use crate::classes::{column, json_lines};

/// Every field's path, and the path again with the type of each value that is not null.
fn fields(documents: &[Value]) -> BTreeSet<String> {
    fn add(path: &str, value: &Value, found: &mut BTreeSet<String>) {
        found.insert(path.to_owned());
        let kind = match value {
            Value::Null => return,
            Value::Bool(_) => "boolean",
            Value::Number(_) => "number",
            Value::String(_) => "string",
            Value::Array(items) => {
                for item in items {
                    add(&format!("{path}[]"), item, found);
                }
                "list"
            }
            Value::Object(members) => {
                for (name, member) in members {
                    add(&format!("{path}.{name}"), member, found);
                }
                "object"
            }
        };
        found.insert(format!("{path}: {kind}"));
    }
    let mut found = BTreeSet::new();
    for document in documents {
        add("", document, &mut found);
    }
    found
}

#[track_caller]
fn assert_fields_stay(released: &[Value], now: &[Value]) {
    let (released, now) = (fields(released), fields(now));
    assert!(released.len() > 2);
    let lost = Vec::from_iter(released.difference(&now));
    assert!(lost.is_empty(), "these fields are gone: {lost:?}");
}

#[test]
fn every_json_field_stays() {
    let desk = released_files();
    let faulty = "solutions/overwrites.py solutions/remembers.py solutions/squares.py";
    for (name, line) in [
        ("solvable", "solve --format json 3 1 2 0"),
        ("unsolvable", "solve --format json 3 2 1 3 0"),
        ("check", &format!("check --format json {faulty}")),
        (
            "marked",
            "check --format json --settings lab.toml solutions/wrapper.py",
        ),
        (
            "gradescope",
            "check --format gradescope solutions/wrapper.py",
        ),
    ] {
        let released = json_lines(&desk.read(&format!("printed/{name}.jsonl")));
        let now = json_lines(&desk.run(line).stdout);
        assert_fields_stay(&released, &now);
        for field in ["format", "kata", "language", "verdict", "solvable", "path"] {
            assert_eq!(column(&now, field), column(&released, field), "{line}");
        }
    }
}

#[test]
fn the_seeded_rows_come_out_the_same() {
    let desk = released_files();
    let outcome = desk.run("generate --length 12 --count 5 --seed 7 --min-moves 5");
    let released = desk.read("generate-12-5-seed7-moves5.txt");
    assert_eq!(outcome.stdout, released);
}

#[test]
fn the_settings_and_the_output_folder_open_and_saved_results_are_checked_again() {
    let desk = released_files();
    let released = json_lines(&desk.read("output/results.jsonl"));
    let gradebook = desk.read("output/grades.csv");
    // An earlier checker that was wrong: a result that is reused would bring its verdict back.
    for file in fs::read_dir(desk.path("output/.rowpuzzle")).unwrap() {
        let path = file.unwrap().path();
        let saved = fs::read_to_string(&path).unwrap();
        fs::write(
            path,
            saved.replace(r#""verdict":"pass""#, r#""verdict":"fail""#),
        )
        .unwrap();
    }
    desk.write("output/notes.txt", "the instructor's own");

    let outcome = desk.run("grade class --settings lab.toml --output output");
    assert_eq!(outcome.status, 0, "{outcome:?}");
    assert!(!outcome.stderr.contains("not checked again"), "{outcome:?}");
    let now = json_lines(&desk.read("output/results.jsonl"));
    assert_fields_stay(&released, &now);
    for field in [
        "format",
        "submission",
        "student",
        "student_id",
        "late",
        "feedback",
        "language",
        "kata",
        "verdict",
        "max_score",
    ] {
        assert_eq!(column(&now, field), column(&released, field), "{field}");
    }
    // A failing solution's score may be corrected, so only the other two are held.
    assert_eq!(column(&now[1..], "score"), json!([null, 20.0]));
    assert_eq!(now[2]["groups"], released[2]["groups"]);
    let without_the_failure = |text: &str| {
        let lines = text.lines().filter(|line| !line.starts_with("one,101,"));
        Vec::from_iter(lines.map(str::to_owned))
    };
    assert_eq!(
        without_the_failure(&desk.read("output/grades.csv")),
        without_the_failure(&gradebook)
    );
    assert_eq!(desk.junit_cases("output/junit.xml").len(), 3);
    assert!(desk.read("output/report.html").contains("Lab 7"));
    assert!(
        desk.read("output/feedback/two_102.txt")
            .contains("20 of 20")
    );
    assert_eq!(desk.read("output/notes.txt"), "the instructor's own");
}
