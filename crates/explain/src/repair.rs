//! Finding the faulty line by trial: it is one where a small edit makes the solution right.
//!
//! This asks nothing of a solution's shape, and finds a slip far from where it shows.

use std::collections::BTreeSet;

use rowpuzzle_compare::{
    Finding as Found, MUST_FINISH_UP_TO, Patience, Solution as _, named_tests, short_cases,
};
use rowpuzzle_exercise::Case;
use rowpuzzle_run::Worker;

use crate::hooks::{Edit, Rank, unlogged};
use crate::record::Place;
use crate::watch::Subject;

/// An edit must be right on about so many of the short rows, as well as on those that failed.
const ROWS: usize = 1000;

/// The lines where one edit mends all that was found.
#[derive(Default)]
pub(crate) struct Repairs(Vec<[Place; 2]>);

impl Repairs {
    /// The short rows could not refute an edit for a fault that only longer ones show.
    pub fn of(
        subject: Subject<'_>,
        worker: &mut Worker<'_>,
        edits: &[Edit],
        found: &[Found],
    ) -> Option<Self> {
        let (scope, short) = (subject.scope, short_cases(&subject.scope.exercise));
        let failed = found
            .iter()
            .filter(|it| scope.forbids(it.fault))
            .map(|it| &it.witness.case);
        let failed = Vec::from_iter(failed.filter(|it| Self::speak_for(it)));
        let longest = short.last()?.size();
        failed.iter().find(|it| it.size() <= longest)?;
        // The tests' rows and the longest way refute the most.
        let tests = named_tests(&scope.exercise, scope.any_start).into_iter();
        let ones = Case::new(0, [vec![1; MUST_FINISH_UP_TO - 1], vec![0]].concat());
        let chosen = Vec::from_iter(
            tests
                .flat_map(|it| it.cases)
                .chain(scope.exercise.has_row().then_some(ones)),
        );
        let chosen = chosen
            .iter()
            .filter(|it| Self::speak_for(it) && scope.admits(it));
        let admitted = Vec::from_iter(short.iter().filter(|it| scope.admits(it)));
        let mut cases = Vec::from_iter(failed.into_iter().chain(chosen));
        cases.extend(admitted.iter().step_by(admitted.len() / ROWS + 1));

        let mut right = |edits| right_ones(subject, worker, edits, &cases);
        // With no edit chosen, the copy must fail as the solution did.
        right(vec![edits.len()]).filter(Vec::is_empty)?;
        for rank in [Rank::Correction, Rank::Addition] {
            let mending = right(
                (0..edits.len())
                    .filter(|&it| edits[it].rank == rank)
                    .collect(),
            )?;
            if !mending.is_empty() {
                return Some(Self(
                    mending.into_iter().map(|it| edits[it].places).collect(),
                ));
            }
        }
        None
    }

    /// Whether they say anything of a failure on this case.
    pub fn speak_for(case: &Case) -> bool {
        case.size() <= MUST_FINISH_UP_TO
    }

    /// The line to give, where `seen` is the one at which the run goes wrong, and what to say if the
    /// mistake is not at that line.
    pub fn line(&self, seen: Option<Place>) -> (Option<Place>, Option<String>) {
        let lines = BTreeSet::from_iter(self.0.iter().map(|it| it[0]));
        if lines.is_empty() || self.0.as_flattened().iter().any(|&it| Some(it) == seen) {
            return (seen, None);
        }
        let numbers = Vec::from_iter(lines.iter().map(|it| it.line.to_string())).join(" or ");
        let remark = format!("A small change to line {numbers} puts it right.");
        (
            lines.first().copied().filter(|_| lines.len() == 1),
            Some(remark),
        )
    }
}

/// Those of the edits that are right on every case. Most fail at once, so the rounds start small.
fn right_ones(
    subject: Subject<'_>,
    worker: &mut Worker<'_>,
    mut edits: Vec<usize>,
    cases: &[&Case],
) -> Option<Vec<usize>> {
    let mut done = 0;
    while done < cases.len() {
        let round = &cases[done..cases.len().min(3 * done + 1)];
        done += round.len();
        let trials = |&edit: &usize| {
            round
                .iter()
                .map(move |&it| (edit, it, unlogged(it, Some(edit))))
        };
        let mut waiting = Vec::from_iter(edits.iter().flat_map(trials));
        while !waiting.is_empty() {
            let batch = Vec::from_iter(waiting.iter().take(ROWS).map(|it| &it.2));
            let outcomes = worker.ask(&batch, Patience::Brief).ok()?;
            for ((edit, case, _), outcome) in waiting.drain(..outcomes.len()).zip(outcomes) {
                if !subject.passes(case, &outcome) {
                    edits.retain(|&it| it != edit);
                }
            }
            waiting.retain(|it| edits.binary_search(&it.0).is_ok());
        }
    }
    Some(edits)
}
