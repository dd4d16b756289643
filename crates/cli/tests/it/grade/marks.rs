//! What solutions earn: each rule of "How marks are given" in docs/settings.md.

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
const SQUARES_KATA: &str = "kata = 'squares'\n";

#[test]
fn one_mistake_in_a_search_keeps_some_marks_but_never_all() {
    let python = [
        ("at >= len(row)", "at > len(row)"),
        ("at < 0 or at >= len(row) or ", ""),
        (" or at in seen", ""),
        ("at - row[at]", "at + row[at]"),
        ("at + row[at]", "at - row[at]"),
        ("at < 0", "at <= 0"),
        (") or row_puzzle", ") and row_puzzle"),
        ("return row_puzzle", "row_puzzle"),
        ("at == len(row) - 1", "at == len(row)"),
        ("return False", "return True"),
        (
            "set() if",
            "row_puzzle.__dict__.setdefault('seen', set()) if",
        ),
    ]
    .map(|(right, wrong)| slip(RIGHT, right, wrong));
    let overwritten = "boolean won = search(at + squares[at], squares, seen);\n        return";
    let java = slip(
        RIGHT_JAVA,
        "return search(at + squares[at], squares, seen) ||",
        overwritten,
    );
    let squares = slip(SQUARES, "print(1, end=\"\")", "print(1)");
    let mut results = grade(ROW_PUZZLE, "py", &python);
    results.extend(grade(SOLVABLE, "java", &[java]));
    results.extend(grade(SQUARES_KATA, "py", &[squares]));
    for result in results {
        assert!((1.0..=94.0).contains(&score(&result)), "{result}");
    }
}

#[test]
fn a_named_cause_changes_no_mark() {
    let unnamed = "at == len(row) - 1 or row[at] == 0 and at == 2";
    let sources = [any_zero_wins(), slip(RIGHT, "at == len(row) - 1", unnamed)];
    let results = grade(ROW_PUZZLE, "py", &sources);
    let causes = Vec::from_iter(results.iter().map(|it| it["findings"][0]["cause"].as_str()));
    assert_eq!(causes, [Some("any-zero-wins"), None]);
    assert!((0.0..=10.0).contains(&(score(&results[1]) - score(&results[0]))));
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
    for (line, complaint) in [
        ("recursive = 101", "caps.recursive is 101"),
        ("recursion = 50", "recursion"),
    ] {
        let desk = Desk::with(&[("a.py", RIGHT), ("lab.toml", &format!("[caps]\n{line}"))]);
        let outcome = desk.run("check a.py --settings lab.toml");
        assert!(
            outcome.status == 2 && outcome.stderr.contains(complaint),
            "{outcome:?}"
        );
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
    assert_eq!(column(&results, "score"), json!([94.0, 94.0]));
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
        marks[0] == 100.0 && (45.0..80.0).contains(&marks[1]) && marks[2] < marks[1],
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
