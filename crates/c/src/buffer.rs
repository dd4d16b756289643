//! Writes text into a caller's buffer, as `snprintf` would.

use std::ffi::c_char;
use std::fmt::{self, Display, Write};
use std::mem::MaybeUninit;

use crate::pointers;
use crate::status::Status;

/// A buffer that holds a NUL-terminated string at all times, unless it has no room at all.
pub(crate) struct TextBuffer<'a> {
    room: &'a mut [MaybeUninit<u8>],
    used: usize,
}

impl TextBuffer<'_> {
    /// Empties the buffer.
    ///
    /// # Safety
    /// As [`pointers::output`].
    pub(crate) unsafe fn new(text: *mut c_char, capacity: usize) -> Result<Self, Status> {
        // SAFETY: the caller's promise.
        let room = unsafe { pointers::output(text.cast(), capacity)? };
        if let Some(first) = room.first_mut() {
            first.write(0);
        }
        Ok(Self { room, used: 0 })
    }

    /// Writes as much of `text` as fits, and fails if that is not all of it.
    pub(crate) fn fill(mut self, text: impl Display) -> Result<(), Status> {
        write!(self, "{text}").map_err(|_| Status::ROWPUZZLE_BUFFER_TOO_SMALL)
    }
}

impl Write for TextBuffer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let free = &mut self.room[self.used..];
        let before_nul = free.len().checked_sub(1).ok_or(fmt::Error)?;
        let fits = (0..=before_nul.min(text.len()))
            .rfind(|&end| text.is_char_boundary(end))
            .unwrap_or(0);
        for (place, byte) in free.iter_mut().zip(text[..fits].bytes().chain([0])) {
            place.write(byte);
        }
        self.used += fits;
        (fits == text.len()).then_some(()).ok_or(fmt::Error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_between_characters() {
        let mut bytes = [b'x'; 4];
        // SAFETY: the buffer has the three bytes claimed.
        let buffer = unsafe { TextBuffer::new(bytes.as_mut_ptr().cast(), 3) }.unwrap();
        assert_eq!(buffer.fill("aé"), Err(Status::ROWPUZZLE_BUFFER_TOO_SMALL));
        assert_eq!(&bytes, b"a\0xx");
    }
}
