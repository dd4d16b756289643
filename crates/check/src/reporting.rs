//! A judgement and its verdict, as a report.

use rowpuzzle_exercise::{DetailKind, Exercise};
use rowpuzzle_explain::Subject;
use rowpuzzle_judge::{Examination, Judgement, Options, Show, call_text, ways_on};
use rowpuzzle_program::{Call, CallGraph, FunctionId, Program, Shape, Solution, code};
use rowpuzzle_report::{Basis, FaultKind, Finding, Report, ReportedCall, Severity, Verdict};
use rowpuzzle_run::{Context, Obstacle, check_syntax};

use crate::findings::witnessed;
use crate::measure::growth_note;

const UNKNOWN_CALL: &str =
    "The checker cannot tell how your function is meant to be called, so it was not judged.";
const PLACEHOLDERS: &str = "The call has to hand the function the row: {row}, {length} and {start} stand for it, its length and the start.";

/// The report on a submission that no call was made of.
pub(crate) fn stopped(mut report: Report, obstacle: Obstacle, options: &Options) -> Report {
    if matches!(obstacle, Obstacle::CompileError(_)) {
        report.verdict = Verdict::Fail;
    }
    report.findings.push(obstacle.finding(options.limits));
    report
}

/// What is being checked, and how.
pub(crate) struct Reporter<'a> {
    pub name: &'a str,
    pub program: &'a Program,
    pub graph: &'a CallGraph<'a>,
    pub exercise: Exercise,
    pub context: &'a Context<'a>,
    pub options: &'a Options,
}

impl<'a> Reporter<'a> {
    /// A report that names a function, and says nothing of it yet.
    fn about(&self, function: FunctionId) -> Report {
        let language = self.program.language;
        Report {
            language: Some(language.name().to_owned()),
            entry: Some(language.signature(self.graph.function(function))),
            code: Some(code(self.program, self.graph, function)),
            ..Report::blank(self.name, Some(self.exercise.kata))
        }
    }

    pub fn subject(&self, examination: &'a Examination<'a>) -> Subject<'a> {
        Subject {
            context: self.context,
            solution: examination.build.solution(),
            scope: &examination.scope,
        }
    }

    /// The report on a function for which there is no call. `error` is what is wrong with `--call`.
    pub fn no_call(&self, id: FunctionId, error: Option<String>) -> Report {
        let (mut report, function) = (self.about(id), self.graph.function(id));
        let bad_call = error.map(|it| Obstacle::BadCall(format!("the call {it}")));
        let syntax = || check_syntax(self.context, self.program, self.graph, function.file).err();
        if let Some(obstacle) = bad_call.or_else(syntax) {
            return stopped(report, obstacle, self.options);
        }
        let row = function
            .params
            .iter()
            .position(|it| it.shape == Shape::Numbers);
        let mut arguments = Vec::from_iter(function.params.iter().map(|it| &*it.name));
        if let Some(at) = row {
            arguments[at] = if function.params[at].is_array {
                "{row}"
            } else {
                "{list}"
            };
        }
        let (statements, answer) = (
            Vec::new(),
            format!("{}({})", function.name, arguments.join(", ")),
        );
        let sketch = Solution::new(self.program, self.graph, id, Call { statements, answer });
        let mut reason =
            Finding::note(FaultKind::NotJudged, UNKNOWN_CALL).with(DetailKind::Hint, PLACEHOLDERS);
        reason.details.extend(ways_on(&sketch, &self.exercise));
        report.findings.push(reason);
        report
    }

    pub fn report(&self, judgement: &'a Judgement<'a>, verdict: Verdict) -> Report {
        let (solution, basis, evidence) =
            (&judgement.solution, judgement.basis, judgement.evidence());
        let (exercise, options) = (&self.exercise, self.options);
        let mut report = self.about(solution.entry);
        (report.verdict, report.shown) = (verdict, options.feedback);
        let is_in_doubt = basis == Basis::Guessed && evidence.is_wrong() || judgement.is_bad_call();
        let examination = judgement.examination.as_ref();
        report.call = (examination.is_some() || judgement.is_bad_call()).then(|| ReportedCall {
            basis,
            text: call_text(solution, exercise, &exercise.examples()[1], Show::Nothing),
            template: solution.call.to_string(),
            changes: examination.map(|it| it.build.changes()).unwrap_or_default(),
        });
        let mut findings = Vec::new();
        if let Some(examination) = examination.filter(|_| !judgement.is_bad_call()) {
            let is_explained =
                !is_in_doubt && options.feedback.is_full() && options.trace.is_none();
            findings = witnessed(
                self.subject(examination),
                examination,
                is_explained,
                options,
            );
            findings.truncate(if is_in_doubt { 1 } else { usize::MAX });
            let comparison = &examination.comparison;
            // Answers to a guess that went wrong must earn and cost nothing.
            if !is_in_doubt || verdict == Verdict::Unchecked {
                (report.cases, report.coverage) = (comparison.cases, comparison.coverage.clone());
            }
            if !is_in_doubt && verdict != Verdict::Unchecked {
                (report.tests, report.broken_rules) = (comparison.tests.clone(), evidence.rules());
            }
        }
        findings.extend(judgement.findings.iter().cloned());
        findings.extend(examination.and_then(|it| growth_note(exercise, &it.hard_counts)));
        if is_in_doubt || !evidence.is_wrong() {
            let unsure = findings
                .iter_mut()
                .filter(|it| it.fault != FaultKind::CompileError);
            unsure.for_each(|it| it.severity = Severity::Note);
        }
        let mut reason = (judgement.obstacle.clone()).map(|it| it.finding(options.limits));
        if is_in_doubt && basis != Basis::Declared {
            let mut unknown = Finding::note(FaultKind::NotJudged, UNKNOWN_CALL);
            unknown.details = reason.map(|it| it.details).unwrap_or_default();
            unknown.details.extend(ways_on(solution, exercise));
            reason = Some(unknown);
        }
        report.findings = reason.into_iter().chain(findings).collect();
        report.findings.sort_by_key(|finding| finding.severity);
        report
    }
}
