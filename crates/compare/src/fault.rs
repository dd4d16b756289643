//! The ways in which a call goes wrong.

use rowpuzzle_exercise::{AnswerType, Case, Exercise, Rule};

use crate::{CrashKind, Outcome};

/// A way for a call to go wrong. A comparison looks for the shortest case that shows each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The exercise does not accept the answer.
    WrongAnswer,
    /// The call threw, crashed or exited.
    Crash(CrashKind),
    /// The call did not return in time.
    Timeout,
    /// The call left the row changed.
    ChangedRow,
    /// The answer is not a boolean.
    NotBool,
}

impl Fault {
    /// Every fault that an outcome shows.
    pub(crate) fn all_in(
        exercise: &Exercise,
        case: &Case,
        outcome: &Outcome,
    ) -> impl Iterator<Item = Self> + use<> {
        let faults = match outcome {
            Outcome::Returned(returned) => [
                (!exercise.accepts(case, &returned.answer)).then_some(Self::WrongAnswer),
                returned.after.is_some().then_some(Self::ChangedRow),
                (returned.wrong_type.is_some() && exercise.answer == AnswerType::Solvable)
                    .then_some(Self::NotBool),
            ],
            Outcome::Crash(crash) => [Some(Self::Crash(crash.kind)), None, None],
            Outcome::Timeout => [Some(Self::Timeout), None, None],
        };
        faults.into_iter().flatten()
    }

    pub(crate) fn shows(self, exercise: &Exercise, case: &Case, outcome: &Outcome) -> bool {
        Self::all_in(exercise, case, outcome).any(|fault| fault == self)
    }

    /// The fault as it shows when the call is made again. Whether time or memory runs out first
    /// is chance, so either stands for the other.
    pub(crate) fn recurs(self, exercise: &Exercise, case: &Case, now: &Outcome) -> Option<Self> {
        let mut faults = Self::all_in(exercise, case, now);
        faults.find(|&now| now == self || now.is_exhaustion() && self.is_exhaustion())
    }

    /// Whether it leaves the call without a right answer, rather than breaking a rule.
    pub fn spoils_answer(self) -> bool {
        self.rule().is_none()
    }

    /// The rule that it breaks, if it is such a fault.
    pub fn rule(self) -> Option<Rule> {
        match self {
            Self::ChangedRow => Some(Rule::Unchanged),
            Self::NotBool => Some(Rule::ReturnsBool),
            Self::WrongAnswer | Self::Crash(_) | Self::Timeout => None,
        }
    }

    /// Whether the call used up its time, stack or memory, as going round a cycle does.
    pub fn is_exhaustion(self) -> bool {
        matches!(
            self,
            Self::Timeout | Self::Crash(CrashKind::StackOverflow | CrashKind::OutOfMemory)
        )
    }
}
