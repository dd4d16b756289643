//! The ways in which `solve` prints an answer.

use std::io::{self, Write};
use std::ops::Range;

use rowpuzzle::Puzzle;

/// A line for people shows a list up to this length whole, and only the two ends of a longer one.
const MAX_SHOWN: usize = 100;
const SHOWN_AT_EACH_END: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Explained,
    Line,
    Json,
}

/// Writes the answer, and returns whether the puzzle is solvable.
pub fn write(out: &mut impl Write, puzzle: Puzzle, style: Style) -> io::Result<bool> {
    let solvable = match style {
        Style::Explained => {
            out.write_all(puzzle.explain().as_bytes())?;
            puzzle.is_solvable()
        }
        Style::Line => write_line(out, puzzle)?,
        Style::Json => write_json(out, puzzle)?,
    };
    out.write_all(b"\n")?;
    Ok(solvable)
}

fn write_json(out: &mut impl Write, puzzle: Puzzle) -> io::Result<bool> {
    #[derive(serde::Serialize)]
    struct Answer<'a> {
        start: usize,
        row: &'a [i32],
        solvable: bool,
        path: Option<Vec<usize>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reachable: Option<Vec<usize>>,
    }

    let path = puzzle.shortest_path();
    let answer = Answer {
        start: puzzle.start(),
        row: puzzle.squares(),
        solvable: path.is_some(),
        reachable: path.is_none().then(|| puzzle.reachable()),
        path,
    };
    serde_json::to_writer(out, &answer)?;
    Ok(answer.solvable)
}

/// `(3) 1 2 0: solvable, path 0 3`.
fn write_line(out: &mut impl Write, puzzle: Puzzle) -> io::Result<bool> {
    write_list(out, puzzle.squares(), Some(puzzle.start()))?;
    let (solvable, words, positions) = match puzzle.shortest_path() {
        Some(path) => (true, ": solvable, path ", path),
        None => (false, ": not solvable, reaches ", puzzle.reachable()),
    };
    out.write_all(words.as_bytes())?;
    write_list(out, &positions, None)?;
    Ok(solvable)
}

fn write_list(
    out: &mut impl Write,
    numbers: &[impl itoa::Integer],
    marked: Option<usize>,
) -> io::Result<()> {
    let count = numbers.len();
    if count <= MAX_SHOWN {
        return write_range(out, numbers, 0..count, marked);
    }
    write_range(out, numbers, 0..SHOWN_AT_EACH_END, marked)?;
    write!(out, " ... {} more ...", count - 2 * SHOWN_AT_EACH_END)?;
    write_range(out, numbers, count - SHOWN_AT_EACH_END..count, marked)
}

/// Avoids `write!`, which would take most of the time on a large file.
fn write_range(
    out: &mut impl Write,
    numbers: &[impl itoa::Integer],
    range: Range<usize>,
    marked: Option<usize>,
) -> io::Result<()> {
    let mut buffer = itoa::Buffer::new();
    for index in range {
        if index > 0 {
            out.write_all(b" ")?;
        }
        let digits = buffer.format(numbers[index]).as_bytes();
        if marked == Some(index) {
            out.write_all(b"(")?;
            out.write_all(digits)?;
            out.write_all(b")")?;
        } else {
            out.write_all(digits)?;
        }
    }
    Ok(())
}
