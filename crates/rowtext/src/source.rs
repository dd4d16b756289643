//! A fixed-size window on the input, so that a line of any length needs no more memory.

use std::io::{self, Read};

use memchr::{memchr2, memrchr2};

/// The window shows at least this much, or else the rest of the line. No token is longer.
pub const LOOKAHEAD: usize = 1024;
const CAPACITY: usize = 1 << 16;
/// Well above the longest row written with the widest numbers. It ends input that has no end.
const MAX_LINE_BYTES: usize = 2_000_000_000;

pub struct Source<'a> {
    input: Box<dyn Read + 'a>,
    buffer: Box<[u8]>,
    /// The unread bytes are `buffer[next..end]`.
    next: usize,
    end: usize,
    /// Just past the buffer's last line break, or 0.
    whole_lines_end: usize,
    bytes_since_line_break: usize,
    exhausted: bool,
    /// The last line ended in a CR, whose LF may not have arrived yet.
    after_return: bool,
}

impl<'a> Source<'a> {
    pub fn new(input: Box<dyn Read + 'a>) -> Self {
        Self {
            input,
            buffer: vec![0; CAPACITY].into(),
            next: 0,
            end: 0,
            whole_lines_end: 0,
            bytes_since_line_break: 0,
            exhausted: false,
            after_return: false,
        }
    }

    /// The unread bytes, which may go past the line's end. Empty only when the input has ended.
    #[inline]
    pub fn window(&mut self) -> io::Result<&[u8]> {
        while self.end - self.next < LOOKAHEAD && self.may_wait() {
            self.refill()?;
        }
        Ok(&self.buffer[self.next..self.end])
    }

    /// The first [`LOOKAHEAD`] bytes of the rest of the line.
    pub fn head(&mut self) -> io::Result<&[u8]> {
        let window = self.window()?;
        let head = &window[..window.len().min(LOOKAHEAD)];
        Ok(&head[..memchr2(b'\n', b'\r', head).unwrap_or(head.len())])
    }

    pub fn advance(&mut self, bytes: usize) {
        self.next += bytes;
    }

    /// Whether finishing the line means reading more input.
    pub fn may_wait(&self) -> bool {
        self.next >= self.whole_lines_end && !self.exhausted
    }

    /// Moves past the next LF, CRLF or CR.
    pub fn skip_line(&mut self) -> io::Result<()> {
        loop {
            let window = self.window()?;
            let (length, line_break) = match memchr2(b'\n', b'\r', window) {
                Some(at) if window[at..].starts_with(b"\r\n") => (at + 2, true),
                Some(at) => (at + 1, true),
                None if window.is_empty() => return Ok(()),
                None => (window.len(), false),
            };
            self.after_return = window[length - 1] == b'\r' && length == window.len();
            self.advance(length);
            if line_break {
                return Ok(());
            }
        }
    }

    #[cold]
    fn refill(&mut self) -> io::Result<()> {
        if self.bytes_since_line_break > MAX_LINE_BYTES {
            let message = "it has a line of over 2 GB; write one row a line";
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
        self.buffer.copy_within(self.next..self.end, 0);
        (self.next, self.end, self.whole_lines_end) = (0, self.end - self.next, 0);
        let count = match self.input.read(&mut self.buffer[self.end..]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.exhausted = count == 0;
        self.bytes_since_line_break += count;
        if let Some(at) = memrchr2(b'\n', b'\r', &self.buffer[self.end..][..count]) {
            self.whole_lines_end = self.end + at + 1;
            self.bytes_since_line_break = 0;
        }
        self.end += count;
        if std::mem::take(&mut self.after_return) && self.buffer[..self.end].starts_with(b"\n") {
            self.next = 1;
        }
        Ok(())
    }
}
