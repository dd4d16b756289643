//! What the record of a solution's own calls adds to each finding: the line, the cause and the calls.

use std::panic::{self, AssertUnwindSafe};

use rowpuzzle_compare::{Fault, Finding as Found, Misconception, Outcome, Patience};
use rowpuzzle_exercise::Detail;
use rowpuzzle_record::{Calls, Place, Symptom, cause};
use rowpuzzle_report::{Finding, Severity, TracedCall, clip};

use super::leak::blame_leak;
use super::trial::Trial;
use super::watch::{Study, Watched, Watcher, spelling};
use crate::trace_command::trace_command;

/// Enough for any search of a short row, and reached at once by one that never ends.
const MOST_STEPS: u32 = 4000;
const CODE_BYTES: usize = 200;

/// What the record says about one finding.
#[derive(Default)]
pub(super) struct Explanation {
    place: Option<Place>,
    /// Whether the calls never end because of a move that is not legal.
    strays: bool,
    trace: Vec<TracedCall>,
    step: Option<String>,
    calls: Option<String>,
    hint: Option<&'static str>,
}

/// Each finding, with its cause made to agree with the record.
pub(super) fn explained(trial: &Trial<'_>, mut found: Vec<Found>) -> Vec<(Found, Explanation)> {
    // A fault of ours in here must cost no more than the explanation.
    let explain = AssertUnwindSafe(|| explanations(trial, &mut found));
    let mut explanations = panic::catch_unwind(explain).unwrap_or_default();
    explanations.resize_with(found.len(), Explanation::default);
    let mut all: Vec<(Found, Explanation)> = Vec::new();
    // A move that is not legal goes round a row's own cycles too, and is one mistake.
    let strays = Vec::from_iter(
        explanations
            .iter()
            .filter(|it| it.strays)
            .map(|it| it.place),
    );
    for (found, explanation) in found.into_iter().zip(explanations) {
        let name = |it: &Found| it.cause.map(|cause| cause.name);
        let is_echo = name(&found) == Some("endless-cycle") && strays.contains(&explanation.place);
        let repeats = |(other, its): &(Found, Explanation)| {
            (other.fault, name(other), its.place) == (found.fault, name(&found), explanation.place)
        };
        if !is_echo && !all.iter().any(repeats) {
            all.push((found, explanation));
        }
    }
    all
}

fn explanations(trial: &Trial<'_>, found: &mut [Found]) -> Vec<Explanation> {
    let mut all = Vec::from_iter(found.iter().map(|_| Explanation::default()));
    let scope = trial.scope();
    let is_wanted =
        |it: &Found| scope.forbids(it.fault) && !it.erratic || it.fault == Fault::ChangedRow;
    let wanted = Vec::from_iter((0..found.len()).filter(|&at| is_wanted(&found[at])));
    let cases = wanted.iter().map(|&at| {
        let earlier = found[at].earlier.iter();
        // A call that is known to hang soon reaches the limit on steps, or never does.
        let patience = match found[at].fault {
            Fault::Timeout => Patience::Brief,
            _ => Patience::Full,
        };
        (
            Vec::from_iter(earlier.chain([&found[at].witness.case])),
            patience,
        )
    });
    let cases = Vec::from_iter(cases);
    let watcher = (!cases.is_empty()).then(|| Watcher::new(trial, &cases, MOST_STEPS));
    let Some(watcher) = watcher.flatten() else {
        return all;
    };
    let search = watcher.search();
    let study = watcher.study(&search);
    for (at, (watched, calls)) in wanted
        .into_iter()
        .zip(watcher.asked.iter().zip(&study.asked))
    {
        if let (Some(watched), Some(calls)) = (watched, calls)
            && went_the_same_way(watched, &found[at])
        {
            all[at] = explanation(trial, &study, watched, calls, &mut found[at]);
        }
    }
    all
}

/// The record of another run than the one that was judged would explain nothing.
fn went_the_same_way(watched: &Watched, found: &Found) -> bool {
    match (&watched.outcome, &found.witness.outcome) {
        (now, judged @ Outcome::Returned(_)) => now == judged,
        (now, _) => now.answer().is_none(),
    }
}

fn explanation(
    trial: &Trial<'_>,
    study: &Study<'_>,
    watched: &Watched,
    calls: &Calls<'_>,
    found: &mut Found,
) -> Explanation {
    let symptom = match found.fault {
        // A right solution to another exercise has no wrong line.
        _ if found.variant.is_some() => None,
        Fault::ChangedRow => watched.change(),
        Fault::WrongAnswer => watched.symptom(found.exercise),
        Fault::NotBool => None,
        // Any other crash names its own line.
        Fault::Crash(_) | Fault::Timeout => watched
            .symptom(found.exercise)
            .filter(|it| *it == Symptom::Endless),
    };
    let traced = calls
        .shown()
        .take(TracedCall::MOST)
        .map(|(_, depth, call)| TracedCall {
            depth,
            square: call.square,
            line: call.end.line,
            result: call.truth(),
        });
    let has_squares = found.exercise.has_row() && calls.has_squares();
    let trace = traced.filter(|_| has_squares).collect();
    let counted = || {
        calls
            .wrong_number()
            .filter(|_| found.fault == Fault::WrongAnswer)
    };
    let Some(mistake) =
        symptom.and_then(|it| counted().or_else(|| calls.mistake(&study.habits, it)))
    else {
        return Explanation {
            trace,
            ..Explanation::default()
        };
    };
    if found.exercise.has_row() && found.fault != Fault::ChangedRow {
        let suggested = found.cause.map(|cause| cause.name);
        let name = cause((calls, &mistake), &study.others(), &study.habits, suggested);
        found.cause = name.and_then(Misconception::named);
    }
    let spelling = spelling(trial.language.notation());
    let (mut place, mut step) = (
        mistake.place,
        calls.describe(&study.habits, &mistake, spelling),
    );
    if !found.earlier.is_empty() {
        blame_leak(trial, calls.shows_at(&mistake), &mut place, &mut step);
    }
    Explanation {
        place,
        strays: symptom == Some(Symptom::Endless)
            && mistake.place.is_some()
            && found.cause.is_none(),
        trace,
        step: Some(step),
        calls: calls
            .excerpt(&mistake, spelling)
            .filter(|_| has_squares && found.fault != Fault::ChangedRow),
        hint: calls.hint(&mistake).filter(|_| found.cause.is_none()),
    }
}

impl Explanation {
    /// Whether it says all that a second, more natural row would.
    pub fn is_telling(&self) -> bool {
        self.step.is_some()
    }

    /// Puts it into the finding, after the evidence and before the cause.
    pub fn add_to(self, finding: &mut Finding, trial: &Trial<'_>) {
        let mut details = Vec::new();
        details.extend(self.calls.map(|text| Detail::new("Calls", text)));
        details.extend(self.step.map(|text| Detail::new("Step", text)));
        if let Some(Place { file, line }) = self.place {
            let source = &trial.job.sources[file];
            (finding.file, finding.line) = (Some(source.name.clone()), Some(line));
            let code = source.line(line).unwrap_or_default().trim();
            details.push(Detail::new(
                "Code",
                format!("{line} | {}", clip(code, CODE_BYTES).replace('\t', " ")),
            ));
        }
        let labelled = |labels: &[&str], it: &Detail| labels.contains(&it.label.as_str());
        let at = finding
            .details
            .iter()
            .position(|it| labelled(&["Cause", "Hint"], it));
        let at = at.unwrap_or(finding.details.len());
        finding.details.splice(at..at, details);
        let hint = finding
            .details
            .iter_mut()
            .find(|it| labelled(&["Hint"], it));
        if let Some((detail, hint)) = hint.zip(self.hint) {
            *detail = Detail::new("Hint", hint);
        }
        let watched = finding
            .witness
            .as_ref()
            .filter(|_| !self.trace.is_empty() && finding.severity == Severity::Failure);
        if let Some(witness) = watched {
            // With no row, the command makes the earlier calls too.
            let case = Some(&witness.case).filter(|_| witness.earlier.is_empty());
            let (options, file) = (trial.job.options, trial.file());
            let kata = options.kata.iter().flat_map(|kata| ["--kata", kata.name()]);
            let entry = options.entry.iter().flat_map(|entry| ["--entry", entry]);
            let arguments = Vec::from_iter([file].into_iter().chain(kata).chain(entry));
            finding.details.push(trace_command(case, &arguments));
        }
        finding.trace = self.trace;
    }
}
