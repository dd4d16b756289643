//! A solution's own calls on chosen rows, for `rowpuzzle trace --solution`.

use rowpuzzle_compare::{Fault, Finding as Found, Outcome};
use rowpuzzle_exercise::Case;

use crate::explanation::{Explanation, crash_place};
use crate::record::{Calls, Place, Playback, SourceText};
use crate::repair::Repairs;
use crate::watch::{Study, Subject, Watched, study};

/// About two thousand calls of the usual solution.
const MOST_STEPS: u32 = 20_000;

/// One for each row asked for or, with none, for the first row that failed or else an example. It
/// is empty if the calls on any of them cannot be told.
pub fn playbacks(subject: Subject<'_>, rows: &[Case], found: &[Found]) -> Vec<Playback> {
    let failed = Vec::from_iter(found.iter().filter(|it| subject.scope.forbids(it.fault)));
    let examples = subject.scope.exercise.examples();
    let first = failed.first().map_or(&examples[0], |it| &it.witness.case);
    let rows = Vec::from_iter(rows.iter().chain(rows.is_empty().then_some(first)));
    let judged = |case: &Case| failed.iter().copied().find(|it| it.witness.case == *case);
    // A row that failed only after other calls is traced after them.
    let requests = Vec::from_iter(
        rows.into_iter()
            .map(|case| Some((case, judged(case).map_or(&[][..], |it| &it.earlier)))),
    );
    let all = |study: Study<'_>| {
        let playbacks = study.asked.iter().map(|asked| {
            let (watched, calls) = asked.as_ref()?;
            let can_start = subject.scope.any_start || watched.case.start() == 0;
            let judged = judged(&watched.case);
            (calls.has_squares() && can_start)
                .then(|| playback(subject, watched, calls, &study.repairs, judged))
        });
        playbacks.collect::<Option<Vec<_>>>()
    };
    study(subject, found, &requests, MOST_STEPS, all)
        .flatten()
        .unwrap_or_default()
}

/// `judged` is what `check` found on this row, if it is one that `check` shows.
fn playback(
    subject: Subject<'_>,
    watched: &Watched,
    calls: &Calls<'_>,
    repairs: &Repairs,
    judged: Option<&Found>,
) -> Playback {
    let (program, scope) = (subject.solution.program, subject.scope);
    let faults = [Fault::WrongAnswer, Fault::NotBool, Fault::ChangedRow].into_iter();
    let mut faults = faults.filter(|&it| scope.forbids(it));
    let symptom = faults.find_map(|it| watched.symptom(scope.exercise, it));
    let mistake = symptom.and_then(|it| calls.mistake(it));
    let mut playback = calls.playback(mistake.as_ref(), subject.spelling());
    if let Some(wrong) = &mut playback.wrong {
        let mut it = Explanation::of(subject, watched, calls, mistake.as_ref());
        // The lines that a crash of the copy names are not the student's.
        let crash = judged.and_then(|it| crash_place(program, &it.witness.outcome));
        it.settle(crash, repairs, &watched.case);
        (wrong.place, wrong.text) = (it.place, it.step.join(" "));
    }
    let sources = program.sources.iter().enumerate().map(|(file, source)| {
        let mut places = playback.events.iter().map(|it| Some(it.place));
        let is_in = |place: Option<Place>| place.is_some_and(|it| it.file == file);
        let is_shown = places.any(is_in) || playback.wrong.iter().any(|it| is_in(it.place));
        let lines = source.text.lines().filter(|_| is_shown);
        SourceText {
            name: source.name.clone(),
            lines: lines.map(str::to_owned).collect(),
        }
    });
    playback.sources = sources.collect();
    playback.is_right = judged.is_none() && subject.passes(&watched.case, &watched.outcome);
    let earlier = match judged.map_or(&[][..], |it| &it.earlier) {
        [] => String::new(),
        [only] => format!("An earlier call was made first, on the row {only}. "),
        all @ [.., last] => format!(
            "{} earlier calls were made first, the last on the row {last}. ",
            all.len()
        ),
    };
    playback.summary = earlier + &summary(subject, watched, calls, playback.is_right);
    playback
}

fn summary(subject: Subject<'_>, watched: &Watched, calls: &Calls<'_>, is_right: bool) -> String {
    let (exercise, case) = (subject.scope.exercise, &watched.case);
    let notation = subject.solution.program.language.notation();
    let expected = notation.answer(&exercise.expected(case));
    let returned = match &watched.outcome {
        _ if watched.run.is_cut => {
            let count = calls.shown().count();
            return format!(
                "Stopped after {count} calls, with no answer. The answer is {expected}."
            );
        }
        Outcome::Crash(crash) => return format!("It crashed: {}", crash.summary),
        Outcome::Timeout => return format!("It did not finish. The answer is {expected}."),
        Outcome::Returned(returned) => returned,
    };
    let got = (returned.wrong_type.clone()).unwrap_or_else(|| notation.answer(&returned.answer));
    if is_right {
        format!("Right: it returned {got}.")
    } else if subject.passes(case, &watched.outcome) {
        format!("It returned {got} this time, but `rowpuzzle check` saw it fail on this row.")
    } else if exercise.accepts(case, &returned.answer) && returned.wrong_type.is_none() {
        format!("It rightly returned {got}, but changed the row.")
    } else {
        format!("Wrong: it returned {got}, and the answer is {expected}.")
    }
}
