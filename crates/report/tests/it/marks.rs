//! Each rule of "How marks are given" in docs/reference/settings.md.

use std::collections::BTreeMap;

use rowpuzzle_exercise::Kata::{RowPuzzle, Solvable};
use rowpuzzle_exercise::Rule::{NoLoops, Recursive, Unchanged};
use rowpuzzle_report::Test::{AllRows, AnyStart, Cycles, Edges, Examples};
use rowpuzzle_report::{FaultKind, Finding, Graded, Group, Marking, Report, Verdict, to_cents};

use crate::{failing, marking, report};

/// The mark, once its lines are seen to add up to it.
#[track_caller]
fn mark(marking: &Marking, report: &Report) -> Option<f64> {
    let Graded { report, marks, .. } = Graded::new(report.clone(), Some(marking));
    let marks = marks.unwrap();
    let mut total = marks.rounding.unwrap_or(0.0);
    for group in &marks.groups {
        let tests = Vec::from_iter(report.tests.iter().filter(|it| it.group == group.name));
        if !tests.is_empty() {
            let points = tests
                .iter()
                .map(|it| (it.score.unwrap(), it.max_score.unwrap()));
            let (scores, most): (Vec<f64>, Vec<f64>) = points.unzip();
            assert_eq!(to_cents(scores.iter().sum()), group.score);
            assert_eq!(to_cents(most.iter().sum()), group.max_score);
            assert!(tests.iter().all(|it| it.score <= it.max_score));
            assert!(tests.iter().all(|it| it.passed || it.score == Some(0.0)));
        }
        total += group.score;
    }
    assert_eq!(marks.score.unwrap_or(0.0), to_cents(total));
    marks.score
}

fn with_compile_error(mut report: Report) -> Report {
    let error = Finding::failure(FaultKind::CompileError, "';' expected");
    report.findings.push(error);
    report.verdict = Verdict::Fail;
    report
}

#[test]
fn the_default_marks() {
    let nothing = |broken| report(RowPuzzle, |_, _| false, broken);
    let unrun = Report::blank("mine.py", Some(RowPuzzle));
    let cut_short = Report {
        tests: Vec::new(),
        ..failing(&[Cycles], &[])
    };
    for (report, expected) in [
        (failing(&[], &[]), Some(100.0)),
        (failing(&[Examples], &[]), Some(80.0)),
        (failing(&[Cycles, AllRows], &[]), Some(86.66)),
        (failing(&[], &[Unchanged]), Some(90.0)),
        (failing(&[], &[NoLoops]), Some(90.0)),
        (failing(&[], &[Unchanged, NoLoops]), Some(80.0)),
        (failing(&[], &[Recursive, NoLoops]), Some(50.0)),
        (nothing(&[]), Some(10.0)),
        (nothing(&[Recursive]), Some(0.0)),
        (with_compile_error(failing(&[], &[])), Some(80.0)),
        (
            with_compile_error(failing(&[Examples], &[NoLoops])),
            Some(70.0),
        ),
        (with_compile_error(unrun.clone()), Some(0.0)),
        (unrun, None),
        (cut_short, None),
    ] {
        assert_eq!(mark(&marking(RowPuzzle), &report), expected, "{report:?}");
    }
}

#[test]
fn findings_change_no_mark() {
    let mut report = failing(&[Edges], &[]);
    let bare = mark(&marking(RowPuzzle), &report);
    for fault in [
        FaultKind::WrongAnswer,
        FaultKind::Rule,
        FaultKind::MutatedInput,
    ] {
        (report.findings).push(Finding::failure(fault, "").caused_by("recursive"));
    }
    assert_eq!(mark(&marking(RowPuzzle), &report), bare);
}

#[test]
fn a_test_has_its_share_of_its_group() {
    let shared = |tests: &[(_, f64)]| Marking {
        tests: BTreeMap::from_iter(tests.iter().copied()),
        ..marking(RowPuzzle)
    };
    let cycles = failing(&[Cycles], &[]);
    assert_eq!(mark(&shared(&[(Cycles, 2.0)]), &cycles), Some(88.0));
    assert_eq!(mark(&shared(&[(Cycles, 0.0)]), &cycles), Some(100.0));
    // A group with no test left is dropped, like one with no weight.
    let without_examples = shared(&[(Examples, 0.0), (Cycles, 2.0)]);
    assert_eq!(mark(&without_examples, &cycles), Some(85.0));
    assert_eq!(without_examples.groups(RowPuzzle)[0].0, Group::ShortRows);
}

#[test]
fn the_weight_of_a_dropped_test_is_shared_out() {
    let mut report = report(Solvable, |test, _| test != Cycles, &[]);
    report.tests.retain(|it| it.name != AnyStart);
    assert_eq!(mark(&marking(Solvable), &report), Some(92.5));
}

#[test]
fn a_mark_goes_to_the_nearest_multiple_within_its_cap() {
    for (points, round, report, expected) in [
        (100.0, 0.5, failing(&[Cycles, AllRows], &[]), 86.5),
        (100.0, 1.0, failing(&[Cycles, AllRows], &[]), 87.0),
        (5.0, 1.0, failing(&[], &[NoLoops]), 5.0),
        (5.0, 1.0, failing(&[], &[Recursive]), 2.0),
        (10.3, 0.5, failing(&[], &[]), 10.3),
        (10.4, 2.0, failing(&[], &[NoLoops]), 10.0),
    ] {
        let marking = Marking {
            points,
            round,
            ..marking(RowPuzzle)
        };
        assert_eq!(mark(&marking, &report), Some(expected), "{points} {round}");
    }
}

#[test]
fn only_the_total_of_several_exercises_is_rounded() {
    let part = || Graded::new(failing(&[Cycles, AllRows], &[]), Some(&marking(RowPuzzle)));
    let whole = Graded::combine(vec![part(), part()], 1.0);
    assert_eq!(whole.score(), Some(173.0));
}

#[test]
fn passing_more_never_scores_less() {
    let mut seed = 1_u64;
    for turn in 0..2000 {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let marking = Marking {
            points: [100.0, 7.0, 0.5][turn % 3],
            round: [0.01, 0.25, 0.5, 0.1][turn % 4],
            ..marking(RowPuzzle)
        };
        let rules = [Recursive, Unchanged, NoLoops];
        let graded = |bits: u64| {
            let broken = (0..3).filter(|at| bits >> at & 1 == 0).map(|at| rules[at]);
            let mut report = failing(&[Cycles], &Vec::from_iter(broken));
            for (at, test) in (3..).zip(&mut report.tests) {
                test.passed = bits >> at & 1 == 1;
            }
            mark(&marking, &report)
        };
        let bits = seed >> 20;
        assert!(graded(bits) <= graded(bits | 1 << (turn % 22)), "{turn}");
    }
}
