//! Marks and report formats, from reports that are made by hand.

mod formats;
mod marks;

use std::collections::BTreeMap;

use rowpuzzle_exercise::{Kata, Rule, Variant};
use rowpuzzle_report::{Group, Marking, Report, Test, TestResult, Verdict, Weights};

/// The default marking of a kata.
fn marking(kata: Kata) -> Marking {
    Marking {
        points: 100.0,
        round: 0.01,
        weights: Weights::default(),
        tests: BTreeMap::new(),
        variant: Variant::default(),
        rules: kata.exercise().rules.to_vec(),
        caps: BTreeMap::new(),
    }
}

fn report(kata: Kata, passes: impl Fn(Test, Group) -> bool, broken: &[Rule]) -> Report {
    let result = |(name, group)| TestResult::new(name, group, passes(name, group));
    let tests = Vec::from_iter(kata.exercise().tests(true).into_iter().map(result));
    Report {
        verdict: match broken.is_empty() && tests.iter().all(|it| it.passed) {
            true => Verdict::Pass,
            false => Verdict::Fail,
        },
        cases: 100,
        tests,
        broken_rules: broken.to_vec(),
        ..Report::blank("mine.py", Some(kata))
    }
}

/// A report on `row-puzzle` that fails those tests in every group.
fn failing(tests: &[Test], broken: &[Rule]) -> Report {
    report(Kata::RowPuzzle, |test, _| !tests.contains(&test), broken)
}
