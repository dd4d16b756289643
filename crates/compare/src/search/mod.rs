//! The comparison: sweep the cases in order of size, then turn what was seen into findings.

mod diagnose;
mod replay;
mod shrink;
mod sweep;
mod variant;

use rowpuzzle_exercise::{Answer, Case, Coverage};

use crate::{Ending, Finding, Patience, Scope, Solution};
use diagnose::Diagnosis;
use sweep::Sweep;

/// The result of [`compare`].
#[derive(Clone, Debug)]
pub struct Comparison {
    /// How many rows the sweep ran, or how many values of n.
    pub cases: usize,
    /// The distinct findings, shortest witness first.
    pub findings: Vec<Finding>,
    /// Each group of rows that was reached.
    pub coverage: Vec<Coverage>,
    /// Why the sweep ended.
    pub ending: Ending,
    /// Every call of the sweep in order, with its answer if it gave one.
    pub asked: Vec<(&'static Case, Option<Answer>)>,
}

/// Holds a solution against an exercise.
pub fn compare(solution: &mut dyn Solution, scope: &Scope) -> Comparison {
    // Waiting in full for every hang would be slow, so the first sweep only collects suspects.
    // If a hang or a death does not come again, the rows skipped on its account need a second sweep.
    let (comparison, unrepeated) = attempt(solution, scope, Patience::Brief);
    if unrepeated && solution.restart() {
        return attempt(solution, scope, Patience::Full).0;
    }
    comparison
}

fn attempt(solution: &mut dyn Solution, scope: &Scope, patience: Patience) -> (Comparison, bool) {
    let record = Sweep::run(solution, scope, patience);
    let diagnosis = Diagnosis::of(solution, scope, &record);
    let doubtful = diagnosis.stopped || diagnosis.unrepeated;
    let sizes = record.asked.iter().map(|(case, _)| case.size());
    let comparison = Comparison {
        cases: match scope.exercise.has_row() {
            true => sizes.count(),
            false => sizes.max().unwrap_or(0),
        },
        findings: diagnosis.findings,
        coverage: record.coverage(),
        ending: if doubtful {
            Ending::Stopped
        } else {
            record.ending
        },
        asked: record.asked,
    };
    (comparison, diagnosis.unrepeated)
}
