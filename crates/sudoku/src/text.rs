//! Reading a grid from text.

use std::str::FromStr;

use crate::Error;
use crate::grid::{BLANK, CELLS, Grid, SIDE};
use crate::table::Table;

/// What people draw between cells, besides white space.
const RULING: &str = "|+-,;\"";

impl FromStr for Grid {
    type Err = Error;

    /// In a spreadsheet's file an empty cell is a blank, while in a drawn grid a separator stands
    /// for nothing. A text that is neither gets the complaint of the one that it looks like.
    fn from_str(text: &str) -> Result<Self, Error> {
        let digits = match Table::of(text).map(|table| table.digits()) {
            Some(Ok(digits)) => digits,
            Some(Err(error)) => drawn(text).map_err(|_| error)?,
            None => drawn(text)?,
        };
        Self::new(digits).map_err(Error::Clashes)
    }
}

/// Reads a character a cell.
fn drawn(text: &str) -> Result<[u8; CELLS], Error> {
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
    digits.try_into().map_err(|_| Error::Size(size))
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
