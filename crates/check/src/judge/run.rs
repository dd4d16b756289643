//! The report on one solution. A wrong guess at the function must not fail a right one, so the
//! functions that could as well be meant get a turn.

use std::cell::LazyCell;

use rowpuzzle_compare::side_by_side::Measures;
use rowpuzzle_report::{Basis, Call, FaultKind, Finding, Report, Severity};

use super::builds::Builds;
use super::probe::{probe, watch};
use super::settle::{Settled, settle};
use crate::code::code;
use crate::job::Run;
use crate::obstacle::Obstacle;
use crate::plan::{Candidate, Planner};
use crate::solutions::Solution;
use crate::syntax::CallGraph;
use crate::verdict::Results;

pub(crate) fn judge(name: &str, solution: &Solution<'_>, run: &Run<'_>) -> (Report, Measures) {
    let alone = solution.alone(run);
    let (part, chosen) = alone
        .as_ref()
        .map_or((solution.part, &solution.candidate), |(part, chosen)| {
            (part, chosen)
        });
    let graph = CallGraph::new(&part.outline);
    let builds = Builds::new(part, &graph, run);
    let (candidate, (plan, mut results)) = among_functions(&builds, chosen);
    let mut report = Report::blank(name, Some(candidate.kata));
    report.language = Some(part.language.name().to_owned());
    report.entry = Some(part.language.signature(graph.function(candidate.function)));
    report.code = code(part, &graph, candidate.function, run.deadline.get());
    let is_tried = !matches!(
        results.obstacle,
        Some(Obstacle::CompileError(_) | Obstacle::MissingTool(_) | Obstacle::MissingLibrary(_))
    );
    report.call = plan.filter(|_| is_tried).map(|plan| Call {
        basis: plan.basis,
        text: builds.call_text(&plan),
    });
    results.findings.extend(solution.note());
    let measures = std::mem::take(&mut results.measures);
    (results.conclude(report, run.options.limits), measures)
}

fn among_functions<'a>(builds: &'a Builds<'a>, chosen: &'a Candidate) -> (&'a Candidate, Settled) {
    let planner = |candidate| Planner::new(builds.graph, builds.run.options, candidate);
    let mut contenders = Vec::from_iter([chosen].into_iter().chain(&chosen.alternatives));
    let watching = planner(chosen).watching(contenders.iter().map(|one| one.function).collect());
    let watched = LazyCell::new(|| {
        watching
            .and_then(|plan| builds.with(&plan, watch).ok())
            .unwrap_or_default()
    });
    let settled = |candidate| settle(builds, &planner(candidate), || watched.0.clone());
    // Of several, those count that the program calls, if it could be followed to its end.
    let is_called = |one: &&Candidate| watched.0.iter().any(|call| call.function == one.function);
    if contenders.len() > 1 && watched.1 && contenders.iter().any(is_called) {
        contenders.retain(is_called);
    }
    let (first, (mut plan, results)) = (contenders[0], settled(contenders[0]));
    if first.is_programs_choice || contenders.len() <= chosen.alternatives.len() {
        plan.iter_mut()
            .filter(|plan| plan.basis == Basis::Handout)
            .for_each(|plan| plan.basis = Basis::Observed);
    }
    if !results.is_wrong() && !matches!(results.obstacle, Some(Obstacle::UnknownCall)) {
        return (first, (plan, results));
    }
    // A wrapper that is ever right is meant as the solution, and its fault is real.
    let is_never_right = || {
        plan.iter()
            .all(|plan| builds.with(plan, probe).is_ok_and(|probe| probe.right == 0))
    };
    let wrapped = first.wrapped.iter().filter(|_| is_never_right());
    let passes = |results: &Results| {
        results.obstacle.is_none()
            && results
                .findings
                .iter()
                .all(|it| it.severity == Severity::Note)
    };
    let mut others = contenders[1..]
        .iter()
        .copied()
        .chain(wrapped)
        .map(|other| (other, settled(other)));
    let Some((other, (Some(mut other_plan), mut passed))) =
        others.find(|(_, (_, results))| passes(results))
    else {
        return (first, (plan, results));
    };
    // Whether a wrapper answers the opposite on purpose, we cannot tell.
    if other_plan.exercise.has_row()
        && first
            .wrapped
            .iter()
            .any(|one| one.function == other.function)
    {
        return (
            first,
            (
                plan,
                Obstacle::TwoReadings(builds.call_text(&other_plan)).into(),
            ),
        );
    }
    let name = &builds.graph.function(first.function).name;
    let message = format!(
        "{name} also looks like a solution, but by itself is not a right one. If it is the one that you mean, check again with --entry {name}."
    );
    passed
        .findings
        .push(Finding::note(FaultKind::SeveralSolutions, message));
    other_plan.basis = Basis::Guessed;
    (other, (Some(other_plan), passed))
}
