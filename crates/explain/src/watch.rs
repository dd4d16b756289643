//! Running a copy of a solution that has hooks: first with each edit, then with a log.

use std::fs::File;
use std::io::Read;
use std::panic::{self, AssertUnwindSafe};

use rowpuzzle_compare::{
    CrashKind, Fault, Finding as Found, Notation, Outcome, Patience, Scope, Solution as _,
};
use rowpuzzle_exercise::{Answer, AnswerType, Case, Cell, Exercise};
use rowpuzzle_program::Solution;
use rowpuzzle_run::{Build, Context, Mode, Worker};
use tempfile::NamedTempFile;

use crate::hooks::{Listing, hooked, unlogged};
use crate::record::{Calls, Code, Run, Search, Symptom};
use crate::repair::Repairs;

/// Rows with no cycle, and their starts. They show which parameter is the square.
const SAMPLES: &[(usize, &[i32])] = &[
    (0, &[1, 2, 9, 0]),
    (0, &[2, 3, 1, 5, 0]),
    (0, &[3, 4, 4, 2, 4, 0]),
    (1, &[3, 1, 4, 0]),
    (2, &[4, 5, 2, 4, 0]),
];

/// No more is read of what one case logged.
const MOST_BYTES: u64 = 8 << 20;

/// A solution that has been judged.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    /// Its submission's limits and toolchains.
    pub context: &'a Context<'a>,
    /// The call, and what it reaches.
    pub solution: &'a Solution<'a>,
    /// What it was compared on.
    pub scope: &'a Scope,
}

impl Subject<'_> {
    /// Whether `check` has nothing against an outcome.
    pub(crate) fn passes(self, case: &Case, outcome: &Outcome) -> bool {
        let (Outcome::Returned(returned), scope) = (outcome, self.scope) else {
            return false;
        };
        let needs_bool =
            scope.exercise.answer == AnswerType::Solvable && scope.forbids(Fault::NotBool);
        let is_spoilt = |row: &Vec<Cell>| row.is_empty() || scope.forbids(Fault::ChangedRow);
        scope.exercise.accepts(case, &returned.answer)
            && !returned.after.as_ref().is_some_and(is_spoilt)
            && !(returned.wrong_type.is_some() && needs_bool)
    }

    /// How the language spells false and true.
    pub(crate) fn spelling(self) -> [&'static str; 2] {
        match self.solution.program.language.notation() {
            Notation::Python => ["False", "True"],
            _ => ["false", "true"],
        }
    }
}

/// A case to record, and those that must come before it.
pub(crate) type Request<'a> = Option<(&'a Case, &'a [Case])>;

/// One run, and how it ended.
pub(crate) struct Watched {
    pub case: Case,
    pub outcome: Outcome,
    pub run: Run,
    /// Where other cases came first, the run on this one without them.
    pub alone: Option<Run>,
}

/// What the copy showed.
pub(crate) struct Study<'a> {
    /// One for each request, if it could be recorded.
    pub asked: Vec<Option<(&'a Watched, Calls<'a>)>>,
    pub repairs: Repairs,
}

/// Looks for the edits that mend what was `found`, records each request from fresh state, and hands
/// all that to `work`. `None` if the solution takes no hooks.
pub(crate) fn study<T>(
    subject: Subject<'_>,
    found: &[Found],
    requests: &[Request<'_>],
    most_steps: u32,
    mut work: impl FnMut(Study<'_>) -> T,
) -> Option<T> {
    let exercise = subject.scope.exercise;
    let mut with = |has_edits| {
        let Listing { code, edits, hooks } = Listing::new(subject.solution, has_edits)?;
        let solution = hooked(subject.solution, exercise.has_row());
        let build = Build::new(
            subject.context,
            &solution,
            exercise,
            Mode::Recording(&hooks),
        );
        let build = build.ok()?;
        let log = NamedTempFile::new_in(build.log_folder()).ok()?;
        let variables = vec![
            ("ROWPUZZLE_RECORD", log.path().into()),
            ("ROWPUZZLE_STEPS", most_steps.to_string().into()),
        ];
        let mut worker = build.logging_worker(variables, log.path());
        let repairs = Repairs::of(subject, &mut worker, &edits, found).unwrap_or_default();
        let mut recorder = Recorder {
            worker,
            log: log.reopen().ok()?,
            code: &code,
        };
        let asked = Vec::from_iter(requests.iter().map(|&it| recorder.request(it)));
        let samples = (SAMPLES.iter()).map(|&(start, row)| Case::new(start, row.to_vec()));
        let samples = samples.filter(|it| exercise.has_row() && subject.scope.admits(it));
        let samples = Vec::from_iter(samples.map_while(|it| recorder.record(&it, Patience::Least)));

        let runs = asked.iter().flatten().chain(&samples);
        let search = Search::of(
            &code,
            exercise,
            &Vec::from_iter(runs.map(|it| (&it.case, &it.run))),
        );
        let asked = asked.iter().map(|watched| {
            let it = watched.as_ref()?;
            Some((
                it,
                Calls::of(&search, &it.case, &it.run, it.outcome.answer().is_none())?,
            ))
        });
        let asked = asked.collect();
        Some(work(Study { asked, repairs }))
    };
    // An edit may not compile, and a fault of ours must cost no more than the explanation.
    let either = || with(!found.is_empty()).or_else(|| with(false));
    panic::catch_unwind(AssertUnwindSafe(either)).ok()?
}

struct Recorder<'a> {
    worker: Worker<'a>,
    log: File,
    code: &'a Code,
}

impl Recorder<'_> {
    fn request(&mut self, request: Request<'_>) -> Option<Watched> {
        let (case, earlier) = request?;
        let mut after = |earlier: &[Case]| {
            self.worker.restart();
            for case in earlier {
                self.worker
                    .ask(&[&unlogged(case, None)], Patience::Brief)
                    .ok()?;
            }
            self.record(case, Patience::Brief)
        };
        let mut watched = after(earlier)?;
        watched.alone = (!earlier.is_empty())
            .then(|| Some(after(&[])?.run))
            .flatten();
        Some(watched)
    }

    fn record(&mut self, case: &Case, patience: Patience) -> Option<Watched> {
        let (mut outcome, mut log) = (self.worker.ask(&[case], patience).ok()?.pop()?, Vec::new());
        (&self.log).take(MOST_BYTES).read_to_end(&mut log).ok()?;
        let run = Run::read(&String::from_utf8_lossy(&log), self.code)?;
        match (case, &mut outcome) {
            _ if run.is_cut => outcome = Outcome::Timeout,
            // What it printed went to the log, and not to the worker.
            (Case::Number { .. }, Outcome::Returned(returned)) if !run.printed.is_empty() => {
                returned.answer = Answer::Text(run.printed.clone());
            }
            _ => {}
        }
        Some(Watched {
            case: case.clone(),
            outcome,
            run,
            alone: None,
        })
    }
}

impl Watched {
    /// How the run shows a fault of that kind, if it does.
    pub fn symptom(&self, exercise: Exercise, fault: Fault) -> Option<Symptom> {
        let returned = match &self.outcome {
            Outcome::Returned(returned) => returned,
            Outcome::Crash(it) if it.kind != CrashKind::StackOverflow => {
                return Some(Symptom::Crashed);
            }
            Outcome::Crash(_) | Outcome::Timeout => return Some(Symptom::Endless),
        };
        let (answer, case) = (&returned.answer, &self.case);
        let wins = (exercise.answer.wins(answer), exercise.is_solvable(case));
        match (answer, exercise.expected(case), wins) {
            _ if fault == Fault::NotBool => returned.wrong_type.as_ref().map(|_| Symptom::NotBool),
            _ if fault == Fault::ChangedRow => {
                let after = returned.after.as_ref()?;
                let mut pairs = after.iter().zip(case.row());
                let first = pairs.position(|(after, &was)| *after != Cell::Number(was.into()));
                Some(Symptom::Changed(first.unwrap_or(after.len())))
            }
            _ if exercise.accepts(case, answer) => None,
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
