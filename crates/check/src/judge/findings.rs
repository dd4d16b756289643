//! What a comparison found, as the findings of a report.

use rowpuzzle_compare::{Comparison, Fault, Outcome};
use rowpuzzle_exercise::{Detail, Rule};
use rowpuzzle_report::{FaultKind, Finding, Severity, Witness};

use super::explain::explained;
use super::trial::Trial;
use super::warnings::warnings;
use crate::language::Show;

pub(super) fn findings(trial: &Trial<'_>, comparison: &Comparison) -> Vec<Finding> {
    let mut found = comparison.findings.clone();
    found.retain(|found| is_told(trial, found.fault));
    let mut findings = Vec::new();
    for (mut found, explanation) in explained(trial, found) {
        let (is_telling, is_first) = (explanation.is_telling(), findings.is_empty());
        found.natural.take_if(|_| is_telling || !is_first);
        let mut finding = finding(trial, &found);
        explanation.add_to(&mut finding, trial);
        if !is_first {
            shorten(&mut finding, is_telling);
        }
        findings.push(finding);
    }
    if findings.iter().any(|one| one.severity == Severity::Failure) {
        findings.extend(warnings(trial));
    } else {
        let slow = comparison.ending.note(&trial.plan.exercise);
        findings.extend(slow.map(|text| Finding::note(FaultKind::Slow, text)));
    }
    findings
}

/// Only the first problem is told in full, so that a report stays at about a screen. The row is in
/// the headline, and the command to watch it shows the calls.
fn shorten(finding: &mut Finding, is_telling: bool) {
    let can_watch = finding.details.iter().any(|it| it.label == "Watch it");
    let needs_why = finding.fault == FaultKind::WrongAnswer && !is_telling;
    finding.details.retain(|it| match it.label.as_str() {
        "Row" | "Array" => false,
        "Why" => needs_why,
        "Calls" | "Try it" => !can_watch,
        _ => true,
    });
}

fn kind_and_rule(fault: Fault) -> (FaultKind, Option<Rule>) {
    match fault {
        Fault::WrongAnswer => (FaultKind::WrongAnswer, None),
        Fault::Crash(_) => (FaultKind::Crash, None),
        Fault::Timeout => (FaultKind::Timeout, None),
        Fault::ChangedRow => (FaultKind::MutatedInput, Some(Rule::Unchanged)),
        Fault::NotBool => (FaultKind::Rule, Some(Rule::ReturnsBool)),
    }
}

/// The breach of a rule that is not in force is told only if the exercise advises the rule.
fn is_told(trial: &Trial<'_>, fault: Fault) -> bool {
    let is_advised = |rule| {
        trial.plan.exercise.advice.contains(&rule) && !trial.job.options.waive.contains(&rule)
    };
    trial.scope().forbids(fault) || kind_and_rule(fault).1.is_some_and(is_advised)
}

fn finding(trial: &Trial<'_>, found: &rowpuzzle_compare::Finding) -> Finding {
    let (kind, rule) = kind_and_rule(found.fault);
    let (notation, exercise) = (trial.language.notation(), trial.plan.exercise);
    let mut finding = Finding::failure(kind, found.headline(notation));
    let show = if found.fault == Fault::ChangedRow {
        Show::Row
    } else {
        Show::Answer
    };
    finding.details = found.details(notation, |case| trial.reproduce(case, show));
    let (case, outcome) = (&found.witness.case, &found.witness.outcome);
    if let Some(at) = finding
        .details
        .iter()
        .position(|it| it.label == "Row" && exercise.has_row())
        && found.fault != Fault::ChangedRow
    {
        finding
            .details
            .insert(at + 1, Detail::new("Array", notation.row(case.row())));
    }
    if !trial.scope().forbids(found.fault) {
        finding.severity = Severity::Note;
        finding.message += " The handout does not forbid that, but some courses do.";
        finding
            .details
            .retain(|detail| ["Before", "After"].contains(&detail.label.as_str()));
        finding.details.truncate(2);
    }
    let cause = rule.map(Rule::name).or(found.cause.map(|cause| cause.name));
    finding.cause = cause.map(str::to_owned);
    finding.solves = found.variant;
    finding.file = Some(trial.file().to_owned());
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
    finding
}
