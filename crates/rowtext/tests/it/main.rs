//! Row text, through the crate's own interface.

mod faults;
mod files;
mod forms;
mod properties;

use std::io::Read;

use rowpuzzle_rowtext::{Line, Reader};

/// Each line that is not blank, as `number: what it holds`.
fn read_file(input: impl Read) -> Vec<String> {
    let mut reader = Reader::of_file(input, 0).unwrap();
    let mut lines = Vec::new();
    while let Some((number, line)) = reader.next_line().unwrap() {
        if line != Line::Blank {
            lines.push(format!("{number}: {}", describe(line)));
        }
    }
    lines
}

fn read_line(text: &str) -> String {
    let text = format!("{text}\n");
    describe(Reader::of_text(&text, 0).next_line().unwrap().unwrap().1)
}

fn describe(line: Line) -> String {
    match line {
        Line::Row(puzzle) => puzzle.to_string(),
        Line::Unended(..) => unreachable!("these readers do not allow it"),
        Line::Blank => "blank".to_owned(),
        Line::Title(_) => "title".to_owned(),
        Line::Bad(fault) => fault.to_string(),
    }
}
