//! What real solutions earn. The rule itself is tested in the crate `report`.

use serde_json::{Value, json};

use crate::classes::{Desk, RIGHT, RIGHT_JAVA, SQUARES, any_zero_wins, column, slip};

const LOOP: &str = include_str!("../../fixtures/solutions/loop.py");
const MOVE_LIMIT: &str = include_str!("../../fixtures/solutions/move_limit.c");

fn score(result: &Value) -> f64 {
    result["score"].as_f64().unwrap()
}

/// Grades each source as a student of its own, and sees that the groups add up to each mark.
fn grade(settings: &str, extension: &str, sources: &[String]) -> Vec<Value> {
    let name = |number| format!("class/{number:02}.{extension}");
    let desk = Desk::with(&Vec::from_iter((0..).map(name).zip(sources)));
    desk.write("lab.toml", settings);
    let results = desk.grade("class --settings lab.toml");
    for result in &results {
        let groups = result["groups"].as_array().unwrap().iter();
        let sum: f64 = groups.map(score).sum();
        assert!((sum - score(result)).abs() < 0.001, "{result}");
        let feedback = desk.read(&format!("out/{}", result["feedback"].as_str().unwrap()));
        let reasons = result["reasons"].as_array().map_or(&[][..], Vec::as_slice);
        assert_eq!(reasons.is_empty(), result["verdict"] == "pass", "{result}");
        assert!((reasons.iter()).all(|it| feedback.contains(it.as_str().unwrap())));
    }
    results
}

const ROW_PUZZLE: &str = "kata = 'row-puzzle'\n";
const SOLVABLE: &str = "kata = 'solvable'\n";

/// The tests that fail among the longer rows.
fn failed(result: &Value) -> String {
    let tests = result["tests"].as_array().unwrap().iter();
    let failed = tests.filter(|it| it["group"] == "long-rows" && it["passed"] == false);
    Vec::from_iter(failed.map(|it| it["name"].as_str().unwrap())).join(" ")
}

#[test]
fn one_mistake_loses_the_test_that_is_named_for_it() {
    let shared = "row_puzzle.__dict__.setdefault('seen', set()) if";
    let slips = [
        (any_zero_wins(), "inner-zeros all-rows"),
        (
            slip(RIGHT, "at >= len(row)", "at > len(row)"),
            "edges all-rows",
        ),
        (
            slip(RIGHT, " or at in seen", ""),
            "cycles inner-zeros all-rows",
        ),
        (
            slip(RIGHT, "at - row[at]", "at + row[at]"),
            "moves-left backtracks all-rows",
        ),
        (slip(RIGHT, "set() if", shared), "repeated-calls all-rows"),
    ];
    let (sources, lost): (Vec<_>, Vec<_>) = slips.into_iter().unzip();
    let results = grade(ROW_PUZZLE, "py", &sources);
    assert_eq!(Vec::from_iter(results.iter().map(failed)), lost);
}

#[test]
fn each_row_finds_static_fields_as_they_begin() {
    let field = "public class Right {\n    static boolean[] kept = new boolean[30];";
    let source = slip(RIGHT_JAVA, "public class Right {", field);
    let source = slip(&source, "new boolean[squares.length]", "kept");
    let result = &grade(SOLVABLE, "java", &[source])[0];
    assert_eq!(
        (&*failed(result), score(result)),
        ("repeated-calls all-rows", 86.66)
    );
}

#[test]
fn a_constant_earns_nothing_for_calls_that_never_run() {
    let constant = slip(RIGHT, "    seen.add", "    return False\n    seen.add");
    assert_eq!(score(&grade(ROW_PUZZLE, "py", &[constant])[0]), 0.0);
}

#[test]
fn an_unfinished_exercise_leaves_the_other_its_mark() {
    let source = format!("def jump(row, at:\n    pass\n\n{SQUARES}");
    let desk = Desk::with(&[
        ("class/half.py", &*source),
        ("lab.toml", "katas = ['squares', 'jump']"),
    ]);
    let results = desk.grade("class --settings lab.toml");
    let parts = results[0]["parts"].as_array().unwrap();
    assert_eq!(column(parts, "score"), json!([40.0, 0.0]));
}

#[test]
fn the_settings_share_a_group_out_and_round_the_mark() {
    let settings = "round = 5\n[tests]\ninner-zeros = 4\nall-rows = 0";
    let desk = Desk::with(&[("class/a.py", &*any_zero_wins()), ("lab.toml", settings)]);
    let result = &desk.grade("class --settings lab.toml")[0];
    assert_eq!((score(result), &result["rounding"]), (80.0, &json!(1.82)));
}

#[test]
fn settings_that_give_no_sound_mark_are_refused() {
    for (settings, complaint) in [
        ("[caps]\nrecursive = 101", "caps.recursive is 101"),
        ("[caps]\nrecursion = 50", "recursion"),
        ("[tests]\ncycle = 2", "`cycles`"),
        ("[tests]\ncycles = -1", "tests.cycles is -1"),
        ("[tests]\ncycles = nan", "tests.cycles is NaN"),
        ("round = 0", "round is 0"),
        ("round = 0.125", "two decimal places"),
        ("points = 5\nround = 10", "round is 10"),
        (
            "tests.examples = 0\n[weights]\nshort-rows = 0\nlong-rows = 0",
            "no test of",
        ),
    ] {
        let desk = Desk::with(&[("a.py", RIGHT), ("lab.toml", settings)]);
        let outcome = desk.run("check a.py --settings lab.toml");
        assert!(
            outcome.status == 2 && outcome.stderr.contains(complaint),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_broken_rule_caps_the_mark_where_the_settings_say() {
    let shares_default = slip(RIGHT, "seen=None", "seen=None, unused=[]");
    let sources = [LOOP.to_owned(), shares_default];
    for (settings, marks) in [
        ("", [50.0, 90.0]),
        ("[caps]\nno-mutable-defaults = 75", [50.0, 75.0]),
        ("points = 20\n[caps]\nrecursive = 0", [0.0, 18.0]),
    ] {
        let results = grade(&format!("{ROW_PUZZLE}{settings}"), "py", &sources);
        assert_eq!(column(&results, "score"), json!(marks), "{settings}");
    }
}

#[test]
fn compile_errors_and_guessed_calls_are_listed_for_a_look() {
    let unreached = "public class Right {\n    static int other() { return \"text\"; }";
    let guessed = "def row_puzzle(row, at, seen):";
    let desk = Desk::with(&[
        ("class/inside.py", slip(RIGHT, "    seen.add", "  seen.add")),
        (
            "class/outside.java",
            slip(
                &slip(RIGHT_JAVA, "public class Right {", unreached),
                "Solvable(int start, int[] squares) {\n        return search(start",
                "rowPuzzle(int[] squares) {\n        return search(0",
            ),
        ),
        (
            "class/unsaid.py",
            slip(RIGHT, "def row_puzzle(row, at=0, seen=None):", guessed),
        ),
    ]);
    let results = desk.grade("class --kata row-puzzle");
    assert_eq!(column(&results, "verdict"), json!(["fail", "fail", "pass"]));
    assert_eq!(column(&results, "score"), json!([0.0, 80.0, 100.0]));
    let printed = desk
        .run("grade class --kata row-puzzle --output out")
        .stdout;
    for line in [
        "  inside: It does not compile (inside.py, line 7)",
        "  outside: Code outside the solution does not compile (outside.java, line 2)",
        "  unsaid: How to call it was a guess",
    ] {
        assert!(printed.contains(line), "{printed}");
    }
}

/// With a limit of 20 moves the rows get costly long before the limit is too low for one.
#[test]
fn counted_calls_and_not_the_clock_decide_which_rows_are_tried() {
    let slowed = slip(
        MOVE_LIMIT,
        "/* pause */",
        "if (!moves) for (volatile int i = 0; i < 9000; i++);",
    );
    let results = grade(SOLVABLE, "c", &[MOVE_LIMIT.to_owned(), slowed]);
    assert_eq!(column(&results, "score"), json!([96.67, 96.67]));
    assert_eq!(results[0]["coverage"], results[1]["coverage"]);
}

#[test]
fn a_variant_is_marked_by_the_same_rule() {
    let settings = "kata = 'row-puzzle'\n[variant]\nanswer = 'count-paths'";
    let right = "def row_puzzle(row, at=0, seen=()):
    if not 0 <= at < len(row) or at in seen:
        return 0
    if at == len(row) - 1:
        return 1
    return row_puzzle(row, at + row[at], seen + (at,)) + row_puzzle(row, at - row[at], seen + (at,))\n";
    let constant = "def row_puzzle(row):\n    return 0\n";
    let sources = [
        right.to_owned(),
        slip(right, ") + row_puzzle", ") * row_puzzle"),
        constant.to_owned(),
    ];
    let marks = Vec::from_iter(grade(settings, "py", &sources).iter().map(score));
    assert!(
        marks[0] == 100.0 && marks[1] < 50.0 && marks[2] == 0.0,
        "{marks:?}"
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
