//! A solver that is asked in a forked process.

mod child;
mod protocol;

use std::io::{self, BufReader, Bytes, Read, Write};
use std::os::unix::net::UnixStream;
use std::ptr;
use std::time::{Duration, Instant};

use rowpuzzle_compare::{
    Agreement, Answer, Case, CrashKind, Ending, Kata, Notation, Outcome, Patience, Scope, Solution,
    Stopped, agreement,
};

use crate::callback::Callback;
use crate::status::Status;
use child::Guarded;
use protocol::{END, FALSE, TIMEOUT, TRUE};

/// The processor time after which a call is suspected of hanging, and after which it fails.
const BRIEF_LIMIT: Duration = Duration::from_millis(200);
const FULL_LIMIT: Duration = Duration::from_secs(2);

/// Forbidden memory can touch only one end of a row at a time, so there is a comparison for each.
/// An access off the other end gives any answer at all, so one that is caught is told first.
pub(crate) fn compare(solve: Callback<'_>) -> Result<Agreement, Status> {
    let (at_end, is_caught) = compare_guarding(Guarded::End, solve)?;
    if is_caught {
        return Ok(at_end);
    }
    Ok(match (at_end, compare_guarding(Guarded::Front, solve)?) {
        (Agreement::Agrees { .. }, (at_front, _)) | (_, (at_front, true)) => at_front,
        (at_end, _) => at_end,
    })
}

/// The result, and whether an access outside the row was caught.
fn compare_guarding(guarded: Guarded, solve: Callback<'_>) -> Result<(Agreement, bool), Status> {
    let exercise = Kata::Solvable.exercise();
    let scope = Scope {
        thorough: false,
        ..Scope::new(exercise, exercise.rules.to_vec())
    };
    let mut solution = Isolated {
        solve,
        guarded,
        child: None,
        spent: Duration::ZERO,
    };
    let comparison = rowpuzzle_compare::compare(&mut solution, &scope);
    let is_caught = comparison.findings.first().is_some_and(
        |it| matches!(&it.witness.outcome, Outcome::Crash(it) if it.kind == CrashKind::OutOfRange),
    );
    match agreement(&comparison, &scope, Notation::C) {
        Agreement::Agrees { .. } if comparison.ending == Ending::Stopped => {
            Err(Status::ROWPUZZLE_NO_CHILD_PROCESS)
        }
        agreement => Ok((agreement, is_caught)),
    }
}

struct Isolated<'a> {
    solve: Callback<'a>,
    guarded: Guarded,
    /// It lives from one request to the next, so that state kept between calls shows.
    child: Option<Child>,
    spent: Duration,
}

impl Solution for Isolated<'_> {
    fn ask(&mut self, cases: &[&Case], patience: Patience) -> Result<Vec<Outcome>, Stopped> {
        let limit = match patience {
            Patience::Least | Patience::Brief => BRIEF_LIMIT,
            Patience::Full => FULL_LIMIT,
        };
        let mut child = match self.child.take() {
            Some(child) => child,
            None => Child::fork(self.solve, self.guarded).map_err(|_| Stopped)?,
        };
        let began = Instant::now();
        let outcomes = child.ask(cases, limit).map_err(|_| Stopped)?;
        self.spent += began.elapsed();
        self.child = Some(child).filter(|_| !outcomes.last().is_some_and(Outcome::is_fatal));
        Ok(outcomes)
    }

    fn restart(&mut self) -> bool {
        self.child = None;
        true
    }

    fn clock(&self) -> Duration {
        self.spent
    }
}

struct Child {
    id: libc::pid_t,
    requests: UnixStream,
    replies: Bytes<BufReader<UnixStream>>,
}

impl Child {
    fn fork(solve: Callback<'_>, guarded: Guarded) -> io::Result<Self> {
        let (requests, theirs) = UnixStream::pair()?;
        // The child's own timers end a call, unless the solver has disabled them.
        requests.set_read_timeout(Some(2 * child::CLOCK_FACTOR * FULL_LIMIT))?;
        let replies = BufReader::new(requests.try_clone()?).bytes();
        // What the caller has buffered would otherwise be written by the child as well.
        // SAFETY: null stands for every stream.
        unsafe { libc::fflush(ptr::null_mut()) };
        // SAFETY: the child never returns from `serve`. Of what another thread may have locked, it
        // uses only the allocator and the list of exit handlers.
        let id = unsafe { libc::fork() };
        if id == 0 {
            drop((requests, replies));
            child::serve(theirs, solve, guarded);
        } else if id < 0 {
            return Err(io::Error::last_os_error());
        }
        drop(theirs);
        let mut child = Self {
            id,
            requests,
            replies,
        };
        // A child that could not set itself up says nothing about the solver.
        match child.replies.next() {
            Some(Ok(END)) => Ok(child),
            _ => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    fn ask(&mut self, cases: &[&Case], limit: Duration) -> io::Result<Vec<Outcome>> {
        let request = protocol::request(cases, limit.as_millis() as i32);
        self.requests.write_all(&request)?;
        let mut outcomes = Vec::new();
        loop {
            let last_word = match self.replies.next() {
                Some(Ok(END)) => return Ok(outcomes),
                Some(Ok(answer @ (FALSE | TRUE))) => {
                    outcomes.push(Outcome::Returned(Answer::Truth(answer == TRUE).into()));
                    continue;
                }
                Some(Err(error)) if error.kind() == io::ErrorKind::WouldBlock => Some(TIMEOUT),
                reply => reply.and_then(Result::ok),
            };
            // A child may die after its last answer, of what that call did to it.
            outcomes.truncate(cases.len() - 1);
            outcomes.push(protocol::death(last_word));
            return Ok(outcomes);
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        // SAFETY: no status is asked for. The signal goes only to a child that is ours and still
        // there, not to a number that another process has taken over.
        unsafe {
            if libc::waitpid(self.id, ptr::null_mut(), libc::WNOHANG) == 0 {
                libc::kill(self.id, libc::SIGKILL);
                while libc::waitpid(self.id, ptr::null_mut(), 0) < 0
                    && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
                {
                }
            }
        }
    }
}
