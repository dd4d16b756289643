//! The named tests of an exercise: the one list behind marks, reports and generated test files.

mod choose;
mod traps;

use rowpuzzle_exercise::{Case, Exercise, Group, Test};

use choose::Pool;

/// A test, and the cases that it asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedTest {
    /// Its name. [`Test::accepts`] says whether an answer passes.
    pub name: Test,
    /// `examples`, `short-rows` or `long-rows`.
    pub group: Group,
    /// What a solution does that passes it.
    pub description: &'static str,
    /// Each is asked from fresh state, but those of `repeated-calls` in order in one process.
    /// `all-rows` lists none: it stands for the rest of a comparison.
    pub cases: Vec<Case>,
}

/// The tests of an exercise, for a call that does or does not take a start. They are the same on
/// every run and every platform.
pub fn named_tests(exercise: &Exercise, takes_start: bool) -> Vec<NamedTest> {
    let takes_start = takes_start && exercise.any_start();
    let pool = |group| Pool::new(exercise, group, takes_start);
    let (mut short, mut long) = (pool(Group::ShortRows), pool(Group::LongRows));
    let test = |(name, group): (Test, Group)| NamedTest {
        name,
        group,
        description: name.description(),
        cases: match (name, group) {
            (Test::Examples, _) => exercise.examples(),
            (Test::AllRows, _) => Vec::new(),
            (_, Group::ShortRows) => short.choose(name),
            _ => long.choose(name),
        },
    };
    exercise.tests(takes_start).into_iter().map(test).collect()
}
