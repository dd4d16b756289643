//! Cuts the text of a line into tokens.

use crate::number::{self, Number};

/// A longer word is no number of ours. At four bytes a character it still fits the lookahead.
const MAX_WORD: usize = 200;
/// These begin with `#` but stand for a missing value, so they must not pass as comments.
const SPREADSHEET_ERRORS: &[&str] = &[
    "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!",
    "#ERROR!",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(Number, Form),
    Word,
    Separator(Separator),
    Open(char),
    Close(char),
    Quote(char),
    Invisible,
    /// A line break, a comment or the end of the input.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Space,
    Comma,
    Semicolon,
    Tab,
}

/// What a number's spelling says about thousands and decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// Characters before any decimal point.
    pub digits: usize,
    /// Digits after it.
    pub decimals: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub bytes: usize,
    pub columns: usize,
}

impl Kind {
    fn spanning(self, bytes: usize, columns: usize) -> Token {
        Token {
            kind: self,
            bytes,
            columns,
        }
    }
}

/// The token at the front of `text`.
#[inline]
pub fn first(text: &[u8]) -> Token {
    let (value, digits) = number::leading_digits(text);
    match (digits, text.get(digits)) {
        (0, Some(b' ')) => Kind::Separator(Separator::Space).spanning(1, 1),
        (0, Some(b',')) => Kind::Separator(Separator::Comma).spanning(1, 1),
        (1.., Some(b' ' | b',' | b';' | b'\t')) => {
            let decimals = 0;
            Kind::Number(Number::Whole(value), Form { digits, decimals }).spanning(digits, digits)
        }
        _ => punctuation(text).unwrap_or_else(|| word(text)),
    }
}

/// The numbers and words in the first line of `text`.
pub fn cells(mut text: &[u8]) -> impl Iterator<Item = Kind> {
    std::iter::repeat_with(move || {
        let token = first(text);
        text = &text[token.bytes..];
        token.kind
    })
    .take_while(|&kind| kind != Kind::End)
    .filter(|kind| matches!(kind, Kind::Number(..) | Kind::Word))
}

/// The characters of `text` as typed, each with its length in bytes. A byte that is not UTF-8
/// is U+FFFD.
pub fn characters(mut text: &[u8]) -> impl Iterator<Item = (char, usize)> {
    std::iter::from_fn(move || {
        let chunk = text[..text.len().min(4)].utf8_chunks().next()?;
        let (character, bytes) = match chunk.valid().chars().next() {
            Some(character) => (character, character.len_utf8()),
            None => (char::REPLACEMENT_CHARACTER, 1),
        };
        text = &text[bytes..];
        Some((character, bytes))
    })
}

/// The ASCII character that a word processor or an East Asian keyboard has replaced.
fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '−' | '–' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => character,
    }
}

fn punctuation(text: &[u8]) -> Option<Token> {
    let (character, bytes) = characters(text).next().unwrap_or(('\n', 0));
    let starts_with = |mark: &&str| text.starts_with(mark.as_bytes());
    let kind = match plain(character) {
        '\n' | '\r' => Kind::End,
        '#' if !SPREADSHEET_ERRORS.iter().any(starts_with) => Kind::End,
        '/' | '`' if ["//", "```"].iter().any(starts_with) => Kind::End,
        ',' => Kind::Separator(Separator::Comma),
        ';' => Kind::Separator(Separator::Semicolon),
        '\t' => Kind::Separator(Separator::Tab),
        bracket @ ('(' | '[' | '{') => Kind::Open(bracket),
        bracket @ (')' | ']' | '}') => Kind::Close(bracket),
        quote @ ('"' | '\'') => Kind::Quote(quote),
        // A byte-order mark turns up inside files that were joined together.
        '\u{feff}' | '\u{200b}'..='\u{200f}' => Kind::Invisible,
        // It may have been a non-breaking space, so the numbers around it still look like a row.
        char::REPLACEMENT_CHARACTER => Kind::Word,
        space if space.is_whitespace() => Kind::Separator(Separator::Space),
        _ => return None,
    };
    Some(kind.spanning(bytes, 1))
}

fn word(text: &[u8]) -> Token {
    let mut spelling = String::new();
    let (mut bytes, mut columns) = (0, 0);
    for (character, length) in characters(text).take(MAX_WORD) {
        if ends_word(&text[bytes..], length) {
            break;
        }
        spelling.push(plain(character));
        bytes += length;
        columns += 1;
    }
    let kind = match number::parse(&spelling) {
        Some(number) if columns < MAX_WORD => {
            let (whole, fraction) = spelling.split_once('.').unwrap_or((&spelling, ""));
            let decimals = fraction.bytes().take_while(u8::is_ascii_digit).count();
            let digits = whole.len();
            Kind::Number(number, Form { digits, decimals })
        }
        _ => Kind::Word,
    };
    kind.spanning(bytes, columns)
}

/// Whether the first character of `text`, of `length` bytes, is past the word before it.
fn ends_word(text: &[u8], length: usize) -> bool {
    match punctuation(text).map(|token| token.kind) {
        // These must not cut what reads as one number, such as `1'000`, into two.
        Some(Kind::Quote(_) | Kind::Invisible) => {
            let rest = &text[length..];
            let next = punctuation(rest).map(|token| token.kind);
            !matches!(next, None | Some(Kind::Invisible))
        }
        kind => kind.is_some(),
    }
}
