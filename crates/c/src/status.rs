//! Statuses, their messages, and the one guard that keeps a panic from reaching C.

use std::ffi::{CStr, c_char, c_int};
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rowpuzzle::Error;

/// How a call went. The numbers never change; later releases may add more.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(non_camel_case_types, reason = "these are the names in C")]
pub enum Status {
    /// The call gave its answer.
    ROWPUZZLE_OK = 0,
    /// A pointer that the call needs is NULL.
    ROWPUZZLE_NULL_POINTER = 1,
    /// The row has no squares.
    ROWPUZZLE_EMPTY_ROW = 2,
    /// A length or count is over 2147483647, or a text's capacity over PTRDIFF_MAX.
    ROWPUZZLE_ROW_TOO_LONG = 3,
    /// A square holds a negative number.
    ROWPUZZLE_NEGATIVE_SQUARE = 4,
    /// The last square does not hold 0.
    ROWPUZZLE_LAST_NOT_ZERO = 5,
    /// The start is not a position in the row.
    ROWPUZZLE_START_OUTSIDE = 6,
    /// rowpuzzle_squares was given an `n` below 1.
    ROWPUZZLE_N_BELOW_ONE = 7,
    /// The answer does not fit in the buffer; the call says how much room it needs.
    ROWPUZZLE_BUFFER_TOO_SMALL = 8,
    /// A fault in this library, not in your program.
    ROWPUZZLE_INTERNAL_ERROR = 9,
    /// The system refused the memory for a search: up to 16 bytes a square.
    ROWPUZZLE_OUT_OF_MEMORY = 10,
    /// The system has no fork, or refused to start a process.
    ROWPUZZLE_NO_CHILD_PROCESS = 11,
}

use Status::*;

/// In the order of the statuses' numbers.
const MESSAGES: [&CStr; ROWPUZZLE_NO_CHILD_PROCESS as usize + 1] = [
    c"no error",
    c"a pointer that the call needs is NULL",
    c"the row is empty: it needs at least one square",
    c"the row is too long, or a count or capacity too large: check the sizes that were passed",
    c"a square holds a negative number: rowpuzzle_explain says which",
    c"the last square is the goal and must hold 0",
    c"the start is outside the row: positions run from 0 to len - 1",
    c"n must be at least 1",
    c"the buffer is too small for the answer",
    c"a fault in rowpuzzle itself, not in your program",
    c"the row is too long to solve in the memory available",
    c"this system has no fork, or refused to start a process: use rowpuzzle_compare",
];

impl From<Error> for Status {
    fn from(error: Error) -> Self {
        match error {
            Error::Empty => ROWPUZZLE_EMPTY_ROW,
            Error::TooLong { .. } => ROWPUZZLE_ROW_TOO_LONG,
            Error::Negative { .. } => ROWPUZZLE_NEGATIVE_SQUARE,
            Error::LastNotZero { .. } => ROWPUZZLE_LAST_NOT_ZERO,
            Error::StartOutside { .. } => ROWPUZZLE_START_OUTSIDE,
            Error::BelowOne { .. } => ROWPUZZLE_N_BELOW_ONE,
            Error::OutOfMemory => ROWPUZZLE_OUT_OF_MEMORY,
            _ => ROWPUZZLE_INTERNAL_ERROR,
        }
    }
}

/// Runs the body of an export, and turns its error or its panic into a status.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Result<(), Status>) -> Status {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => ROWPUZZLE_OK,
        Ok(Err(status)) => status,
        Err(_) => ROWPUZZLE_INTERNAL_ERROR,
    }
}

/// What a status means, in words. The text is static and never NULL, even for an
/// unknown status. For the position and value at fault, call rowpuzzle_explain.
#[unsafe(no_mangle)]
pub extern "C" fn rowpuzzle_status_message(status: MaybeUninit<Status>) -> *const c_char {
    // SAFETY: a C enum is an int. It may be any int, so it must not be read as a `Status`.
    let number = unsafe { status.as_ptr().cast::<c_int>().read() };
    let message = MESSAGES.get(number as usize);
    message.unwrap_or(&c"an unknown status").as_ptr()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("on purpose")), ROWPUZZLE_INTERNAL_ERROR);
    }
}
