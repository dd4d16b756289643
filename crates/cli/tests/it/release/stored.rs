//! What users stored, and what their programs read.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::{Value, json};

use super::{RELEASE_1, RELEASE_2, RELEASES, released_files};
use crate::classes::{Desk, assert_has, column, json_lines};

/// Released fields that are no longer promised.
const WITHDRAWN: [&str; 1] = ["search"];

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
                    if WITHDRAWN.contains(&name.as_str()) {
                        continue;
                    }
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

/// The command prints what the release did in `printed/`, and perhaps more. Returns both, the release's first.
#[track_caller]
fn assert_prints_as_released(desk: &Desk, name: &str, line: &str) -> [Vec<Value>; 2] {
    let released = json_lines(&desk.read(&format!("printed/{name}.jsonl")));
    let now = json_lines(&desk.run(line).stdout);
    assert_fields_stay(&released, &now);
    for field in ["format", "kata", "language", "verdict", "solvable", "path"] {
        assert_eq!(column(&now, field), column(&released, field), "{line}");
    }
    [released, now]
}

#[test]
fn every_json_field_stays() {
    let faulty = "solutions/overwrites.py solutions/remembers.py solutions/squares.py";
    for release in RELEASES {
        let desk = released_files(release);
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
                "check --format gradescope --kata row-puzzle solutions/wrapper.py",
            ),
        ] {
            assert_prints_as_released(&desk, name, line);
        }
    }
}

#[test]
fn the_json_of_a_comparison_and_of_a_variant_stays() {
    let desk = released_files(RELEASE_2);
    for (name, line, field) in [
        (
            "compare",
            "compare --format json solutions/wrapper.py class/four_104_9004_row_puzzle.py",
            "growth",
        ),
        (
            "variant",
            "solve --format json --settings variant.toml 2 2 4 1 0",
            "answer",
        ),
    ] {
        let [released, now] = assert_prints_as_released(&desk, name, line);
        assert_eq!(column(&now, field), column(&released, field), "{line}");
    }
}

#[test]
fn the_seeded_rows_come_out_the_same() {
    let desk = released_files(RELEASE_1);
    let outcome = desk.run("generate --length 12 --count 5 --seed 7 --min-moves 5");
    let released = desk.read("generate-12-5-seed7-moves5.txt");
    assert_eq!(outcome.stdout, released);
}

/// Each line of a CSV file, as its cells by their headings.
fn table(desk: &Desk, name: &str) -> Vec<BTreeMap<String, String>> {
    let mut reader = csv::Reader::from_path(desk.path(name)).unwrap();
    reader.deserialize().map(Result::unwrap).collect()
}

/// Grades the release's class into its output folder. Returns the results, and all that was printed.
#[track_caller]
fn grade_again(desk: &Desk) -> (Vec<Value>, String) {
    let outcome = desk.run("grade class --settings lab.toml --output output");
    assert_eq!(outcome.status, 0, "{outcome:?}");
    let results = json_lines(&desk.read("output/results.jsonl"));
    (results, outcome.stderr + &outcome.stdout)
}

/// The settings and the output folder open, and an earlier `version`'s saved results are checked again.
fn assert_the_class_opens(desk: &Desk, version: &str) {
    let released = json_lines(&desk.read("output/results.jsonl"));
    let is_earlier = version != env!("CARGO_PKG_VERSION");
    if is_earlier {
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
    }
    desk.write("output/notes.txt", "the instructor's own");

    let (now, said) = grade_again(desk);
    assert!(
        !(is_earlier && said.contains("not checked again")),
        "{said}"
    );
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
        "comment",
        "override_outdated",
    ] {
        assert_eq!(column(&now, field), column(&released, field), "{field}");
    }
    let gradebook = table(desk, "output/grades.csv");
    for (now, released) in now.iter().zip(&released) {
        // A failing solution's score may be corrected, so only the others are held.
        if released["verdict"] != "fail" {
            for field in ["score", "automatic_score", "groups"] {
                assert_eq!(now[field], released[field], "{field}: {now}");
            }
        }
        let line = gradebook
            .iter()
            .find(|line| now["student_id"] == line["ID"]);
        let mark = line.map(|line| line["Lab 7"].parse().unwrap());
        assert_eq!(mark, now["score"].as_f64(), "{now}");
        let feedback = desk.read(&format!("output/{}", now["feedback"].as_str().unwrap()));
        if let Some(score) = now["score"].as_f64() {
            assert_has(&feedback, &format!("{score} of 20"));
        }
        if let Some(comment) = now["comment"].as_str() {
            assert_has(&feedback, comment);
        }
    }
    assert_eq!(desk.junit_cases("output/junit.xml").len(), released.len());
    assert_has(&desk.read("output/report.html"), "Lab 7");
    assert_eq!(desk.read("output/notes.txt"), "the instructor's own");
}

#[test]
fn the_class_of_release_1_opens() {
    assert_the_class_opens(&released_files(RELEASE_1), "0.1.0");
}

#[test]
fn the_class_of_release_2_opens_with_all_that_the_instructor_typed() {
    let desk = released_files(RELEASE_2);
    let typed = table(&desk, "output/overrides.csv");
    assert_the_class_opens(&desk, "0.2.0");
    // Columns may be added.
    let mut now = table(&desk, "output/overrides.csv");
    for line in &mut now {
        line.retain(|heading, _| typed[0].contains_key(heading));
    }
    assert_eq!(now, typed);
}

#[test]
fn overrides_that_release_2_took_in_a_code_page_are_converted_once() {
    let desk = released_files(RELEASE_2);
    let saved = b"student,id,mark,comment\r\ntwo,102,17,Tr\xe8s bien r\xe9dig\xe9\r\n";
    desk.write("output/overrides.csv", saved);
    let (now, said) = grade_again(&desk);
    let two = now.iter().find(|it| it["student"] == "two").unwrap();
    assert_eq!(
        json!([two["score"], two["comment"]]),
        json!([17.0, "Très bien rédigé"])
    );
    assert!(said.contains("kept/overrides-0.2.csv"), "{said}");
    assert_eq!(
        fs::read(desk.path("output/kept/overrides-0.2.csv")).unwrap(),
        saved
    );

    desk.write("output/overrides.csv", saved);
    let outcome = desk.run("grade class --settings lab.toml --output output");
    assert!(
        outcome.status == 2 && outcome.stderr.contains("CSV UTF-8"),
        "{outcome:?}"
    );
}

#[test]
fn the_history_of_release_2_tells_what_changed_since() {
    let desk = released_files(RELEASE_2);
    desk.write("class/three_103_9003_notes.txt", "other notes");
    let overrides = desk.read("output/overrides.csv");
    desk.write(
        "output/overrides.csv",
        overrides.replace("two,102,,", "two,102,19.25,"),
    );
    let edited = desk.read("output/grades.csv").replace("17.6", "16.25");
    desk.write("output/grades.csv", &edited);

    let (now, said) = grade_again(&desk);
    assert_eq!(
        column(&now, "override_outdated"),
        json!([null, null, true, null])
    );
    assert_eq!(column(&now[2..], "score"), json!([12.5, 19.25]));
    let tells_both_marks = |line: &str| {
        ["two", "18", "19.25"]
            .iter()
            .all(|part| line.contains(part))
    };
    assert!(said.lines().any(tells_both_marks), "{said}");
    let mut kept = fs::read_dir(desk.path("output/kept")).unwrap();
    assert!(
        kept.any(
            |file| fs::read(file.unwrap().path()).is_ok_and(|bytes| bytes == edited.as_bytes())
        )
    );
}

#[test]
fn the_settings_of_release_2_that_its_class_does_not_show_still_count() {
    let desk = released_files(RELEASE_2);
    desk.write(
        "loop.py",
        "def row_puzzle(row):
    reached = [0]
    for at in reached:
        reached += {to for to in (at - row[at], at + row[at]) if 0 <= to < len(row)} - set(reached)
    return len(row) - 1 in reached
",
    );
    desk.write(
        "other.c",
        "int row_puzzle(int row[], int length) { return 1; }\n",
    );
    let check = |line: &str| json_lines(&desk.run(&format!("check {line}")).stdout);

    let results = check("loop.py other.c --settings lab.toml --format json");
    assert_eq!(column(&results, "verdict"), json!(["fail", "unchecked"]));
    assert!(
        results[0]["score"].as_f64().unwrap() <= 8.0,
        "{}",
        results[0]
    );
    let results = check("solutions/wrapper.py --settings lab.toml --format gradescope");
    assert_eq!(results[0]["visibility"], "after_due_date");

    for name in ["jump.py", "squares.py"] {
        desk.write(
            &format!("both/ann/{name}"),
            desk.read(&format!("solutions/{name}")),
        );
    }
    let results = desk.grade("both --settings katas.toml");
    let parts = results[0]["parts"].as_array().unwrap();
    assert_eq!(column(parts, "kata"), json!(["squares", "jump"]));
    assert_eq!(column(parts, "max_score"), json!([5.0, 5.0]));
    assert_eq!(parts[1]["score"], 5.0);
}
