//! The grammar of one line.

use std::io;

use rowpuzzle::Error;

use crate::fault::{Excerpt, Fault, MAX_SQUARES, Reason};
use crate::gap::Gap;
use crate::grouping::Grouping;
use crate::label;
use crate::line::Line;
use crate::number::Number;
use crate::source::Source;
use crate::token::{self, Form, Kind, Separator};

const MAX_NESTING: usize = 8;

/// Reads a line up to its end or its first fault.
pub fn read<'s>(
    source: &mut Source,
    squares: &'s mut Vec<i32>,
    default_start: i64,
    any_last: bool,
) -> io::Result<Result<Line<'s>, Fault>> {
    let mut row = Row::default();
    let mut column = 1;
    loop {
        let window = source.window()?;
        let token = token::first(window);
        if token.kind == Kind::End {
            return Ok(row.finish(squares, default_start, any_last));
        }
        let text = &window[..token.bytes];
        let (bytes, columns) = match row.take(token.kind, text, column, squares) {
            Ok(()) => (token.bytes, token.columns),
            Err(fault) => {
                let may_be_label = token.kind == Kind::Word && squares.is_empty() && !row.labelled;
                let head = source.head()?;
                let Some(label) = may_be_label.then(|| label::find(head)).flatten() else {
                    return Ok(Err(fault));
                };
                (row.labelled, row.assigned) = (true, label.assigns);
                (label.bytes, label.columns)
            }
        };
        source.advance(bytes);
        column += columns;
    }
}

/// What has been seen of a line, apart from its squares.
#[derive(Default)]
struct Row {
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
    #[inline]
    fn take(
        &mut self,
        kind: Kind,
        text: &[u8],
        column: usize,
        squares: &mut Vec<i32>,
    ) -> Result<(), Fault> {
        self.gap.tokens += 1;
        let reason = match kind {
            Kind::Number(Number::Whole(value), form) => {
                self.check_place(value, form, column, squares.len())?;
                return push(squares, value).map_err(|reason| reason.at(column));
            }
            Kind::Separator(separator) => {
                self.separator(separator, column, squares.len());
                return Ok(());
            }
            Kind::Quote(sign) if self.open.last().is_some_and(|open| open.sign == sign) => {
                return self.close(sign, column, squares.len());
            }
            Kind::Close(sign) => return self.close(sign, column, squares.len()),
            Kind::Open(sign) | Kind::Quote(sign) => {
                return self.open(sign, column, squares.len());
            }
            Kind::Invisible | Kind::End => return Ok(()),
            Kind::Number(Number::Fraction, _) => Reason::Fraction,
            Kind::Number(Number::OutOfRange, _) => Reason::OutOfRange,
            Kind::Word => Reason::Word,
        };
        Err(reason(Excerpt::of(text)).at(column))
    }

    #[inline]
    fn separator(&mut self, separator: Separator, column: usize, squares: usize) {
        // Before the first number, only a label may have a cell.
        if squares == 0 && !self.labelled {
            match separator {
                Separator::Space => {}
                Separator::Tab => self.indented_by_tab = true,
                _ => self.gap.add_empty_cell(column),
            }
        } else {
            self.gap.add(separator, column);
        }
    }

    /// Checks that a number may stand at `position`, given what came since the last.
    #[inline]
    fn check_place(
        &mut self,
        value: i32,
        form: Form,
        column: usize,
        position: usize,
    ) -> Result<(), Fault> {
        let gap = std::mem::take(&mut self.gap);
        let separator = gap.separator.filter(|_| position > 0);
        match self.closed {
            Some(Closed::Bracket) => return Err(Reason::AfterEnd.at(column)),
            Some(Closed::Quote { opened_at }) => return Err(Reason::SeveralInCell.at(opened_at)),
            None => {}
        }
        if let Some(column) = gap.empty_cell() {
            return Err(Reason::EmptyCell.at(column));
        }
        if self.indented_by_tab && separator == Some(Separator::Tab) {
            return Err(Reason::EmptyCell.at(1));
        }
        if value < 0 {
            return Err(Reason::Invalid(Error::Negative { position, value }).at(column));
        }
        // The count includes the number itself.
        let tight = gap.tokens == 2 && separator.is_some();
        self.grouping.number(value, form, column, separator, tight);
        self.last_column = column;
        Ok(())
    }

    fn open(&mut self, sign: char, column: usize, squares_before: usize) -> Result<(), Fault> {
        if self.open.len() == MAX_NESTING {
            return Err(Reason::Misplaced(sign).at(column));
        }
        self.open.push(Opening {
            sign,
            column,
            squares_before,
        });
        Ok(())
    }

    fn close(&mut self, sign: char, column: usize, squares: usize) -> Result<(), Fault> {
        let open = self.open.pop().filter(|open| closer(open.sign) == sign);
        let open = open.ok_or(Reason::Misplaced(sign).at(column))?;
        let from_first = open.squares_before == 0;
        let opened_at = open.column;
        match (sign, squares - open.squares_before) {
            ('"' | '\'', 0) if self.labelled && from_first => {}
            ('"' | '\'', 0) => self.gap.add_empty_cell(opened_at),
            ('"' | '\'', 1) => {}
            ('"' | '\'', _) if from_first => self.closed = Some(Closed::Quote { opened_at }),
            ('"' | '\'', _) => return Err(Reason::SeveralInCell.at(opened_at)),
            (')', 1) if *self.start.get_or_insert(open.squares_before) == open.squares_before => {}
            (')', 1) => return Err(Reason::SecondStart.at(opened_at)),
            _ if from_first => (self.closed, self.bracketed) = (Some(Closed::Bracket), true),
            _ if self.closed.is_some() => return Err(Reason::AfterEnd.at(opened_at)),
            _ => return Err(Reason::Misplaced(open.sign).at(opened_at)),
        }
        Ok(())
    }

    fn finish(
        self,
        squares: &[i32],
        default_start: i64,
        any_last: bool,
    ) -> Result<Line<'_>, Fault> {
        // A spreadsheet quotes a comment that has a comma in it.
        let in_comment = |open: &&Opening| squares.is_empty() && open.sign == '"';
        if let Some(open) = self.open.iter().rfind(|open| !in_comment(open)) {
            return Err(Reason::Unclosed(open.sign).at(open.column));
        }
        if squares.is_empty() && !self.labelled && !self.bracketed {
            return Ok(Line::Blank);
        }
        if squares.len() == 1 && self.assigned && !self.bracketed && self.start.is_none() {
            return Err(Reason::LoneValue.at(self.last_column));
        }
        self.grouping.check()?;
        let start = self.start.map_or(default_start, |start| start as i64);
        Line::of_row(start, squares, any_last).map_err(|error| match error {
            Error::LastNotZero { .. } => Reason::Invalid(error).at(self.last_column),
            _ => Reason::Invalid(error).at(1),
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

#[inline]
fn push(squares: &mut Vec<i32>, value: i32) -> Result<(), Reason> {
    if squares.len() == MAX_SQUARES {
        return Err(Reason::TooLong);
    }
    if squares.len() == squares.capacity() {
        let more = squares.len().clamp(16, 1 << 23);
        squares
            .try_reserve_exact(more)
            .map_err(|_| Reason::OutOfMemory)?;
    }
    squares.push(value);
    Ok(())
}
