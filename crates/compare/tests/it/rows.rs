use rowpuzzle_compare::{Kata, MISCONCEPTIONS, short_cases};

#[test]
fn short_cases_are_all_there_shortest_first() {
    assert_eq!(
        short_cases(Kata::Solvable).len(),
        1 + 2 * 2 + 9 * 3 + 64 * 4 + 625 * 5 + 7776 * 6
    );
    assert_eq!(
        short_cases(Kata::RowPuzzle).len(),
        1 + 3 + 16 + 125 + 1296 + 16807
    );
    let cases = short_cases(Kata::Jump);
    assert!(cases.is_sorted_by_key(|case| case.row.len()));
    assert_eq!(
        cases.iter().collect::<std::collections::HashSet<_>>().len(),
        cases.len()
    );
}

#[test]
fn each_handout_has_a_solvable_example_and_an_unsolvable_one() {
    for kata in [Kata::Solvable, Kata::Jump, Kata::RowPuzzle] {
        let answers: Vec<bool> = kata.examples().iter().map(|case| case.expected()).collect();
        assert_eq!(answers, [true, false], "{kata}");
    }
}

#[test]
fn a_short_row_exposes_each_misconception() {
    let cases = || {
        short_cases(Kata::Solvable)
            .iter()
            .chain(short_cases(Kata::RowPuzzle))
    };
    let hidden = MISCONCEPTIONS
        .iter()
        .filter(|one| !cases().any(|case| one.exposed_by(case)));
    assert_eq!(hidden.map(|one| one.name).collect::<Vec<_>>(), [""; 0]);
}
