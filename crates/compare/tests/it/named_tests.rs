//! Which tests a comparison fails a solution on, and what that costs.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use rowpuzzle_compare::{
    Answer, Case, Comparison, Crash, CrashKind, Kata, Outcome, Patience, Scope, Solution, Stopped,
    compare, named_tests,
};
use rowpuzzle_exercise::{Group, Test};

/// Answers by a function of the case and of the cases that its process has had.
struct Model<F> {
    answer: F,
    earlier: HashSet<Case>,
    restarts: usize,
    waits: Vec<Patience>,
    /// It can be asked no more after so many restarts.
    most_restarts: usize,
}

impl<F: Fn(&Case, &HashSet<Case>) -> Outcome> Solution for Model<F> {
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped> {
        let mut outcomes = Vec::new();
        for &case in cases {
            let outcome = (self.answer)(case, &self.earlier);
            self.earlier.insert(case.clone());
            self.waits
                .extend((outcome == Outcome::Timeout).then_some(patience));
            outcomes.push(outcome);
            if outcomes.last().is_some_and(Outcome::is_fatal) {
                self.earlier.clear();
                break;
            }
        }
        (self.restarts <= self.most_restarts)
            .then_some(outcomes)
            .ok_or(Stopped)
    }

    fn restart(&mut self) -> bool {
        self.restarts += 1;
        self.earlier.clear();
        true
    }

    fn clock(&self) -> Duration {
        Duration::ZERO
    }
}

fn model<F: Fn(&Case, &HashSet<Case>) -> Outcome>(answer: F) -> Model<F> {
    Model {
        answer,
        earlier: HashSet::new(),
        restarts: 0,
        waits: Vec::new(),
        most_restarts: usize::MAX,
    }
}

fn run(kata: Kata, solution: &mut dyn Solution) -> Comparison {
    compare(solution, &Scope::new(kata.exercise(), Vec::new()))
}

/// Each as `name`, or as `name short` or `name long` where only one group's is failed.
fn failed(comparison: &Comparison) -> String {
    let tests = &comparison.tests;
    let names = BTreeSet::from_iter(tests.iter().filter(|it| !it.passed).map(|it| it.name));
    let show = |name: Test| match tests.iter().find(|it| it.name == name && it.passed) {
        Some(other) if other.group == Group::LongRows => format!("{name} short"),
        Some(_) => format!("{name} long"),
        None => name.to_string(),
    };
    Vec::from_iter(names.into_iter().map(show)).join(", ")
}

fn right_unless(is_wrong: bool, case: &Case) -> Outcome {
    let wins = Kata::Solvable.exercise().is_solvable(case);
    Outcome::Returned(Answer::Truth(wins != is_wrong).into())
}

/// The rows of one test, in both groups.
fn rows_of(name: Test) -> Vec<Case> {
    let tests = named_tests(&Kata::Solvable.exercise(), true).into_iter();
    let tests = tests.filter(|it| it.name == name);
    tests.flat_map(|it| it.cases).collect()
}

#[test]
fn a_right_solution_passes_every_test_in_one_process() {
    let mut right = model(|case, _| right_unless(false, case));
    let comparison = run(Kata::Solvable, &mut right);
    assert_eq!((comparison.tests.len(), &*failed(&comparison)), (19, ""));
    // The one restart comes after its last call.
    assert_eq!((right.restarts, right.earlier.len()), (1, 0));
}

#[test]
fn a_call_with_no_start_has_no_test_of_it() {
    let scope = Scope {
        any_start: false,
        ..Scope::new(Kata::Solvable.exercise(), Vec::new())
    };
    let mut constant = model(|_, _| Outcome::Returned(Answer::Truth(false).into()));
    let tests = compare(&mut constant, &scope).tests;
    assert_eq!(tests.len(), 17);
    assert!((tests.iter()).all(|it| !it.passed && it.name != Test::AnyStart));
}

#[test]
fn one_wrong_row_loses_the_one_test_that_holds_it() {
    let example = Kata::Solvable.exercise().examples().remove(0);
    for (wrong, lost) in [
        (Case::new(0, vec![0]), "all-rows short"),
        (rows_of(Test::Edges).remove(0), "edges short"),
        (example, "examples"),
    ] {
        let mut solution = model(|case, _| right_unless(*case == wrong, case));
        assert_eq!(failed(&run(Kata::Solvable, &mut solution)), lost);
    }
    let mut solution = model(|case, _| right_unless(case.size() == 25, case));
    assert_eq!(failed(&run(Kata::Solvable, &mut solution)), "all-rows long");
}

#[test]
fn state_between_calls_loses_two_tests_and_hides_no_other_fault() {
    let mut leaks = model(|case, earlier| right_unless(!earlier.is_empty(), case));
    let lost = failed(&run(Kata::Solvable, &mut leaks));
    assert_eq!(lost, "repeated-calls, all-rows");

    // The leak puts this fault right again.
    let edges = rows_of(Test::Edges);
    let mut both =
        model(|case, earlier| right_unless(earlier.is_empty() == edges.contains(case), case));
    let comparison = run(Kata::Solvable, &mut both);
    assert_eq!(failed(&comparison), "edges, repeated-calls, all-rows");
    assert!((comparison.findings.iter()).any(|it| edges.contains(&it.witness.case)));
}

#[test]
fn a_hang_or_a_death_costs_its_own_test_and_is_waited_for_once() {
    let cycles = rows_of(Test::Cycles);
    let death = Crash {
        fatal: true,
        ..Crash::new(CrashKind::Exit, "exit")
    };
    for end in [Outcome::Timeout, Outcome::Crash(Box::new(death))] {
        let mut solution = model(|case, _| match cycles.contains(case) {
            true => end.clone(),
            false => right_unless(false, case),
        });
        let comparison = run(Kata::Solvable, &mut solution);
        assert_eq!(failed(&comparison), "cycles");
        if end == Outcome::Timeout {
            let waits = &solution.waits;
            let confirmed = waits.iter().position(|&it| it == Patience::Full).unwrap();
            assert_eq!(waits[confirmed + 1..], [Patience::Least; 2]);
        }
    }
}

#[test]
fn coverage_counts_only_the_rows_that_were_run() {
    let mut solution = model(|case, _| match case.row().starts_with(&[1, 1]) {
        true => Outcome::Timeout,
        false => right_unless(false, case),
    });
    let comparison = run(Kata::Solvable, &mut solution);
    let groups = comparison.coverage.iter();
    let counted: u32 = groups.map(|it| it.solvable.of + it.unsolvable.of).sum();
    assert!(comparison.cases < 50_000 && counted as usize <= comparison.cases);
}

#[test]
fn rows_that_a_slow_solution_does_not_reach_cost_it_nothing() {
    let mut slow = model(|case, _| match case.size() > 12 {
        true => Outcome::Timeout,
        false => right_unless(false, case),
    });
    let comparison = run(Kata::Solvable, &mut slow);
    assert_eq!((comparison.tests.len(), &*failed(&comparison)), (19, ""));
}

#[test]
fn a_slow_solution_with_a_fault_loses_nothing_more_for_being_slow() {
    let mut solution = model(|case, _| {
        let right = rowpuzzle::squares(case.size() as i64).unwrap().to_string();
        match case.size() {
            ..30 => Outcome::Returned(Answer::Text(right + "\n").into()),
            _ => Outcome::Timeout,
        }
    });
    let lost = failed(&run(Kata::Squares, &mut solution));
    assert_eq!(lost, "examples, ending, repeated-calls");
    assert_eq!(solution.waits, [Patience::Brief, Patience::Least]);
}

#[test]
fn tests_that_could_not_all_be_run_have_no_results() {
    let mut solution = model(|case, _| right_unless(true, case));
    solution.most_restarts = 8;
    let comparison = run(Kata::Solvable, &mut solution);
    assert!(comparison.tests.is_empty() && !comparison.faults.is_empty());
}

#[test]
fn each_test_of_squares_looks_at_one_side_of_the_text() {
    type Change = fn(String) -> String;
    let changes: [(Change, &str); 6] = [
        (|text| text + "\n", "ending"),
        (|text| text + ", ", "ending"),
        (|text| text.replace(' ', ""), "separators"),
        (|text| Vec::from_iter(text.rsplit(", ")).join(", "), "order"),
        (|text| text.replace('9', "8"), "numbers, order"),
        (|_| "1".to_owned(), "numbers, order, separators, ending"),
    ];
    for (change, lost) in changes {
        let mut solution = model(|case, _| {
            let right = rowpuzzle::squares(case.size() as i64).unwrap().to_string();
            Outcome::Returned(Answer::Text(change(right)).into())
        });
        let comparison = run(Kata::Squares, &mut solution);
        assert_eq!(
            failed(&comparison),
            format!("examples, {lost}, repeated-calls")
        );
    }
}
