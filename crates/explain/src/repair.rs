//! Finding the faulty line by trial: it is one where a small edit makes the solution right.
//!
//! This asks nothing of a solution's shape, and finds a slip far from where it shows.

use std::collections::BTreeSet;
use std::fs;

use rowpuzzle_compare::{
    Finding as Found, MUST_FINISH_UP_TO, Patience, Solution as _, short_cases,
};
use rowpuzzle_exercise::Case;
use rowpuzzle_run::Worker;

use crate::hooks::{choosing, edits};
use crate::record::Place;
use crate::subject::Subject;

/// An edit must be right on about so many of the short rows, as well as on those that failed.
const ROWS: usize = 1500;
/// A call is stopped once it has passed so many places that have an edit.
const MOST_STEPS: u32 = 50_000;

/// The lines where one edit mends all that was found.
#[derive(Default)]
pub(crate) struct Repairs(BTreeSet<Place>);

impl Repairs {
    /// The short rows could not refute an edit for a fault that only longer ones show.
    pub fn of(subject: Subject<'_>, found: &[Found]) -> Self {
        let short = short_cases(&subject.scope.exercise);
        let failed = found.iter().filter(|it| subject.scope.forbids(it.fault));
        let failed = failed.map(|it| &it.witness.case);
        let mut cases = Vec::from_iter(failed.filter(|it| Self::speak_for(it)));
        let longest = short.last().map_or(0, Case::size);
        if cases.iter().all(|it| it.size() > longest) {
            return Self::default();
        }
        let admitted = Vec::from_iter(short.iter().filter(|it| subject.scope.admits(it)));
        cases.extend(admitted.iter().step_by(admitted.len() / ROWS + 1));
        Self(mending_lines(subject, &cases).unwrap_or_default())
    }

    /// Whether they say anything of a failure on this case.
    pub fn speak_for(case: &Case) -> bool {
        case.size() <= MUST_FINISH_UP_TO
    }

    /// The line to give, where `seen` is the one at which the run goes wrong.
    pub fn line(&self, seen: Option<Place>) -> Option<Place> {
        match self.0.len() {
            0 => seen,
            1 => self.0.first().copied(),
            _ => seen.filter(|it| self.0.contains(it)),
        }
    }

    /// What to say where the mistake is not at that line.
    pub fn remark(&self, seen: Option<Place>) -> Option<String> {
        let lines = Vec::from_iter(self.0.iter().map(|it| it.line.to_string())).join(" or ");
        (!self.0.is_empty() && !seen.is_some_and(|it| self.0.contains(&it)))
            .then(|| format!("A small change to line {lines} puts it right."))
    }
}

fn mending_lines(subject: Subject<'_>, cases: &[&Case]) -> Option<BTreeSet<Place>> {
    let solution = choosing(subject.solution);
    let (edits, hooks) = edits(&solution)?;
    let copy = subject.copy(&solution, &hooks)?;
    let mut worker = copy.worker(MOST_STEPS);
    let mut mends = |edit: usize| {
        fs::write(&copy.file, edit.to_string()).ok()?;
        is_right_on(subject, &mut worker, cases)
    };
    // With no edit chosen, the copy must fail as the solution did.
    if mends(edits.len())? {
        return None;
    }
    let mut lines = BTreeSet::new();
    for is_correction in [true, false] {
        for (number, edit) in edits.iter().enumerate() {
            let is_open = edit.is_correction == is_correction && !lines.contains(&edit.place);
            if is_open && mends(number)? {
                lines.insert(edit.place);
            }
        }
        if !lines.is_empty() {
            break;
        }
    }
    Some(lines)
}

/// Most edits fail at once, so the batches start small.
fn is_right_on(subject: Subject<'_>, worker: &mut Worker<'_>, cases: &[&Case]) -> Option<bool> {
    let mut done = 0;
    while done < cases.len() {
        let batch = &cases[done..cases.len().min(4 * done + 1)];
        let outcomes = worker.ask(batch, Patience::Brief).ok()?;
        done += outcomes.len();
        if (batch.iter().zip(&outcomes)).any(|(case, outcome)| !subject.passes(case, outcome)) {
            return Some(false);
        }
    }
    Some(true)
}
