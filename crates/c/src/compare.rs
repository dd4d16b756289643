//! The export that holds a hand-written function against the engine.

use std::ffi::{c_char, c_void};
use std::mem::MaybeUninit;

use rowpuzzle_compare::{Agreement, Call, Kata, Notation, in_process};

use crate::buffer::TextBuffer;
use crate::pointers;
use crate::status::{Status, guard};

/// A hand-written solution: can the marker get from `start` to the last square?
/// `squares` is a fresh copy of the row, which it may change but must not keep.
/// `context` is whatever was passed to rowpuzzle_compare.
// "C-unwind" makes a C++ exception end the program, where "C" would leave it undefined.
pub type Solver = Option<
    unsafe extern "C-unwind" fn(
        start: i32,
        squares: *mut i32,
        len: usize,
        context: *mut c_void,
    ) -> MaybeUninit<bool>,
>;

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
/// returns, so does your program. It must not throw or call longjmp. The command
/// `rowpuzzle check` survives all of these, and names the row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_compare(
    solver: Solver,
    context: *mut c_void,
    agrees: *mut bool,
    report: *mut c_char,
    capacity: usize,
) -> Status {
    let (mut right, mut words) = (false, String::new());
    let status = guard(|| {
        pointers::check(agrees, 1)?;
        pointers::check(report, capacity)?;
        let solver = solver.ok_or(Status::ROWPUZZLE_NULL_POINTER)?;
        let agreement = in_process(Kata::Solvable, &[], Notation::C, |start, row| {
            // SAFETY: the solver gets a row of its own, with that row's length.
            let answer = unsafe { solver(start as i32, row.as_mut_ptr(), row.len(), context) };
            // SAFETY: a C bool is one byte. A function that lacks a `return` may leave any byte
            // there, so it must not be read as a Rust bool.
            Call::Answer(unsafe { answer.as_ptr().cast::<u8>().read() } != 0)
        });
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
