//! The settings that describe an assignment: its exercises, its languages and its deadline.

use serde_json::json;

use crate::classes::{Desk, RIGHT, RIGHT_JAVA, SQUARES, assert_has, column, json_lines};

const SET: &str = "class --settings lab.toml";

#[test]
fn late_work_loses_a_share_of_the_points_unless_it_is_marked_by_hand() {
    let desk = Desk::with(&[
        ("class/a_1_11_row.py", RIGHT),
        ("class/b_LATE_2_12_row.py", RIGHT),
        ("class/c_LATE_3_13_row.py", RIGHT),
        ("class/d_LATE_4_14_row.pdf", ""),
        ("lab.toml", "points = 20\nlate-penalty = 12.5"),
        ("out/overrides.csv", "student,id,mark,comment\nc,3,19,\n"),
    ]);
    let results = desk.grade(SET);
    assert_eq!(column(&results, "score"), json!([20.0, 17.5, 19.0, null]));
    assert_eq!(
        column(&results, "automatic_score"),
        json!([null, 20.0, 20.0, null])
    );
    assert_has(&desk.said(SET), "Canvas takes that off too");
    assert_has(
        &desk.read("out/feedback/b_2.txt"),
        "Late work loses 2.5, which is 12.5%",
    );
}

#[test]
fn another_language_is_unchecked_with_the_reason() {
    let desk = Desk::with(&[
        ("class/both/a.py", RIGHT),
        ("class/both/Right.java", RIGHT_JAVA),
        ("class/other/Right.java", RIGHT_JAVA),
        ("lab.toml", "kata = 'row-puzzle'\nlanguages = ['python']"),
    ]);
    assert_eq!(column(&desk.grade(SET), "score"), json!([100.0, null]));
    let reason = "Right.java is in a language that this assignment does not take. Hand in a solution in python.";
    assert_has(&desk.read("out/feedback/other.txt"), reason);
    let outcome = desk.run("check class/other --settings lab.toml");
    assert_has(&outcome.stdout, reason);
    assert_eq!(outcome.status, 2);
}

#[test]
fn several_exercises_share_one_mark() {
    let settings = "katas = ['squares', 'row-puzzle']\npoints = 15\n[gradescope]\nvisibility = 'after_due_date'";
    let desk = Desk::with(&[
        ("class/both/a.py", RIGHT),
        ("class/both/b.py", SQUARES),
        ("class/half/b.py", SQUARES),
        ("class/wrong/a.py", RIGHT),
        (
            "class/wrong/b.py",
            "def squares(n):\n    return squares(n)\n",
        ),
        ("lab.toml", settings),
    ]);
    let results = desk.grade(SET);
    assert_eq!(
        column(&results, "verdict"),
        json!(["pass", "unchecked", "fail"])
    );
    assert_eq!(column(&results[..2], "score"), json!([15.0, null]));
    let part = |at: usize| results[2]["parts"][at]["score"].as_f64().unwrap();
    assert!(part(0) < 3.0 && part(1) == 7.5);
    assert_eq!(results[2]["score"], part(0) + part(1));
    assert_has(
        &desk.read("out/grades.csv"),
        "Verdict,squares,\"row-puzzle\",",
    );
    assert_has(&desk.read("out/grades.csv"), "half,,,15,unchecked,7.5,,");
    assert_has(&desk.read("out/feedback/both.txt"), "Total mark: 15 of 15");

    let printed = desk.run("check class/half --settings lab.toml --format gradescope");
    let result = &json_lines(&printed.stdout)[0];
    assert_eq!(
        (&result["score"], &result["visibility"]),
        (&json!(7.5), &json!("after_due_date"))
    );
}

#[test]
fn settings_that_cannot_hold_are_refused() {
    for (settings, expected) in [
        ("late-penalty = 101", "must be from 0 to 100"),
        ("languages = ['Java']", "choose from java"),
        ("kata = 'jump'\nkatas = ['squares']", "both kata and katas"),
        ("katas = ['jump', 'jump']", "twice"),
        (
            "katas = ['jump', 'squares']\nentry = 'f'",
            "entry names one function",
        ),
        ("[gradescope]\nvisibility = 'later'", "after_due_date"),
    ] {
        let outcome =
            Desk::with(&[("lab.toml", settings)]).run(&format!("grade {SET} --output out"));
        assert_has(&outcome.stderr, expected);
        assert_eq!(outcome.status, 2);
    }
}
