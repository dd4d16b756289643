//! Reads rows from text as people, spreadsheets and programs write it. This crate is internal.
//!
//! Bytes flow through `decode` (to UTF-8), `source` (a window on the current line), `token` and
//! `row`; [`Reader`] drives them a line at a time and holds only the current row. Where text has
//! two readings, it is a [`Fault`] rather than a guess.

mod decode;
mod fault;
mod gap;
mod grouping;
mod label;
mod line;
mod number;
mod plain;
mod reader;
mod row;
mod source;
mod title;
mod token;

pub use fault::Fault;
pub use line::Line;
pub use reader::Reader;

/// Whether `text` holds more than one number or word, and so is not just a piece of a row.
pub fn holds_several(text: &str) -> bool {
    token::cells(text.as_bytes()).nth(1).is_some()
}
