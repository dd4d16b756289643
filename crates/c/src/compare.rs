//! The exports that hold a hand-written function against the engine.

use std::ffi::{c_char, c_void};

use rowpuzzle_compare::{Agreement, Kata, Notation, Reply, in_process};

use crate::buffer::TextBuffer;
use crate::callback::{self, Callback, Solver};
use crate::pointers;
use crate::status::{Status, guard};

/// Holds `solver` against the engine, on the calling thread: on the handouts'
/// examples, on every row of up to 6 squares from every start, and on longer rows
/// chosen to be hard, until calls slow down. No row has a 0 before its end.
///
/// Sets `*agrees`, and writes to `report` the shortest failing row, both answers,
/// the winning moves and the likely mistake, or else how many rows agreed. A wrong
/// solver is not an error, and neither is a report that had to be cut short. 4096
/// bytes are ample; `report` may be NULL if `capacity` is 0. Neither is written
/// until the last call to `solver` has returned.
///
/// `solver` runs in your process: if it crashes, overflows the stack or never
/// returns, so does your program. It must not throw or call longjmp.
/// rowpuzzle_compare_isolated survives all of these, and names the row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_compare(
    solver: Solver,
    context: *mut c_void,
    agrees: *mut bool,
    report: *mut c_char,
    capacity: usize,
) -> Status {
    let compare = |solve: Callback<'_>| {
        let reply = |start, row: &mut Vec<i32>| Reply::Answer(solve(start, row));
        Ok(in_process(Kata::Solvable, &[], Notation::C, reply))
    };
    // SAFETY: the header's promises.
    unsafe { report_on(solver, context, agrees, report, capacity, compare) }
}

/// As rowpuzzle_compare, but `solver` runs in a child process, so that a crash, a
/// stack overflow, a call to exit or an endless loop comes back as a report with
/// its shortest row. So does reading or writing outside the row.
///
/// The child is a fork: it sees `context` and your variables as they are at this
/// call, and what it writes to them is lost. Its standard input is empty, and its
/// standard output is dropped. A call may take 2 seconds of processor time, or 20
/// by the clock. Every FILE is flushed first; flush any C++ file stream that
/// `solver` writes to yourself, or the child writes its buffered text again.
///
/// Returns ROWPUZZLE_NO_CHILD_PROCESS where there is no fork, as on Windows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_compare_isolated(
    solver: Solver,
    context: *mut c_void,
    agrees: *mut bool,
    report: *mut c_char,
    capacity: usize,
) -> Status {
    #[cfg(unix)]
    let compare = crate::isolated::compare;
    #[cfg(not(unix))]
    let compare = |_: Callback<'_>| Err(Status::ROWPUZZLE_NO_CHILD_PROCESS);
    // SAFETY: the header's promises.
    unsafe { report_on(solver, context, agrees, report, capacity, compare) }
}

/// Checks the arguments, runs `compare`, and then writes the outputs.
///
/// # Safety
/// The arguments are as the header asks of [`rowpuzzle_compare`].
unsafe fn report_on(
    solver: Solver,
    context: *mut c_void,
    agrees: *mut bool,
    report: *mut c_char,
    capacity: usize,
    compare: impl FnOnce(Callback<'_>) -> Result<Agreement, Status>,
) -> Status {
    let (mut right, mut words) = (false, String::new());
    let status = guard(|| {
        pointers::check(agrees, 1)?;
        pointers::check(report, capacity)?;
        // SAFETY: the caller's promise.
        let solve = unsafe { callback::bind(solver, context) };
        let agreement = compare(&solve.ok_or(Status::ROWPUZZLE_NULL_POINTER)?)?;
        right = matches!(agreement, Agreement::Agrees { .. });
        words = match agreement {
            Agreement::Agrees { cases } => {
                format!("Your function gave the right answer on all {cases} rows tried.")
            }
            Agreement::Differs { report, .. } => report,
            Agreement::Aborted => return Err(Status::ROWPUZZLE_INTERNAL_ERROR),
        };
        Ok(())
    });
    // SAFETY: the header asks for one bool and `capacity` bytes. They are borrowed only now, since
    // the solver may have used them through its context.
    unsafe {
        *pointers::answer(agrees).unwrap_or(&mut false) = right;
        // The verdict stands even if its report is cut short.
        let _ = TextBuffer::new(report, capacity).and_then(|buffer| buffer.fill(words));
    }
    status
}
