//! The exports that answer with text.

use std::ffi::c_char;

use rowpuzzle::{Error, MAX_SQUARES, Puzzle};

use crate::buffer::TextBuffer;
use crate::pointers;
use crate::status::{Status, guard};

/// Writes the winning moves, or why there is no way, as lines of text for people.
/// For a bad row or start it returns the error, and the text names the position
/// and the value at fault.
///
/// `*needed` is set to the capacity that the whole text takes, NUL included;
/// `needed` may be NULL. With less than that, the text is cut short and a valid
/// row gives ROWPUZZLE_BUFFER_TOO_SMALL. To ask only for the size, pass a NULL
/// `text` and a `capacity` of 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_explain(
    start: usize,
    squares: *const i32,
    len: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        let spare = &mut 0;
        // SAFETY: the header asks for one size or null.
        let needed = unsafe { pointers::answer(needed) }.unwrap_or(spare);
        // SAFETY: the header asks for `capacity` bytes.
        let buffer = unsafe { TextBuffer::new(text, capacity)? };
        let puzzle = if len > MAX_SQUARES {
            Err(Error::TooLong { len })
        } else {
            // SAFETY: the header asks for `len` squares.
            Puzzle::new(start, unsafe { pointers::row(squares, len)? })
        };
        let explained = puzzle.and_then(|puzzle| puzzle.try_explain());
        let words = explained.clone().unwrap_or_else(|error| error.to_string());
        *needed = words.len() + 1;
        let filled = buffer.fill(words);
        explained?;
        filled
    })
}

/// The handout's other exercise. Writes the squares of 1 to `n`, those of the odd
/// numbers falling and then those of the even numbers rising: for 4, "9, 1, 4, 16".
///
/// `text`, `capacity` and `needed` work as in rowpuzzle_explain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rowpuzzle_squares(
    n: i32,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    guard(|| {
        let spare = &mut 0;
        // SAFETY: the header asks for one size or null.
        let needed = unsafe { pointers::answer(needed) }.unwrap_or(spare);
        // SAFETY: the header asks for `capacity` bytes.
        let buffer = unsafe { TextBuffer::new(text, capacity)? };
        let squares = rowpuzzle::squares(n.into())?;
        *needed = usize::try_from(squares.text_len() + 1).unwrap_or(usize::MAX);
        buffer.fill(squares)
    })
}
