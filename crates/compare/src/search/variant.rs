//! Recognising a right solution to another variant of the puzzle.

use rowpuzzle_exercise::{Answer, AnswerType, Exercise};

use super::sweep::Record;
use crate::misconception::ENOUGH_ANSWERS;

/// The variant of `exercise` for which every answer in the record is right.
///
/// A solution that also crashes is more likely careless than meant for a ring, so then only the
/// stock puzzle is considered.
pub(super) fn solved(exercise: &Exercise, record: &Record) -> Option<Exercise> {
    let calls = || {
        let all = record.asked.iter().zip(&record.values);
        all.filter_map(|((case, answer), value)| Some((*case, answer.as_ref()?, value.as_ref())))
    };
    let answered = calls().count();
    let is_right = |other: &Exercise, case, answer, value: Option<&Answer>| {
        match (other.answer, value.unwrap_or(answer)) {
            (AnswerType::Solvable, _) if exercise.answer == other.answer => {
                other.accepts(case, answer)
            }
            // A count that is merely too low must not pass for a true or false.
            (AnswerType::Solvable, Answer::Number(bit @ 0..=1)) => {
                other.is_solvable(case) == (*bit == 1)
            }
            (_, value) => other.accepts(case, value),
        }
    };
    let fits =
        |it: &Exercise| calls().all(|(case, answer, value)| is_right(it, case, answer, value));
    if !exercise.has_row() || answered < ENOUGH_ANSWERS || fits(exercise) {
        return None;
    }
    let mut others = exercise.relatives().into_iter();
    others.find(|other| (other.is_stock() || answered == record.asked.len()) && fits(other))
}
