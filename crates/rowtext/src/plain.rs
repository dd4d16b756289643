//! The short cut for the usual line, such as `3 1 2 0` or `3, 1, 2, 0`.

use crate::number::leading_digits;

/// Reads a line of unsigned, unpadded numbers with the same separator throughout, and returns its
/// length. Any other line, or one that runs past `window`, is left to the full grammar.
pub fn read(window: &[u8], squares: &mut Vec<i32>) -> Option<usize> {
    let (_, digits) = leading_digits(window);
    let (separator, spaced) = match window[digits..] {
        [separator @ (b',' | b';'), b' ', ..] => (separator, true),
        [separator @ (b' ' | b',' | b';' | b'\t'), ..] => (separator, false),
        _ => return None,
    };
    let mut rest = window;
    loop {
        let (value, digits) = leading_digits(rest);
        if digits == 0 || (digits > 1 && rest[0] == b'0') {
            return None;
        }
        squares.push(value);
        rest = match &rest[digits..] {
            [b'\n' | b'\r', ..] => return Some(window.len() - rest.len() + digits),
            [next, rest @ ..] if *next == separator && !spaced => rest,
            [next, b' ', rest @ ..] if *next == separator => rest,
            _ => return None,
        };
    }
}
