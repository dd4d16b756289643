//! A misconception, and the cases that expose it.

use rowpuzzle_exercise::{Case, Exercise, Test};

use super::walker::Walker;

/// A mistaken idea that explains a solution's behaviour.
#[derive(Debug)]
pub struct Misconception {
    /// Its name in reports.
    pub name: &'static str,
    /// What the solution behaves as if it believed, as a sentence.
    pub belief: &'static str,
    /// A nudge towards the mistake that does not give the solution away.
    pub hint: &'static str,
    /// The test that is named for it.
    pub test: Test,
    pub(super) model: Model,
}

#[derive(Debug)]
pub(super) enum Model {
    /// Each function sets one way in which students write it. One that the answers do not give away
    /// has none.
    Walks(&'static [fn(&mut Walker)]),
    /// It prints wrong text. The function tells from the expected text and the printed one.
    Prints(fn(&str, &str) -> bool),
}

impl Misconception {
    /// For each modelled way of writing this misconception, whether it fails a row of up to 64
    /// squares.
    pub fn ways_exposed_by(&self, exercise: &Exercise, case: &Case) -> Vec<bool> {
        let solvable = exercise.is_solvable(case);
        let is_wrong = |way: &Walker| way.wins(exercise, case) != solvable;
        self.walkers().iter().map(is_wrong).collect()
    }

    /// Each modelled way of writing it, if it gives wrong answers.
    pub(crate) fn walkers(&self) -> Vec<Walker> {
        self.added_to(&Walker::in_either_order())
    }

    /// Each of `walkers` with this misconception added, in each modelled way.
    pub(super) fn added_to(&self, walkers: &[Walker]) -> Vec<Walker> {
        let Model::Walks(ways) = self.model else {
            return Vec::new();
        };
        let mut added = Vec::new();
        for way in ways {
            let first = added.len();
            added.extend(walkers);
            added[first..].iter_mut().for_each(way);
        }
        added
    }
}
