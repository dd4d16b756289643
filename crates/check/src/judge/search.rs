//! Whether a solution searches, which sets one with a mistake apart from a constant in the marks.

use rowpuzzle_compare::Comparison;
use rowpuzzle_report::Search;

use super::trial::Trial;

pub(super) fn search(trial: &Trial<'_>, comparison: &Comparison) -> Search {
    let (graph, entry) = (trial.job.graph, trial.plan.function);
    let is_written = graph.reaches_recursion(entry);
    let steps = (graph.reached_bodies(entry)).any(|body| !body.stepped.is_empty());
    if comparison.discerns || is_written && steps {
        Search::Seen
    } else if is_written {
        Search::Written
    } else {
        Search::Absent
    }
}
