use std::fs;

use crate::support::{Outcome, run, run_in, run_with_input};

const HANDOUT: &str =
    "9...2.75.6...5..4..2.4...1.2.8.......7.5.9.6.......4.1.1...5.8..9..7...4.82.4...6";
const SOLUTION: &str =
    "941326758637158249825497613268714395174539862359682471413265987596873124782941536";
/// 17 clues, arranged so that the first row's answer is 987654321: plain backtracking's worst case.
const AGAINST_THE_APPLET: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

fn lines(grid: &str) -> Vec<&str> {
    (0..9).map(|row| &grid[9 * row..][..9]).collect()
}

fn assert_refused(outcome: &Outcome, words: &str) {
    assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{words}");
    assert!(outcome.stderr.contains(words), "{}", outcome.stderr);
}

#[test]
fn reads_the_handouts_grid_in_every_form() {
    let folder = tempfile::tempdir().unwrap();
    let nine = lines(HANDOUT);
    let marked = format!("\u{feff}{}\r\n", nine.join("\r\n"));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path().join("grid.txt"), utf16).unwrap();
    let ruled = nine
        .iter()
        .map(|line| format!("| {} | {} |\n", &line[..3], &line[3..]));
    let ruled = ruled.collect::<Vec<_>>().join("+---+\n");
    for outcome in [
        run(&["sudoku", HANDOUT]),
        run(&["sudoku", &HANDOUT.replace('.', "0")]),
        run(&["sudoku", &nine.join("\n")]),
        run(&[&["sudoku"], &nine[..]].concat()),
        run(&["sudoku", &ruled]),
        run(&["sudoku", &nine.join(",")]),
        run_with_input(&["sudoku", "-"], &marked),
        run_in(folder.path(), &["sudoku", "grid.txt"]),
        run(&["sudoku", SOLUTION]),
    ] {
        assert_eq!(
            outcome.stdout,
            lines(SOLUTION).join("\n") + "\n",
            "{}",
            outcome.stderr
        );
        assert_eq!(outcome.status, 0);
    }
}

/// The grid as a spreadsheet saves it, with `cell` applied to each clue or blank.
fn sheet(grid: &str, separator: &str, cell: fn(&str) -> String) -> String {
    let row = |line: &str| {
        let cells = line.chars().map(|c| cell(&c.to_string().replace('.', "")));
        cells.collect::<Vec<_>>().join(separator) + "\r\n"
    };
    lines(grid).into_iter().map(row).collect()
}

#[test]
fn reads_a_grid_as_a_spreadsheet_saves_it() {
    // The second has an empty first row.
    for grid in [HANDOUT, AGAINST_THE_APPLET] {
        let expected = run(&["sudoku", grid]).stdout;
        let plain = sheet(grid, ",", str::to_owned);
        for text in [
            sheet(grid, ";", str::to_owned),
            sheet(grid, "\t", str::to_owned),
            sheet(grid, ",", |cell| format!("\"{cell}\"")),
            sheet(grid, ";", |cell| {
                cell.chars().map(|c| format!("{c},0")).collect()
            }),
            sheet(grid, ",", |cell| format!("{cell:0>1}")),
            plain.replace("\r\n", ",,\n"),
            plain.trim_end().replace("\r\n", ","),
            plain,
        ] {
            let outcome = run_with_input(&["sudoku", "-"], &text);
            assert_eq!((outcome.status, &outcome.stdout), (0, &expected), "{text}");
        }
    }
}

#[test]
fn never_guesses_where_a_spreadsheets_cells_belong() {
    let refused = |text: String, words| assert_refused(&run(&["sudoku", &text]), words);
    let plain = sheet(HANDOUT, ";", str::to_owned);
    refused(
        plain.replacen(";;", ";", 1),
        "line 1 needs 9 cells and has 8",
    );
    refused(plain.replacen('2', "12", 1), "row 1, column 5: \"12\"");
    refused(format!("Monday\n{plain}"), "row 1, column 1: \"Monday\"");
    // An empty first row that was not saved; and one that may as well be the last.
    let empty_first = sheet(AGAINST_THE_APPLET, ";", str::to_owned);
    refused(
        empty_first.replacen(";;;;;;;;\r\n", "", 1),
        "this has 8 and 9",
    );
    refused(empty_first + ";;;;;;;;", "this has 10 and 9");
}

#[test]
fn names_clashing_cells() {
    for (cell, words) in [
        (
            8,
            "the 5 at row 1, column 1 and the 5 at row 1, column 9 are in the same row",
        ),
        (72, "and the 5 at row 9, column 1 are in the same column"),
        (20, "and the 5 at row 3, column 3 are in the same box"),
    ] {
        let grid = format!("5{}5{}", ".".repeat(cell - 1), ".".repeat(80 - cell));
        assert_refused(&run(&["sudoku", &grid]), words);
    }
    assert_refused(&run(&["sudoku", &"1".repeat(81)]), "and 800 more");
}

#[test]
fn says_where_a_text_is_no_grid() {
    assert_refused(&run(&["sudoku", &HANDOUT[1..]]), "this has 80");
    assert_refused(&run(&["sudoku", ""]), "this has 0");
    assert_refused(
        &run(&["sudoku", &HANDOUT.replace('.', "x")]),
        "line 1, column 2: 'x'",
    );
    let shifted = lines(HANDOUT).join("\n").replacen(".\n", "\n.", 1);
    assert_refused(
        &run(&["sudoku", &shifted]),
        "line 1 needs 9 cells and has 8",
    );
    assert_refused(&run(&["sudoku", "absent.txt"]), "cannot read absent.txt");
    assert_refused(
        &run_with_input(&["sudoku", "-"], ".".repeat(65_537)),
        "too long",
    );
}

#[test]
fn says_when_there_is_no_solution_or_several() {
    let none = run(&["sudoku", &HANDOUT.replacen("9.", "93", 1)]);
    assert_eq!(none.status, 1);
    assert!(none.stdout.starts_with("No solution"));
    let several = run(&["sudoku", &".".repeat(81)]);
    assert_eq!(several.status, 0);
    assert!(several.stdout.contains("more than one solution"));
}

#[test]
fn solves_a_grid_that_is_too_long_to_replay() {
    assert!(
        run(&["sudoku", AGAINST_THE_APPLET])
            .stdout
            .starts_with("987654321\n246173985\n")
    );
    let folder = tempfile::tempdir().unwrap();
    let outcome = run_in(
        folder.path(),
        &["sudoku", AGAINST_THE_APPLET, "--html", "page.html"],
    );
    assert_refused(&outcome, "the limit is 100000 placements");
    assert!(!folder.path().join("page.html").exists());
}
