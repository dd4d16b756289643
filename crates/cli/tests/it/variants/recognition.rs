//! Solutions that are checked against their own variant, and against another.

use std::fs;

use super::{FIXTURES, json, with_variant};

/// Checks a path under a variant. With `said`, some finding must say that.
#[track_caller]
fn assert_checked(variant: &str, path: &str, verdict: &str, said: &str) {
    let report = json(with_variant(variant).path(), &["check", path]).remove(0);
    assert_eq!(report["verdict"], verdict, "{report}");
    let findings = report["findings"].as_array().unwrap();
    let told = findings
        .iter()
        .find(|one| one["message"].as_str().unwrap().contains(said));
    assert!(
        said.is_empty() || told.is_some_and(|one| one["cause"].is_null()),
        "{report}"
    );
}

#[track_caller]
fn assert_field(variant: &str, name: &str, verdict: &str, said: &str) {
    assert_checked(variant, &format!("{FIXTURES}/field/{name}"), verdict, said);
}

#[track_caller]
fn assert_text(variant: &str, name: &str, text: &str, verdict: &str, said: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    assert_checked(variant, folder.path().to_str().unwrap(), verdict, said);
}

#[test]
fn can_reach_is_the_any_zero_kata_and_gets_a_judges_imports() {
    assert_field("", "any-zero-right", "pass", "");
    assert_field(
        "",
        "any-zero-judge-imports-java",
        "pass",
        "without an import",
    );
    assert_field(
        "",
        "any-zero-judge-imports-py",
        "pass",
        "List, defaultdict without an import",
    );
    assert_field(
        "",
        "any-zero-judge-imports-cpp",
        "pass",
        "Include every header",
    );
    assert_field(
        "",
        "any-zero-solves-the-stock-puzzle",
        "fail",
        "fits the stock puzzle",
    );
}

#[test]
fn a_variant_is_named_with_the_settings_that_then_pass_it() {
    for (name, variant) in [
        ("fewest-moves-right", r#"answer = "fewest-moves""#),
        ("wrap-right", r#"edges = "wrap""#),
    ] {
        assert_field("", name, "fail", variant);
        assert_field(variant, name, "pass", "");
    }
}

#[test]
fn a_path_or_null_passes_for_a_truth_value() {
    assert_field("", "path-right", "pass", "");
    assert_field(r#"answer = "path""#, "path-right", "pass", "");
}

#[test]
fn a_count_passes_for_a_truth_value_but_must_be_right_as_a_count() {
    let variant = r#"answer = "count-paths""#;
    assert_field("", "count-paths-right", "pass", "");
    assert_field(variant, "count-paths-right", "pass", "");
    assert_field(
        variant,
        "count-paths-never-above-one",
        "fail",
        "expected 2, but got 1",
    );
}

#[test]
fn last_years_solution_is_told_what_it_solves() {
    let stock = fs::read_to_string(format!("{FIXTURES}/family/solvable.py")).unwrap();
    let stock = stock.split("def fewest_moves").next().unwrap();
    for variant in [
        r#"edges = "wrap""#,
        r#"goal = "any-zero""#,
        r#"answer = "fewest-moves""#,
        r#"answer = "path""#,
    ] {
        assert_text(variant, "old.py", stock, "fail", "fits the stock puzzle");
    }
}

#[test]
fn last_years_solution_is_told_so_even_if_it_lacks_the_entry() {
    let folder = with_variant("answer = 'fewest-moves'");
    let stock = fs::read_to_string(format!("{FIXTURES}/family/solvable.py")).unwrap();
    fs::write(
        folder.path().join("old.py"),
        stock.split("def fewest_moves").next().unwrap(),
    )
    .unwrap();
    let report = json(
        folder.path(),
        &["check", "old.py", "--entry", "fewest_moves"],
    )
    .remove(0);
    let message = report["findings"][0]["message"].as_str().unwrap();
    assert!(
        report["verdict"] == "fail" && message.contains("fits the stock puzzle"),
        "{report}"
    );
}

#[test]
fn a_wrong_number_gets_the_line_that_works_it_out() {
    for (answer, right, wrong, line) in [
        ("fewest-moves", "Math.min", "Math.max", 9),
        ("fewest-moves", "return 1 + ", "return ", 9),
        ("count-paths", ") + count", ") * count", 6),
    ] {
        let folder = with_variant(&format!("answer = '{answer}'"));
        let text =
            fs::read_to_string(format!("{FIXTURES}/field/{answer}-right/Puzzle.java")).unwrap();
        fs::write(
            folder.path().join("Puzzle.java"),
            text.replace(right, wrong),
        )
        .unwrap();
        let report = json(folder.path(), &["check", "Puzzle.java"]).remove(0);
        assert_eq!(report["findings"][0]["line"], line, "{report}");
    }
}

#[test]
fn the_first_bad_step_of_a_path_is_named() {
    let right = fs::read_to_string(format!("{FIXTURES}/field/path-right/Puzzle.java")).unwrap();
    let skipping = right.replace(
        "p.add(0, start);",
        "{ if (p.size() == 2) p.remove(0); p.add(0, start); }",
    );
    let said = "step 1, from square 0 to 2, is not a move";
    assert_text(r#"answer = "path""#, "Puzzle.java", &skipping, "fail", said);
}

#[test]
fn c_may_hand_back_a_path_with_its_length() {
    assert_field(r#"answer = "path""#, "path-fills-an-array", "pass", "");
    assert_field(r#"answer = "path""#, "path-with-a-size", "pass", "");
}
