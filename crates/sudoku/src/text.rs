//! Reading a grid from text.

use std::fmt;
use std::str::FromStr;

use crate::grid::{BLANK, CELLS, Clash, Grid, SIDE};

/// What people draw between cells, besides white space.
const RULING: &str = "|+-,";
const CLASHES_SHOWN: usize = 10;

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
    /// The clues break the rules already.
    Clashes(Vec<Clash>),
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut rows = Vec::new();
        for (line, content) in (1..).zip(text.lines()) {
            let cells = cells_of(line, content)?;
            if !cells.is_empty() {
                rows.push((line, cells));
            }
        }
        // A short line and a long one can still add up to 81, and would shift every clue between.
        if rows.len() == SIDE
            && let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != SIDE)
        {
            let (line, cells) = (*line, cells.len());
            return Err(Error::Line { line, cells });
        }
        let digits: Vec<u8> = rows.into_iter().flat_map(|(_, cells)| cells).collect();
        let size = digits.len();
        let digits = digits.try_into().map_err(|_| Error::Size(size))?;
        Self::new(digits).map_err(Error::Clashes)
    }
}

fn cells_of(line: usize, content: &str) -> Result<Vec<u8>, Error> {
    (1..)
        .zip(content.chars())
        .filter(|&(_, found)| !found.is_whitespace() && !RULING.contains(found))
        .map(|(column, found)| match found {
            '.' => Ok(BLANK),
            '0'..='9' => Ok(found as u8 - b'0'),
            _ => Err(Error::Character {
                found,
                line,
                column,
            }),
        })
        .collect()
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
