//! Downloads that are not graded, and what is said of them.

use serde_json::json;

use crate::classes::{Desk, RIGHT, SQUARES, column, zip};

fn assert_refused(desk: &Desk, line: &str, reason: &str) {
    let outcome = desk.run(&format!("grade {line}"));
    assert!(
        outcome.status == 2 && outcome.stderr.contains(reason),
        "{outcome:?}"
    );
    assert!(!desk.path("out").exists());
}

#[test]
fn what_is_no_class_is_refused_with_the_reason() {
    let desk = Desk::with(&[
        ("empty/.DS_Store", ""),
        ("cut.zip", "PK"),
        ("class/one.pdf", ""),
    ]);
    assert_refused(&desk, "absent --output out", "absent does not exist");
    assert_refused(&desk, "empty --output out", "holds no submissions");
    assert_refused(
        &desk,
        "cut.zip --output out",
        "not a zip that can be opened",
    );
    assert_refused(&desk, "class --output class", "a folder of its own");
    assert_refused(&desk, "class --output out", "choose one with --kata");
    assert_refused(
        &desk,
        "class --output cut.zip --kata jump",
        "cannot write to cut.zip",
    );
}

#[test]
fn a_class_that_leaves_doubt_is_asked_for_its_kata() {
    let desk = Desk::with(&[("class/one/a.py", RIGHT), ("class/one/b.py", SQUARES)]);
    assert_refused(
        &desk,
        "class --output out",
        "row-puzzle (1 student), squares (1 student)",
    );
    assert_eq!(
        column(&desk.grade("class --kata squares"), "verdict"),
        json!(["pass"])
    );
}

#[test]
fn a_zip_nested_too_deep_costs_only_its_own_student() {
    let wrap = |inner: Vec<u8>| zip(&[("in.zip", inner)]);
    let three_levels = wrap(wrap(zip(&[("a.py", RIGHT)])));
    let desk = Desk::with(&[("four.zip", wrap(three_levels.clone()))]);
    assert_refused(&desk, "four.zip --output out", "limit of three levels");

    desk.write(
        "class.zip",
        zip(&[("one.zip", three_levels), ("two.py", RIGHT.into())]),
    );
    assert_eq!(
        column(&desk.grade("class.zip"), "verdict"),
        json!(["unchecked", "pass"])
    );
    assert!(
        desk.read("out/feedback/one.txt")
            .contains("limit of three levels")
    );
}

#[test]
fn no_entry_is_written_under_its_own_name() {
    let desk = Desk::with(&[("keep.py", "kept")]);
    let absolute = desk.path("keep.py").to_string_lossy().into_owned();
    let inner = zip(&[("../../../keep.py", "x"), (&absolute, "x")]);
    desk.write(
        "class.zip",
        zip(&[("one/../../keep.py", b"x".to_vec()), ("two.zip", inner)]),
    );
    assert_eq!(
        column(&desk.grade("class.zip --kata jump"), "student"),
        json!(["one", "two"])
    );
    assert_eq!(desk.read("keep.py"), "kept");
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 3);
}
