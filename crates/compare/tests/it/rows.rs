use rowpuzzle_compare::{Kata, MISCONCEPTIONS, short_cases};

#[test]
fn short_cases_are_all_there_shortest_first() {
    assert_eq!(
        short_cases(&Kata::Solvable.exercise()).len(),
        1 + 2 * 2 + 9 * 3 + 64 * 4 + 625 * 5 + 7776 * 6
    );
    assert_eq!(
        short_cases(&Kata::RowPuzzle.exercise()).len(),
        1 + 3 + 16 + 125 + 1296 + 16807
    );
    let cases = short_cases(&Kata::Jump.exercise());
    assert!(cases.is_sorted_by_key(|case| case.size()));
    assert_eq!(
        cases.iter().collect::<std::collections::HashSet<_>>().len(),
        cases.len()
    );
}

#[test]
fn a_short_row_exposes_each_misconception_that_gives_wrong_answers() {
    let exercises = [Kata::Solvable, Kata::RowPuzzle].map(Kata::exercise);
    let hidden = MISCONCEPTIONS.iter().filter(|one| {
        !exercises.iter().any(|exercise| {
            let cases = short_cases(exercise).iter();
            let mut exposed = cases.map(|case| one.ways_exposed_by(exercise, case));
            exposed.any(|ways| ways.contains(&true) && !ways.contains(&false))
        })
    });
    assert_eq!(
        hidden.map(|one| one.name).collect::<Vec<_>>(),
        ["state-between-calls", "endless-cycle", "out-of-range"]
    );
}
