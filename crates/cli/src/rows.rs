//! Rows given as arguments.

use std::ffi::OsString;
use std::path::Path;

use rowpuzzle_exercise::{Case, Exercise};
use rowpuzzle_rowtext::{Fault, Line, Reader, holds_several};

use crate::error::{Error, Result};

/// `ROW... [--start N]`, to be flattened into a command's arguments.
#[derive(clap::Args)]
pub struct RowArgs {
    /// The squares, as in `3 1 2 0`, or with the start marked, as in "3 (1) 2 0"
    #[arg(value_name = "ROW", allow_negative_numbers = true)]
    rows: Vec<String>,

    /// The start of a row that marks none, counting from 0 [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    start: Option<i64>,
}

impl RowArgs {
    /// The start of rows that mark none.
    pub fn start(&self) -> i64 {
        self.start.unwrap_or(0)
    }

    /// Each row, or what is wrong with it.
    pub fn all(&self, exercise: &Exercise) -> Vec<Result<Case>> {
        let go_together = |one: &String, next: &String| !holds_several(one) && !holds_several(next);
        let texts = self.rows.chunk_by(go_together);
        texts.flat_map(|it| self.read(exercise, it)).collect()
    }

    /// Arguments make more than one row when they hold line breaks, as `"$(cat rows.txt)"` does.
    fn read(&self, exercise: &Exercise, pieces: &[String]) -> Vec<Result<Case>> {
        if pieces.iter().any(|piece| piece.trim().is_empty()) {
            return vec![Err("an argument is empty; give a row, like 3 1 2 0".into())];
        }
        let text = pieces.join(" ");
        let mut reader =
            Reader::of_text(&text, self.start()).with_any_last(!exercise.goal.needs_last_zero());
        let case = |start, squares: &[i32]| {
            exercise.check_length(squares.len()).map_err(Error::new)?;
            Ok(Case::new(start, squares.to_vec()))
        };
        let mut rows = Vec::new();
        while let Some((number, line)) = reader.next_line().expect("text in memory can be read") {
            match line {
                Line::Row(puzzle) => rows.push(case(puzzle.start(), puzzle.squares())),
                Line::Unended(start, squares) => rows.push(case(start, squares)),
                Line::Bad(fault) => rows.push(Err(bad_row(&text, number, &fault))),
                Line::Blank | Line::Title(_) => {}
            }
        }
        if rows.is_empty() {
            rows.push(Err(format!("{} holds no numbers", quote(&text)).into()));
        }
        rows
    }
}

/// Clap takes a row such as `"-1 2 0"` for a flag. With a true minus sign it gets through, and its
/// error can name the negative square.
pub fn unflag(argument: OsString) -> OsString {
    match argument.to_str().and_then(|text| text.strip_prefix('-')) {
        Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) && holds_several(rest) => {
            format!("−{rest}").into()
        }
        _ => argument,
    }
}

fn bad_row(text: &str, line: u64, fault: &Fault) -> Error {
    let quoted = quote(text);
    Error::new(if Path::new(text).is_file() {
        format!("{quoted} is a file, not a row; `rowpuzzle solve --file` reads rows from a file")
    } else if text.contains(['\n', '\r']) {
        format!("in {quoted}, line {line}, {fault}")
    } else {
        format!("in {quoted}, {fault}")
    })
}

fn quote(text: &str) -> String {
    format!("{:?}", rowpuzzle_report::clip(text, 60))
}
