//! The way to ask a solution for answers, wherever it runs.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Case, Crash};

/// A hand-written solution that can be put to cases.
pub trait Solution {
    /// Calls the solution on each case in turn, with a fresh copy of the row.
    ///
    /// It may stop early, after at least one case. It must stop after a timeout or a fatal crash,
    /// and the next call then starts a new process.
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped>;

    /// Makes the next call the first of a new process. Returns false if that cannot be done.
    fn restart(&mut self) -> bool;

    /// The time spent inside the solution so far.
    fn clock(&self) -> Duration;
}

/// How long to wait for one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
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
    Answer(Answer),
    /// It threw, crashed or exited.
    Crash(Box<Crash>),
    /// It was still going when patience ran out.
    Timeout,
}

/// What a call returned and left behind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The answer, or its truth value if it was not a boolean.
    pub value: bool,
    /// How the language shows the answer, if it was not a boolean.
    pub not_bool: Option<String>,
    /// The row after the call, if that differs from the row before.
    pub after: Option<Vec<Cell>>,
}

/// A square of a changed row. Python solutions mark squares with `None`, strings and the like.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    /// A whole number.
    Number(i64),
    /// Anything else, as its language shows it.
    Other(String),
}

impl Outcome {
    /// The answer, if there was one.
    pub fn value(&self) -> Option<bool> {
        match self {
            Self::Answer(answer) => Some(answer.value),
            Self::Crash(_) | Self::Timeout => None,
        }
    }

    /// Whether the solution's process is gone, and its memory of earlier calls with it.
    pub fn is_fatal(&self) -> bool {
        match self {
            Self::Answer(_) => false,
            Self::Crash(crash) => crash.fatal,
            Self::Timeout => true,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Other(text) => f.write_str(text),
        }
    }
}
