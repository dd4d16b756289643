//! Seeing whether a solution's calls nest deeper as the way to the goal gets longer.

use rowpuzzle_compare::COSTLY_CALLS;
use rowpuzzle_compare::side_by_side::Count;
use rowpuzzle_exercise::Case;

use super::measure::hard_counts;
use super::trial::Trial;
use crate::recorder::Recording;
use crate::syntax::{Body, CallGraph, FunctionId};

/// The shortest row; a long one with a way of one move; then long ways: straight on, in longer
/// steps, and to and fro.
const ROWS: [&[i32]; 5] = [
    &[1, 0],
    &[9, 10, 10, 10, 10, 10, 10, 10, 10, 0],
    &[1, 1, 1, 1, 1, 1, 1, 1, 1, 0],
    &[2, 2, 2, 2, 2, 2, 2, 2, 0],
    &[8, 6, 4, 2, 5, 1, 3, 5, 7, 0],
];
const NUMBERS: [usize; 3] = [1, 1, 9];

/// What the calls on those rows showed.
#[derive(Clone, Copy)]
pub(super) struct Nesting {
    pub grows: bool,
    /// Whether the answers were right, so that the calls were those that the student meant.
    is_right: bool,
    /// The calls on the hard rows, which come cheaply from the same process.
    pub hard_counts: [Option<Count>; 3],
}

impl Nesting {
    /// `None` where the record cannot tell.
    pub fn of(trial: &Trial<'_>, recording: &mut Recording<'_>) -> Option<Self> {
        let (job, plan) = (trial.job, trial.plan);
        let cases = match plan.exercise.has_row() {
            true => Vec::from(ROWS.map(|row| Case::new(0, row.to_vec()))),
            false => Vec::from(NUMBERS.map(|n| Case::Number { n })),
        };

        let counts = recording.counts(&Vec::from_iter(&cases));
        let depths = Vec::from_iter(counts.iter().map(|(count, _)| count.depth));
        let [shortest, short_way, ref long_ways @ ..] = depths[..] else {
            return None;
        };
        let deepest = *long_ways.iter().max()?;
        let grows = deepest > short_way
            || deepest > shortest && !steps_only_in_a_loop(job.graph, plan.function);
        let is_right = cases.iter().zip(&counts).all(|(case, (_, outcome))| {
            (outcome.answer()).is_some_and(|answer| plan.exercise.accepts(case, answer))
        });
        let is_whole = trial.program.hooks.as_ref()?.is_whole && !depths.contains(&0);
        let is_all = counts.len() == cases.len() && counts.iter().all(|(it, _)| it.finished);
        (grows || is_whole && is_all).then(|| Self {
            grows,
            is_right,
            hard_counts: match is_right && plan.exercise.has_row() {
                true => hard_counts(recording, COSTLY_CALLS),
                false => [None; 3],
            },
        })
    }

    /// Whether the solution recursed, as far as the rule goes. A recursion that a mistake cuts short
    /// has that mistake to answer for, and not this rule too.
    pub fn for_the_rule(self, trial: &Trial<'_>, is_wrong: bool) -> Option<bool> {
        let mut bodies = trial.job.graph.reached_bodies(trial.plan.function);
        let loops = bodies.any(|body| !body.loops.is_empty());
        (self.grows || self.is_right && (loops || !is_wrong)).then_some(self.grows)
    }
}

/// Calls that nest with the row's length alone may search it square by square, or only clear it.
fn steps_only_in_a_loop(graph: &CallGraph<'_>, entry: FunctionId) -> bool {
    let steps = |id| (graph.reached_bodies(id)).any(|body: &Body| !body.stepped.is_empty());
    let (recursive, others): (Vec<_>, Vec<_>) =
        (graph.reach(entry).into_iter()).partition(|&id| graph.may_recurse(id));
    let loops = |id| !graph.function(id).body.loops.is_empty();
    !recursive.is_empty()
        && !recursive.into_iter().any(steps)
        && others.into_iter().any(|id| loops(id) && steps(id))
}
