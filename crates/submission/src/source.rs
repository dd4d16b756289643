//! Source files as text, whatever they were saved as.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::names::file_name;
use crate::submission::SourceFile;

/// A decoded source file. Its lines are numbered as the student's editor numbers them.
#[derive(Clone, Debug)]
pub struct Source {
    /// The student's own name for it.
    pub name: String,
    /// Its content, with `\n` between lines.
    pub text: String,
    /// The same, for a reader that knows the language to put spaces in place of the comments.
    pub code: String,
    /// The file as it was saved, for a language that reads a declared encoding itself.
    pub bytes: Vec<u8>,
}

impl SourceFile {
    /// The text, with the lines that findings count.
    pub fn text(&self) -> String {
        let text = decode(&self.bytes)
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        // Old DOS editors end a file with Ctrl-Z.
        text.trim_end_matches('\u{1a}').to_owned()
    }
}

impl Source {
    /// Decodes a file, whatever it was saved as.
    pub fn decode(file: &SourceFile) -> Self {
        Self {
            name: file.name.clone(),
            text: file.text(),
            code: file.text(),
            bytes: file.bytes.clone(),
        }
    }

    /// The name without its folders.
    pub fn file_name(&self) -> &str {
        file_name(&self.name)
    }

    /// Line `number`, from 1.
    pub fn line(&self, number: u32) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)? as usize)
    }

    /// The text with pasted spaces made plain and every byte offset kept. The function can then
    /// be found even in a file that the compiler will reject for them.
    pub fn with_plain_spaces(&self) -> String {
        let mut text = String::with_capacity(self.text.len());
        for c in self.text.chars() {
            match invisible_name(c) {
                Some(_) => text.extend(std::iter::repeat_n(' ', c.len_utf8())),
                None => text.push(c),
            }
        }
        text
    }
}

/// The name of a character that looks like a space, or like nothing, and that compilers reject.
pub fn invisible_name(c: char) -> Option<&'static str> {
    match c {
        '\u{a0}' | '\u{202f}' | '\u{2007}' => Some("non-breaking space"),
        '\u{2000}'..='\u{200a}' | '\u{3000}' => Some("typographic space"),
        '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}' => Some("zero-width space"),
        _ => None,
    }
}

/// The text of a file, in the encoding that its byte-order mark names or that fits it best.
///
/// NUL is no character of a text. Without it, UTF-16 that has no mark keeps all its ASCII too.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(None, Utf8Detection::Allow);
    encoding.decode(bytes).0.replace('\0', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_and_line_end_gives_the_same_text() {
        let text = "// recursión\nint x;\n";
        let wide = |bytes: fn(u16) -> [u8; 2], mark: &str| {
            format!("{mark}{text}")
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let saved: [Vec<u8>; 8] = [
            format!("\u{feff}{text}").into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.chars().map(|c| c as u8).collect(),
            wide(u16::to_le_bytes, "\u{feff}"),
            wide(u16::to_be_bytes, "\u{feff}"),
            wide(u16::to_le_bytes, ""),
            wide(u16::to_be_bytes, ""),
        ];
        for bytes in saved {
            assert_eq!(
                Source::decode(&SourceFile {
                    name: "a.c".into(),
                    bytes
                })
                .text,
                text
            );
        }
    }

    #[test]
    fn the_encodings_of_other_scripts_are_read() {
        use encoding_rs::{EUC_KR, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
        for (encoding, comment) in [
            // Its last byte is that of a backslash, which would hide the next line from C.
            (SHIFT_JIS, "ゴールに着いたら到達可能"),
            (GBK, "如果到达最后一个位置就返回"),
            (EUC_KR, "마지막 칸에 도착하면 성공"),
            (WINDOWS_1251, "последняя клетка достигнута"),
            (WINDOWS_1252, "the “goal” – Rückgabe"),
        ] {
            let text = format!("// {comment}\nint x;\n");
            assert_eq!(decode(&encoding.encode(&text).0), text);
        }
    }
}
