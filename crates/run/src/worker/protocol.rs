//! What passes between us and a worker. Each language's worker speaks this.
//!
//! A worker's last two arguments are `truth` or `printed`, for what to send back, and the channel.
//!
//! The channel is a folder, so it works alike on every system and leaves the submission's standard
//! streams out of it. We append batches to its file `asks`, as native 32-bit integers. The first
//! says how many follow, so that a worker can wait for them all. The second is the number of the
//! first call, and the third how many times each call is made before its one reply: 1, except for
//! timing. A 0 there asks for fresh state: the Java worker loads the submission anew, and a new C
//! worker will tell the frames of a crash. Then come, for each call, the start or n, the number of
//! squares, and the squares. No right answer is ever sent.
//!
//! A worker looks for the next batch less often the longer it has waited.
//!
//! The worker appends lines to the file `replies`, with tabs between their fields:
//!
//! | line | meaning |
//! |---|---|
//! | `R` | the submission is loaded |
//! | `L kind text` | it cannot be run: `missing` and a module's name, or `call` or `other` and the error |
//! | `0` or `1` | a plain answer to the next call: a boolean, with the row unchanged |
//! | `A call truth shown [~ cell...]` | any answer: `0` or `1`, then any number or list that it is, as in `1 7` or `1 [0, 3]` (null is `[]`); its text if it is no boolean; the row if changed |
//! | `P call hex` | the bytes that `squares` printed |
//! | `X call kind summary (function file line)...` | an exception, and its frames from the innermost |
//! | `N calls depth` | the calls of recursive functions so far, and the most of one that were open at once |
//! | `C` | one function has had too many calls, and the worker ends |
//! | `E nanoseconds` | the batch is over, and took so long |
//!
//! A worker ends a batch early after a stack overflow, and once the batch has taken 100 ms.
//!
//! A counter finds its limit on calls in `ROWPUZZLE_CALLS`, and is sent -1 for the times. It sends `N`
//! before each reply, and whenever the calls have doubled, so that one that hangs has said how far it
//! got. Java's counts with a second copy of the classes, and so can give plain answers as well.

use std::time::Duration;

use rowpuzzle_compare::side_by_side::Count;
use rowpuzzle_compare::{Crash, CrashKind, Frame, Outcome, Returned};
use rowpuzzle_exercise::{Answer, Case, Cell};
use rowpuzzle_report::clip;

/// Text from a submission is cut to this many bytes a field, and this many fields a line.
const FIELD_BYTES: usize = 300;
const MOST_FIELDS: usize = 400;

/// One line from a worker.
#[derive(Debug, PartialEq, Eq)]
pub enum Line {
    Ready,
    MissingModule(String),
    NotLoaded(String),
    BadCall(String),
    Count(Count),
    TooManyCalls,
    /// With the number of its call, unless it is a plain answer.
    Reply(Option<u32>, Outcome),
    End(Duration),
}

pub(super) fn encode(first_call: u32, repeats: i32, cases: &[&Case]) -> Vec<u8> {
    let mut numbers = vec![0, first_call as i32, repeats];
    for case in cases {
        let (Case::Row { start: first, .. } | Case::Number { n: first }) = case;
        numbers.extend([*first as i32, case.row().len() as i32]);
        numbers.extend(case.row());
    }
    numbers[0] = numbers.len() as i32 - 1;
    Vec::from_iter(numbers.into_iter().map(i32::to_ne_bytes)).into_flattened()
}

/// Returns `None` for anything that no worker of ours writes.
pub fn decode(line: &[u8]) -> Option<Line> {
    if let [digit @ (b'0' | b'1')] = line {
        let answer = Answer::Truth(*digit == b'1');
        return Some(Line::Reply(None, Outcome::Returned(answer.into())));
    }
    let line = String::from_utf8_lossy(line);
    let fields: Vec<&str> = line.split('\t').take(MOST_FIELDS).collect();
    let (call, reply) = match fields[..] {
        ["R"] => return Some(Line::Ready),
        ["E", nanos] => return Some(Line::End(Duration::from_nanos(nanos.parse().ok()?))),
        ["L", "missing", module] => return Some(Line::MissingModule(capped(module))),
        ["N", calls, depth] => {
            let (calls, depth, finished) = (calls.parse().ok()?, depth.parse().ok()?, false);
            return Some(Line::Count(Count {
                calls,
                depth,
                finished,
            }));
        }
        ["C"] => return Some(Line::TooManyCalls),
        ["L", "call", text] => return Some(Line::BadCall(capped(text))),
        ["L", "other", text] => return Some(Line::NotLoaded(capped(text))),
        ["A", call, truth, shown, ref rest @ ..] => (call, answer(truth, shown, rest)?),
        ["P", call, hex] => (call, Outcome::Returned(Answer::Text(unhex(hex)?).into())),
        ["X", call, kind, summary, ref frames @ ..] => (call, crash(kind, summary, frames)?),
        _ => return None,
    };
    Some(Line::Reply(Some(call.parse().ok()?), reply))
}

/// Text from a submission, cut to a length that a report can show.
pub fn capped(text: &str) -> String {
    clip(text, FIELD_BYTES)
}

fn answer(truth: &str, shown: &str, rest: &[&str]) -> Option<Outcome> {
    let (truth, value) = truth.split_once(' ').unwrap_or((truth, ""));
    let truth = ["0", "1"].iter().position(|&digit| digit == truth)? == 1;
    let value = (!value.is_empty())
        .then(|| serde_json::from_str(value).ok())
        .flatten();
    let cell = |text: &&str| {
        text.parse()
            .map_or_else(|_| Cell::Other(capped(text)), Cell::Number)
    };
    let after = match rest {
        [] => None,
        ["~", cells @ ..] => Some(cells.iter().map(cell).collect()),
        _ => return None,
    };
    Some(Outcome::Returned(Returned {
        answer: Answer::Truth(truth),
        value: value.filter(|it| matches!(it, Answer::Number(_) | Answer::List(_))),
        wrong_type: (!shown.is_empty()).then(|| capped(shown)),
        after,
    }))
}

pub(crate) fn crash_kind(name: &str) -> Option<CrashKind> {
    Some(match name {
        "overflow" => CrashKind::StackOverflow,
        "range" => CrashKind::OutOfRange,
        "memory" => CrashKind::OutOfMemory,
        "exit" => CrashKind::Exit,
        "other" => CrashKind::Other,
        _ => return None,
    })
}

fn crash(kind: &str, summary: &str, frames: &[&str]) -> Option<Outcome> {
    let frame = |parts: &[&str]| Frame {
        function: capped(parts[0]),
        file: Some(capped(parts[1])),
        line: parts[2].parse().ok().filter(|&line| line > 0),
    };
    let frames = frames.chunks_exact(3).map(frame).collect();
    Some(Outcome::Crash(Box::new(Crash {
        frames,
        ..Crash::new(crash_kind(kind)?, capped(summary))
    })))
}

fn unhex(hex: &str) -> Option<String> {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let bytes: Option<Vec<u8>> = hex.as_bytes().chunks(2).map(byte).collect();
    Some(String::from_utf8_lossy(&bytes?).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_row_keeps_what_is_no_number() {
        let after = Some(vec![Cell::Other("None".into()), Cell::Number(-1)]);
        let reply = Outcome::Returned(Returned {
            answer: Answer::Truth(true),
            value: None,
            wrong_type: None,
            after,
        });
        assert_eq!(
            decode(b"A\t7\t1\t\t~\tNone\t-1"),
            Some(Line::Reply(Some(7), reply))
        );
    }

    #[test]
    fn what_no_worker_writes_is_no_reply() {
        for line in [
            "",
            "true",
            "2",
            "01",
            "A\t1\t2\t",
            "A\tx\t1\t",
            "A\t1\t1\t\t3",
            "P\t1\tzz",
            "X\t1\todd\tboom",
            "R\t1",
        ] {
            assert_eq!(decode(line.as_bytes()), None, "{line:?}");
        }
    }
}
