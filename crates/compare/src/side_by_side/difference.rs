//! Where two solutions differ, from what each answered while it was judged.

use std::collections::{HashMap, HashSet};

use rowpuzzle_exercise::{Answer, Case, Exercise};

use crate::{Comparison, MUST_FINISH_UP_TO, Scope};

/// What one solution answered. A call that crashed or never returned has no answer.
#[derive(Clone, Debug)]
pub struct Answers {
    exercise: Exercise,
    any_start: bool,
    /// The cases that it got right, unless it never went wrong.
    right: HashSet<Case>,
    /// The first answer to each of the others, in the sweep or in shrinking.
    wrong: HashMap<Case, Option<Answer>>,
}

/// A case on which two solutions answer differently.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The input.
    pub case: Case,
    /// A right answer.
    pub expected: Answer,
    /// This solution's answer.
    pub got: Option<Answer>,
    /// The first solution's answer.
    pub first: Option<Answer>,
}

impl Answers {
    /// From a comparison's calls and findings.
    pub fn new(scope: &Scope, comparison: &Comparison) -> Self {
        let mut answers = Self {
            exercise: scope.exercise,
            any_start: scope.any_start,
            right: HashSet::new(),
            wrong: HashMap::new(),
        };
        let findings = comparison.findings.iter();
        let spoiled = Vec::from_iter(findings.filter(|it| it.fault.spoils_answer()));
        if spoiled.is_empty() {
            return answers;
        }
        for finding in spoiled {
            answers.note(&finding.witness.case, finding.witness.outcome.answer());
        }
        for (case, answer) in &comparison.asked {
            // Being too slow for a long row is no answer to it, and no fault.
            if answer.is_some() || case.size() <= MUST_FINISH_UP_TO {
                answers.note(case, answer.as_ref());
            }
        }
        answers
    }

    fn note(&mut self, case: &Case, answer: Option<&Answer>) {
        if answer.is_some_and(|it| self.exercise.accepts(case, it)) {
            self.right.insert(case.clone());
        } else {
            self.wrong.entry(case.clone()).or_insert(answer.cloned());
        }
    }

    /// The shortest case that both solutions take and answer differently. Two right answers, such
    /// as two ways to the goal, do not differ.
    pub fn difference(&self, first: &Self) -> Option<Difference> {
        let question = |it: &Self| (it.exercise.goal, it.exercise.edges, it.exercise.answer);
        if question(self) != question(first) {
            return None;
        }
        let cases = self.wrong.keys().chain(first.wrong.keys());
        let differences = cases.filter_map(|case| {
            let (got, first) = (self.answer(case)?, first.answer(case)?);
            (got != first).then_some((case, got, first))
        });
        let (case, got, first) =
            differences.min_by_key(|&(case, ..)| (case.size(), case.start(), case.row()))?;
        Some(Difference {
            case: case.clone(),
            expected: self.exercise.expected(case),
            got,
            first,
        })
    }

    fn takes(&self, case: &Case) -> bool {
        let inner_zero = case.row().iter().rev().skip(1).any(|&square| square == 0);
        (self.any_start || case.start() == 0) && (self.exercise.inner_zeros || !inner_zero)
    }

    /// `None` where it is not known. One that was never wrong is taken to be right on any case.
    fn answer(&self, case: &Case) -> Option<Option<Answer>> {
        if let Some(wrong) = self.wrong.get(case) {
            return Some(wrong.clone());
        }
        let is_right = self.right.contains(case) || self.wrong.is_empty() && self.takes(case);
        is_right.then(|| Some(self.exercise.expected(case)))
    }
}
