//! Rows given as arguments.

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

/// A row and its start.
pub struct Row {
    pub start: usize,
    pub squares: Vec<i32>,
}

impl RowArgs {
    /// The row, for a command that takes exactly one.
    pub fn one(&self) -> Result<Row> {
        let text = self.rows.join(" ");
        let squares = text.split_whitespace().map(str::parse);
        Ok(Row {
            start: usize::try_from(self.start.unwrap_or(0)).map_err(Error::new)?,
            squares: squares
                .collect::<std::result::Result<_, _>>()
                .map_err(Error::new)?,
        })
    }
}
