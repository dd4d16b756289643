//! Reading a grid as a spreadsheet saves it: a field a cell, with nothing in a blank.

use csv::{ReaderBuilder, StringRecord};

use crate::grid::{BLANK, CELLS, SIDE};
use crate::text::wrong_length;

const SEPARATORS: [u8; 3] = *b",;\t";
const CHARACTERS_SHOWN: usize = 20;

pub(crate) struct Table(Vec<StringRecord>);

impl Table {
    /// Splits `text` at its commonest separator. `None` if no row has about a field a cell.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let count = |&separator: &u8| text.bytes().filter(|&byte| byte == separator).count();
        let reader = ReaderBuilder::new()
            .delimiter(SEPARATORS.into_iter().max_by_key(count)?)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut rows: Vec<_> = reader.into_records().collect::<Result<_, _>>().ok()?;
        // A line of spaces is no row, though a line of separators is.
        rows.retain(|row| row.len() > 1 || !row.as_slice().trim().is_empty());
        let is_wide = rows.iter().any(|row| row.len() > SIDE / 2);
        is_wide.then_some(Self(rows))
    }

    pub(crate) fn digits(&self) -> Result<[u8; CELLS], String> {
        let mut filled = Vec::new();
        for (row, fields) in self.0.iter().enumerate() {
            for (column, field) in fields.iter().map(str::trim).enumerate() {
                if !field.is_empty() {
                    let digit =
                        digit(field).ok_or_else(|| not_a_cell(field, row + 1, column + 1))?;
                    filled.push((row, column, digit));
                }
            }
        }
        let (top, left) = self.corner(&filled)?;
        let mut digits = [BLANK; CELLS];
        for (row, column, digit) in filled {
            digits[(row - top) * SIDE + column - left] = digit;
        }
        Ok(digits)
    }

    /// The first row and column of the one grid that holds all the `filled` cells.
    fn corner(&self, filled: &[(usize, usize, u8)]) -> Result<(usize, usize), String> {
        let rows = self.0.len();
        let columns = self.0.iter().map(StringRecord::len).max().unwrap_or(0);
        if (rows, columns) == (1, CELLS) {
            return Ok((0, 0));
        }
        let top = only_window(rows, filled.iter().map(|cell| cell.0));
        let left = only_window(columns, filled.iter().map(|cell| cell.1));
        let (top, left) = top.zip(left).ok_or(format!(
            "a grid needs {SIDE} rows and {SIDE} columns, and this has {rows} and {columns}; \
             keep only the grid, and write 0 in its corners if they are blank, so that the \
             spreadsheet saves all of it"
        ))?;
        // A field may be missing from anywhere in a short row, which would shift the clues after it.
        for row in top..top + SIDE {
            if let cells @ ..SIDE = self.0[row].len().saturating_sub(left) {
                return Err(wrong_length(row + 1, cells));
            }
        }
        Ok((top, left))
    }
}

fn not_a_cell(field: &str, row: usize, column: usize) -> String {
    let found: String = field.chars().take(CHARACTERS_SHOWN).collect();
    format!(
        "row {row}, column {column}: {found:?} is not a cell; keep only the grid, \
         with 1 to 9 or nothing in each cell"
    )
}

/// A spreadsheet may write a number in any form, such as `9.0` or `9,00`.
fn digit(field: &str) -> Option<u8> {
    if field == "." {
        return Some(BLANK);
    }
    let number: f64 = field.replace(',', ".").parse().ok()?;
    (0..=9).find(|&digit| f64::from(digit) == number)
}

/// Where the grid begins among `len` rows or columns, if only one place takes in all the `used`.
fn only_window(len: usize, used: impl Iterator<Item = usize> + Clone) -> Option<usize> {
    let earliest = used.clone().max().unwrap_or(0).saturating_sub(SIDE - 1);
    let latest = used.fold(len.checked_sub(SIDE)?, usize::min);
    (earliest == latest).then_some(earliest)
}
