//! A test file's language, and the name by which it finds the student's function.

use std::fmt;

use rowpuzzle_exercise::Kata;
use serde::Serialize;

/// What the tests are written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A JUnit 5 class.
    Junit,
    /// A pytest module.
    Pytest,
    /// A C program.
    C,
    /// Tab-separated columns.
    Table,
}

/// A text that cannot be written into a test file as a function's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadEntry {
    text: String,
    example: &'static str,
}

impl fmt::Display for BadEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { text, example } = self;
        write!(
            f,
            "--entry {text:?} is not a function's name; write it like {example}"
        )
    }
}

#[derive(Serialize)]
pub(super) struct Entry<'a> {
    /// The class or module; empty in C.
    owner: &'a str,
    function: &'a str,
}

impl<'a> Entry<'a> {
    /// A name without a class or module keeps the usual one.
    pub fn new(kata: Kata, format: Format, text: Option<&'a str>) -> Result<Self, BadEntry> {
        let example = usual(kata, format);
        let usual_owner = example.rsplit_once('.').map_or("", |(owner, _)| owner);
        let text = text.unwrap_or(example);
        let (owner, function) = text.rsplit_once('.').unwrap_or((usual_owner, text));
        if !text.split('.').all(is_identifier) || (format == Format::C && !owner.is_empty()) {
            let text = text.to_owned();
            return Err(BadEntry { text, example });
        }
        Ok(Self { owner, function })
    }
}

fn usual(kata: Kata, format: Format) -> &'static str {
    let [java, python, c] = match kata {
        Kata::Solvable => ["Puzzle.Solvable", "solvable.solvable", "Solvable"],
        Kata::Jump => ["Jump.jump", "jump.jump", "jump"],
        Kata::RowPuzzle => ["RowPuzzle.rowPuzzle", "row_puzzle.row_puzzle", "row_puzzle"],
        Kata::AnyZero => ["Solution.canReach", "solution.canReach", "canReach"],
        Kata::Squares => [
            "Squares.writeSquares",
            "squares.write_squares",
            "writeSquares",
        ],
    };
    match format {
        Format::Junit => java,
        Format::Pytest => python,
        Format::C | Format::Table => c,
    }
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_numeric())
        && word.chars().all(|c| c.is_alphanumeric() || c == '_')
}
