//! Recording a solution on chosen cases, and finding where each run goes wrong.

use crate::record::{Calls, Mistake, Roles, Run, Search, Spelling, Symptom};
use rowpuzzle_compare::{CrashKind, Notation, Outcome, Patience};
use rowpuzzle_exercise::{Answer, Case, Cell, Exercise};

use crate::recorder::Recorder;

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

/// One run, and how it ended.
pub(super) struct Watched {
    pub case: Case,
    pub outcome: Outcome,
    run: Run,
}

/// A solution's runs on the cases asked for, each in a new process, and then on the samples.
pub(super) struct Watcher<'a> {
    recorder: &'a Recorder<'a>,
    exercise: Exercise,
    pub asked: Vec<Option<Watched>>,
    samples: Vec<Watched>,
}

/// What all of those runs show together.
pub(super) struct Study<'a> {
    pub asked: Vec<Option<Calls<'a>>>,
    samples: Vec<(Calls<'a>, Option<Mistake>)>,
    pub roles: Roles,
}

impl<'a> Watcher<'a> {
    /// Each of `calls` is a case, after any that must come first, and how long to wait for it.
    /// `None` if it cannot be recorded.
    pub fn new(recorder: &'a Recorder<'a>, calls: &[(Vec<&Case>, Patience)]) -> Option<Self> {
        let scope = recorder.subject.scope;
        let watched = |(case, (run, outcome)): (&&Case, _)| Watched {
            case: (*case).clone(),
            outcome,
            run,
        };
        let (mut asked, mut tidy) = (Vec::new(), None);
        for (cases, patience) in calls {
            drop(tidy);
            let mut recording = recorder.start()?;
            let runs = recording.runs(cases, *patience);
            // The samples follow one another in a process, so they may as well follow one call that returned.
            tidy = matches!(runs[..], [(_, Outcome::Returned(_))]).then_some(recording);
            asked.push(cases.iter().zip(runs).nth(cases.len() - 1).map(watched));
        }
        let any_start = scope.any_start;
        let admitted = SAMPLES.iter().filter(|&&(start, row)| {
            scope.exercise.has_row() && (start == 0 || any_start) && row.len() <= scope.longest
        });
        let cases = Vec::from_iter(admitted.map(|&(start, row)| Case::new(start, row.to_vec())));
        let mut samples = Vec::new();
        for _ in 0..SAMPLE_PROCESSES {
            let rest = Vec::from_iter(&cases[samples.len()..]);
            if rest.is_empty() {
                break;
            }
            let mut recording = tidy.take().or_else(|| recorder.start())?;
            let runs = recording.runs(&rest, Patience::Brief);
            samples.extend(rest.iter().zip(runs).map(watched));
        }
        drop(tidy);
        Some(Self {
            recorder,
            exercise: scope.exercise,
            asked,
            samples,
        })
    }

    pub fn search(&self) -> Search<'a> {
        let all = self.asked.iter().flatten().chain(&self.samples);
        let runs = Vec::from_iter(all.map(|it| (&it.case, &it.run)));
        Search::of(self.recorder.code, self.exercise, &runs)
    }

    pub fn study<'s>(&'s self, search: &'s Search<'s>) -> Study<'s> {
        let calls =
            |it: &'s Watched| Calls::of(search, &it.case, &it.run, it.outcome.answer().is_none());
        let asked = Vec::from_iter(self.asked.iter().map(|it| calls(it.as_ref()?)));
        let samples = Vec::from_iter(self.samples.iter().filter_map(|it| Some((calls(it)?, it))));
        let roles = Roles::of(
            asked
                .iter()
                .flatten()
                .chain(samples.iter().map(|(calls, _)| calls)),
        );
        let samples = samples.into_iter().map(|(calls, it)| {
            let mistake = it
                .symptom(self.exercise)
                .and_then(|it| calls.mistake(&roles, it));
            (calls, mistake)
        });
        Study {
            asked,
            samples: samples.collect(),
            roles,
        }
    }
}

impl<'a> Study<'a> {
    /// The mistakes on the samples.
    pub fn others(&self) -> Vec<(&Calls<'a>, &Mistake)> {
        let samples = self.samples.iter();
        samples
            .filter_map(|(calls, mistake)| Some((calls, mistake.as_ref()?)))
            .collect()
    }
}

impl Watched {
    /// What is wrong with its answer, or with how it ended.
    pub fn symptom(&self, exercise: Exercise) -> Option<Symptom> {
        let answer = match &self.outcome {
            _ if self.run.is_cut => return Some(Symptom::Endless),
            Outcome::Returned(returned) => &returned.answer,
            Outcome::Crash(crash) if crash.kind == CrashKind::StackOverflow => {
                return Some(Symptom::Endless);
            }
            Outcome::Crash(_) | Outcome::Timeout => return Some(Symptom::Other),
        };
        let wins = (
            exercise.answer.wins(answer),
            exercise.is_solvable(&self.case),
        );
        match (answer, exercise.expected(&self.case), wins) {
            _ if exercise.accepts(&self.case, answer) => None,
            (Answer::Text(got), Answer::Text(expected), _) => {
                let same = got
                    .bytes()
                    .zip(expected.bytes())
                    .take_while(|(a, b)| a == b);
                Some(Symptom::Printed(same.count()))
            }
            (Answer::Truth(_), _, (Some(true), false)) => Some(Symptom::Won),
            (_, _, (Some(false), true)) => Some(Symptom::Lost),
            _ => Some(Symptom::Other),
        }
    }

    /// The first square that it left changed.
    pub fn change(&self) -> Option<Symptom> {
        let Outcome::Returned(returned) = &self.outcome else {
            return None;
        };
        let (after, before) = (returned.after.as_ref()?, self.case.row());
        let mut pairs = after.iter().zip(before);
        let first = pairs.position(|(after, &before)| *after != Cell::Number(before.into()));
        Some(Symptom::Changed(first.unwrap_or(after.len())))
    }

    pub fn is_cut(&self) -> bool {
        self.run.is_cut
    }
}

pub(super) fn spelling(notation: Notation) -> Spelling {
    match notation {
        Notation::Python => ["False", "True"],
        _ => ["false", "true"],
    }
}
