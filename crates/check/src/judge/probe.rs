//! Quick looks at a worker: how well a plan does, and how the student's program makes its calls.

use std::collections::BTreeSet;

use rowpuzzle_compare::{CrashKind, Outcome, Patience, Solution};
use rowpuzzle_exercise::{Answer, AnswerType, Case};

use super::trial::Trial;
use crate::plan::SeenCall;

/// A probe ends after this many calls that cost a process or a wait.
const MOST_DEATHS: usize = 4;
/// How many of a program's calls are looked at.
const MOST_SEEN: usize = 6;

/// How a plan did on a few small cases.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Probe {
    pub right: usize,
    pub is_perfect: bool,
    /// Whether it found a way that takes moves, and did not answer alike whatever the case. Wrong
    /// arguments seldom do both.
    pub works: bool,
    /// Whether the solution threw an error that has nothing to do with the row's size.
    pub throws: bool,
    /// Whether its answers differ, and are all texts or tuples: Python takes any of those for true.
    pub has_own_answers: bool,
}

pub(super) fn probe(trial: &Trial<'_>) -> Probe {
    let (cases, exercise) = (trial.scope().probes(), trial.plan.exercise);
    let (mut worker, mut outcomes) = (trial.worker(), Vec::new());
    let is_costly = |outcome: &&Outcome| {
        outcome.is_fatal()
            || matches!(outcome, Outcome::Crash(crash) if crash.kind == CrashKind::StackOverflow)
    };
    while outcomes.len() < cases.len()
        && outcomes.iter().filter(is_costly).count() < MOST_DEATHS
        && let Ok(more) = worker.ask(&cases[outcomes.len()..], Patience::Brief)
    {
        outcomes.extend(more);
    }
    let answers = cases
        .iter()
        .zip(&outcomes)
        .filter_map(|(&case, outcome)| Some((case, outcome.answer()?)));
    let right = Vec::from_iter(
        answers
            .filter(|(case, answer)| exercise.accepts(case, answer))
            .map(|(case, _)| case),
    );
    let takes_moves = |case: &&Case| {
        exercise.is_solvable(case) && !exercise.board(case.row()).is_goal(case.start())
    };
    let works = match outcomes.first().map(Outcome::answer) {
        Some(Some(Answer::Text(text))) => !text.is_empty(),
        Some(first) => {
            right.iter().any(takes_moves)
                && outcomes.iter().any(|outcome| outcome.answer() != first)
        }
        None => false,
    };
    let shown = |outcome: &Outcome| match outcome {
        Outcome::Returned(it) => it
            .wrong_type
            .clone()
            .filter(|it| it.starts_with(['(', '\''])),
        _ => None,
    };
    let own_answers = Option::<BTreeSet<_>>::from_iter(outcomes.iter().map(shown));
    Probe {
        has_own_answers: exercise.answer == AnswerType::Solvable
            && own_answers.is_some_and(|all| all.len() > 1),
        right: right.len(),
        is_perfect: right.len() == cases.len(),
        works,
        throws: outcomes.iter().any(
            |outcome| matches!(outcome, Outcome::Crash(crash) if crash.kind == CrashKind::Other),
        ),
    }
}

/// The first calls that the program makes, and whether it then ran to its end.
pub(super) fn watch(trial: &Trial<'_>) -> (Vec<SeenCall>, bool) {
    let (mut worker, mut seen) = (trial.worker(), Vec::new());
    while seen.len() < MOST_SEEN {
        let outcomes = worker.ask(&[&Case::new(seen.len(), vec![0])], Patience::Full);
        let Some(Answer::List(numbers)) = outcomes.iter().flatten().find_map(Outcome::answer)
        else {
            break;
        };
        match SeenCall::decode(numbers) {
            Some(call) => seen.push(call),
            None => return (seen, true),
        }
    }
    (seen, false)
}
