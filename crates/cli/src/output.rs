//! Standard output and standard error. Use these rather than `println!` and `eprintln!`, which
//! panic on a closed pipe.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use rowpuzzle_report::printable_lines;

pub const NAME: &str = "rowpuzzle";

/// Buffered standard output. Flush it at the end, or a failed write goes unnoticed.
pub type Stdout = BufWriter<StdoutLock<'static>>;

pub fn stdout() -> Stdout {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Streams `text` to standard output, adding no newline.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut out = stdout();
    write!(out, "{text}")?;
    out.flush()
}

/// Writes a remark to standard error.
pub fn note(message: impl Display) {
    to_stderr(&format!("{NAME}: note: {message}"));
}

/// Writes an error to standard error.
pub fn error(message: impl Display) {
    to_stderr(&format!("{NAME}: error: {message}"));
}

/// Messages quote file names and input, whose control characters must not drive the terminal.
fn to_stderr(message: &str) {
    // There is nowhere left to report that standard error has failed.
    let _ = io::stderr().write_all((printable_lines(message) + "\n").as_bytes());
}
