//! Turns a file's bytes into UTF-8, and refuses what is plainly not text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How files begin that would otherwise give a screenful of faults.
const NOT_TEXT: &[(&[u8], &str)] = &[
    (b"PK\x03\x04", "a workbook, a Word document or a zip"),
    (b"\xD0\xCF\x11\xE0", "an Excel or Word document"),
    (b"%PDF", "a PDF"),
    (b"{\\rtf", "rich text (RTF)"),
    (b"\x1F\x8B", "compressed"),
    (b"\xFF\xFE\0\0", "UTF-32"),
    (b"\0\0", "binary or UTF-32"),
];

/// Drops a byte-order mark and converts UTF-16. Other bytes pass through, even if not UTF-8.
pub fn to_utf8<'a>(input: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut input = BufReader::new(input);
    let head = input.fill_buf()?;
    if let Some((_, kind)) = NOT_TEXT.iter().find(|(mark, _)| head.starts_with(mark)) {
        let message = format!("it is {kind}; save the rows as plain text or CSV, in UTF-8");
        return Err(io::Error::new(io::ErrorKind::InvalidData, message));
    }
    let unmarked = unmarked_utf16(head);
    // The decoder would wait for three bytes, and so sit on a first line of `0`.
    if unmarked.is_none() && head.first().is_none_or(u8::is_ascii) {
        return Ok(Box::new(input));
    }
    let decoder = DecodeReaderBytesBuilder::new()
        .encoding(unmarked)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input);
    Ok(Box::new(decoder))
}

/// Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [1..=127, 0, ..] => Some(UTF_16LE),
        [0, 1..=127, ..] => Some(UTF_16BE),
        _ => None,
    }
}
