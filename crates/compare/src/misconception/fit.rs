//! Finding the misconceptions that predict a solution's answers.

use rowpuzzle_exercise::{Case, Exercise};

use super::model::Misconception;
use super::rows::{FURTHER, MISCONCEPTIONS};
use super::walker::Walker;

/// With fewer answers than this, a model could fit by chance.
pub(crate) const ENOUGH_ANSWERS: usize = 100;

/// One misconception, or two together, that predict every answer that a solution gave.
pub(crate) struct Fit {
    causes: Vec<&'static Misconception>,
    /// The ways of writing them that fit. Longer rows may still tell these apart.
    walkers: Vec<Walker>,
}

impl Fit {
    /// The simplest fit to `answers`, which say whether the marker can win.
    pub fn to(exercise: &Exercise, answers: &[(&Case, bool)]) -> Option<Self> {
        // Some models give one answer to every real puzzle, but they are not why a student wrote
        // `return false`. Only overshooting, which always wins, is a likely cause of a constant.
        let natural = answers.iter().filter(|(case, _)| case.is_natural());
        let gives = |wanted| natural.clone().any(|&(_, answer)| answer == wanted);
        let is_right = |&(case, answer): &(&Case, bool)| exercise.is_solvable(case) == answer;
        if answers.len() < ENOUGH_ANSWERS || !gives(true) || answers.iter().all(is_right) {
            return None;
        }
        let all = FURTHER.iter().chain(MISCONCEPTIONS);
        let singles = all.clone().map(|one| vec![one]);
        let pairs = all.clone().enumerate().flat_map(|(index, one)| {
            let others = all.clone().skip(FURTHER.len().max(index + 1));
            others.map(move |other| vec![one, other])
        });
        let varied = gives(false);
        let predicts = |walker: &Walker| {
            let mut answers = answers.iter();
            answers.all(|&(case, answer)| walker.wins(exercise, case) == answer)
        };
        singles.chain(pairs.filter(|_| varied)).find_map(|causes| {
            let mut walkers = Walker::in_either_order().to_vec();
            for cause in &causes {
                walkers = cause.added_to(&walkers);
            }
            walkers.retain(predicts);
            (!walkers.is_empty()).then_some(Self { causes, walkers })
        })
    }

    /// The misconception to blame for a wrong answer on `case`, if the fit predicts one.
    pub fn blame(&self, exercise: &Exercise, case: &Case) -> Option<&'static Misconception> {
        let expected = exercise.is_solvable(case);
        let mut walkers = self.walkers.iter();
        walkers.find(|walker| walker.wins(exercise, case) != expected)?;
        let mut causes = self.causes.iter();
        let alone = causes.find(|cause| cause.ways_exposed_by(exercise, case).contains(&true));
        alone.or(self.causes.first()).copied()
    }
}
