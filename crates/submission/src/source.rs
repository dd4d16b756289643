//! Source files as text.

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
    /// The text, with the lines that findings count. It is read as UTF-8, unless a byte-order mark
    /// says UTF-16. Other bytes become U+FFFD, which does no harm in a comment or a string.
    pub fn text(&self) -> String {
        let text = encoding_rs::UTF_8.decode(&self.bytes).0;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        // Old DOS editors end a file with Ctrl-Z.
        text.trim_end_matches('\u{1a}').to_owned()
    }
}

impl Source {
    /// Decodes a file as [`SourceFile::text`] does.
    pub fn decode(file: &SourceFile) -> Self {
        let text = file.text();
        Self {
            name: file.name.clone(),
            code: text.clone(),
            text,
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

    /// Why the text may not be what the student wrote, though it might compile, and what to do.
    /// `joins_lines` says whether a backslash at the end of a comment hides the next line.
    pub fn misreading(&self, joins_lines: bool) -> Option<String> {
        // Half of a Chinese or Japanese letter may be a backslash.
        let may_join = |line: &str| {
            let before = line.strip_suffix('\\').unwrap_or_default();
            joins_lines && before.ends_with(|c: char| !c.is_ascii()) && line.contains('\u{fffd}')
        };
        let is_doubtful = |line: &str| line.contains('\0') || may_join(line);
        let line = self.text.lines().position(is_doubtful)? + 1;
        Some(format!(
            "Line {line} of {} is not in UTF-8, and cannot be read for sure. Save the file as UTF-8.",
            self.name
        ))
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

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "// recursión\nint x;\n";

    fn source(bytes: impl Into<Vec<u8>>) -> Source {
        let (name, bytes) = ("a.c".into(), bytes.into());
        Source::decode(&SourceFile { name, bytes })
    }

    fn wide(text: &str, bytes: fn(u16) -> [u8; 2]) -> Source {
        source(Vec::from_iter(text.encode_utf16().flat_map(bytes)))
    }

    #[test]
    fn every_marked_encoding_and_line_end_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        for saved in [
            source(&*marked),
            source(TEXT.replace('\n', "\r\n")),
            source(TEXT.replace('\n', "\r")),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
        ] {
            assert_eq!((&*saved.text, saved.misreading(true)), (TEXT, None));
        }
    }

    #[test]
    fn latin_1_loses_only_its_accents() {
        let saved = source(b"puts(\"s\xed\\n\xe9\"); // caf\xe9\nint x;\n");
        assert_eq!(saved.text, "puts(\"s�\\n�\"); // caf�\nint x;\n");
        assert_eq!(saved.misreading(true), None);
    }

    #[test]
    fn text_with_two_readings_names_its_line() {
        let shift_jis = source(b"int x;\n// \x89\xc2\x94\x5c\r\nint y;\n");
        let doubt = shift_jis.misreading(true).unwrap();
        assert!(doubt.starts_with("Line 2 of a.c is not in UTF-8"));
        assert_eq!(shift_jis.misreading(false), None);
        assert!(wide(TEXT, u16::to_le_bytes).misreading(false).is_some());
    }
}
