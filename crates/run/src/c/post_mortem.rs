//! The cause of a C or C++ worker's death, from what the sanitizers and the library printed.

use rowpuzzle_compare::{Crash, CrashKind, Frame};

use super::copy::RENAMED;
use crate::worker::protocol::capped;

/// The first sign that is found decides. With no words of ours, the rest of its line is used.
const SIGNS: &[(&str, CrashKind, Option<&str>)] = &[
    (
        "AddressSanitizer: stack-overflow",
        CrashKind::StackOverflow,
        Some("stack overflow"),
    ),
    (
        "rowpuzzle: no return",
        CrashKind::Other,
        Some("the function reached its end without returning a value"),
    ),
    ("rowpuzzle: out of range: ", CrashKind::OutOfRange, None),
    (
        "runtime error: index",
        CrashKind::OutOfRange,
        Some("an index lies outside its array"),
    ),
    (
        "buffer-overflow",
        CrashKind::OutOfRange,
        Some("it read or wrote outside an array"),
    ),
    (
        "buffer-underflow",
        CrashKind::OutOfRange,
        Some("it read or wrote outside an array"),
    ),
    (
        "__n < this->size()",
        CrashKind::OutOfRange,
        Some("an index lies outside its vector"),
    ),
    (
        "out-of-bounds index",
        CrashKind::OutOfRange,
        Some("an index lies outside its vector"),
    ),
    (
        "index out of bounds",
        CrashKind::OutOfRange,
        Some("an index lies outside its vector"),
    ),
    (
        "std::out_of_range",
        CrashKind::OutOfRange,
        Some("std::out_of_range was thrown"),
    ),
    (
        "std::bad_alloc",
        CrashKind::OutOfMemory,
        Some("std::bad_alloc was thrown"),
    ),
    (
        "AddressSanitizer: allocator is out of memory",
        CrashKind::OutOfMemory,
        Some("the memory ran out"),
    ),
    (
        "is not a valid value for type",
        CrashKind::Other,
        Some("it read a bool that had never been set"),
    ),
    ("runtime error: ", CrashKind::Other, None),
    ("what():", CrashKind::Other, None),
    ("terminate called ", CrashKind::Other, None),
    ("Assertion ", CrashKind::Other, Some("an assertion failed")),
    (
        "AddressSanitizer: SEGV",
        CrashKind::Other,
        Some("segmentation fault: it used a bad pointer"),
    ),
    (
        "AddressSanitizer: FPE",
        CrashKind::Other,
        Some("it divided by zero"),
    ),
    (
        "AddressSanitizer: ABRT",
        CrashKind::Other,
        Some("it called abort"),
    ),
    ("SUMMARY: AddressSanitizer: ", CrashKind::Other, None),
];

/// The crash that the output tells of, if any.
pub fn read(output: &str) -> Option<Crash> {
    let (kind, summary) = SIGNS.iter().find_map(|&(sign, kind, words)| {
        let rest = output
            .rsplit_once(sign)?
            .1
            .lines()
            .next()
            .unwrap_or_default();
        // A sanitizer's summary goes on to name our copy of the file.
        Some((
            kind,
            capped(words.unwrap_or(rest.split(" /").next().unwrap_or(rest).trim())),
        ))
    })?;
    let stack = output
        .lines()
        .map(str::trim)
        .skip_while(|line| !line.starts_with("#0 "))
        .take_while(|line| line.starts_with('#'));
    Some(Crash {
        frames: stack.filter_map(frame).collect(),
        ..Crash::new(kind, summary.replace(RENAMED, ""))
    })
}

/// Reads `#1 0x55 in walk(int, int*) /path/file.c:12`, which may end in a column too.
fn frame(line: &str) -> Option<Frame> {
    let (_, rest) = line.split_once(" in ")?;
    let mut place = rest;
    let mut number = None;
    while let Some((before, Ok(found))) = place
        .rsplit_once(':')
        .map(|(before, after)| (before, after.parse::<u32>()))
    {
        (place, number) = (before, Some(found));
    }
    let function = rest
        .trim_start_matches("(anonymous namespace)::")
        .split(['(', ' '])
        .next()?;
    let file = place.rfind(" src/").map_or(place, |at| &place[at + 1..]);
    Some(Frame {
        function: capped(function),
        file: Some(file.to_owned()),
        line: number,
    })
}
