//! The squares exercise.

use std::io::Write;

use rowpuzzle::{Error, squares};

/// The handout's own recursion.
fn textbook(n: i64) -> String {
    match n {
        1 => "1".to_owned(),
        _ if n % 2 == 1 => format!("{}, {}", n * n, textbook(n - 1)),
        _ => format!("{}, {}", textbook(n - 1), n * n),
    }
}

#[test]
fn the_handouts_examples() {
    let texts = [1, 4, 7].map(|n| squares(n).unwrap().to_string());
    assert_eq!(texts, ["1", "9, 1, 4, 16", "49, 25, 9, 1, 4, 16, 36"]);
}

#[test]
fn the_text_and_its_length_match_the_handouts_recursion() {
    for n in 1..=330 {
        let (squares, expected) = (squares(n).unwrap(), textbook(n));
        assert_eq!(squares.to_string(), expected);
        assert_eq!(squares.text_len(), expected.len() as u128);
    }
}

#[test]
fn the_largest_n_does_not_overflow_and_stops_when_the_writer_does() {
    let (largest, mut buffer) = (squares(i64::MAX).unwrap(), [0; 40]);
    assert!(write!(&mut buffer[..], "{largest}").is_err());
    assert_eq!(&buffer, b"85070591730234615847396907784232501249, ");
    assert!(largest.text_len() > 38 * i64::MAX as u128);
}

#[test]
fn below_one_is_an_error() {
    for n in [0, -1, i64::MIN] {
        assert_eq!(squares(n), Err(Error::BelowOne { n }));
    }
    assert_eq!(
        squares(0).unwrap_err().to_string(),
        "n is 0, but it must be at least 1"
    );
}
