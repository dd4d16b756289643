//! One JSON object a line.

use std::io::{self, Write};

use crate::graded::Graded;

/// Writes `results.jsonl`, or the output of `check --format json`. The results of a class, which
/// have authors, are for the instructor and keep all that was found.
pub fn jsonl(out: &mut impl Write, results: &[Graded]) -> io::Result<()> {
    for result in results {
        match result.author {
            Some(_) => serde_json::to_writer(&mut *out, result)?,
            None => serde_json::to_writer(&mut *out, &result.for_student())?,
        }
        writeln!(out)?;
    }
    Ok(())
}
