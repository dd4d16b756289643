//! Where two solutions differ, from what each answered while it was judged.

use std::collections::{HashMap, HashSet};

use rowpuzzle_exercise::{Answer, Case, Exercise};

use crate::{Comparison, MUST_FINISH_UP_TO, Scope};

/// What one solution answered. A call that crashed or never returned has no answer.
#[derive(Clone, Debug)]
pub struct Answers {
    exercise: Exercise,
    any_start: bool,
    /// Every call of the sweep, and the witnesses that shrinking found. Empty if all were right.
    calls: Vec<(Case, Option<Answer>)>,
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
        let Comparison {
            asked, findings, ..
        } = comparison;
        let wrong = findings.iter().filter(|it| it.fault.spoils_answer());
        let witnesses = wrong.map(|it| {
            (
                it.witness.case.clone(),
                it.witness.outcome.answer().cloned(),
            )
        });
        let mut calls = Vec::from_iter(witnesses);
        if !calls.is_empty() {
            // Being too slow for a long row is no answer to it, and no fault.
            let told = asked
                .iter()
                .filter(|(case, answer)| answer.is_some() || case.size() <= MUST_FINISH_UP_TO);
            calls.extend(told.map(|(case, answer)| ((*case).clone(), answer.clone())));
        }
        Self {
            exercise: scope.exercise,
            any_start: scope.any_start,
            calls,
        }
    }

    /// The shortest case that both solutions take and answer differently. Two right answers, such
    /// as two ways to the goal, do not differ.
    pub fn difference(&self, first: &Self) -> Option<Difference> {
        let question = |it: &Self| (it.exercise.goal, it.exercise.edges, it.exercise.answer);
        if question(self) != question(first) {
            return None;
        }
        let (ours, theirs) = (Sorted::new(self), Sorted::new(first));
        let cases = ours.wrong.keys().chain(theirs.wrong.keys());
        let differences = cases.filter_map(|&case| {
            let (got, first) = (ours.answer(case)?, theirs.answer(case)?);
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
}

/// A solution's calls, by whether they were right.
struct Sorted<'a> {
    answers: &'a Answers,
    right: HashSet<&'a Case>,
    wrong: HashMap<&'a Case, &'a Option<Answer>>,
}

impl<'a> Sorted<'a> {
    fn new(answers: &'a Answers) -> Self {
        let (mut right, mut wrong) = (HashSet::new(), HashMap::new());
        for (case, answer) in &answers.calls {
            if answer
                .as_ref()
                .is_some_and(|it| answers.exercise.accepts(case, it))
            {
                right.insert(case);
            } else {
                wrong.entry(case).or_insert(answer);
            }
        }
        Self {
            answers,
            right,
            wrong,
        }
    }

    /// `None` where it is not known. One that was never wrong is taken to be right on any case.
    fn answer(&self, case: &Case) -> Option<Option<Answer>> {
        if let Some(&wrong) = self.wrong.get(case) {
            return Some(wrong.clone());
        }
        let is_right =
            self.right.contains(case) || self.wrong.is_empty() && self.answers.takes(case);
        is_right.then(|| Some(self.answers.exercise.expected(case)))
    }
}
