//! Why a text is not a grid, in words.

use std::fmt;

use crate::grid::{CELLS, Clash, SIDE};

const CLASHES_SHOWN: usize = 10;
const CHARACTERS_SHOWN: usize = 20;

/// Why a text is not a grid. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// A character that is no digit, blank or ruling.
    Character {
        /// The character.
        found: char,
        /// Its line.
        line: usize,
        /// Its column.
        column: usize,
    },
    /// One of nine lines does not have nine cells.
    Line {
        /// Which line.
        line: usize,
        /// How many it has.
        cells: usize,
    },
    /// The text has this many cells rather than 81.
    Size(usize),
    /// A spreadsheet's cell that holds no digit or blank.
    Value {
        /// What it holds.
        found: String,
        /// Its row.
        row: usize,
        /// Its column.
        column: usize,
    },
    /// A spreadsheet in which no nine rows and columns, or several, hold all the clues.
    Table {
        /// How many rows it has.
        rows: usize,
        /// How many columns it has.
        columns: usize,
    },
    /// The clues break the rules already.
    Clashes(Vec<Clash>),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ADVICE: &str = "write each cell as 1 to 9, or as . or 0 for a blank";
        match self {
            Self::Character {
                found,
                line,
                column,
            } => write!(
                f,
                "line {line}, column {column}: {found:?} is not a cell; {ADVICE}"
            ),
            Self::Line { line, cells } => {
                write!(
                    f,
                    "line {line} needs {SIDE} cells and has {cells}; {ADVICE}"
                )
            }
            Self::Size(cells) => {
                write!(
                    f,
                    "a grid needs {CELLS} cells and this has {cells}; {ADVICE}"
                )
            }
            Self::Value { found, row, column } => {
                let found: String = found.chars().take(CHARACTERS_SHOWN).collect();
                write!(
                    f,
                    "row {row}, column {column}: {found:?} is not a cell; keep only the grid, \
                     with 1 to 9 or nothing in each cell"
                )
            }
            Self::Table { rows, columns } => write!(
                f,
                "a grid needs {SIDE} rows and {SIDE} columns, and this has {rows} and {columns}; \
                 keep only the grid, and write 0 in its corners if they are blank, so that the \
                 spreadsheet saves all of it"
            ),
            Self::Clashes(clashes) => {
                f.write_str("the clues clash; correct one of each pair:")?;
                for clash in clashes.iter().take(CLASHES_SHOWN) {
                    write!(f, "\n  {clash}")?;
                }
                match clashes.len().saturating_sub(CLASHES_SHOWN) {
                    0 => Ok(()),
                    more => write!(f, "\n  and {more} more"),
                }
            }
        }
    }
}
