//! What the answers showed, as the findings of a report.

use rowpuzzle_compare::{Fault, Finding as Found, Outcome};
use rowpuzzle_exercise::{Detail, DetailKind, Rule};
use rowpuzzle_explain::{Subject, explain, warnings};
use rowpuzzle_judge::{Examination, Options, Show, call_text};
use rowpuzzle_report::{FaultKind, Finding, Severity, Witness};

/// What the answers showed, each with its witness.
pub(crate) fn witnessed(
    subject: Subject<'_>,
    examination: &Examination<'_>,
    is_explained: bool,
    options: &Options,
) -> Vec<Finding> {
    let (scope, comparison) = (subject.scope, &examination.comparison);
    // The breach of a rule that is not in force is told only if the exercise advises the rule.
    let is_advised = |rule| scope.exercise.advice.contains(&rule) && !options.waive.contains(&rule);
    let mut found = comparison.findings.clone();
    found.retain(|it| scope.forbids(it.fault) || kind_and_rule(it.fault).1.is_some_and(is_advised));
    let has_failed = found.iter().any(|it| scope.forbids(it.fault));
    let example = example(&found).filter(|_| has_failed);
    let has_example = example.is_some();
    found.extend(example);
    found.iter_mut().for_each(|it| it.natural = None);
    let mut all = match is_explained {
        true => explained(subject, found),
        false => Vec::from_iter(found.into_iter().map(|it| unexplained(subject, it))),
    };
    if let Some(example) = all.pop_if(|_| has_example)
        && fails_alike(&example, &all[0])
    {
        all[0].example = Some(Box::new(example));
    }
    let mut findings: Vec<Finding> = Vec::new();
    for finding in all {
        if !findings.iter().any(|it| is_echo(&finding, it)) {
            findings.push(finding);
        }
    }
    if !has_failed {
        let slow = comparison.ending.note(&scope.exercise);
        findings.extend(slow.map(|text| Finding::note(FaultKind::Slow, text)));
    } else if is_explained {
        findings.extend(warnings(&examination.build));
    }
    findings
}

/// The first fault, on a row that is more like the handout's. Where answers depend on earlier calls
/// or on chance, only a witness is known to fail by itself.
fn example(found: &[Found]) -> Option<Found> {
    let is_steady = found.iter().all(|it| it.earlier.is_empty() && !it.erratic);
    let first = (found.first()).filter(|it| is_steady && !it.is_like_handout(&it.witness.case))?;
    Some(Found {
        witness: first.example.clone().or(first.natural.clone())?,
        ..first.clone()
    })
}

fn fails_alike(one: &Finding, other: &Finding) -> bool {
    (&one.cause, &one.file, one.line) == (&other.cause, &other.file, other.line)
}

/// One slip can show on rows that suggest different causes.
fn is_echo(finding: &Finding, earlier: &Finding) -> bool {
    let is_alike = match finding.line {
        Some(_) => (&finding.file, finding.line) == (&earlier.file, earlier.line),
        None => finding.fault == FaultKind::Crash,
    };
    finding.fault == earlier.fault
        && (fails_alike(finding, earlier) || is_alike && earlier.cause.is_none())
}

fn explained(subject: Subject<'_>, mut found: Vec<Found>) -> Vec<Finding> {
    let explanations = explain(subject, &mut found);
    let all = found.iter().zip(explanations).map(|(found, explanation)| {
        let mut finding = finding(subject, found);
        explanation.add_to(&mut finding, subject.solution.program);
        finding
    });
    all.collect()
}

/// Only the row and both answers.
fn unexplained(subject: Subject<'_>, mut found: Found) -> Finding {
    use DetailKind::{After, Before, Expected, First, Got, Row};
    found.cause = None;
    let mut finding = finding(subject, &found);
    finding.details.retain_mut(|it| {
        if it.kind == Got {
            it.text
                .truncate(it.text.find('\n').unwrap_or(it.text.len()));
        }
        matches!(it.kind, First | Row | Before | After | Expected | Got)
    });
    finding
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

fn finding(subject: Subject<'_>, found: &Found) -> Finding {
    let (solution, scope) = (subject.solution, subject.scope);
    let (kind, rule) = kind_and_rule(found.fault);
    let (notation, exercise) = (solution.program.language.notation(), scope.exercise);
    let mut finding = Finding::failure(kind, found.headline(notation));
    let show = match found.fault {
        Fault::ChangedRow => Show::Row,
        _ => Show::Answer,
    };
    finding.details = found.details(notation, |case| call_text(solution, &exercise, case, show));
    let (case, outcome) = (&found.witness.case, &found.witness.outcome);
    let row = (finding.details.iter()).position(|it| it.kind == DetailKind::Row);
    if let Some(at) = row.filter(|_| exercise.has_row() && found.fault != Fault::ChangedRow) {
        let array = Detail::new(DetailKind::Array, notation.row(case.row()));
        finding.details.insert(at + 1, array);
    }
    if !scope.forbids(found.fault) {
        finding.severity = Severity::Note;
        finding.message += " The handout does not forbid that, but some courses do.";
        (finding.details).retain(|it| matches!(it.kind, DetailKind::Before | DetailKind::After));
        finding.details.truncate(2);
    }
    let cause = rule.map(Rule::name).or(found.cause.map(|cause| cause.name));
    finding.cause = cause.map(str::to_owned);
    finding.solves = found.variant;
    finding.file = Some(solution.file_name().to_owned());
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
    finding
}
