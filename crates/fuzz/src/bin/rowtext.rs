//! Row text: no input panics, a row pastes back, and a message is short and harmless.

#![no_main]

use rowpuzzle_rowtext::{Line, Reader, holds_several};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    holds_several(&String::from_utf8_lossy(bytes));
    let Ok(mut reader) = Reader::of_file(bytes, 0) else {
        return;
    };
    let mut lines = 0;
    while let Some((number, line)) = reader.next_line().unwrap() {
        lines += 1;
        assert_eq!(number, lines);
        match line {
            Line::Row(puzzle) => {
                let text = puzzle.to_string();
                let mut again = Reader::of_text(&text, 0);
                assert_eq!(again.next_line().unwrap(), Some((1, Line::Row(puzzle))));
            }
            Line::Title(title) => assert_harmless(&title),
            Line::Bad(fault) => assert_harmless(&fault.to_string()),
            Line::Blank | Line::Unended(..) => {}
        }
    }
});

fn assert_harmless(message: &str) {
    assert!(message.len() < 1000 && !message.contains(char::is_control));
}
