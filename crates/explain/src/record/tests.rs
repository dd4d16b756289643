//! A log and its code in, the first wrong step out. Nothing is compiled or run.

use rowpuzzle_exercise::{Case, Kata};

use super::{Calls, Code, Run, Search, Symptom};
use crate::hooks::Listing;
use crate::tests::with_solution;

const SOURCE: &str = "\
def go(row, at, seen):
    if at >= len(row):
        return False
    if row[at] == 0:
        return True
    seen.add(at)
    if at in seen:
        return False
    won = go(row, at + row[at], seen)
    won = go(row, at - row[at], seen)
    return won
";

/// A recorder's log from steps between semicolons. `e` has the square, `s` and `t` name their site
/// by its line, `r` also leaves the call, and `p` prints.
fn log(code: &Code, steps: &str) -> String {
    let site = |line: &str| {
        let mut sites = code.sites.iter();
        sites
            .position(|it| it.place.line.to_string() == line)
            .unwrap()
    };
    let lines = steps
        .split("; ")
        .map(|step| match Vec::from_iter(step.split(' '))[..] {
            ["e", square] => format!("\x1ee 0\n\x1ea -\n\x1ea {square}\n\x1ea -\n"),
            ["s", line] => format!("\x1es {}\n", site(line)),
            ["t", line] => format!("\x1es {0}\n\x1et {0}\n", site(line)),
            ["r", ..] => format!("\x1e{step}\n\x1ex\n"),
            ["p", text] => text.to_owned(),
            _ => format!("\x1e{step}\n"),
        });
    format!("\x1eb\n{}", String::from_iter(lines))
}

/// The line of the first wrong step, and its words.
fn wrong_step(row: &[i32], steps: &str, symptom: Symptom) -> Option<(Option<u32>, String)> {
    with_solution("p.py", SOURCE, "go({row}, 0, set())", |solution| {
        let (code, case) = (
            Listing::new(solution, false)?.code,
            Case::new(0, row.to_vec()),
        );
        let run = Run::read(&log(&code, steps), &code)?;
        let search = Search::of(&code, Kata::RowPuzzle.exercise(), &[(&case, &run)]);
        let calls = Calls::of(&search, &case, &run, symptom == Symptom::Crashed)?;
        let mistake = calls.mistake(symptom)?;
        let words = calls.describe(&mistake, ["False", "True"]);
        Some((mistake.place.map(|it| it.line), words))
    })
}

#[test]
fn each_kind_of_wrong_step_gets_its_line() {
    use Symptom::{Changed, Crashed, Lost, NotBool, Printed, Won};
    let on = "e 0; t 2; t 4; s 6; t 7; s 9";
    let won = "t 2; t 4; s 5; r 1";
    let off = "t 2; s 3; r 0";
    #[rustfmt::skip]
    let table: [(&[i32], _, _, _, _); 9] = [
        (&[0, 0], format!("e 0; {won}"), Won, Some(4), "That is not the goal"),
        (&[1, 0], format!("{on}; e 1; {won}; s 10; e -1; {off}; s 11; r 0"), Lost, Some(10), "overwritten at line 10"),
        (&[1, 0], format!("{on}; e 1; {off}; s 11; r 0"), Lost, Some(2), "reached the goal"),
        (&[1, 0], "e 0; t 2; t 4; s 6; t 7; s 8; r 0".into(), Lost, Some(7), "never tried right"),
        (&[1, 3, 0], format!("{on}; e 2; {won}; s 11; r 1"), Won, Some(9), "moved to 2"),
        (&[3, 0], format!("{on}; e 3; t 2; s 4; x; x"), Crashed, Some(2), "Position 3 is off the row"),
        (&[1, 0], format!("e 0; s 6; w 0 -1; s 9; e 1; {won}; s 11; r 1"), Changed(0), Some(6), "wrote -1 into square 0"),
        (&[3, 0], "e 0; t 2; r 0 1".into(), NotBool, None, "ran off its end"),
        (&[1, 0], "e 0; s 6; p 1,; s 9; p 4; r 0".into(), Printed(2), Some(9), "printed at line 9"),
    ];
    for (row, steps, symptom, line, words) in table {
        let (found, said) = wrong_step(row, &steps, symptom).expect(&steps);
        assert!(
            found == line && said.contains(words),
            "{steps}: {found:?} {said}"
        );
    }
}

#[test]
fn a_search_that_never_ends_shows_its_circle() {
    let steps = "e 0; s 9; e 1; s 10; ".repeat(6) + "l";
    let (line, words) = wrong_step(&[1, 1, 9, 0], &steps, Symptom::Endless).unwrap();
    assert!(line == Some(10) && words.contains("0 -> 1 -> 0"), "{words}");
}

#[test]
fn what_is_printed_is_never_taken_for_a_step() {
    let run = Run::read("\x1eb\nb\nl\n\x1ex\nx", &Code::default()).unwrap();
    assert_eq!((&*run.printed, run.is_cut), ("b\nl\nx", false));
}
