//! Building a solution and holding it to its exercise.

use rowpuzzle_compare::side_by_side::Measures;
use rowpuzzle_compare::{Ending, Patience, Scope, Solution as _};
use rowpuzzle_exercise::{AnswerType, Stage};
use rowpuzzle_report::{Call, FaultKind, Finding, Report, Severity, Verdict};

use super::counted::compare_counted;
use super::findings::findings;
use super::measure::{growth_note, measures};
use super::notes::notes;
use super::recursion::Nesting;
use super::replay::playbacks;
use super::search::search;
use super::trial::Trial;
use crate::code::code;
use crate::job::{Job, Run};
use crate::language::Show;
use crate::obstacle::Obstacle;
use crate::parse::LanguageSources;
use crate::plan::{CallPlan, Candidate, missing_set_up};
use crate::recorder;
use crate::rules::Inspection;
use crate::solutions::Solution;
use crate::syntax::{CallGraph, Shape};
use crate::verdict::Results;
use crate::worker::{Program, Worker};

/// A function that lacks its set-up fails at once, on a row of no more squares than this.
const AT_ONCE: usize = 2;

/// A wrong guess at the function must not fail a right solution, so the fallbacks get a turn.
pub(crate) fn judge(name: &str, solution: &Solution<'_>, run: &Run<'_>) -> (Report, Measures) {
    use FaultKind::{Crash, Timeout, WrongAnswer};
    let Solution {
        part, candidate, ..
    } = solution;
    let (mut report, mut measures) = report_on(name, part, candidate, run);
    let is_wrong =
        (report.findings.iter()).any(|one| matches!(one.fault, WrongAnswer | Crash | Timeout));
    // A wrapper that gets the examples right is meant as the solution, and its fault is real.
    let is_meant =
        (report.coverage.iter()).all(|group| group.passed || group.stage != Stage::Examples);
    let passed = (candidate.fallbacks.iter())
        .filter(|(_, is_wrapped)| is_wrong && !(*is_wrapped && is_meant))
        .map(|(other, _)| report_on(name, part, other, run))
        .find(|(other, _)| other.verdict == Verdict::Pass);
    if let Some(passed) = passed {
        let name = &part.outline.functions[candidate.function].name;
        let message = format!(
            "{name} also looks like a solution, but by itself is not a right one. If it is the one that you mean, check again with --entry {name}."
        );
        (report, measures) = passed;
        report
            .findings
            .push(Finding::note(FaultKind::SeveralSolutions, message));
    }
    report.findings.extend(solution.note());
    (report, measures)
}

fn report_on(
    name: &str,
    part: &LanguageSources,
    candidate: &Candidate,
    run: &Run<'_>,
) -> (Report, Measures) {
    let (language, graph) = (part.language, CallGraph::new(&part.outline));
    let plans = candidate.plans(&graph, run.options);
    let mut report = Report::blank(name, Some(candidate.kata));
    report.language = Some(language.name().to_owned());
    report.entry = Some(language.signature(graph.function(candidate.function)));
    report.code = code(part, &graph, candidate.function, run.deadline.get());
    let results = Job::new(&part.sources, &graph, run).and_then(|job| {
        let (job, mut remarks) = (&job, Vec::new());
        let program = recorder::build(language, job, &plans[0], &mut remarks)?;
        let trial = |plan| Trial {
            job,
            language,
            plan,
        };
        let worker = |plan| Worker::new(job, &program, plan);
        let trial = trial(furthest(&plans, &trial(&plans[0]).scope(), worker));
        let example = &trial.plan.exercise.examples()[1];
        report.call = Some(Call {
            basis: trial.plan.basis,
            text: trial.reproduce(example, Show::Nothing),
        });
        let mut results = results(&trial, &program);
        results.findings.extend(remarks);
        Ok(results)
    });
    let mut results = results.unwrap_or_else(Results::from);
    let measures = std::mem::take(&mut results.measures);
    (results.conclude(report, run.options.limits), measures)
}

/// The first plan that gets furthest through the probes before a wrong answer.
fn furthest<'a>(
    plans: &'a [CallPlan],
    scope: &Scope,
    worker: impl Fn(&'a CallPlan) -> Worker<'a>,
) -> &'a CallPlan {
    let (probes, mut best) = (scope.probes(), (0, &plans[0]));
    for plan in plans.iter().filter(|_| plans.len() > 1) {
        let (mut worker, mut passed, mut asked) = (worker(plan), 0, 0);
        while passed == asked
            && asked < probes.len()
            && let Ok(outcomes) = worker.ask(&probes[passed..], Patience::Brief)
        {
            asked += outcomes.len();
            let answers = outcomes.iter().zip(&probes[passed..]);
            passed += answers
                .take_while(|(outcome, case)| {
                    outcome
                        .answer()
                        .is_some_and(|it| plan.exercise.accepts(case, it))
                })
                .count();
        }
        if passed == probes.len() {
            return plan;
        } else if passed > best.0 {
            best = (passed, plan);
        }
    }
    best.1
}

fn results(trial: &Trial<'_>, program: &Program) -> Results {
    let (job, scope) = (trial.job, trial.scope());
    let mut worker = Worker::new(job, program, trial.plan);
    let comparison = compare_counted(trial, program, &mut worker, &scope);
    // A function that returns a list is no solution to judge, unless it is one to some variant.
    if trial.function().returns == Shape::Numbers
        && scope.exercise.answer != AnswerType::Path
        && comparison.findings.iter().all(|it| it.variant.is_none())
    {
        return Obstacle::ReturnsList(trial.function().name.clone()).into();
    }
    let nesting = Nesting::of(trial, program);
    let is_wrong = comparison.coverage.iter().any(|group| !group.passed);
    let mut results = Results {
        findings: findings(trial, program, &comparison),
        cases: comparison.cases,
        playbacks: playbacks(trial, program, &comparison.findings),
        obstacle: (comparison.ending == Ending::Stopped)
            .then(|| worker.obstacle.unwrap_or(Obstacle::Unrepeated)),
        search: Some(search(trial, program, &comparison)),
        measures: measures(trial, program, &comparison),
        coverage: comparison.coverage,
    };
    // A program whose `main` prepares a global may be right as a whole.
    let fails_at_once = |finding: &Finding| {
        finding.severity == Severity::Failure
            && finding.witness.as_ref().is_some_and(|witness| {
                witness.case.size() <= AT_ONCE
                    && witness.earlier.is_empty()
                    && scope.exercise.is_solvable(&witness.case)
                    && witness.got.as_ref() != Some(&witness.expected)
            })
    };
    if results.findings.iter().any(fails_at_once)
        && let Some((variable, function)) = missing_set_up(job.graph, trial.plan)
    {
        results = Obstacle::NeedsSetUp { variable, function }.into();
    }
    let inspection = Inspection {
        graph: job.graph,
        sources: job.sources,
        entry: trial.plan.function,
        strict: job.options.strict,
        recursed: nesting.and_then(|nesting| nesting.for_the_rule(trial, is_wrong)),
    };
    let breaches = scope
        .rules
        .iter()
        .filter_map(|&rule| inspection.finding(rule));
    results.findings.extend(breaches.chain(notes(trial)));
    let counted = nesting.filter(|_| !is_wrong);
    let growth = counted.and_then(|it| growth_note(&scope.exercise, &it.hard_counts));
    results.findings.extend(growth);
    results
}
