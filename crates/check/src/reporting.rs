//! A judgement and its verdict, as a report.

use rowpuzzle_exercise::{DetailKind, Exercise};
use rowpuzzle_explain::Subject;
use rowpuzzle_judge::{Candidate, Judgement, Options, Show, call_text, ways_on};
use rowpuzzle_program::{Call, CallGraph, FunctionId, Program, Solution, code};
use rowpuzzle_report::{Basis, FaultKind, Finding, Report, ReportedCall, Severity, Verdict};
use rowpuzzle_run::{Context, Obstacle, check_syntax};

use crate::findings::witnessed;
use crate::measure::growth_note;

const UNKNOWN_CALL: &str =
    "The checker cannot tell how your function is meant to be called, so it was not judged.";

/// A report that names a function, and says nothing of it yet.
fn about(
    name: &str,
    (program, graph): (&Program, &CallGraph<'_>),
    function: FunctionId,
    exercise: Exercise,
) -> Report {
    Report {
        language: Some(program.language.name().to_owned()),
        entry: Some(program.language.signature(graph.function(function))),
        code: Some(code(program, graph, function)),
        ..Report::blank(name, Some(exercise.kata))
    }
}

/// The report on a submission that no call was made of.
pub(crate) fn stopped(mut report: Report, obstacle: Obstacle, options: &Options) -> Report {
    if matches!(obstacle, Obstacle::CompileError(_)) {
        report.verdict = Verdict::Fail;
    }
    report.findings.push(obstacle.finding(options.limits));
    report
}

/// The report on a function for which there is no call. `error` is what is wrong with `--call`.
pub(crate) fn no_call(
    name: &str,
    (program, graph): (&Program, &CallGraph<'_>),
    candidate: &Candidate,
    error: Option<String>,
    context: &Context<'_>,
    options: &Options,
) -> Report {
    let (function, exercise) = (
        graph.function(candidate.function),
        options.exercise(candidate.kata),
    );
    let mut report = about(name, (program, graph), candidate.function, exercise);
    if let Some(error) = error {
        return stopped(
            report,
            Obstacle::BadCall(format!("the call {error}")),
            options,
        );
    } else if let Err(obstacle) = check_syntax(context, program, graph, function.file) {
        return stopped(report, obstacle, options);
    }
    let params = Vec::from_iter(function.params.iter().map(|it| &*it.name)).join(", ");
    let answer = format!("{}({params})", function.name);
    let statements = Vec::new();
    let sketch = Solution::new(
        program,
        graph,
        candidate.function,
        Call { statements, answer },
    );
    let mut reason = Finding::note(FaultKind::NotJudged, UNKNOWN_CALL).with(DetailKind::Hint, "The call has to hand the function the row: {row}, {length} and {start} stand for it, its length and the start.");
    reason.details.extend(ways_on(&sketch, &exercise));
    report.findings.push(reason);
    report
}

pub(crate) fn report(
    name: &str,
    judgement: &Judgement<'_>,
    verdict: Verdict,
    exercise: Exercise,
    context: &Context<'_>,
    options: &Options,
) -> Report {
    let (
        Judgement {
            solution, basis, ..
        },
        evidence,
    ) = (judgement, judgement.evidence());
    let mut report = about(
        name,
        (solution.program, solution.graph),
        solution.entry,
        exercise,
    );
    (report.verdict, report.shown) = (verdict, options.feedback);
    let is_in_doubt = *basis == Basis::Guessed && evidence.is_wrong() || judgement.is_bad_call();
    let examination = judgement.examination.as_ref();
    if examination.is_some() || judgement.is_bad_call() {
        report.call = Some(ReportedCall {
            basis: *basis,
            text: call_text(solution, &exercise, &exercise.examples()[1], Show::Nothing),
            template: solution.call.to_string(),
            changes: examination.map(|it| it.build.changes()).unwrap_or_default(),
        });
    }
    let mut findings = Vec::new();
    if let Some(examination) = examination.filter(|_| !judgement.is_bad_call()) {
        let subject = Subject {
            context,
            solution,
            scope: &examination.scope,
        };
        let is_explained = !is_in_doubt && options.feedback.is_full() && options.trace.is_none();
        findings = witnessed(subject, examination, is_explained, options);
        findings.truncate(if is_in_doubt { 1 } else { usize::MAX });
        // Answers to a guess that went wrong must earn and cost nothing.
        if !is_in_doubt || verdict == Verdict::Unchecked {
            (report.cases, report.coverage) = (
                examination.comparison.cases,
                examination.comparison.coverage.clone(),
            );
        }
    }
    if let Some(examination) = examination.filter(|_| !is_in_doubt && verdict != Verdict::Unchecked)
    {
        report.tests.clone_from(&examination.comparison.tests);
        report.broken_rules = evidence.rules();
    }
    findings.extend(judgement.findings.iter().cloned());
    findings.extend(examination.and_then(|it| growth_note(&exercise, &it.hard_counts)));
    if is_in_doubt || !evidence.is_wrong() {
        let unsure = findings
            .iter_mut()
            .filter(|it| it.fault != FaultKind::CompileError);
        unsure.for_each(|it| it.severity = Severity::Note);
    }
    let mut reason = judgement
        .obstacle
        .clone()
        .map(|it| it.finding(options.limits));
    if is_in_doubt && *basis != Basis::Declared {
        let mut unknown = Finding::note(FaultKind::NotJudged, UNKNOWN_CALL);
        unknown.details.extend(
            reason
                .into_iter()
                .flat_map(|it| it.details)
                .chain(ways_on(solution, &exercise)),
        );
        reason = Some(unknown);
    }
    report.findings = reason.into_iter().chain(findings).collect();
    report.findings.sort_by_key(|finding| finding.severity);
    report
}
