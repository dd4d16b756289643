//! What must hold for all text.

use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rowpuzzle::Puzzle;

use crate::{read_file, read_line};

/// Hands over a few bytes at a time, as a slow pipe does.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn row() -> impl Strategy<Value = Vec<i32>> {
    vec(prop_oneof![0..10, 0..2000, 0..=i32::MAX], 0..12).prop_map(|row| [row, vec![0]].concat())
}

fn jumble(pieces: &'static [&'static str]) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..16).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_printed_row_pastes_back(row in row(), start: Index) {
        let text = Puzzle::new(start.index(row.len()), &row).unwrap().to_string();
        prop_assert_eq!(read_line(&text), text);
    }

    #[test]
    fn any_one_separator_and_wrapping_reads_the_same(
        row in row(),
        separator in select(&[" ", ",", ", ", ";", "; ", "\t", "\u{a0}"][..]),
        (before, after) in select(&[("", ""), ("[", "]"), ("Row 1: ", ""), ("a = {", "};")][..]),
    ) {
        let cells: Vec<String> = row.iter().map(i32::to_string).collect();
        let text = format!("{before}{}{after}", cells.join(separator));
        prop_assert_eq!(read_line(&text), Puzzle::new(0, &row).unwrap().to_string());
    }

    /// A comment sends a line through the full grammar.
    #[test]
    fn the_short_cut_agrees_with_the_grammar(
        text in jumble(&["0", "1", "1 ", "1,", "1, ", "500", " ", ",", ";", "\t"]),
    ) {
        prop_assert_eq!(read_line(&format!("{text}0")), read_line(&format!("{text}0#")));
    }

    #[test]
    fn how_the_input_arrives_does_not_matter(
        text in jumble(&["1 0", "0", " ", ",", "\r", "\n", "\u{a0}", "(", ")", "a:", "#", "\""]),
        step in 1..4_usize,
    ) {
        let bytes = text.as_bytes();
        prop_assert_eq!(read_file(Trickle(bytes, step)), read_file(bytes));
    }
}
