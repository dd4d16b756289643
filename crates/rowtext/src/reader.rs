//! Reads a text a line at a time.

use std::io::{self, Read};

use crate::line::{Line, Rules};
use crate::row::Row;
use crate::source::Source;
use crate::{decode, fault, title};

/// Reads rows, one a line, holding only the current one in memory.
pub struct Reader<'a> {
    source: Source<'a>,
    row: Row,
    rules: Rules,
    line_number: u64,
    above_first_row: bool,
    /// The last line had a fault, which was reported without waiting for the line to end.
    inside_line: bool,
}

impl<'a> Reader<'a> {
    /// Reads a file. Rows that mark no start get `default_start`.
    ///
    /// # Errors
    /// The input cannot be read, or is not text.
    pub fn of_file(input: impl Read + 'a, default_start: i64) -> io::Result<Self> {
        let mut reader = Self::new(decode::to_utf8(input)?, default_start, true);
        decode::require_plain_text(reader.source.window()?)?;
        Ok(reader)
    }

    /// Reads text that was typed as a row, and so has no title.
    pub fn of_text(text: &'a str, default_start: i64) -> Self {
        Self::new(Box::new(text.as_bytes()), default_start, false)
    }

    fn new(input: Box<dyn Read + 'a>, default_start: i64, above_first_row: bool) -> Self {
        Self {
            source: Source::new(input),
            row: Row::default(),
            rules: Rules {
                default_start,
                any_last: false,
            },
            line_number: 0,
            above_first_row,
            inside_line: false,
        }
    }

    /// Says whether a row may end in a number other than 0, as where any zero wins.
    pub fn with_any_last(mut self, any_last: bool) -> Self {
        self.rules.any_last = any_last;
        self
    }

    /// Whether the next line has yet to arrive: the moment to flush answers.
    pub fn may_wait(&self) -> bool {
        self.source.may_wait()
    }

    /// The next line with its number, counting from 1, or `None` at the end.
    ///
    /// # Errors
    /// The input cannot be read, or has a line of gigabytes.
    pub fn next_line(&mut self) -> io::Result<Option<(u64, Line<'_>)>> {
        if std::mem::take(&mut self.inside_line) {
            self.source.skip_line()?;
        }
        if self.source.window()?.is_empty() {
            return Ok(None);
        }
        self.line_number += 1;
        let mut head = Vec::new();
        if self.above_first_row {
            head.extend(self.source.head()?);
        }
        let row = self.row.read(&mut self.source, self.rules)?;
        self.inside_line = row.is_err();
        if !self.inside_line {
            self.source.skip_line()?;
        }
        let line = match row {
            Ok(line) => line,
            Err(fault) if fault.is_about_start || !title::is_title(&head) => Line::Bad(fault),
            Err(_) => Line::Title(fault::excerpt(&head)),
        };
        self.above_first_row &= matches!(line, Line::Blank | Line::Title(_));
        Ok(Some((self.line_number, line)))
    }
}
