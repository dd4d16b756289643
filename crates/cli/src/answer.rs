//! The ways in which `solve` prints an answer.

use std::io::{self, Write};
use std::ops::Range;

use rowpuzzle::Puzzle;
use rowpuzzle_exercise::{Answer, Case, Exercise};

/// A line for people shows a list up to this length whole, and only the two ends of a longer one.
const MAX_SHOWN: usize = 100;
const SHOWN_AT_EACH_END: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Explained,
    Line,
    Json,
}

/// The way to the goal or, with none, the squares in reach.
type Found = Result<Vec<usize>, Vec<usize>>;

/// Writes the engine's answer to the stock puzzle, and returns whether it is solvable.
pub fn write(out: &mut impl Write, puzzle: Puzzle, style: Style) -> io::Result<bool> {
    if style == Style::Explained {
        writeln!(out, "{}", puzzle.explain())?;
        return Ok(puzzle.is_solvable());
    }
    let found = puzzle.shortest_path().ok_or_else(|| puzzle.reachable());
    write_found(out, puzzle.start(), puzzle.squares(), &found, None, style)
}

/// The same for any exercise, with the answer that it asks for.
pub fn write_variant(
    out: &mut impl Write,
    exercise: &Exercise,
    case: &Case,
    style: Style,
) -> io::Result<bool> {
    let (found, answer) = (
        exercise.board(case.row()).search(case.start()),
        exercise.expected(case),
    );
    if style != Style::Explained {
        return write_found(out, case.start(), case.row(), &found, Some(answer), style);
    }
    write!(out, "{}\nAnswer: ", exercise.explain(case))?;
    match answer {
        Answer::List(path) if path.is_empty() => write!(out, "no path")?,
        Answer::List(path) => write_list(out, &path, None)?,
        answer => serde_json::to_writer(&mut *out, &answer)?,
    }
    writeln!(out)?;
    Ok(found.is_ok())
}

/// One line: JSON, or `(3) 1 2 0: solvable, path 0 3`.
fn write_found(
    out: &mut impl Write,
    start: usize,
    row: &[i32],
    found: &Found,
    answer: Option<Answer>,
    style: Style,
) -> io::Result<bool> {
    #[derive(serde::Serialize)]
    struct Json<'a> {
        start: usize,
        row: &'a [i32],
        solvable: bool,
        path: Option<&'a Vec<usize>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reachable: Option<&'a Vec<usize>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        answer: Option<Answer>,
    }

    let solvable = found.is_ok();
    if style == Style::Json {
        let (path, reachable) = (found.as_ref().ok(), found.as_ref().err());
        serde_json::to_writer(
            &mut *out,
            &Json {
                start,
                row,
                solvable,
                path,
                reachable,
                answer,
            },
        )?;
    } else {
        write_list(out, row, Some(start))?;
        let (words, positions) = match found {
            Ok(path) => (": solvable, path ", path),
            Err(reach) => (": not solvable, reaches ", reach),
        };
        out.write_all(words.as_bytes())?;
        write_list(out, positions, None)?;
        if let Some(Answer::Number(number)) = answer {
            write!(out, "; answer {number}")?;
        }
    }
    out.write_all(b"\n")?;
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
