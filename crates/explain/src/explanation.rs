//! What the record of a solution's own calls adds to each finding: the line, the cause and the calls.

use crate::record::{Calls, Place, Symptom, cause};
use rowpuzzle_compare::{Fault, Finding as Found, Misconception, Outcome, Patience};
use rowpuzzle_exercise::{Detail, DetailKind};
use rowpuzzle_program::Program;
use rowpuzzle_report::{Finding, TracedCall, clip};

use crate::leak::blame_leak;
use crate::recorder::{Recorder, Subject};
use crate::watch::{Study, Watched, Watcher, spelling};

/// Enough for any search of a short row, and reached at once by one that never ends.
const MOST_STEPS: u32 = 4000;
const CODE_BYTES: usize = 200;

/// What the record says about one finding.
#[derive(Default)]
pub struct Explanation {
    place: Option<Place>,
    /// Whether the calls never end because of a move that is not legal.
    is_illegal_move: bool,
    trace: Vec<TracedCall>,
    step: Option<String>,
    calls: Option<String>,
    hint: Option<&'static str>,
}

/// Each finding, with its cause made to agree with the record.
pub fn explain(subject: Subject<'_>, mut found: Vec<Found>) -> Vec<(Found, Explanation)> {
    let is_wanted = |it: &Found| subject.scope.forbids(it.fault) && !it.erratic;
    let wanted = Vec::from_iter((0..found.len()).filter(|&at| is_wanted(&found[at])));
    let explained = (!wanted.is_empty())
        .then(|| subject.record(MOST_STEPS, |it| explanations(it, wanted, &mut found)));
    let mut explanations = explained.flatten().unwrap_or_default();
    explanations.resize_with(found.len(), Explanation::default);
    let mut all: Vec<(Found, Explanation)> = Vec::new();
    // A move that is not legal goes round a row's own cycles too, and is one mistake.
    let illegal_moves = Vec::from_iter(
        explanations
            .iter()
            .filter(|it| it.is_illegal_move)
            .map(|it| it.place),
    );
    for (found, explanation) in found.into_iter().zip(explanations) {
        let name = |it: &Found| it.cause.map(|cause| cause.name);
        let is_echo =
            name(&found) == Some("endless-cycle") && illegal_moves.contains(&explanation.place);
        let repeats = |(other, its): &(Found, Explanation)| {
            (other.fault, name(other), its.place) == (found.fault, name(&found), explanation.place)
        };
        if !is_echo && !all.iter().any(repeats) {
            all.push((found, explanation));
        }
    }
    all
}

fn explanations(
    recorder: &Recorder<'_>,
    wanted: Vec<usize>,
    found: &mut [Found],
) -> Option<Vec<Explanation>> {
    let mut all = Vec::from_iter(found.iter().map(|_| Explanation::default()));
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
    let watcher = Watcher::new(recorder, &cases)?;
    let search = watcher.search();
    let study = watcher.study(&search);
    for (at, (watched, calls)) in wanted
        .into_iter()
        .zip(watcher.asked.iter().zip(&study.asked))
    {
        if let (Some(watched), Some(calls)) = (watched, calls)
            && went_the_same_way(watched, &found[at])
        {
            all[at] = explanation(recorder.subject, &study, watched, calls, &mut found[at]);
        }
    }
    Some(all)
}

/// The record of another run than the one that was judged would explain nothing.
fn went_the_same_way(watched: &Watched, found: &Found) -> bool {
    match (&watched.outcome, &found.witness.outcome) {
        (now, judged @ Outcome::Returned(_)) => now == judged,
        (now, _) => now.answer().is_none(),
    }
}

fn explanation(
    subject: Subject<'_>,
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
        symptom.and_then(|it| counted().or_else(|| calls.mistake(&study.roles, it)))
    else {
        return Explanation {
            trace,
            ..Explanation::default()
        };
    };
    if found.exercise.has_row() && found.fault != Fault::ChangedRow {
        let suggested = found.cause.map(|cause| cause.name);
        let name = cause((calls, &mistake), &study.others(), &study.roles, suggested);
        found.cause = name.and_then(Misconception::named);
    }
    let spelling = spelling(subject.solution.program.language.notation());
    let (mut place, mut step) = (
        mistake.place,
        calls.describe(&study.roles, &mistake, spelling),
    );
    if !found.earlier.is_empty() {
        blame_leak(
            subject.solution,
            calls.shows_at(&mistake),
            &mut place,
            &mut step,
        );
    }
    Explanation {
        place,
        is_illegal_move: symptom == Some(Symptom::Endless)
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
    pub fn add_to(self, finding: &mut Finding, program: &Program) {
        let mut details = Vec::new();
        details.extend(self.calls.map(|text| Detail::new(DetailKind::Calls, text)));
        details.extend(self.step.map(|text| Detail::new(DetailKind::Step, text)));
        if let Some(Place { file, line }) = self.place {
            let source = &program.sources[file];
            (finding.file, finding.line) = (Some(source.name.clone()), Some(line));
            let code = source.line(line).unwrap_or_default().trim();
            details.push(Detail::new(
                DetailKind::Code,
                format!("{line} | {}", clip(code, CODE_BYTES).replace('\t', " ")),
            ));
        }
        let is_advice = |it: &Detail| matches!(it.kind, DetailKind::Cause | DetailKind::Hint);
        let at = finding
            .details
            .iter()
            .position(is_advice)
            .unwrap_or(finding.details.len());
        finding.details.splice(at..at, details);
        let hint = finding
            .details
            .iter_mut()
            .find(|it| it.kind == DetailKind::Hint);
        if let Some((detail, hint)) = hint.zip(self.hint) {
            hint.clone_into(&mut detail.text);
        }
        finding.trace = self.trace;
    }
}
