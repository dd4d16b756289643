//! Recording a solution on chosen cases, and finding where each run goes wrong.

use std::fs::File;
use std::io::Read;

use rowpuzzle_compare::{CrashKind, Fault, Notation, Outcome, Patience, Solution as _};
use rowpuzzle_exercise::{Answer, Case, Cell, Exercise};
use rowpuzzle_run::Worker;

use crate::hooks::{Listing, recorded};
use crate::record::{Calls, Code, Mistake, Roles, Run, Search, Spelling, Symptom};
use crate::subject::{HookedCopy, Subject};

/// Rows that show what each part of a solution is for, with their starts. Those with no cycle come
/// first, since a run that never ends takes its process with it.
const SAMPLES: &[(usize, &[i32])] = &[
    (0, &[1, 2, 9, 0]),
    (0, &[2, 3, 1, 5, 0]),
    (0, &[3, 4, 4, 2, 4, 0]),
    (1, &[3, 1, 4, 0]),
    (2, &[4, 5, 2, 4, 0]),
    (0, &[3, 4, 3, 1, 5, 0]),
    (0, &[1, 3, 0]),
    (0, &[2, 2, 3, 0]),
    (0, &[1, 2, 5, 4, 2, 0]),
    (0, &[1, 1, 1, 0]),
    (0, &[2, 4, 1, 2, 6, 0]),
    (0, &[3, 1, 2, 3, 0]),
    (0, &[3, 6, 4, 1, 3, 4, 2, 5, 3, 0]),
];

/// How many processes may go on the samples.
const SAMPLE_PROCESSES: usize = 2;

/// No more is read of what one batch logged.
const MOST_BYTES: u64 = 8 << 20;

/// A case, after any that must come first, and how long to wait for each.
pub(crate) type Request<'a> = (Vec<&'a Case>, Patience);

/// One run, and how it ended.
pub(crate) struct Watched {
    pub case: Case,
    pub outcome: Outcome,
    pub run: Run,
    /// Where other cases came first, the run on this one without them.
    pub alone: Option<Run>,
}

/// What the runs show together.
pub(crate) struct Study<'a> {
    pub code: &'a Code,
    /// One for each request, if it could be recorded.
    pub asked: Vec<Option<(&'a Watched, Calls<'a>)>>,
    /// The mistakes on the samples.
    pub others: Vec<(Calls<'a>, Mistake)>,
    pub roles: Roles,
}

/// Records each request from fresh state, then the samples, and hands all that to `work`. `None`
/// if the solution takes no hooks.
pub(crate) fn study<T>(
    subject: Subject<'_>,
    requests: &[Request<'_>],
    most_steps: u32,
    work: impl FnOnce(&Study<'_>) -> T,
) -> Option<T> {
    let (Listing { code, hooks }, exercise) =
        (Listing::new(subject.solution)?, subject.scope.exercise);
    let copy = subject.copy(&recorded(subject.solution), &hooks)?;
    let mut usual = copy.worker(most_steps);
    let mut record = |cases: &[&Case], patience, steps| {
        let mut longer = (steps != most_steps).then(|| copy.worker(steps));
        let worker = longer.as_mut().unwrap_or(&mut usual);
        worker.reset();
        runs(&copy, worker, &code, cases, patience).unwrap_or_default()
    };
    let asked = Vec::from_iter(requests.iter().map(|(cases, patience)| {
        let (last, earlier) = cases.split_last()?;
        // The earlier calls must all come to their end.
        let steps = most_steps * if earlier.is_empty() { 1 } else { 10 };
        let mut watched = record(cases, *patience, steps)
            .into_iter()
            .nth(earlier.len())?;
        if !earlier.is_empty() {
            watched.alone = record(&[last], *patience, most_steps)
                .pop()
                .map(|it| it.run);
        }
        Some(watched)
    }));
    let cases = (SAMPLES.iter()).map(|&(start, row)| Case::new(start, row.to_vec()));
    let cases = Vec::from_iter(cases.filter(|it| exercise.has_row() && subject.scope.admits(it)));
    let mut samples = Vec::new();
    for _ in 0..SAMPLE_PROCESSES {
        let rest = Vec::from_iter(&cases[samples.len()..]);
        samples.extend(record(&rest, Patience::Brief, most_steps));
    }

    let all = asked.iter().flatten().chain(&samples);
    let search = Search::of(
        &code,
        exercise,
        &Vec::from_iter(all.map(|it| (&it.case, &it.run))),
    );
    let asked = Vec::from_iter(asked.iter().map(|it| it.as_ref()?.with_calls(&search)));
    let samples = Vec::from_iter(samples.iter().filter_map(|it| it.with_calls(&search)));
    let roles = Roles::of(asked.iter().flatten().chain(&samples).map(|(_, it)| it));
    let others = Vec::from_iter(samples.into_iter().filter_map(|(watched, calls)| {
        let mistake = calls.mistake(&roles, watched.wrong_answer(exercise)?)?;
        Some((calls, mistake))
    }));
    Some(work(&Study {
        code: &code,
        asked,
        others,
        roles,
    }))
}

/// The run on each case, up to the first that ends the process.
fn runs(
    copy: &HookedCopy<'_>,
    worker: &mut Worker<'_>,
    code: &Code,
    cases: &[&Case],
    patience: Patience,
) -> Option<Vec<Watched>> {
    File::create(&copy.file).ok()?;
    let (file, mut all) = (File::open(&copy.file).ok()?, Vec::<Watched>::new());
    while all.len() < cases.len() && !all.last().is_some_and(|it| it.outcome.is_fatal()) {
        let (rest, mut log) = (&cases[all.len()..], Vec::new());
        let outcomes = worker.ask(rest, patience).ok()?;
        (&file).take(MOST_BYTES).read_to_end(&mut log).ok()?;
        let logged = Run::all_in(&String::from_utf8_lossy(&log), code);
        if logged.len() != outcomes.len() {
            break;
        }
        for ((&case, run), mut outcome) in rest.iter().zip(logged).zip(outcomes) {
            // What it printed went to the log, and not to the worker.
            if let (Case::Number { .. }, Outcome::Returned(returned)) = (case, &mut outcome)
                && !run.printed.is_empty()
            {
                returned.answer = Answer::Text(run.printed.clone());
            }
            all.push(Watched {
                case: case.clone(),
                outcome,
                run,
                alone: None,
            });
        }
    }
    Some(all)
}

impl Watched {
    fn with_calls<'a>(&'a self, search: &'a Search<'a>) -> Option<(&'a Self, Calls<'a>)> {
        let threw = self.outcome.answer().is_none();
        Some((self, Calls::of(search, &self.case, &self.run, threw)?))
    }

    /// How the run shows a fault of that kind, if it does.
    pub fn symptom(&self, exercise: Exercise, fault: Fault) -> Option<Symptom> {
        match (fault, &self.outcome) {
            (Fault::ChangedRow, Outcome::Returned(returned)) => {
                let after = returned.after.as_ref()?;
                let mut pairs = after.iter().zip(self.case.row());
                let first = pairs.position(|(after, &was)| *after != Cell::Number(was.into()));
                Some(Symptom::Changed(first.unwrap_or(after.len())))
            }
            (Fault::NotBool, Outcome::Returned(returned)) => {
                returned.wrong_type.as_ref().map(|_| Symptom::NotBool)
            }
            _ => self.wrong_answer(exercise),
        }
    }

    /// What is wrong with its answer, or with how it ended.
    fn wrong_answer(&self, exercise: Exercise) -> Option<Symptom> {
        let answer = match &self.outcome {
            _ if self.run.is_cut => return Some(Symptom::Endless),
            Outcome::Returned(returned) => &returned.answer,
            Outcome::Crash(crash) if crash.kind != CrashKind::StackOverflow => {
                return Some(Symptom::Crashed);
            }
            Outcome::Crash(_) | Outcome::Timeout => return Some(Symptom::Endless),
        };
        let wins = (
            exercise.answer.wins(answer),
            exercise.is_solvable(&self.case),
        );
        match (answer, exercise.expected(&self.case), wins) {
            _ if exercise.accepts(&self.case, answer) => None,
            (Answer::Text(got), Answer::Text(expected), _) => {
                let pairs = got.bytes().zip(expected.bytes());
                Some(Symptom::Printed(pairs.take_while(|(a, b)| a == b).count()))
            }
            (Answer::Truth(_), _, (Some(true), false)) => Some(Symptom::Won),
            (_, _, (Some(false), true)) => Some(Symptom::Lost),
            _ => Some(Symptom::Other),
        }
    }
}

pub(crate) fn spelling(notation: Notation) -> Spelling {
    match notation {
        Notation::Python => ["False", "True"],
        _ => ["false", "true"],
    }
}
