//! The named tests of an exercise: the one list behind marks, reports and generated test files.

mod choose;
#[cfg(test)]
mod tests;
mod traps;
mod trial;

use std::collections::HashMap;

use rowpuzzle_exercise::{Case, Exercise, Group, Test};

use crate::cases::Cases;
use choose::Pool;
pub(crate) use trial::Trial;

/// The cases of the tests on larger n: odd and even, with squares of three and of four digits.
const LARGER_N: [usize; 4] = [11, 24, 37, 60];

/// A test, and the cases that it asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedTest {
    /// Its name. [`Test::accepts`] says whether an answer passes.
    pub name: Test,
    /// `examples`, `short-rows` or `long-rows`.
    pub group: Group,
    /// Each is asked from fresh state, but those of `repeated-calls` in order in one process.
    /// `all-rows` lists none: it stands for the rest of a comparison.
    pub cases: Vec<Case>,
}

/// The tests of an exercise, for a call that does or does not take a start. They are the same on
/// every run and every platform.
pub fn named_tests(exercise: &Exercise, takes_start: bool) -> Vec<NamedTest> {
    let takes_start = takes_start && exercise.any_start();
    let made = &Cases::of(exercise).tests[usize::from(takes_start)];
    made.get_or_init(|| make(exercise, takes_start)).clone()
}

fn make(exercise: &Exercise, takes_start: bool) -> Vec<NamedTest> {
    let all = Cases::of(exercise);
    let mut pools = HashMap::new();
    let test = |(name, group): (Test, Group)| {
        let mut cases = match (name, group) {
            (Test::Examples, _) => all.examples.clone(),
            (Test::AllRows, _) => Vec::new(),
            _ if exercise.has_row() => {
                let new = || Pool::new(exercise, group, takes_start);
                pools.entry(group).or_insert_with(new).choose(name)
            }
            (_, Group::ShortRows) => all.short.clone(),
            _ => LARGER_N.map(|n| Case::Number { n }).into(),
        };
        if name == Test::RepeatedCalls {
            cases.extend_from_within(..);
        }
        NamedTest { name, group, cases }
    };
    exercise.tests(takes_start).into_iter().map(test).collect()
}
