//! What solutions earn.

use serde_json::{Value, json};

use crate::classes::{Desk, RIGHT, RIGHT_JAVA, SQUARES, any_zero_wins, column, slip};

fn score(result: &Value) -> f64 {
    result["score"].as_f64().unwrap()
}

/// Grades each source as a student of its own.
fn grade(kata: &str, extension: &str, sources: &[String]) -> Vec<Value> {
    let name = |number| format!("class/{number:02}.{extension}");
    let files = Vec::from_iter((0..).map(name).zip(sources));
    Desk::with(&files).grade(&format!("class --kata {kata}"))
}

#[test]
fn a_constant_gets_at_most_a_quarter() {
    let python = ["False", "True", "row[99]"].map(|answer| {
        let recursion = format!("{answer} if at else row_puzzle(row, 1)");
        [answer, &recursion].map(|body| format!("def row_puzzle(row, at=0):\n    return {body}\n"))
    });
    let java = ["false", "true"].map(|answer| {
        slip(
            RIGHT_JAVA,
            "return search(start",
            &format!("return {answer} || false && search(start"),
        )
    });
    let mut results = grade("row-puzzle", "py", python.as_flattened());
    results.extend(grade("solvable", "java", &java));
    for result in results {
        assert!(score(&result) <= 25.0, "{result}");
    }
}

#[test]
fn one_slip_keeps_a_good_part_but_never_all() {
    let slips = [
        any_zero_wins(),
        slip(RIGHT, "at < 0", "at < -len(row)"),
        slip(RIGHT, "at >= len(row)", "at > len(row)"),
        slip(RIGHT, "at - row[at]", "at + row[at]"),
        slip(RIGHT, " or at in seen", ""),
        slip(
            RIGHT,
            "set() if",
            "row_puzzle.__dict__.setdefault('seen', set()) if",
        ),
        slip(RIGHT, "        return False", "        return None"),
        slip(
            RIGHT,
            "        return True",
            "        row[0] = -1\n        return True",
        ),
    ];
    let mut results = grade("row-puzzle", "py", &slips);
    results.extend(grade(
        "squares",
        "py",
        &[slip(SQUARES, "print(\",\", n", "print(\" ,\", n")],
    ));
    results.extend(grade(
        "solvable",
        "java",
        &[slip(RIGHT_JAVA, "at < 0", "at <= 0")],
    ));
    for result in results {
        assert!((40.0..=90.0).contains(&score(&result)), "{result}");
    }
}

#[test]
fn code_that_does_not_compile_gets_nothing() {
    let results = grade(
        "row-puzzle",
        "py",
        &[slip(RIGHT, "    seen.add", "  seen.add")],
    );
    assert_eq!(
        (&results[0]["verdict"], score(&results[0])),
        (&json!("fail"), 0.0)
    );
}

#[test]
fn weights_are_shares_of_the_points_and_add_up_exactly() {
    let settings = "points = 10\n[weights]\nexamples = 1\nshort-rows = 1\nlong-rows = 1\nunchanged = 0\nrules = 0";
    let desk = Desk::with(&[("class/one.py", RIGHT), ("settings.toml", settings)]);
    let result = &desk.grade("class --settings settings.toml")[0];
    assert_eq!((score(result), &result["max_score"]), (10.0, &json!(10.0)));
    let groups = result["groups"].as_array().unwrap();
    assert_eq!(
        column(groups, "name"),
        json!(["examples", "short-rows", "long-rows"])
    );
    assert_eq!(column(groups, "score"), json!([3.33, 3.34, 3.33]));
}
