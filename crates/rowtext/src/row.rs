//! The grammar of one line.

use std::io;

use rowpuzzle::Error;

use crate::fault::{AFTER_END, EMPTY_CELL, Fault, LONE_VALUE, SECOND_START, SEVERAL_IN_CELL};
use crate::gap::Gap;
use crate::grouping::Grouping;
use crate::line::{Line, Rules};
use crate::number::Number;
use crate::source::Source;
use crate::token::{self, Form, Kind, Separator};
use crate::{label, plain};

/// The longest row that text may hold, which bounds the memory that a stray file can take.
const MAX_SQUARES: usize = 100_000_000;
const MAX_NESTING: usize = 8;

/// What has been seen of a line.
#[derive(Default)]
pub struct Row {
    squares: Vec<i32>,
    labelled: bool,
    /// The label ends in `=`.
    assigned: bool,
    start: Option<usize>,
    open: Vec<Opening>,
    /// What has ended the row, so that no number may follow.
    closed: Option<Closed>,
    bracketed: bool,
    gap: Gap,
    indented_by_tab: bool,
    grouping: Grouping,
    last_column: usize,
}

/// A sign or quote that is still open.
struct Opening {
    sign: char,
    column: usize,
    squares_before: usize,
}

#[derive(Clone, Copy)]
enum Closed {
    Bracket,
    Quote { opened_at: usize },
}

impl Row {
    /// Reads the next line, up to its end or its first fault.
    pub fn read(
        &mut self,
        source: &mut Source,
        rules: Rules,
    ) -> io::Result<Result<Line<'_>, Fault>> {
        self.squares.clear();
        // A plain line that lacks its goal is read again, to find the column of its last number.
        if let Some(length) = plain::read(source.window()?, &mut self.squares)
            && self.squares.last() == Some(&0)
        {
            source.advance(length);
            let line = rules.check(None, &self.squares);
            return Ok(line.map_err(|error| Fault::invalid(1, error)));
        }
        // Only the memory of the squares is kept from the last line.
        self.squares = std::mem::take(self).squares;
        self.squares.clear();
        let mut column = 1;
        loop {
            let window = source.window()?;
            let mut token = token::first(window);
            if token.kind == Kind::End {
                return Ok(self.finish(rules));
            }
            if let Err(fault) = self.take(token.kind, &window[..token.bytes], column) {
                let may_be_label = token.kind == Kind::Word && self.is_at_beginning();
                let head = source.head()?;
                let Some(label) = may_be_label.then(|| label::find(head)).flatten() else {
                    return Ok(Err(fault));
                };
                (self.labelled, self.assigned) = (true, label.assigns);
                (token.bytes, token.columns) = (label.bytes, label.columns);
            }
            source.advance(token.bytes);
            column += token.columns;
        }
    }

    fn is_at_beginning(&self) -> bool {
        self.squares.is_empty() && !self.labelled
    }

    #[inline]
    fn take(&mut self, kind: Kind, text: &[u8], column: usize) -> Result<(), Fault> {
        self.gap.tokens += 1;
        match kind {
            Kind::Number(Number::Whole(value), form) => self.number(value, form, column)?,
            Kind::Number(..) | Kind::Word => return Err(Fault::no_square(column, kind, text)),
            Kind::Separator(separator) => self.separator(separator, column),
            Kind::Quote(sign) if self.open.last().is_some_and(|open| open.sign == sign) => {
                self.close(sign, column)?;
            }
            Kind::Close(sign) => self.close(sign, column)?,
            Kind::Open(sign) | Kind::Quote(sign) => self.open(sign, column)?,
            Kind::Invisible | Kind::End => {}
        }
        Ok(())
    }

    #[inline]
    fn separator(&mut self, separator: Separator, column: usize) {
        // Before the first number, only a label may have a cell.
        if self.is_at_beginning() {
            match separator {
                Separator::Space => {}
                Separator::Tab => self.indented_by_tab = true,
                _ => self.gap.add_empty_cell(column),
            }
        } else {
            self.gap.add(separator, column);
        }
    }

    /// Adds a square, if one may stand here after what came since the last.
    #[inline]
    fn number(&mut self, value: i32, form: Form, column: usize) -> Result<(), Fault> {
        let (mut gap, position) = (std::mem::take(&mut self.gap), self.squares.len());
        gap.separator = gap.separator.filter(|_| position > 0);
        match self.closed {
            Some(Closed::Bracket) => return Err(Fault::at(column, AFTER_END)),
            Some(Closed::Quote { opened_at }) => return Err(Fault::at(opened_at, SEVERAL_IN_CELL)),
            None => {}
        }
        let first_is_empty = self.indented_by_tab && gap.separator == Some(Separator::Tab);
        if let Some(column) = gap.empty_cell().or(first_is_empty.then_some(1)) {
            return Err(Fault::at(column, EMPTY_CELL));
        } else if value < 0 {
            return Err(Fault::invalid(column, Error::Negative { position, value }));
        } else if position == MAX_SQUARES {
            let reason = format!("the row is too long: the limit is {MAX_SQUARES} squares");
            return Err(Fault::at(column, reason));
        } else if position == self.squares.capacity() {
            let grown = self.squares.try_reserve_exact(position.clamp(16, 1 << 23));
            grown.map_err(|_| Fault::at(column, "the row is too long for the memory available"))?;
        }
        self.grouping.number(value, form, column, &gap);
        self.last_column = column;
        self.squares.push(value);
        Ok(())
    }

    fn open(&mut self, sign: char, column: usize) -> Result<(), Fault> {
        if self.open.len() == MAX_NESTING {
            return Err(Fault::misplaced(column, sign));
        }
        self.open.push(Opening {
            sign,
            column,
            squares_before: self.squares.len(),
        });
        Ok(())
    }

    fn close(&mut self, sign: char, column: usize) -> Result<(), Fault> {
        let open = self.open.pop().filter(|open| closer(open.sign) == sign);
        let open = open.ok_or_else(|| Fault::misplaced(column, sign))?;
        let (opened_at, from_first) = (open.column, open.squares_before == 0);
        match (sign, self.squares.len() - open.squares_before) {
            ('"' | '\'', 0) if self.labelled && from_first => {}
            ('"' | '\'', 0) => self.gap.add_empty_cell(opened_at),
            ('"' | '\'', 1) => {}
            ('"' | '\'', _) if from_first => self.closed = Some(Closed::Quote { opened_at }),
            ('"' | '\'', _) => return Err(Fault::at(opened_at, SEVERAL_IN_CELL)),
            (')', 1) if *self.start.get_or_insert(open.squares_before) == open.squares_before => {}
            (')', 1) => return Err(Fault::at(opened_at, SECOND_START)),
            _ if from_first => (self.closed, self.bracketed) = (Some(Closed::Bracket), true),
            _ if self.closed.is_some() => return Err(Fault::at(opened_at, AFTER_END)),
            _ => return Err(Fault::misplaced(opened_at, open.sign)),
        }
        Ok(())
    }

    fn finish(&self, rules: Rules) -> Result<Line<'_>, Fault> {
        // A spreadsheet quotes a comment that has a comma in it.
        let in_comment = |open: &&Opening| self.squares.is_empty() && open.sign == '"';
        if let Some(&Opening { sign, column, .. }) = self.open.iter().rfind(|it| !in_comment(it)) {
            let reason = format!("this {sign} is never closed; a row must be all on one line");
            return Err(Fault::at(column, reason));
        }
        if self.is_at_beginning() && !self.bracketed {
            return Ok(Line::Blank);
        }
        if self.squares.len() == 1 && self.assigned && !self.bracketed && self.start.is_none() {
            return Err(Fault::at(self.last_column, LONE_VALUE));
        }
        self.grouping.check()?;
        let line = rules.check(self.start, &self.squares);
        line.map_err(|error| match error {
            Error::LastNotZero { .. } => Fault::invalid(self.last_column, error),
            _ => Fault::invalid(1, error),
        })
    }
}

fn closer(sign: char) -> char {
    match sign {
        '(' => ')',
        '[' => ']',
        '{' => '}',
        quote => quote,
    }
}
