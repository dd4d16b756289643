//! What can be wrong with a line, and how to fix it.

use std::fmt;

use crate::token;

/// The longest row that text may hold, which bounds the memory that a stray file can take.
pub const MAX_SQUARES: usize = 100_000_000;

/// Why a line is not a row. It prints as `column 3: ...`, counting characters from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    column: usize,
    reason: Reason,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reason {
    Word(Excerpt),
    Fraction(Excerpt),
    OutOfRange(Excerpt),
    EmptyCell,
    SeveralInCell,
    DoubtfulSeparator,
    DoubtfulPoint,
    Unclosed(char),
    Misplaced(char),
    AfterEnd,
    SecondStart,
    LoneValue,
    TooLong,
    OutOfMemory,
    Invalid(rowpuzzle::Error),
}

impl Reason {
    pub fn at(self, column: usize) -> Fault {
        let reason = self;
        Fault { column, reason }
    }
}

impl Fault {
    /// The row is sound, and only the start asked for is outside it.
    pub(crate) fn is_about_start(&self) -> bool {
        use rowpuzzle::Error::StartOutside;
        matches!(self.reason, Reason::Invalid(StartOutside { .. }))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}: ", self.column)?;
        match &self.reason {
            Reason::Word(text) if text.0 == "\u{fffd}" => {
                f.write_str("this character is not in UTF-8; remove it, or save the file as UTF-8")
            }
            Reason::Word(text) => write!(
                f,
                "{text} is not a number; write a row as whole numbers, like 3 1 2 0"
            ),
            Reason::Fraction(text) => write!(
                f,
                "{text} is a fraction, but a square holds a whole number, with no thousands separator"
            ),
            Reason::OutOfRange(text) => write!(
                f,
                "{text} is out of range: a square holds 0 to {}",
                i32::MAX
            ),
            Reason::EmptyCell => f.write_str(
                "this cell is empty, but numbers follow it; fill it in, or remove the extra separator",
            ),
            Reason::SeveralInCell => f.write_str(
                "this quoted cell is not one whole number; remove any thousands separator or decimal comma",
            ),
            Reason::DoubtfulSeparator => f.write_str(
                "this may be a thousands separator or a decimal comma; remove it, or use one kind of separator and no leading zeros",
            ),
            Reason::DoubtfulPoint => f.write_str(
                "the point in this number may mark thousands or decimals; write it without the point",
            ),
            Reason::Unclosed(sign) => write!(
                f,
                "this {sign} is never closed; a row must be all on one line"
            ),
            Reason::Misplaced(sign) => write!(
                f,
                "this {sign} is out of place: brackets go around the whole row, or ( ) around the start"
            ),
            Reason::AfterEnd => f.write_str(
                "the row's brackets have closed, but another number follows; write one row a line",
            ),
            Reason::SecondStart => {
                f.write_str("a second start is marked here; put ( ) around one number only")
            }
            Reason::LoneValue => f.write_str(
                "this sets a variable to one number, which is not a row; mark a start like 3 (1) 2 0",
            ),
            Reason::TooLong => write!(
                f,
                "the row is too long: the limit is {MAX_SQUARES} squares"
            ),
            Reason::OutOfMemory => f.write_str("the row is too long for the memory available"),
            Reason::Invalid(error) => error.fmt(f),
        }
    }
}

/// A piece of the input, made short and safe for a message.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt(String);

impl Excerpt {
    pub fn of(text: &[u8]) -> Self {
        let mut characters = token::characters(text).map(|(character, _)| character);
        let mut excerpt: String = characters.by_ref().take(40).collect();
        if characters.next().is_some() {
            excerpt.push_str("...");
        }
        Self(excerpt)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Debug quotes the text and spells out control and invisible characters.
        write!(f, "{:?}", self.0)
    }
}
