//! Reading a grid as a spreadsheet saves it: a field a cell, with nothing in a blank.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};

use crate::Error;
use crate::grid::{BLANK, CELLS, SIDE};

const SEPARATORS: [u8; 3] = *b",;\t";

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

    pub(crate) fn digits(&self) -> Result<[u8; CELLS], Error> {
        let mut filled = Vec::new();
        for (row, fields) in self.0.iter().enumerate() {
            for (column, field) in fields.iter().map(str::trim).enumerate() {
                if !field.is_empty() {
                    let digit = digit(field).ok_or_else(|| Error::Value {
                        found: field.to_owned(),
                        row: row + 1,
                        column: column + 1,
                    })?;
                    filled.push((row, column, digit));
                }
            }
        }
        let (rows, columns) = (
            self.0.len(),
            self.0.iter().map(StringRecord::len).max().unwrap_or(0),
        );
        let (top, left) = if (rows, columns) == (1, CELLS) {
            (0, 0)
        } else {
            let top = only_window(rows, filled.iter().map(|cell| cell.0));
            let left = only_window(columns, filled.iter().map(|cell| cell.1));
            let (top, left) = top.zip(left).ok_or(Error::Table { rows, columns })?;
            self.require_whole(top..top + SIDE, left)?;
            (top, left)
        };
        let mut digits = [BLANK; CELLS];
        for (row, column, digit) in filled {
            digits[(row - top) * SIDE + column - left] = digit;
        }
        Ok(digits)
    }

    /// A field may be missing from anywhere in a short row, which would shift the clues after it.
    fn require_whole(&self, rows: Range<usize>, left: usize) -> Result<(), Error> {
        for row in rows {
            let cells = self.0[row].len().saturating_sub(left);
            if cells < SIDE {
                return Err(Error::Line {
                    line: row + 1,
                    cells,
                });
            }
        }
        Ok(())
    }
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
