//! What a comparison found, as the findings of a report.

use rowpuzzle_compare::{Comparison, Fault, Outcome};
use rowpuzzle_exercise::Rule;
use rowpuzzle_report::{FaultKind, Finding, Severity, Witness};

use super::trial::Trial;
use crate::language::Show;

pub(super) fn findings(
    trial: &Trial<'_>,
    _program: &crate::worker::Program,
    comparison: &Comparison,
) -> Vec<Finding> {
    let found = comparison.findings.iter();
    let mut findings: Vec<Finding> = found.filter_map(|found| finding(trial, found)).collect();
    if findings.iter().all(|one| one.severity == Severity::Note) {
        let slow = comparison.ending.note(&trial.plan.exercise);
        findings.extend(slow.map(|text| Finding::note(FaultKind::Slow, text)));
    }
    findings
}

fn finding(trial: &Trial<'_>, found: &rowpuzzle_compare::Finding) -> Option<Finding> {
    let (kind, rule) = match found.fault {
        Fault::WrongAnswer => (FaultKind::WrongAnswer, None),
        Fault::Crash(_) => (FaultKind::Crash, None),
        Fault::Timeout => (FaultKind::Timeout, None),
        Fault::ChangedRow => (FaultKind::MutatedInput, Some(Rule::Unchanged)),
        Fault::NotBool => (FaultKind::Rule, Some(Rule::ReturnsBool)),
    };
    let (notation, exercise) = (trial.language.notation(), trial.plan.exercise);
    let mut finding = Finding::failure(kind, found.headline(notation));
    let show = if found.fault == Fault::ChangedRow {
        Show::Row
    } else {
        Show::Answer
    };
    finding.details = found.details(notation, |case| trial.reproduce(case, show));
    if let Some(rule) = rule.filter(|_| !trial.scope().forbids(found.fault)) {
        if !exercise.advice.contains(&rule) || trial.job.options.waive.contains(&rule) {
            return None;
        }
        finding.severity = Severity::Note;
        finding.message += " The handout does not forbid that, but some courses do.";
        finding
            .details
            .retain(|detail| ["Before", "After"].contains(&detail.label.as_str()));
        finding.details.truncate(2);
    }
    let cause = rule.map(Rule::name).or(found.cause.map(|cause| cause.name));
    finding.cause = cause.map(str::to_owned);
    finding.file = Some(trial.file().to_owned());
    let (case, outcome) = (&found.witness.case, &found.witness.outcome);
    finding.witness = Some(Witness {
        case: case.clone(),
        expected: exercise.expected(case),
        got: outcome.answer().cloned(),
        after: match outcome {
            Outcome::Returned(returned) => returned.after.clone(),
            _ => None,
        },
        earlier: found.earlier.clone(),
    });
    // A crash is placed at the innermost line of the student's that it names.
    if let Outcome::Crash(crash) = outcome
        && let Some(frame) = crash.frames.iter().find(|frame| frame.line.is_some())
    {
        (finding.file, finding.line) = (frame.file.clone(), frame.line);
    }
    Some(finding)
}
