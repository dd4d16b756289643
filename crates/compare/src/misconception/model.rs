//! A misconception, and the cases that expose it.

use rowpuzzle_exercise::{Case, Exercise, Test};

use super::walker::Walker;
use crate::hazards::Hazards;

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
    /// It gives wrong answers. Each function sets one way in which students write it.
    Walks(&'static [fn(&mut Walker)]),
    /// It shows in some other way, on the rows whose hazards the function accepts.
    ShowsOn(fn(Hazards) -> bool),
    /// It prints wrong text. The function tells from the expected text and the printed one.
    Prints(fn(&str, &str) -> bool),
}

impl Misconception {
    /// For each modelled way of writing this misconception, whether it fails a row of up to 64
    /// squares. For `state-between-calls`, the row must be asked twice.
    pub fn ways_exposed_by(&self, exercise: &Exercise, case: &Case) -> Vec<bool> {
        if let Model::ShowsOn(shows_on) = self.model {
            return vec![shows_on(Hazards::of(exercise, case))];
        }
        let solvable = exercise.is_solvable(case);
        let ways = self.added_to(&Walker::in_either_order()).into_iter();
        ways.map(|way| way.wins(exercise, case) != solvable)
            .collect()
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
