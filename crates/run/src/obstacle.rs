//! Why a submission could not be judged.

use std::io;

use rowpuzzle_exercise::DetailKind;
use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_sandbox::address_space_limit;

use crate::context::Limits;

/// Why a submission could not be run, or not to the end.
#[derive(Clone, Debug)]
pub enum Obstacle {
    /// The only one that is the submission's fault.
    CompileError(Box<Finding>),
    /// What to install.
    MissingTool(String),
    /// The name of a header, package or module.
    MissingLibrary(String),
    /// What went wrong before the function could be called.
    NotLoaded(String),
    /// What is wrong with the call, in the words of the compiler or the runtime.
    BadCall(String),
    /// The worker wrote what no worker of ours writes.
    Garbled,
    /// The submission's time is up.
    OutOfTime,
    /// The disk has no room for the work folder.
    DiskFull,
    /// Something outside ended one worker after another, with this status.
    Killed(String),
    /// A worker hung or died in each sweep, but never when the same calls were made again.
    Unrepeated,
    /// Trouble of our own.
    Internal(String),
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::StorageFull
            | io::ErrorKind::QuotaExceeded
            | io::ErrorKind::FileTooLarge => Self::DiskFull,
            _ => Self::Internal(error.to_string()),
        }
    }
}

impl Obstacle {
    /// What to tell the student.
    pub fn finding(self, limits: Limits) -> Finding {
        let not_judged = |message: String| Finding::note(FaultKind::NotJudged, message);
        match self {
            Self::CompileError(finding) => *finding,
            Self::MissingTool(advice) => Finding::note(FaultKind::MissingTool, advice),
            Self::MissingLibrary(name) => Finding::note(
                FaultKind::MissingTool,
                format!("The code needs {name}, which is not here. If it is a file of yours, check the folder that holds them all. If it is a library, take out the code that uses it: the exercise needs none."),
            ),
            Self::NotLoaded(error) => not_judged("The program stopped before your function could be called. Move code that runs at start-up, such as reading input, into main.".to_owned()).with(DetailKind::Error, error),
            Self::BadCall(error) => not_judged("The call could not be made, so the solution was not judged. This says nothing against the solution.".to_owned()).with(DetailKind::Error, error),
            Self::Garbled => not_judged("The program wrote into the checker's own channel, so its answers cannot be trusted. Take out code that writes to files that it did not open.".to_owned()),
            Self::OutOfTime => not_judged(format!("The check did not finish within {} seconds. Take out pauses and heavy printing, or try again when the machine is less busy.", limits.seconds)),
            Self::DiskFull => not_judged("The disk that holds the temporary folder is full, or your share of it is. This says nothing about your solution. Make room there, or name another folder in TMPDIR, and check again.".to_owned()),
            Self::Killed(status) => not_judged("The program was ended from outside, again and again, as happens when a machine runs out of memory. This says nothing about your solution. Check again when the machine is less busy.".to_owned()).with(DetailKind::Error, status),
            Self::Unrepeated => not_judged("The program hung or stopped, but not when the same calls were made again, so the machine may be the cause. Check again when it is less busy. If your code uses the clock or random numbers, take that out.".to_owned()),
            Self::Internal(error) => not_judged(match address_space_limit() {
                Some(bytes) => format!("The checker itself ran into trouble, probably because ulimit -v allows its programs only {} MB. This says nothing about your solution. Check again without that limit.", bytes >> 20),
                None => "The checker itself ran into trouble. This says nothing about your solution. Try again, and tell your instructor if it goes on.".to_owned(),
            }).with(DetailKind::Error, error),
        }
    }
}
