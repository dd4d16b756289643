//! The lists, held to the models of misconceptions.

use std::collections::{BTreeSet, HashSet};

use rowpuzzle_exercise::{Answer, Kata};

use super::*;
use crate::MISCONCEPTIONS;
use crate::hazards::Hazards;

/// The built-in row puzzles that differ in their rows, each with whether the call takes a start.
const PUZZLES: [(Kata, bool); 4] = [
    (Kata::Solvable, true),
    (Kata::Solvable, false),
    (Kata::RowPuzzle, false),
    (Kata::AnyZero, true),
];

/// `solvable` under every other goal, edge rule and type of answer.
fn variants() -> impl Iterator<Item = Exercise> {
    let others = Kata::Solvable.exercise().relatives().into_iter().skip(1);
    others.map(|mut it| {
        it.inner_zeros = it.goal.zero_wins();
        it
    })
}

/// The tests whose rows were chosen.
fn chosen(exercise: &Exercise, takes_start: bool) -> Vec<NamedTest> {
    let mut tests = named_tests(exercise, takes_start);
    tests.retain(|it| !matches!(it.name, Test::Examples | Test::AllRows));
    tests
}

fn failed(tests: &[NamedTest], group: Group, fails: impl Fn(&Case) -> bool) -> BTreeSet<Test> {
    let failed = (tests.iter()).filter(|it| it.group == group && it.cases.iter().any(&fails));
    failed.map(|it| it.name).collect()
}

#[test]
fn each_test_has_rows_of_its_own_and_no_constant_passes_it() {
    let varied = variants();
    let all = PUZZLES.map(|(kata, takes_start)| (kata.exercise(), takes_start));
    for (exercise, takes_start) in all.into_iter().chain(varied.map(|it| (it, true))) {
        let mut taken = HashSet::new();
        for test in chosen(&exercise, takes_start) {
            let answers = test.cases.iter().map(|case| exercise.is_solvable(case));
            assert_eq!(
                BTreeSet::from_iter(answers).len(),
                2,
                "{exercise:?} {test:?}"
            );
            for case in HashSet::<Case>::from_iter(test.cases) {
                assert_eq!(case.size() > 6, test.group == Group::LongRows);
                assert!(takes_start || case.start() == 0);
                assert!(taken.insert(case), "{exercise:?} {}", test.name);
            }
        }
    }
}

#[test]
fn the_stock_solution_passes_no_test_of_a_variant() {
    let stock = Kata::Solvable.exercise();
    for exercise in variants() {
        for test in chosen(&exercise, true) {
            let mut cases = test.cases.iter();
            let is_right = |case| exercise.accepts(case, &Answer::Truth(stock.is_solvable(case)));
            assert!(!cases.all(is_right), "{exercise:?} {test:?}");
        }
    }
}

#[test]
fn each_misconception_fails_its_own_test_and_few_others() {
    for (kata, takes_start) in PUZZLES {
        let exercise = kata.exercise();
        let tests = chosen(&exercise, takes_start);
        let short = &Cases::of(&exercise).short;
        let short = Vec::from_iter(short.iter().filter(|it| takes_start || it.start() == 0));
        for misconception in MISCONCEPTIONS {
            for walker in misconception.walkers() {
                let wins = |case: &Case| walker.wins(&exercise, case);
                let fails = |case: &Case| wins(case) != exercise.is_solvable(case);
                if !short.iter().any(|case| fails(case)) {
                    continue;
                }
                // A test has rows with either answer, so it catches whatever hardly ever gives one.
                let is_constant = misconception.name == "overshoot-wins"
                    || !short.iter().any(|case| case.is_natural() && wins(case));
                for group in [Group::ShortRows, Group::LongRows] {
                    let failed = failed(&tests, group, fails);
                    let what = format!("{kata} {takes_start} {group:?} {walker:?}: {failed:?}");
                    assert!(failed.contains(&misconception.test), "{what}");
                    assert!(is_constant || failed.len() <= 3, "{what}");
                }
            }
        }
    }
}

#[test]
fn a_move_just_off_the_row_and_a_cycle_with_no_way_are_each_in_one_test() {
    for (kata, takes_start) in &PUZZLES[..3] {
        let exercise = kata.exercise();
        let tests = chosen(&exercise, *takes_start);
        for (hazards, test) in [
            (Hazards::JUST_OFF_LEFT, Test::Edges),
            (Hazards::JUST_OFF_RIGHT, Test::Edges),
            (Hazards::ROUND_TRIP | Hazards::NO_WAY, Test::Cycles),
        ] {
            for group in [Group::ShortRows, Group::LongRows] {
                let has = |case: &Case| Hazards::of(&exercise, case).contains(hazards);
                assert_eq!(failed(&tests, group, has), [test].into(), "{hazards:?}");
            }
        }
    }
}

/// Marks depend on the rows, so a change to them belongs in the changelog.
#[test]
fn the_rows_are_the_same_on_every_platform() {
    let tests = named_tests(&Kata::Solvable.exercise(), true);
    let mut cycles = tests.iter().filter(|it| it.name == Test::Cycles);
    let [short, long] = [(); 2].map(|()| cycles.next().unwrap().cases.last().unwrap().to_string());
    assert_eq!([short, long], ["(3) 1 1 1 4 0", "(2) 4 4 2 2 2 1 3 0"]);
}
