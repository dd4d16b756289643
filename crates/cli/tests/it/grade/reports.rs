//! Students' text stays text in every report. The page is tested in a browser besides.

use serde_json::json;

use crate::classes::{Desk, column, zip};

#[test]
fn names_and_output_stay_text() {
    let raising =
        "def row_puzzle(row):\n    raise Exception('\\x1b[2J\\x00\\ufffe]]></failure><script>')\n";
    let files = [
        ("=1+1;\"x\",y/a.pdf", ""),
        ("＠SUM(A1)/a.pdf", ""),
        (" -2/a.pdf", ""),
        ("\x1b]0;title\x07\nsecond line/a.pdf", ""),
        ("<b>&amp;/a.py", raising),
    ];
    let desk = Desk::with(&[("class.zip", zip(&files))]);
    let outcome = desk.run("grade class.zip --output out --kata row-puzzle");
    assert_eq!(outcome.status, 0, "{outcome:?}");

    let csv = desk.read("out/grades.csv");
    assert_eq!(csv.lines().count(), 1 + files.len());
    for cell in [
        "\n\"'=1+1;\"\"x\"\",y\",",
        "\n\"'＠SUM(A1)\",",
        "\n\"' -2\",",
    ] {
        assert!(csv.contains(cell), "{cell} in {csv}");
    }
    assert!(
        desk.junit_cases("out/junit.xml")
            .contains(&"<b>&amp;: failure".to_owned())
    );
    let html = desk.read("out/report.html");
    assert_eq!(
        (html.matches("<script>").count(), html.contains("<b>&")),
        (1, false)
    );
    for text in [
        outcome.stdout,
        outcome.stderr,
        html,
        csv,
        desk.read("out/feedback/b_amp.txt"),
    ] {
        assert!(!text.contains(['\x1b', '\x07', '\0']), "{text}");
    }
}

#[test]
fn feedback_files_have_names_that_every_system_keeps_apart() {
    let long = "学".repeat(200);
    let files =
        ["???", "One Two", "one:two", "con", &long].map(|name| (format!("{name}/a.pdf"), ""));
    let desk = Desk::with(&[("class.zip", zip(&files))]);
    let expected = [
        "student_",
        "student_con",
        "One_Two",
        "one_two_2",
        &"学".repeat(28),
    ];
    let results = desk.grade("class.zip --kata jump");
    assert_eq!(
        column(&results, "feedback"),
        json!(expected.map(|stem| format!("feedback/{stem}.txt")))
    );
}
