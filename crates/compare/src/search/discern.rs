//! Whether a solution's answers, right or wrong, are worked out from its input.

use rowpuzzle_exercise::{Answer, Case, Exercise};

use super::sweep::Record;
use crate::cases::Cases;

/// How much more often an answer must come on the unsolvable rows than on the solvable ones. A
/// look at the first move alone stays under a tenth, and moving only right reaches a quarter.
const CONTRAST: f64 = 0.2;

/// Values of n that the handout's examples do not give away.
const GROWING: [usize; 4] = [3, 6, 8, 10];

pub(super) fn discerns(exercise: &Exercise, record: &Record) -> bool {
    if !exercise.has_row() {
        return prints_more_as_n_grows(record);
    }
    // Most short rows are settled by their first move, so the longer ones tell more.
    let short_size = Cases::of(exercise).short_size;
    let examples = exercise.examples();
    let telling = record.asked.iter().filter(|(case, _)| {
        !examples.contains(case) && !exercise.board(case.row()).is_goal(case.start())
    });
    let (long, short): (Vec<_>, Vec<_>) = telling.partition(|(case, _)| case.size() > short_size);
    let asked = if long.is_empty() { short } else { long };
    let (solvable, unsolvable): (Vec<_>, Vec<_>) =
        (asked.into_iter()).partition(|(case, _)| exercise.is_solvable(case));
    let share = |rows: &[&(&Case, Option<Answer>)], answer: &Option<Answer>| {
        let same = rows.iter().filter(|(_, given)| given == answer);
        same.count() as f64 / rows.len() as f64
    };
    // An answer that most of the unsolvable rows get is among those of the first few.
    let mut answers = unsolvable.iter().take(8).map(|(_, answer)| answer);
    answers.any(|answer| share(&unsolvable, answer) - share(&solvable, answer) >= CONTRAST)
}

fn prints_more_as_n_grows(record: &Record) -> bool {
    let length = |n| match record.asked.iter().find(|(case, _)| case.size() == n) {
        Some((_, Some(Answer::Text(text)))) => Some(text.len()),
        _ => None,
    };
    (GROWING.map(length)).is_sorted_by(|one, next| one < next)
}
