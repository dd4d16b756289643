//! The ways in which `solve` prints an answer.

use std::io::{self, Write};

use itoa::Integer;
use rowpuzzle::Puzzle;
use rowpuzzle_exercise::{Answer, Case, Exercise};

use crate::output::Stdout;

/// A line for people shows a list up to this length whole, and only the two ends of a longer one.
const MAX_SHOWN: usize = 100;
const SHOWN_AT_EACH_END: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Explained,
    Line,
    Json,
}

impl Style {
    /// Writes the engine's answer to the stock puzzle, and returns whether it is solvable.
    pub fn write(self, out: &mut Stdout, puzzle: Puzzle) -> io::Result<bool> {
        if self == Self::Explained {
            writeln!(out, "{}", puzzle.explain())?;
            return Ok(puzzle.is_solvable());
        }
        let found = puzzle.shortest_path().ok_or_else(|| puzzle.reachable());
        Solved::new(puzzle.start(), puzzle.squares(), &found).write(out, self)
    }

    /// The same for any exercise, with the answer that it asks for.
    pub fn write_for(self, out: &mut Stdout, exercise: &Exercise, case: &Case) -> io::Result<bool> {
        let found = exercise.board(case.row()).search(case.start());
        if self != Self::Explained {
            let mut solved = Solved::new(case.start(), case.row(), &found);
            solved.answer = Some(exercise.expected(case));
            return solved.write(out, self);
        }
        write!(out, "{}\nAnswer: ", exercise.explain(case))?;
        match exercise.expected(case) {
            Answer::List(path) if path.is_empty() => write!(out, "no path")?,
            Answer::List(path) => write_list(out, &path, None)?,
            answer => serde_json::to_writer(&mut *out, &answer)?,
        }
        writeln!(out)?;
        Ok(found.is_ok())
    }
}

#[derive(serde::Serialize)]
struct Solved<'a> {
    start: usize,
    row: &'a [i32],
    solvable: bool,
    path: Option<&'a Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<&'a Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<Answer>,
}

impl<'a> Solved<'a> {
    /// `found` is the way to the goal or, with none, the squares in reach.
    fn new(start: usize, row: &'a [i32], found: &'a Result<Vec<usize>, Vec<usize>>) -> Self {
        Self {
            start,
            row,
            solvable: found.is_ok(),
            path: found.as_ref().ok(),
            reachable: found.as_ref().err(),
            answer: None,
        }
    }

    /// One line: JSON, or `(3) 1 2 0: solvable, path 0 3`.
    fn write(&self, out: &mut Stdout, style: Style) -> io::Result<bool> {
        if style == Style::Json {
            serde_json::to_writer(&mut *out, self)?;
        } else if let Some(positions) = self.path.or(self.reachable) {
            write_list(out, self.row, Some(self.start))?;
            out.write_all(match self.solvable {
                true => b": solvable, path ",
                false => b": not solvable, reaches ",
            })?;
            write_list(out, positions, None)?;
            if let Some(Answer::Number(number)) = self.answer {
                write!(out, "; answer {number}")?;
            }
        }
        out.write_all(b"\n")?;
        Ok(self.solvable)
    }
}

/// Avoids `write!` for the numbers, where it would take most of the time on a large file.
fn write_list(out: &mut Stdout, numbers: &[impl Integer], marked: Option<usize>) -> io::Result<()> {
    let (count, mut buffer) = (numbers.len(), itoa::Buffer::new());
    let left_out = match count {
        ..=MAX_SHOWN => count..count,
        _ => SHOWN_AT_EACH_END..count - SHOWN_AT_EACH_END,
    };
    for index in (0..left_out.start).chain(left_out.end..count) {
        if index == left_out.end {
            write!(out, " ... {} more ... ", left_out.len())?;
        } else if index > 0 {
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
