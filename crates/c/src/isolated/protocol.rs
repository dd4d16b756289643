//! What a comparison and its child process say to each other, over a socket.
//!
//! A request is 32-bit numbers: how many follow, the time limit in milliseconds, and then each
//! case as its start, its length and its squares. The reply is one byte for each call, and then
//! [`END`] unless the child died.

use rowpuzzle_compare::{Case, Crash, CrashKind, Outcome};

pub(super) const FALSE: u8 = 0;
pub(super) const TRUE: u8 = 1;
/// The child is ready for a request. It may have left some cases out.
pub(super) const END: u8 = 2;

// The last words of a child.
pub(super) const TIMEOUT: u8 = 3;
pub(super) const STACK_OVERFLOW: u8 = 4;
pub(super) const PAST_THE_ROW: u8 = 5;
pub(super) const BAD_POINTER: u8 = 6;
pub(super) const ARITHMETIC: u8 = 7;
pub(super) const ABORT: u8 = 8;
pub(super) const TRAP: u8 = 9;
pub(super) const EXIT: u8 = 10;
pub(super) const BEFORE_THE_ROW: u8 = 11;

pub(super) fn request(cases: &[&Case], limit_millis: i32) -> Vec<u8> {
    let mut numbers = vec![0, limit_millis];
    for case in cases {
        numbers.extend([case.start() as i32, case.size() as i32]);
        numbers.extend(case.row());
    }
    numbers[0] = numbers.len() as i32 - 1;
    numbers.into_iter().flat_map(i32::to_ne_bytes).collect()
}

/// How a call ended, from the child's last word. With none, it left by a way that cannot be caught.
pub(super) fn death(last_word: Option<u8>) -> Outcome {
    let summary = match last_word {
        Some(TIMEOUT) => return Outcome::Timeout,
        Some(STACK_OVERFLOW) => "stack overflow",
        Some(PAST_THE_ROW) => "it read or wrote past the end of the row",
        Some(BEFORE_THE_ROW) => "it read or wrote before the row",
        Some(BAD_POINTER) => "segmentation fault: it used a bad pointer",
        Some(ARITHMETIC) => "it divided by zero",
        Some(ABORT) => "it aborted, as a failed assert or an uncaught exception does",
        Some(TRAP) => "it ran an illegal instruction, as a missing return can",
        Some(EXIT) => "it called exit",
        _ => "its process ended, as it does after a sanitizer's report",
    };
    let kind = match last_word {
        Some(STACK_OVERFLOW) => CrashKind::StackOverflow,
        Some(PAST_THE_ROW | BEFORE_THE_ROW) => CrashKind::OutOfRange,
        Some(EXIT) => CrashKind::Exit,
        _ => CrashKind::Other,
    };
    Outcome::Crash(Box::new(Crash {
        fatal: true,
        ..Crash::new(kind, summary)
    }))
}
