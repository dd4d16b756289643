//! The tests in each format, and what each level of feedback keeps from the student.

use rowpuzzle_exercise::{Answer, Case, DetailKind, Kata};
use rowpuzzle_report::Test::{AllRows, Cycles};
use rowpuzzle_report::{
    Author, FaultKind, Feedback, Finding, Graded, Group, Marking, Report, Witness, gradescope,
    jsonl, junit, text, to_cents,
};
use serde_json::{Value, json};

use crate::{failing, marking, report};

fn printed(write: impl Fn(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut out = Vec::new();
    write(&mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn as_json(result: &Graded) -> Value {
    let results = std::slice::from_ref(result);
    serde_json::from_str(&printed(|out| jsonl(out, results))).unwrap()
}

fn rounded() -> Graded {
    let marking = Marking {
        round: 0.5,
        ..marking(Kata::RowPuzzle)
    };
    Graded::new(failing(&[Cycles, AllRows], &[]), Some(&marking))
}

#[test]
fn a_test_has_points_in_json_only_where_there_is_a_mark() {
    let marked = rounded();
    let mut test = json!({"name": "cycles", "group": "short-rows", "passed": false});
    assert_eq!(
        as_json(&Graded::new(marked.report.clone(), None))["tests"][5],
        test
    );
    (test["score"], test["max_score"]) = (json!(0.0), json!(3.34));
    assert_eq!(as_json(&marked)["tests"][5], test);
}

#[test]
fn the_lines_that_a_student_reads_add_up_to_the_mark() {
    let text = text(&rounded(), false);
    let (_, lines) = text.split_once("Mark: 86.5 of 100\n").unwrap();
    let first_number = |line: &str| line.split(' ').find_map(|word| word.parse::<f64>().ok());
    let points = Vec::from_iter(lines.lines().filter_map(first_number));
    assert_eq!(
        (points.len(), to_cents(points.iter().sum())),
        (22, 86.5),
        "{text}"
    );
}

#[test]
fn gradescope_has_an_entry_for_each_line() {
    let document = printed(|out| gradescope(out, &[rounded()], None));
    let document: Value = serde_json::from_str(&document).unwrap();
    let tests = document["tests"].as_array().unwrap();
    let total = tests.iter().map(|it| it["score"].as_f64().unwrap()).sum();
    assert_eq!((&document["score"], to_cents(total)), (&json!(86.5), 86.5));
    assert_eq!(tests[6]["name"], "row-puzzle: cycles, short rows");
    assert_eq!(
        [&tests[5]["status"], &tests[6]["status"]],
        ["passed", "failed"]
    );
}

#[test]
fn a_result_with_no_mark_names_each_test_once() {
    let passes = |test, group| test != AllRows && (test, group) != (Cycles, Group::LongRows);
    let mut result = Graded::new(report(Kata::Jump, passes, &[]), None);
    let failed = "Tests failed: cycles (longer rows), all-rows\n";
    assert!(text(&result, false).ends_with(failed));
    result.report.verbose = true;
    let passed = "examples, moves-right, moves-left, backtracks, edges, equal-numbers, any-start, repeated-calls";
    assert!(text(&result, false).ends_with(&format!("{failed}Tests passed: {passed}\n")));
}

#[test]
fn no_format_shows_a_student_a_row_that_the_settings_hide() {
    let mut report = failing(&[Cycles], &[]);
    report.findings.push(Finding {
        witness: Some(Witness {
            case: Case::new(0, vec![4242, 0]),
            expected: Answer::Truth(false),
            got: None,
            after: None,
            earlier: Vec::new(),
        }),
        ..Finding::failure(FaultKind::Crash, "It crashed on 4242 0.")
    });
    for (shown, has_row) in [(Feedback::Row, true), (Feedback::Tests, false)] {
        report.shown = shown;
        let part = || Graded::new(report.clone(), Some(&marking(Kata::RowPuzzle)));
        let unmarked = Graded::new(report.clone(), None);
        for mut result in [
            unmarked,
            part(),
            Graded::combine(vec![part(), part()], 0.01),
        ] {
            let results = std::slice::from_ref(&result);
            for form in [
                text(&result, false),
                printed(|out| jsonl(out, results)),
                printed(|out| junit(out, results)),
                printed(|out| gradescope(out, results, None)),
            ] {
                assert_eq!(form.contains("4242"), has_row, "{form}");
                assert!(form.contains("cycles"), "{form}");
            }
            // The results of a class are the instructor's.
            result.author = Some(Author::default());
            assert_eq!(as_json(&result)["findings"][0]["witness"]["row"][0], 4242);
        }
    }
}

#[test]
fn gradescope_leaves_out_the_line_for_the_instructor() {
    let mut report = Report::blank("mine.py", Some(Kata::RowPuzzle));
    let finding = Finding::failure(FaultKind::NotJudged, "It could not be called.")
        .with(DetailKind::Student, "Add this function")
        .with(DetailKind::Instructor, "--call 'go({row})'");
    report.findings.push(finding);
    let result = Graded::new(report, None);
    assert!(text(&result, false).contains("--call"));
    let whole = Graded::combine(vec![result.clone(), result.clone()], 0.01);
    for result in [result, whole] {
        let document = printed(|out| gradescope(out, std::slice::from_ref(&result), None));
        assert!(document.contains("Add this function"), "{document}");
        assert!(!document.contains("--call"), "{document}");
    }
}
