//! One JSON object a line.

use std::io::{self, Write};

use crate::graded::Graded;

/// Writes `results.jsonl`, or the output of `check --format json`.
pub fn jsonl(out: &mut impl Write, results: &[Graded]) -> io::Result<()> {
    for result in results {
        serde_json::to_writer(&mut *out, result)?;
        writeln!(out)?;
    }
    Ok(())
}
