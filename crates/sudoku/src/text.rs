//! Reading a grid from text.

use std::str::FromStr;

use crate::grid::{BLANK, CELLS, Grid, SIDE};
use crate::table::Table;

/// What people draw between cells, besides white space.
const RULING: &str = "|+-,;\"";
const ADVICE: &str = "write each cell as 1 to 9, or as . or 0 for a blank";

impl FromStr for Grid {
    /// What is wrong, where, and what to do. Lines and columns count from 1.
    type Err = String;

    /// In a spreadsheet's file an empty cell is a blank, while in a drawn grid a separator stands
    /// for nothing. A text that is neither gets the complaint of the one that it looks like.
    fn from_str(text: &str) -> Result<Self, String> {
        let digits = match Table::of(text).map(|table| table.digits()) {
            Some(Ok(digits)) => digits,
            Some(Err(error)) => drawn(text).map_err(|_| error)?,
            None => drawn(text)?,
        };
        Self::new(digits)
    }
}

/// Reads a character a cell.
fn drawn(text: &str) -> Result<[u8; CELLS], String> {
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
        return Err(wrong_length(*line, cells.len()));
    }
    let digits: Vec<u8> = rows.into_iter().flat_map(|(_, cells)| cells).collect();
    let size = digits.len();
    let wrong_size = |_| format!("a grid needs {CELLS} cells and this has {size}; {ADVICE}");
    digits.try_into().map_err(wrong_size)
}

pub(crate) fn wrong_length(line: usize, cells: usize) -> String {
    format!("line {line} needs {SIDE} cells and has {cells}; {ADVICE}")
}

fn cells_of(line: usize, content: &str) -> Result<Vec<u8>, String> {
    (1..)
        .zip(content.chars())
        .filter(|&(_, found)| !found.is_whitespace() && !RULING.contains(found))
        .map(|(column, found)| match found {
            '.' => Ok(BLANK),
            '0'..='9' => Ok(found as u8 - b'0'),
            _ => Err(format!(
                "line {line}, column {column}: {found:?} is not a cell; {ADVICE}"
            )),
        })
        .collect()
}
