//! Students by failed test.

use rowpuzzle_exercise::{Group, Kata, Test, TestResult};
use rowpuzzle_report::{Graded, Report, Verdict};

use super::Topic;

/// A failing result, with whether it passes `cycles` on short rows and on long ones, and `edges`.
fn result([short, long, edges]: [bool; 3]) -> Graded {
    let mut report = Report::blank("a.py", Some(Kata::RowPuzzle));
    report.verdict = Verdict::Fail;
    report.tests = vec![
        TestResult::new(Test::Cycles, Group::ShortRows, short),
        TestResult::new(Test::Cycles, Group::LongRows, long),
        TestResult::new(Test::Edges, Group::ShortRows, edges),
    ];
    Graded::new(report, None)
}

#[test]
fn a_student_counts_once_for_each_failed_test_and_one_who_passes_none_is_reviewed() {
    let results = [[true, false, true], [false; 3]].map(result);
    let tally = Topic::tally(&results, Topic::failed_tests);
    let tally = Vec::from_iter(tally.iter().map(|(test, who)| (&*test.title, &who[..])));
    assert_eq!(tally, [("cycles", &[0, 1][..]), ("edges", &[1])]);
    assert!(results[0].doubts().is_empty());
    assert!(results[1].doubts()[0].contains("passes no test"));
}
