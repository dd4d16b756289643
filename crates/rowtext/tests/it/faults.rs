//! Lines that must not be answered.

use crate::read_line;

fn assert_faults(reason: &str, cases: &[(&str, usize)]) {
    for (text, column) in cases {
        let message = read_line(text);
        let placed = message.starts_with(&format!("column {column}: "));
        assert!(placed && message.contains(reason), "{text:?}: {message}");
    }
}

#[test]
fn words() {
    let padded = format!("1 {}1 0", "0".repeat(300));
    assert_faults(
        "is not a number",
        &[
            ("3 x 0", 3),
            ("3\u{a0}é 0", 3),
            ("about 3,2,0", 1),
            ("NaN (1) 2 0", 1),
            ("x 3 [1 0]", 1),
            ("#DIV/0!,2,0", 1),
            ("1,0,#N/A,0", 5),
            ("1 1'000 0", 3),
            ("1 1\u{200b}\u{200b}2 0", 3),
            ("1 0x10 0", 3),
            ("1 1e 0", 3),
            ("1 1.234.567 0", 3),
            ("3 1 0 yes", 7),
            ("3 1: 1 0", 3),
            ("row 3 1 0: 1 0", 1),
            ("start: 2, row: 3 1 2 0", 11),
            ("start=2 row=[3,1,2,0]", 9),
            ("row: [3,1,2,0] start = 0", 16),
            ("Solvable(1, new int[] {3, 1, 0})", 13),
            (&padded, 3),
        ],
    );
}

#[test]
fn values() {
    let fractions = [("3 1.5 0", 3), ("2.99999999999999999 0", 1), ("1e-9 0", 1)];
    assert_faults("is a fraction", &fractions);
    let huge = [("1 2147483648 0", 3), ("1e99999999999 0", 1), ("-3e9 0", 1)];
    assert_faults("out of range", &huge);
    assert_faults("position 1 holds -1", &[("3 -1 0", 3), ("3 −1 0", 3)]);
    assert_faults("position 2, holds 12", &[("3 1 12", 5), ("[3,1,12]", 6)]);
    assert_faults("empty", &[("[]", 1), ("Start:", 1)]);
    assert_faults("not a row", &[("int start = 0;", 13)]);
}

#[test]
fn empty_cells() {
    assert_faults(
        "cell is empty",
        &[
            ("3,,1,0", 3),
            ("3; ;1;0", 4),
            ("3\t\t1\t0", 3),
            (",3,1,0", 1),
            ("\t3\t1\t0", 1),
            (r#""3","","0""#, 5),
            (r#"3 "" 0"#, 3),
        ],
    );
}

#[test]
fn thousands_and_decimal_commas_are_never_read_as_two_squares() {
    assert_faults(
        "thousands",
        &[
            (r#"1,"1,500",0"#, 3),
            (r#""1,500",1,0"#, 1),
            ("1\t1,234,567\t0", 4),
            ("1;1\u{a0}500;0", 4),
            ("1,1 500,0", 4),
            ("1 1,500 0", 4),
            ("1,000,0", 2),
            ("3;1,5;0", 4),
            ("3,0;1,0;0,0", 2),
            ("1;2.000;0", 3),
            ("1;1.500;0", 3),
        ],
    );
}

#[test]
fn brackets() {
    assert_faults("never closed", &[("{3, 1, 0,", 1), ("1 \"0", 3)]);
    assert_faults("second start", &[("(3) (1) 0", 5)]);
    assert_faults(
        "one row a line",
        &[("[[1,0],[1,0]]", 9), ("jump([1, 1, 0], 0)", 17)],
    );
    assert_faults(
        "out of place",
        &[
            ("[1 0)", 5),
            ("1 0]", 4),
            ("3 [1] 0", 3),
            ("3 (1 2) 0", 3),
            ("Solvable(1, {3, 1, 0})", 13),
            ("[[[[[[[[[[0", 9),
        ],
    );
}

#[test]
fn a_message_quotes_input_briefly_and_harmlessly() {
    assert!(read_line("1 \x1bc 0").contains(r#""\u{1b}c""#));
    assert!(read_line(&"x".repeat(100_000)).len() < 200);
}
