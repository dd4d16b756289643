//! The ways to write a row.

use rowpuzzle_rowtext::{Reader, holds_several};

use crate::{describe, read_line};

fn assert_all_read_as(row: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(read_line(text), row, "{text:?}");
    }
}

#[test]
fn separators_and_brackets() {
    assert_all_read_as(
        "(3) 2 1 3 0",
        &[
            "3 2 1 3 0",
            "3,2,1,3,0",
            "3; 2; 1; 3; 0;",
            "3\t2\t1\t3\t0",
            "\t3 2  1 3 0  ",
            "3,\t\t2\t\t,1 ,3,0",
            "3,2;1 3\t0",
            "3,2;1,3,0",
            "3, 2; 1, 3; 0",
            "3\u{a0}2\u{202f}1\u{3000}3,\u{a0}0",
            "\u{feff}3 2\u{200b} 1 3 0\u{200e}",
            "[3, 2, 1, 3, 0]",
            "{3,2,1,3,0,},",
            "( 3 2 1 3 0 )",
            "[[3 2 1 3 0]]",
            "3 2 1 3 0 # 1 2 3",
            "3 2 1 3 0#no way",
            "３，２，１，３，０",
        ],
    );
}

#[test]
fn spreadsheet_cells() {
    assert_all_read_as(
        "(3) 2 1 3 0",
        &[
            "3,2,1,3,0,,,",
            "3\t2\t1\t3\t0\t\t",
            r#""3","2","1","3","0","","""#,
            r#""3,2,1,3,0",,"#,
            "'3', '2', '1', '3', '0'",
            "“3 2 1 3 0”",
            "3.0,2.00,1.,+3,-0.0",
            "3.000;2.000;1.000;3.000;0.000",
            "3E+00 20e-1 1.000000000000000000e+00 0.3e1 0e99999999999",
            "003 002 001 003 000",
            r#""Start:","3","2","1","3","0""#,
            "Start:\t3\t2\t1\t3\t0",
        ],
    );
}

#[test]
fn lines_pasted_from_handouts_and_code() {
    assert_all_read_as(
        "(3) 2 1 3 0",
        &[
            "Start: 3 2 1 3 0",
            "Start:3 2 1 3 0",
            "Start\u{a0}:\u{a0}3 2 1 3 0",
            "Row 12: 3 2 1 3 0",
            "Row 1: 3 2 1 3 0",
            "Départ: 3 2 1 3 0",
            "int[] squares = {3, 2, 1, 3, 0};",
            "\tint[] squares2 = new int[] { 3, 2, 1, 3, 0 }; // a = 1",
            "static const int32_t squares[5] = {3, 2, 1, 3, 0};",
            "std::array<int, 5> row = {3, 2, 1, 3, 0};",
            "std::vector<int> row{3, 2, 1, 3, 0};",
            "List<Integer> row = Arrays.asList(3, 2, 1, 3, 0);",
            ">>> row = [3, 2, 1, 3, 0]  # note: stuck",
            "row: list[int] = [3, 2, 1, 3, 0]",
            "let row: [i32; 5] = [3, 2, 1, 3, 0];",
            "let row = vec![3, 2, 1, 3, 0];",
            "row_puzzle([3, 2, 1, 3, 0])",
        ],
    );
}

#[test]
fn one_number_in_parentheses_is_the_start() {
    assert_all_read_as(
        "3 (1) 2 0",
        &[
            "3 (1) 2 0",
            "3,( 1 ),2,0",
            "(3 (1) 2 0)",
            "[3, (1), 2, 0]",
            r#""3","(1)","2","0""#,
            "Start: 3 (1.0) 2 0",
        ],
    );
    assert_all_read_as("(0)", &["0", "(0)", "((0))", "[0]", "Start: 0", "a = {0};"]);
    assert_all_read_as("1 (0)", &["1 (0)", "(1 (0))"]);
}

#[test]
fn a_marked_start_outranks_the_default() {
    let mut reader = Reader::of_text("3 1 2 0\n(3) 1 2 0\n(3 1 2 0)", 2);
    for row in ["3 1 (2) 0", "(3) 1 2 0", "3 1 (2) 0"] {
        assert_eq!(describe(reader.next_line().unwrap().unwrap().1), row);
    }
}

#[test]
fn large_values_are_not_taken_for_thousands() {
    assert_all_read_as(
        "(1) 200 300 2147483647 0",
        &[
            "1 200 300 2147483647 0",
            "[1,200,300,2147483647,0]",
            "{1, 200,300, 2.147483647e9, 0}",
        ],
    );
}

#[test]
fn blank_lines() {
    let texts = ["", " \t", ",,,", "# 1 0", "// 1 0", "\"# a, b\",", "```csv"];
    assert_all_read_as("blank", &texts);
}

#[test]
fn pieces_of_a_row_hold_one_number_at_most() {
    for piece in ["3", "(3)", "[3,", "0};", "Start:", "x", "="] {
        assert!(!holds_several(piece), "{piece}");
    }
    for row in ["1 0", "1,0", "1 x"] {
        assert!(holds_several(row), "{row}");
    }
}
