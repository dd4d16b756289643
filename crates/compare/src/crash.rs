//! How a call ended when it gave no answer.

use std::fmt;

/// An exception, a fatal signal or an exit in the middle of a call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// What sort of crash it was.
    pub kind: CrashKind,
    /// The language's own words for it.
    pub summary: String,
    /// The calls in progress, innermost first.
    pub frames: Vec<Frame>,
    /// Whether it took the solution's process with it.
    pub fatal: bool,
}

/// The sorts of crash that point to different mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CrashKind {
    /// The recursion went too deep.
    StackOverflow,
    /// An index lay outside its array.
    OutOfRange,
    /// The memory ran out.
    OutOfMemory,
    /// The solution ended the program.
    Exit,
    /// Anything else.
    Other,
}

/// One call in a stack trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The function's name.
    pub function: String,
    /// Its file, where known.
    pub file: Option<String>,
    /// The line in that file, where known.
    pub line: Option<u32>,
}

/// How many different frames a trace shows.
const FRAMES_SHOWN: usize = 6;

impl Crash {
    /// A crash with no stack trace, which the process survived.
    pub fn new(kind: CrashKind, summary: impl Into<String>) -> Self {
        Self {
            kind,
            summary: summary.into(),
            frames: Vec::new(),
            fatal: false,
        }
    }

    /// The summary, then the stack trace with each frame shown once however often it recurs.
    pub fn trace(&self) -> String {
        let mut counted: Vec<(&Frame, usize)> = Vec::new();
        for frame in &self.frames {
            match counted.iter_mut().find(|(seen, _)| *seen == frame) {
                Some((_, count)) => *count += 1,
                None => counted.push((frame, 1)),
            }
        }
        let mut lines = vec![self.summary.clone()];
        for (frame, count) in counted.iter().take(FRAMES_SHOWN) {
            lines.push(match (count, self.kind) {
                (1, _) => format!("in {frame}"),
                // Runtimes cut a long trace short, so the count would be too low.
                (_, CrashKind::StackOverflow) => format!("in {frame}, over and over"),
                _ => format!("in {frame}, {count} times"),
            });
        }
        if counted.len() > FRAMES_SHOWN {
            lines.push(format!("and {} more", counted.len() - FRAMES_SHOWN));
        }
        lines.join("\n")
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{} ({file}, line {line})", self.function),
            (Some(file), None) => write!(f, "{} ({file})", self.function),
            (None, _) => f.write_str(&self.function),
        }
    }
}
