//! What the count of a solution's calls shows: whether it recurses, and how its work grows.

use rowpuzzle_compare::side_by_side::{Count, Growth, hard_rows};
use rowpuzzle_compare::{COSTLY_CALLS, Patience, Scope};
use rowpuzzle_exercise::{Case, TestResult};
use rowpuzzle_program::{Body, CallGraph, FunctionId};
use rowpuzzle_run::{Build, Worker};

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

/// Whether its calls nest deeper as the way to the goal gets longer, if the counts can tell. A
/// recursion that a mistake cuts short has that mistake to answer for, and not this rule too,
/// unless no call ever nests and no test passes, as with a constant above calls that never run.
pub(crate) fn recurses(
    build: &Build<'_>,
    counter: &mut Worker<'_>,
    scope: &Scope,
    tests: &[TestResult],
    is_wrong: bool,
) -> Option<bool> {
    let (solution, exercise) = (build.solution(), scope.exercise);
    let mut cases = match exercise.has_row() {
        true => Vec::from(ROWS.map(|row| Case::new(0, row.to_vec()))),
        false => Vec::from(NUMBERS.map(|n| Case::Number { n })),
    };
    cases.retain(|case| case.size() <= scope.longest);
    let (mut depths, mut is_right) = (Vec::new(), true);
    let mut is_idle = !tests.is_empty() && tests.iter().all(|it| !it.passed);
    let patience = match is_wrong {
        true => Patience::Brief,
        false => Patience::Full,
    };
    for case in &cases {
        let (count, outcome) = counter.count(case, patience)?;
        let answer = outcome.answer();
        depths.push(count.depth);
        is_idle &= count.depth <= 1 && answer.is_some();
        is_right &= answer.is_some_and(|it| exercise.accepts(case, it));
        // A second wait for a call that hangs, or a second crash, would show no more.
        if outcome.is_fatal() {
            break;
        }
    }
    let (&shortest, &deepest) = (depths.first()?, depths.iter().max()?);
    let grows = depths.get(1).is_some_and(|&short_way| deepest > short_way)
        || deepest > shortest && !steps_only_in_a_loop(solution.graph, solution.entry);
    let loops = solution.bodies().any(|body| !body.loops.is_empty());
    if grows || !solution.may_recurse() && !is_right && deepest > 1 {
        return (!build.counts_library()).then_some(true);
    }
    (depths.len() > 2 && (is_idle || is_right && (loops || !is_wrong))).then_some(false)
}

/// The calls on each hard row, until they are seen to grow exponentially or reach the counter's
/// limit. How far it gets before a crash or a time-out depends on the machine, so that is no count.
pub(crate) fn hard_counts(counter: &mut Worker<'_>) -> [Option<Count>; 3] {
    let mut counts = [None; 3];
    for (at, case) in hard_rows().iter().enumerate() {
        let count = counter.count(case, Patience::Full).map(|(count, _)| count);
        let count = count.filter(|it| it.finished || it.calls >= COSTLY_CALLS.into());
        counts[at] = count;
        if !count.is_some_and(|it| it.finished) || Growth::of(&counts) == Growth::Exponential {
            break;
        }
    }
    counts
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
