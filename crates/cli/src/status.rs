//! Exit statuses.

use rowpuzzle_report::Verdict;

/// How a command ended, as with `diff`. Ordered so that `max` gives the status of a whole batch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Done; every row is solvable, or every submission passed.
    Yes = 0,
    /// Some row is not solvable, or some submission failed.
    No = 1,
    /// Bad input, or the work could not be done.
    Trouble = 2,
    /// Ctrl-C was pressed: what a shell reports for SIGINT.
    Interrupted = 130,
    /// The reader of the output went away: what a shell reports for SIGPIPE.
    ClosedPipe = 141,
}

impl From<bool> for Status {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

impl From<Verdict> for Status {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Pass => Self::Yes,
            Verdict::Fail => Self::No,
            Verdict::Unchecked => Self::Trouble,
        }
    }
}
