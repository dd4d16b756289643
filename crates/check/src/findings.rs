//! What the answers showed, as the findings of a report.

use rowpuzzle_compare::{Fault, Finding as Found, Outcome};
use rowpuzzle_exercise::{Detail, DetailKind, Rule};
use rowpuzzle_explain::{Explanation, Subject, explain, trace_command, warnings};
use rowpuzzle_judge::{Examination, Options, Show, call_text};
use rowpuzzle_program::Solution;
use rowpuzzle_report::{FaultKind, Finding, Severity, Witness};

/// What the answers showed, each with its witness.
pub(crate) fn witnessed(
    subject: Subject<'_>,
    examination: &Examination<'_>,
    is_explained: bool,
    options: &Options,
) -> Vec<Finding> {
    let Examination {
        build,
        scope,
        comparison,
        ..
    } = examination;
    // The breach of a rule that is not in force is told only if the exercise advises the rule.
    let is_advised = |rule| scope.exercise.advice.contains(&rule) && !options.waive.contains(&rule);
    let mut found = comparison.findings.clone();
    found.retain(|it| scope.forbids(it.fault) || kind_and_rule(it.fault).1.is_some_and(is_advised));
    let has_failed = found.iter().any(|it| scope.forbids(it.fault));
    let explained = match is_explained {
        true => explain(subject, found),
        false => Vec::from_iter(
            found
                .into_iter()
                .map(|it| (Found { cause: None, ..it }, Explanation::default())),
        ),
    };
    let mut findings = Vec::new();
    for (mut found, explanation) in explained {
        let (is_telling, is_first) = (explanation.is_telling(), findings.is_empty());
        found
            .natural
            .take_if(|_| is_telling || !is_first || !is_explained);
        let mut finding = finding(subject, &found);
        explanation.add_to(&mut finding, subject.solution.program);
        finding
            .details
            .extend(watch_it(&finding, subject.solution, options));
        if !is_explained {
            use DetailKind::{After, Before, Expected, First, Got, Row};
            finding
                .details
                .retain(|it| matches!(it.kind, First | Row | Before | After | Expected | Got));
            finding
                .details
                .iter_mut()
                .filter(|it| it.kind == Got)
                .for_each(|it| {
                    it.text
                        .truncate(it.text.find('\n').unwrap_or(it.text.len()))
                });
            (finding.file, finding.line) = (Some(subject.solution.file_name().to_owned()), None);
        } else if !is_first {
            shorten(&mut finding, is_telling);
        }
        findings.push(finding);
    }
    match has_failed {
        true if is_explained => findings.extend(warnings(build)),
        true => {}
        false => findings.extend(
            comparison
                .ending
                .note(&scope.exercise)
                .map(|text| Finding::note(FaultKind::Slow, text)),
        ),
    }
    findings
}

/// The command that shows a finding's calls, if they could be followed.
fn watch_it(finding: &Finding, solution: &Solution<'_>, options: &Options) -> Option<Detail> {
    let witness = finding
        .witness
        .as_ref()
        .filter(|_| !finding.trace.is_empty())?;
    // With no row, the command makes the earlier calls too.
    let case = Some(&witness.case).filter(|_| witness.earlier.is_empty());
    let kata = options.kata.iter().flat_map(|kata| ["--kata", kata.name()]);
    let entry = options.entry.iter().flat_map(|entry| ["--entry", entry]);
    let call = options.call.iter().flat_map(|call| ["--call", call]);
    let arguments = Vec::from_iter(
        [solution.file_name()]
            .into_iter()
            .chain(kata)
            .chain(entry)
            .chain(call),
    );
    Some(trace_command(case, &arguments))
}

/// Only the first problem is told in full, so that a report stays at about a screen. The row is in
/// the headline, and the command to watch it shows the calls.
fn shorten(finding: &mut Finding, is_telling: bool) {
    let can_watch = finding
        .details
        .iter()
        .any(|it| it.kind == DetailKind::WatchIt);
    let needs_why = finding.fault == FaultKind::WrongAnswer && !is_telling;
    finding.details.retain(|it| match it.kind {
        DetailKind::Row | DetailKind::Array => false,
        DetailKind::Why => needs_why,
        DetailKind::Calls | DetailKind::TryIt => !can_watch,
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

fn finding(
    Subject {
        solution, scope, ..
    }: Subject<'_>,
    found: &Found,
) -> Finding {
    let (kind, rule) = kind_and_rule(found.fault);
    let (notation, exercise) = (solution.program.language.notation(), scope.exercise);
    let mut finding = Finding::failure(kind, found.headline(notation));
    let show = if found.fault == Fault::ChangedRow {
        Show::Row
    } else {
        Show::Answer
    };
    finding.details = found.details(notation, |case| call_text(solution, &exercise, case, show));
    let (case, outcome) = (&found.witness.case, &found.witness.outcome);
    let row = finding
        .details
        .iter()
        .position(|it| it.kind == DetailKind::Row);
    if let Some(at) = row.filter(|_| exercise.has_row() && found.fault != Fault::ChangedRow) {
        (finding.details).insert(
            at + 1,
            Detail::new(DetailKind::Array, notation.row(case.row())),
        );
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
    // A crash is placed at the innermost line of the student's that it names.
    if let Outcome::Crash(crash) = outcome
        && let Some(frame) = crash.frames.iter().find(|frame| frame.line.is_some())
    {
        (finding.file, finding.line) = (frame.file.clone(), frame.line);
    }
    finding
}
