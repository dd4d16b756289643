//! Whether a solution searches, which sets one with a mistake apart from a constant in the marks.

use rowpuzzle_compare::{Comparison, Patience};
use rowpuzzle_exercise::Case;
use rowpuzzle_record::Calls;
use rowpuzzle_report::Search;

use super::trial::Trial;
use crate::recorder::Watch;
use crate::syntax::{CallGraph, FunctionId};

/// A solvable row and an unsolvable one. No move is by one square, so that a walk along the row
/// does not pass for a search.
const ROWS: [&[i32]; 2] = [&[3, 4, 9, 2, 9, 2, 9, 0], &[4, 9, 3, 9, 2, 9, 3, 0]];
const MOST_STEPS: u32 = 1000;

/// What the calls on those rows showed.
#[derive(Default)]
struct Signs {
    /// How many calls were one move from their caller.
    moves: usize,
    /// Whether one call made two.
    branches: bool,
    /// Whether the recursive function may have run at all.
    is_entered: bool,
}

pub(super) fn search(trial: &Trial<'_>, comparison: &Comparison) -> Search {
    let (graph, entry) = (trial.job.graph, trial.plan.function);
    if comparison.discerns {
        return Search::Seen;
    } else if !graph.reaches_recursion(entry) {
        return Search::Absent;
    } else if !trial.plan.exercise.has_row() {
        return Search::Written;
    }
    // One mistake, such as `<= 0` for `< 0`, can end a whole search at its first call.
    let is_whole = (graph.reach(entry).into_iter()).any(|id| has_both_moves(graph, id));
    let is_seen = signs(trial).map_or(is_whole, |signs| {
        signs.moves > 1 || signs.branches || is_whole && signs.is_entered
    });
    if is_seen {
        Search::Seen
    } else {
        Search::Written
    }
}

/// Whether a function moves by the number on a square, and calls itself in two places.
fn has_both_moves(graph: &CallGraph<'_>, id: FunctionId) -> bool {
    let body = &graph.function(id).body;
    let own = (body.calls.iter()).filter(|call| graph.callees(id, call).contains(&id));
    own.count() > 1 && !body.stepped.is_empty()
}

/// `None` if the solution cannot be recorded.
fn signs(trial: &Trial<'_>) -> Option<Signs> {
    let (job, plan) = (trial.job, trial.plan);
    let recorder = trial.recorder(Watch::Steps(MOST_STEPS))?;
    let cases = ROWS.map(|row| Case::new(0, row.to_vec()));
    // Each row gets a process of its own, in case state leaks.
    let run = |case| Some(recorder.start()?.runs(&[case], Patience::Brief).pop()?.0);
    let runs = cases.iter().map(run).collect::<Option<Vec<_>>>()?;
    let runs = Vec::from_iter(cases.iter().zip(&runs));
    let shape = rowpuzzle_record::Search::of(recorder.code, plan.exercise, &runs);
    let mut signs = Signs::default();
    for (case, run) in runs {
        let calls = Calls::of(&shape, case, run, false)?;
        signs.is_entered |=
            job.graph.may_recurse(plan.function) || calls.all.len() > 1 || !calls.has_squares();
        let mut callers = Vec::new();
        for call in &calls.all {
            let Some(caller) = call.parent else { continue };
            let from = calls.all[caller].square;
            let step = (usize::try_from(from).ok()).and_then(|from| case.row().get(from));
            let is_move =
                step.is_some_and(|&step| step > 0 && i64::from(step) == (call.square - from).abs());
            signs.moves += usize::from(is_move);
            signs.branches |= callers.contains(&caller);
            callers.push(caller);
        }
    }
    Some(signs)
}
