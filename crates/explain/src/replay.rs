//! A solution's own calls on chosen rows, for `rowpuzzle trace --solution`.

use crate::record::{Calls, Playback, SourceText};
use rowpuzzle_compare::{Fault, Finding as Found, Outcome, Patience};
use rowpuzzle_exercise::Case;

use crate::leak::blame_leak;
use crate::recorder::{Recorder, Subject};
use crate::watch::{Study, Watched, Watcher, spelling};

/// About two thousand calls of the usual solution.
const MOST_STEPS: u32 = 20_000;

/// One for each row asked for or, with none, for the first row that failed or else an example. It
/// is empty if the calls on any of them cannot be told.
pub fn playbacks(subject: Subject<'_>, rows: &[Case], found: &[Found]) -> Vec<Playback> {
    let scope = subject.scope;
    let examples = scope.exercise.examples();
    let mut calls = Vec::from_iter(rows.iter().map(|case| (vec![case], Patience::Full)));
    if calls.is_empty() {
        let failed = found.iter().find(|it| scope.forbids(it.fault));
        let first = failed.map(|it| Vec::from_iter(it.earlier.iter().chain([&it.witness.case])));
        calls.push((first.unwrap_or(vec![&examples[0]]), Patience::Full));
    }
    let can_start = |case: &Case| scope.any_start || case.start() == 0;
    let all = |recorder: &Recorder<'_>| {
        let watcher = Watcher::new(recorder, &calls)?;
        let search = watcher.search();
        let study = watcher.study(&search);
        let runs = watcher.asked.iter().zip(&study.asked).zip(&calls);
        runs.map(|((watched, calls), (cases, _))| {
            let (_, earlier) = cases.split_last()?;
            let calls = calls
                .as_ref()
                .filter(|it| it.has_squares() && can_start(it.case))?;
            Some(playback(subject, &study, watched.as_ref()?, calls, earlier))
        })
        .collect::<Option<Vec<_>>>()
    };
    subject.record(MOST_STEPS, all).unwrap_or_default()
}

fn playback(
    subject: Subject<'_>,
    study: &Study<'_>,
    watched: &Watched,
    calls: &Calls<'_>,
    earlier: &[&Case],
) -> Playback {
    let (exercise, notation) = (
        subject.scope.exercise,
        subject.solution.program.language.notation(),
    );
    let change = watched
        .change()
        .filter(|_| subject.scope.forbids(Fault::ChangedRow));
    let symptom = watched.symptom(exercise).or(change);
    let mistake = symptom.and_then(|symptom| calls.mistake(&study.roles, symptom));
    let expected = notation.answer(&exercise.expected(&watched.case));
    let summary = match &watched.outcome {
        _ if watched.is_cut() => format!(
            "Stopped after {} calls, with no answer. The answer is {expected}.",
            calls.shown().count()
        ),
        Outcome::Returned(it) => {
            let got = it
                .wrong_type
                .clone()
                .unwrap_or_else(|| notation.answer(&it.answer));
            match symptom {
                None => format!("Right: it returned {got}."),
                Some(_) if symptom == change => {
                    format!("It rightly returned {got}, but changed the row.")
                }
                Some(_) => format!("Wrong: it returned {got}, and the answer is {expected}."),
            }
        }
        Outcome::Crash(crash) => format!("It crashed: {}", crash.summary),
        Outcome::Timeout => format!("It did not finish. The answer is {expected}."),
    };
    let mut playback = calls.playback(&study.roles, mistake.as_ref(), spelling(notation));
    let summary = match earlier {
        [] => summary,
        [only] => format!("An earlier call was made first, on the row {only}. {summary}"),
        [.., last] => format!(
            "{} earlier calls were made first, the last on the row {last}. {summary}",
            earlier.len()
        ),
    };
    if let Some((wrong, mistake)) = playback.wrong.as_mut().zip(mistake)
        && !earlier.is_empty()
    {
        blame_leak(
            subject.solution,
            calls.shows_at(&mistake),
            &mut wrong.place,
            &mut wrong.text,
        );
    }
    let has_run = |file| playback.events.iter().any(|it| it.place.file == file);
    let sources = subject
        .solution
        .program
        .sources
        .iter()
        .enumerate()
        .map(|(file, source)| SourceText {
            name: source.name.clone(),
            lines: source
                .text
                .lines()
                .filter(|_| has_run(file))
                .map(str::to_owned)
                .collect(),
        });
    playback.sources = sources.collect();
    (playback.is_right, playback.summary) = (symptom.is_none(), summary);
    playback
}
