//! Downloads as they really come, in which no student may be lost or made up.

use serde_json::json;

use crate::classes::{Desk, RIGHT, assert_has, column, json_lines};

const RIGHT_C: &str = include_str!("../../fixtures/solutions/lab-7.c");

#[test]
fn every_file_of_a_canvas_attempt_counts_under_the_name_that_it_needs() {
    let desk = Desk::with(&[
        ("python/one_101_5001_hw6-1.py", RIGHT),
        (
            "python/one_101_5002_hw6-2.py",
            "def double(n):\n    return 2 * n\n",
        ),
        ("c/one_101_5001_lab-7.h", "#define VISITED -1\n"),
        ("c/one_101_5002_lab-7.c", RIGHT_C),
    ]);
    for class in ["python", "c"] {
        assert_eq!(column(&desk.grade(class), "score"), json!([100.0]));
    }
}

#[test]
fn gradescope_keeps_the_names_after_rubys_quoting_and_says_when_one_is_missing() {
    let record =
        |n: u8, name: &str| format!("submission_{n}:\n  :submitters:\n  - :name: {name}\n");
    let quoted = "  :results:\n    output: 'All done\n\n'\n";
    let metadata = record(1, "Ann") + quoted + &record(2, "Bob") + &record(3, "[Cy");
    let desk = Desk::with(&[1, 2, 3].map(|n| (format!("class/submission_{n}/a.pdf"), "")));
    desk.write("class/submission_metadata.yml", metadata);
    let said = desk.said("class --kata jump");
    assert_has(
        &said,
        "submission_3: submission_metadata.yml is missing, damaged or silent",
    );
    let results = json_lines(&desk.read("out/results.jsonl"));
    assert_eq!(
        column(&results, "student"),
        json!(["Ann", "Bob", "submission_3"])
    );
}

#[test]
fn an_output_folder_inside_the_class_is_no_student_and_hides_none() {
    let desk = Desk::with(&[("class/ann/a.pdf", ""), ("class/marks/a.pdf", "")]);
    let outcome = desk.run("grade class --kata jump --output class/marks");
    assert_has(&outcome.stderr, "a folder of its own");
    assert!(outcome.status == 2 && !desk.path("class/marks/.rowpuzzle").exists());
    for output in [
        "class/out/lab7",
        "class/out/lab7",
        "class/ann/out",
        "class/again",
        "out",
    ] {
        let outcome = desk.run(&format!("grade class --kata jump --output {output}"));
        let results = json_lines(&desk.read(&format!("{output}/results.jsonl")));
        assert_eq!(
            column(&results, "student"),
            json!(["ann", "marks"]),
            "{outcome:?}"
        );
    }
}

#[test]
fn code_pasted_into_moodle_is_checked_and_what_does_not_compile_has_no_mark() {
    let page = |code: &str, between: &str| {
        let escaped = code
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace("  ", "&nbsp; ");
        let lines = Vec::from_iter(escaped.lines()).join(between);
        format!(
            "<!DOCTYPE html><html><head><meta charset=\"UTF-8\"></head><body><p>{lines}</p></body></html>"
        )
    };
    let unindented = RIGHT.replace("    ", "");
    let name = |owner| format!("class/{owner}_assignsubmission_onlinetext/onlinetext.html");
    let desk = Desk::with(&[
        (name("A_1"), page(RIGHT, "<br />\n")),
        (name("B_2"), page(RIGHT, "</p>\n<p dir=\"ltr\">")),
        (name("C_3"), page(&unindented, "<br>")),
        (name("D_4"), page("See my file.", "")),
    ]);
    assert_eq!(
        column(&desk.grade("class"), "score"),
        json!([100.0, 100.0, null, null])
    );
    assert_has(&desk.read("out/feedback/C_3.txt"), "file itself");
    assert_has(&desk.read("out/report.html"), "def row_puzzle");
}

#[test]
fn code_in_a_text_file_a_text_entry_or_a_notebook_is_code() {
    let lines = Vec::from_iter(RIGHT.split_inclusive('\n'));
    let notebook = json!({"cells": [
        {"cell_type": "markdown", "source": "It's my lab"},
        {"cell_type": "code", "source": "!pip install numpy\n%time 1"},
        {"cell_type": "code", "source": lines},
    ]});
    let entry = format!(
        "<head>\n  <title>Lab 7: Cy</title>\n</head>\n<body>\n<h1>Lab 7: Cy</h1>\n<div>\n  <pre>{}</pre>\n</div>",
        RIGHT.replace('<', "&lt;")
    );
    let desk = Desk::with(&[
        ("class/ann_1_11_lab 7.txt", RIGHT),
        ("class/ann_1_12_notes.txt", "It's done (I hope)."),
        ("class/bob_2_13_lab.ipynb", &notebook.to_string()),
        ("class/cy_3_text.html", &entry),
        ("class/di_4_14_Main.kt", "fun main() {}"),
    ]);
    assert_eq!(
        column(&desk.grade("class"), "score"),
        json!([100.0, 100.0, 100.0, null])
    );
    assert_has(&desk.read("out/feedback/di_4.txt"), "the languages Java, C");
}
