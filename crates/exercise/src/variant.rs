//! How a teacher varies a built-in exercise.

use serde::{Deserialize, Serialize};

use crate::{AnswerType, Edges, Exercise, Goal, Kata};

/// The keys under `[variant]` in a settings file. What is left out is as the kata has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Variant {
    /// Which squares win.
    pub goal: Option<Goal>,
    /// What happens at the ends of the row.
    pub edges: Option<Edges>,
    /// What the function answers.
    pub answer: Option<AnswerType>,
    /// Whether a square other than the last may hold 0.
    pub inner_zeros: Option<bool>,
}

impl Variant {
    /// Whether it sets nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The exercise that it makes of `kata`. One with no row stays as it is.
    pub fn of(&self, kata: Kata) -> Exercise {
        let mut exercise = kata.exercise();
        if exercise.has_row() {
            exercise.goal = self.goal.unwrap_or(exercise.goal);
            exercise.edges = self.edges.unwrap_or(exercise.edges);
            exercise.answer = self.answer.unwrap_or(exercise.answer);
            exercise.inner_zeros = self.inner_zeros.unwrap_or(exercise.inner_zeros);
            exercise.inner_zeros |= exercise.goal.zero_wins();
        }
        exercise
    }

    /// Checks that it can vary `kata`.
    ///
    /// # Errors
    /// What is wrong, and what to do about it.
    pub fn validate(&self, kata: Kata) -> Result<(), String> {
        let exercise = self.of(kata);
        if !exercise.has_row() && !self.is_empty() {
            Err(format!(
                "[variant] is for the row puzzles, and {kata} has no row; remove it"
            ))
        } else if self.inner_zeros == Some(false) && exercise.inner_zeros {
            Err("variant.inner-zeros is false, but where any zero wins a 0 may stand anywhere; remove that line".to_owned())
        } else {
            Ok(())
        }
    }
}

impl Exercise {
    /// The same rows under every goal, edge rule and type of answer. The stock puzzle is first, and
    /// other true-or-false ones come after those whose answers say more.
    pub fn relatives(self) -> Vec<Self> {
        use AnswerType::{CountPaths, FewestMoves, Path, Solvable};
        let mut all = Vec::new();
        for answer in [FewestMoves, Path, CountPaths, Solvable] {
            for edges in Edges::ALL {
                for goal in Goal::ALL {
                    let mut other = self;
                    (other.goal, other.edges, other.answer) = (goal, edges, answer);
                    all.push(other);
                }
            }
        }
        all.sort_by_key(|other| !other.is_stock());
        all
    }

    /// The keys and values under `[variant]` that make this exercise of its kata, a line each.
    pub fn settings(&self) -> Vec<String> {
        let own = self.kata.exercise();
        let zeros = own.inner_zeros != self.inner_zeros && !self.goal.zero_wins();
        let lines = [
            (own.goal != self.goal).then(|| format!("goal = {:?}", self.goal.name())),
            (own.edges != self.edges).then(|| format!("edges = {:?}", self.edges.name())),
            (own.answer != self.answer).then(|| format!("answer = {:?}", self.answer.name())),
            zeros.then(|| format!("inner-zeros = {}", self.inner_zeros)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// How it differs from `other`, as clauses such as "any 0 wins".
    pub fn differences(&self, other: &Self) -> Vec<&'static str> {
        let clauses = [
            (self.goal != other.goal).then_some(self.goal.clause()),
            (self.edges != other.edges).then_some(self.edges.clause()),
            (self.answer != other.answer).then_some(self.answer.clause()),
        ];
        clauses.into_iter().flatten().collect()
    }
}
