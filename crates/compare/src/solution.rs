//! The way to ask a solution for answers, wherever it runs.

use std::time::Duration;

use rowpuzzle_exercise::{Answer, AnswerType, Case, Cell};

use crate::Crash;

/// A row is costly if the solution makes more calls than this on it. Calls are counted, not timed,
/// so that a solution meets the same rows on every machine.
pub const COSTLY_CALLS: u32 = 50_000;

/// A hand-written solution that can be put to cases.
pub trait Solution {
    /// Calls the solution on each case in turn, with a fresh copy of the row.
    ///
    /// It may stop early, after at least one case. It must stop after a timeout or a fatal crash,
    /// and the next call then starts a new process.
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped>;

    /// Makes the next call find the solution's variables as a first call does. Returns false if that
    /// cannot be done.
    fn restart(&mut self) -> bool;

    /// The time spent inside the solution so far.
    fn clock(&self) -> Duration;

    /// Whether it makes more than [`COSTLY_CALLS`] calls of its own on the case, if they can be counted.
    fn is_costly(&mut self, _case: &Case) -> Option<bool> {
        None
    }
}

/// How long to wait for one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// Enough for an answer, from a solution that is known to hang.
    Least,
    /// Long enough to suspect a hang.
    Brief,
    /// Long enough to fail a solution for one.
    Full,
}

/// No more can be asked: time is up, the user interrupted, or the caller has a fault of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// How one call ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It returned.
    Returned(Returned),
    /// It threw, crashed or exited.
    Crash(Box<Crash>),
    /// It was still going when patience ran out.
    Timeout,
}

/// What a call returned or printed, and left behind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Returned {
    /// The answer. Where a boolean is wanted, anything else counts as its truth value.
    pub answer: Answer,
    /// The number or the list that was returned, whatever was wanted.
    pub value: Option<Answer>,
    /// How the language shows the answer, if it was not of the type wanted.
    pub wrong_type: Option<String>,
    /// The row after the call, if that differs from the row before.
    pub after: Option<Vec<Cell>>,
}

impl From<Answer> for Returned {
    fn from(answer: Answer) -> Self {
        Self {
            answer,
            value: None,
            wrong_type: None,
            after: None,
        }
    }
}

impl Returned {
    /// What was first read as true or false, read as an answer of the type `wanted`.
    pub fn read_as(&mut self, wanted: AnswerType) {
        let fits = match wanted {
            AnswerType::Solvable | AnswerType::Squares => return,
            AnswerType::Path => matches!(self.value, Some(Answer::List(_))),
            _ => matches!(self.value, Some(Answer::Number(_))),
        };
        let other = self.wrong_type.clone().map(Answer::Text);
        self.answer = self.value.clone().or(other).unwrap_or(self.answer.clone());
        self.wrong_type.take_if(|_| fits);
    }
}

impl Outcome {
    /// The answer, if there was one.
    pub fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Returned(returned) => Some(&returned.answer),
            Self::Crash(_) | Self::Timeout => None,
        }
    }

    /// Whether the solution's process is gone, and its memory of earlier calls with it.
    pub fn is_fatal(&self) -> bool {
        match self {
            Self::Returned(_) => false,
            Self::Crash(crash) => crash.fatal,
            Self::Timeout => true,
        }
    }
}

/// A call, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    /// The input.
    pub case: Case,
    /// The result.
    pub outcome: Outcome,
}

impl Observation {
    pub(crate) fn new(case: &Case, outcome: Outcome) -> Self {
        let case = case.clone();
        Self { case, outcome }
    }
}
