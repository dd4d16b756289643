//! The cause of a C or C++ worker's death, from what the sanitizers and the library printed.

use rowpuzzle_compare::{Crash, Frame};

use super::copy::RENAMED;
use crate::worker::protocol::{capped, crash_kind};

/// A line for each sign: its text, the kind of crash, and our words for it. The first sign that is
/// found decides. With no words of ours, the rest of its line is used.
const SIGNS: &str = include_str!("crash_signs.tsv");

/// The crash that the output tells of, if any.
pub fn read(output: &str) -> Option<Crash> {
    let (kind, summary) = SIGNS.lines().find_map(|line| {
        let mut fields = line.split('\t');
        let (_, rest) = output.rsplit_once(fields.next()?)?;
        // A sanitizer's summary goes on to name our copy of the file.
        let rest = rest.split('\n').next()?.split(" /").next()?.trim();
        Some((
            crash_kind(fields.next()?)?,
            capped(fields.next().unwrap_or(rest)),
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
