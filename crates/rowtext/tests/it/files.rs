//! Encodings, line ends and titles.

use std::io::{self, Read};

use rowpuzzle_rowtext::{Line, Reader};

use crate::read_file;

const TEXT: &str = "# é\n3\u{a0}1 2 0\n\n1 (1) 0";
const LINES: [&str; 2] = ["2: (3) 1 2 0", "4: 1 (1) 0"];

#[test]
fn every_encoding_and_line_end_reads_alike() {
    for line_end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", TEXT.replace('\n', line_end));
            assert_eq!(read_file(text.as_bytes()), LINES);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                if mark.is_empty() {
                    assert_refused(&bytes);
                } else {
                    assert_eq!(read_file(&bytes[..]), LINES, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn latin_1_is_harmless_except_among_the_numbers() {
    let lines = read_file(&b"\xdcbung 3\nGr\xf6\xdfe: 1 0 # \xe9\n"[..]);
    assert_eq!(lines, ["1: title", "2: (1) 0"]);
    let lines = read_file(&b"3\xa01\xa02\xa00\n"[..]);
    assert!(lines[0].starts_with("1: column 2: this character is not in UTF-8"));
}

fn assert_refused(file: &[u8]) {
    let error = Reader::of_file(file, 0).err().unwrap();
    assert!(error.to_string().contains("plain text or CSV"), "{error}");
}

#[test]
fn a_workbook_or_a_document_is_refused_whole() {
    assert_refused(b"PK\x03\x04\n\0\n1 0\n");
    assert_refused(b"{\\rtf1\\ansi\n1 0}");
}

#[test]
fn titles_are_skipped_above_the_first_row_only() {
    for title in [
        "Puzzles",
        "Week 3,,,",
        "Homework 0",
        "Lab 3, 2024",
        "2024 puzzles",
        "Exported 12:00",
        "Term: 2024",
        "Rows (hard",
        "Teacher's rows",
        "sep=;",
        "-,-,-",
        "Square 0,Square 1,Square 2",
        "square,1,2,3",
        "0,1,2,3",
    ] {
        let lines = read_file(format!("{title}\n\na,b\n1 0\n{title}\n").as_bytes());
        assert_eq!(lines[..3], ["1: title", "3: title", "4: (1) 0"], "{title}");
        assert!(lines[3].starts_with("5: column"), "{lines:?}");
    }
}

#[test]
fn a_bad_first_row_is_not_a_title() {
    for row in [
        "NaN,2,0",
        "3 x 0",
        "3 x y z 0",
        "1.5 0",
        "3 1 x",
        "1 2 3",
        "7",
        "Start: 3 2 1",
        "about 3,2,0",
        "#REF!,1,0",
        ",0,1,2",
        "[]",
    ] {
        let lines = read_file(format!("{row}\n1 0\n").as_bytes());
        assert!(lines[0].starts_with("1: column"), "{row}: {lines:?}");
        assert_eq!(lines[1], "2: (1) 0");
    }
}

#[test]
fn lines_may_be_longer_than_the_buffer() {
    let ones = "1 ".repeat(100_000);
    let lines = read_file(format!("#{ones}\n{ones}x {ones}\n{ones}0\n").as_bytes());
    assert!(lines[0].starts_with("2: column 200001: \"x\""));
    assert!(lines[1..] == [format!("3: (1) {}0", &ones[2..])]);
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("unplugged"))
    }
}

#[test]
fn a_line_cut_short_by_a_read_error_is_not_answered() {
    let mut reader = Reader::of_file(b"1 0\r2 0".chain(Broken), 0).unwrap();
    assert!(matches!(reader.next_line(), Ok(Some((1, Line::Row(_))))));
    assert!(reader.may_wait());
    assert!(reader.next_line().is_err());
}
