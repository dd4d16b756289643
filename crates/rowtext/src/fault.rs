//! What can be wrong with a line, and how to fix it.

use std::fmt::{self, Display};

use rowpuzzle::Error;

use crate::number::Number;
use crate::token::{self, Kind};

pub const EMPTY_CELL: &str =
    "this cell is empty, but numbers follow it; fill it in, or remove the extra separator";
pub const SEVERAL_IN_CELL: &str =
    "this quoted cell is not one whole number; remove any thousands separator or decimal comma";
pub const AFTER_END: &str =
    "the row's brackets have closed, but another number follows; write one row a line";
pub const SECOND_START: &str = "a second start is marked here; put ( ) around one number only";
pub const LONE_VALUE: &str =
    "this sets a variable to one number, which is not a row; mark a start like 3 (1) 2 0";

/// Why a line is not a row. It prints as `column 3: ...`, counting characters from 1.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault {
    column: usize,
    reason: String,
    /// The row is sound, and only the start asked for is outside it.
    pub(crate) is_about_start: bool,
}

impl Fault {
    #[cold]
    pub(crate) fn at(column: usize, reason: impl Display) -> Self {
        Self {
            column,
            reason: reason.to_string(),
            is_about_start: false,
        }
    }

    /// The engine refuses the row.
    pub(crate) fn invalid(column: usize, error: Error) -> Self {
        Self {
            is_about_start: matches!(error, Error::StartOutside { .. }),
            ..Self::at(column, error)
        }
    }

    pub(crate) fn misplaced(column: usize, sign: char) -> Self {
        let rule = "brackets go around the whole row, or ( ) around the start";
        Self::at(column, format!("this {sign} is out of place: {rule}"))
    }

    /// The token is a word, or a number that no square may hold.
    pub(crate) fn no_square(column: usize, kind: Kind, text: &[u8]) -> Self {
        let quoted = excerpt(text);
        let reason = match kind {
            Kind::Number(Number::Fraction, _) => format!(
                "{quoted} is a fraction, but a square holds a whole number, with no thousands separator"
            ),
            Kind::Number(..) => format!("{quoted} is out of range: a square holds 0 to 2147483647"),
            _ if String::from_utf8_lossy(text) == "\u{fffd}" => {
                "this character is not in UTF-8; remove it, or save the file as UTF-8".to_owned()
            }
            _ => format!("{quoted} is not a number; write a row as whole numbers, like 3 1 2 0"),
        };
        Self::at(column, reason)
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}: {}", self.column, self.reason)
    }
}

/// A piece of the input, made short and safe for a message.
pub fn excerpt(text: &[u8]) -> String {
    let mut characters = token::characters(text).map(|(character, _)| character);
    let mut excerpt: String = characters.by_ref().take(40).collect();
    excerpt.extend(characters.next().map(|_| "..."));
    // Debug quotes the text and spells out control and invisible characters.
    format!("{excerpt:?}")
}
