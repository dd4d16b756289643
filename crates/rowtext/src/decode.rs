//! Turns a file's bytes into UTF-8, and refuses what is plainly not text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Drops a byte-order mark, and converts UTF-16 that has one. Other bytes pass through.
pub fn to_utf8<'a>(input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut input = BufReader::new(input);
    // The decoder would wait for a third byte, and so sit on a first line of `0`.
    if input.fill_buf()? == b"0\n" {
        return Ok(Box::new(input));
    }
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(Box::new(decoder.strip_bom(true).build(input)))
}

/// Spares a screenful of faults, given the start of the text.
pub fn require_plain_text(start: &[u8]) -> io::Result<()> {
    let head = &start[..start.len().min(64)];
    if head.contains(&0) || head.starts_with(b"%PDF") || head.starts_with(b"{\\rtf") {
        let message = "it is a workbook, a document, or text in an encoding that it does not name; \
                       save the rows as plain text or CSV, in UTF-8";
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    Ok(())
}
