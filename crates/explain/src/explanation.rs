//! What more runs of a solution add to each finding: the line, the cause and the calls.

use rowpuzzle_compare::{CrashKind, Fault, Finding as Found, Misconception, Outcome};
use rowpuzzle_exercise::{Case, Detail, DetailKind};
use rowpuzzle_program::Program;
use rowpuzzle_report::{Finding, TracedCall, clip};

use crate::leak::{leak, may_leak};
use crate::record::{Calls, Kind, Mistake, Place};
use crate::repair::Repairs;
use crate::watch::{Study, Subject, Watched, study};

/// Enough for any search of a short row, and reached at once by one that never ends.
const MOST_STEPS: u32 = 4000;
const CODE_BYTES: usize = 200;
const PRINTED_LINES: usize = 3;
const PRINTED_BYTES: usize = 60;

const SLIP_HINT: &str =
    "Work out that line by hand. Is each part of it what you meant, and in its place?";

/// What is known of one finding beyond its answers.
#[derive(Default)]
pub struct Explanation {
    pub(crate) place: Option<Place>,
    /// What goes wrong, a sentence or two each.
    pub(crate) step: Vec<String>,
    /// Whether the record shows a mistake that comes before any crash.
    is_before_crash: bool,
    trace: Vec<TracedCall>,
    calls: Option<String>,
    printed: String,
    hint: Option<&'static str>,
}

/// One for each finding, whose cause is made to agree with it.
pub fn explain(subject: Subject<'_>, found: &mut [Found]) -> Vec<Explanation> {
    let mut all = Vec::from_iter(found.iter().map(|_| Explanation::default()));
    // A right solution to another exercise has no wrong line.
    let is_wanted = |it: &Found| subject.scope.forbids(it.fault) && it.variant.is_none();
    if !found.iter().any(is_wanted) {
        return all;
    }
    let judged = found.to_vec();
    let requests =
        Vec::from_iter(judged.iter().map(|it| {
            (is_wanted(it) && !it.erratic).then_some((&it.witness.case, &it.earlier[..]))
        }));
    let read = |study: Study<'_>| {
        for ((asked, found), explanation) in study.asked.iter().zip(&mut *found).zip(&mut all) {
            if let Some((watched, calls)) = asked
                && went_the_same_way(watched, found)
            {
                *explanation = recorded(subject, watched, calls, found);
            }
        }
        study.repairs
    };
    let repairs = study(subject, &judged, &requests, MOST_STEPS, read).unwrap_or_default();
    for (found, explanation) in found.iter_mut().zip(&mut all) {
        if !found.earlier.is_empty() && !may_leak(subject.solution) {
            (found.cause, found.erratic) = (None, true);
            *explanation = Explanation::default();
        }
        if is_wanted(found) {
            let crash = crash_place(subject.solution.program, &found.witness.outcome);
            explanation.settle(crash, &repairs, &found.witness.case);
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

fn recorded(
    subject: Subject<'_>,
    watched: &Watched,
    calls: &Calls<'_>,
    found: &mut Found,
) -> Explanation {
    let symptom = watched.symptom(found.exercise, found.fault);
    let mistake = symptom.and_then(|it| calls.mistake(it));
    let mut explanation = Explanation::of(subject, watched, calls, mistake.as_ref());
    if !found.exercise.has_row() {
        return explanation;
    }
    explanation.printed.clone_from(&watched.run.printed);
    let traced = calls.shown().map(|(_, depth, call)| TracedCall {
        depth,
        square: call.square,
        line: call.end.line,
        result: call.result.filter(|_| call.stand_in.is_none()),
    });
    if calls.has_squares() {
        explanation.trace = traced.take(TracedCall::MOST).collect();
    }
    if let Some(mistake) = mistake.filter(|_| found.fault != Fault::ChangedRow) {
        let name = calls.cause(&mistake, found.cause.map(|cause| cause.name));
        found.cause = name.and_then(Misconception::named);
        explanation.calls = calls.excerpt(&mistake, subject.spelling());
        explanation.hint = calls.hint(&mistake);
    }
    explanation
}

impl Explanation {
    /// The wrong step of one run, and the line that its record points to.
    pub(crate) fn of(
        subject: Subject<'_>,
        watched: &Watched,
        calls: &Calls<'_>,
        mistake: Option<&Mistake>,
    ) -> Self {
        let mut step = Vec::from_iter(mistake.map(|it| calls.describe(it, subject.spelling())));
        let mut place = mistake.and_then(|it| it.place);
        // The step is right for what an earlier call has left.
        if watched.alone.is_some() {
            let leak = leak(subject.solution, calls, watched);
            place = leak.map(|(_, declared)| declared);
            let told = |(name, _)| format!("It read {name}, which has outlived the earlier call.");
            step.extend(leak.map(told));
        }
        Self {
            place,
            step,
            is_before_crash: mistake.is_some_and(|it| it.kind != Kind::Crashed),
            ..Self::default()
        }
    }

    /// Settles the line. An edit that mends the solution is surer than the record.
    pub(crate) fn settle(&mut self, crash: Option<Place>, repairs: &Repairs, case: &Case) {
        self.place = (self.place.filter(|_| self.is_before_crash))
            .or(crash)
            .or(self.place);
        let mut remark = None;
        if Repairs::speak_for(case) {
            (self.place, remark) = repairs.line(self.place);
        }
        let elsewhere = crash.filter(|&it| Some(it) != self.place);
        (self.step).extend(elsewhere.map(|it| format!("The crash is at line {}.", it.line)));
        self.hint = remark.as_ref().map(|_| SLIP_HINT).or(self.hint);
        self.step.extend(remark);
    }

    /// Puts it into the finding, after the evidence and before the cause.
    pub fn add_to(self, finding: &mut Finding, program: &Program) {
        let code = self.place.map(|Place { file, line }| {
            let source = &program.sources[file];
            (finding.file, finding.line) = (Some(source.name.clone()), Some(line));
            let code = source.line(line).unwrap_or_default().trim();
            format!("{line} | {}", clip(code, CODE_BYTES).replace('\t', " "))
        });
        let details = [
            (DetailKind::Printed, Some(first_lines(&self.printed))),
            (DetailKind::Calls, self.calls),
            (DetailKind::Step, Some(self.step.join(" "))),
            (DetailKind::Code, code),
        ];
        let details = details
            .into_iter()
            .filter_map(|(kind, text)| Some(Detail::new(kind, text.filter(|it| !it.is_empty())?)));
        let is_advice = |it: &Detail| matches!(it.kind, DetailKind::Cause | DetailKind::Hint);
        let at = (finding.details.iter().position(is_advice)).unwrap_or(finding.details.len());
        finding.details.splice(at..at, details);
        let hint = (finding.details.iter_mut()).find(|it| it.kind == DetailKind::Hint);
        if let Some((detail, hint)) = hint.zip(self.hint).filter(|_| finding.cause.is_none()) {
            hint.clone_into(&mut detail.text);
        }
        finding.trace = self.trace;
    }
}

/// The innermost line of the student's that a crash names. An overflow comes at any line.
pub(crate) fn crash_place(program: &Program, outcome: &Outcome) -> Option<Place> {
    let Outcome::Crash(crash) = outcome else {
        return None;
    };
    let frames = crash.frames.iter();
    let mut frames = frames.filter(|_| crash.kind != CrashKind::StackOverflow);
    frames.find_map(|frame| {
        let mut names = program.sources.iter().map(|it| Some(&it.name));
        let file = names.position(|name| name == frame.file.as_ref())?;
        frame.line.map(|line| Place { file, line })
    })
}

fn first_lines(printed: &str) -> String {
    let mut lines = printed.lines().filter(|line| !line.trim().is_empty());
    let first = lines.by_ref().take(PRINTED_LINES);
    let mut shown = Vec::from_iter(first.map(|line| clip(line, PRINTED_BYTES).replace('\t', " ")));
    shown.extend(lines.next().map(|_| "...".to_owned()));
    shown.join("\n")
}
