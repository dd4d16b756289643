//! Which inputs go into a test file.

use rowpuzzle_compare::{MISCONCEPTIONS, Misconception, STATE_BETWEEN_CALLS, short_cases};
use rowpuzzle_exercise::{Answer, AnswerType, Case, Exercise};
use serde::Serialize;

/// For an exercise with no row: a test's name, its n, and its hint.
const NUMBER_TESTS: [(&str, usize, &str); 3] = [
    (
        "first-even-number",
        2,
        "Look at what joins the odd squares to the even ones.",
    ),
    (
        "beyond-the-examples",
        12,
        "Your function may work for small n only.",
    ),
    (STATE_BETWEEN_CALLS, 3, "Something may outlive a call."),
];

#[derive(Serialize)]
pub struct Test {
    name: String,
    /// What a solution that fails it may be doing wrong.
    hint: &'static str,
    /// How many times the question is asked, in one process.
    calls: usize,
    #[serde(flatten)]
    case: Case,
    expected: Answer,
    /// Each step that a right path may take, as in ` start>0 0>2 2>goal `. Empty if there is no way.
    steps: String,
}

pub fn tests(exercise: &Exercise) -> Vec<Test> {
    let test = |name: &str, hint, case: Case| Test {
        name: name.to_owned(),
        hint,
        calls: if name == STATE_BETWEEN_CALLS { 2 } else { 1 },
        expected: exercise.expected(&case),
        steps: legal_steps(exercise, &case),
        case,
    };
    let example = |(number, case)| test(&format!("handout-example-{number}"), "", case);
    let mut tests: Vec<Test> = (1..).zip(exercise.examples()).map(example).collect();
    if !exercise.has_row() {
        tests.extend(NUMBER_TESTS.map(|(name, n, hint)| test(name, hint, Case::Number { n })));
        return tests;
    }
    for misconception in MISCONCEPTIONS {
        let Misconception { name, belief, .. } = misconception;
        for (number, case) in (1..).zip(cases_against(misconception, exercise, &tests)) {
            tests.push(match number {
                1 => test(name, belief, case.clone()),
                _ => test(&format!("{name}-{number}"), belief, case.clone()),
            });
        }
    }
    let stock = exercise.relatives()[0];
    let differs =
        candidates(exercise).find(|case| stock.is_solvable(case) != exercise.is_solvable(case));
    let hint = "Your function may solve the stock puzzle, in which only the last square wins and the marker may not leave the row.";
    tests.extend(differs.map(|case| test("stock-puzzle", hint, case.clone())));
    if matches!(
        exercise.answer,
        AnswerType::FewestMoves | AnswerType::CountPaths
    ) {
        for side in ["right", "left"] {
            let case = short_cases(exercise)
                .iter()
                .find(|case| has_detour(exercise, case, side));
            let hint = "This row has several ways. Does your function look at them all?";
            tests.extend(case.map(|case| test(&format!("longer-way-{side}"), hint, case.clone())));
        }
    }
    tests
}

/// Whether the marker can win by going to `side` first, but not in the fewest moves.
fn has_detour(exercise: &Exercise, case: &Case, side: &str) -> bool {
    let mut fewest = [usize::MAX; 2];
    exercise
        .board(case.row())
        .each_way(case.start(), &mut |way| {
            let that_side = usize::from(way.first().is_some_and(|first| first.0 == side));
            fewest[that_side] = fewest[that_side].min(way.len());
        });
    fewest[0] < fewest[1] && fewest[1] < usize::MAX
}

/// With these a test file checks a path, and needs to know no rule.
fn legal_steps(exercise: &Exercise, case: &Case) -> String {
    if !exercise.is_solvable(case) {
        return String::new();
    }
    let (board, mut steps) = (
        exercise.board(case.row()),
        format!(" start>{} ", case.start()),
    );
    for at in 0..case.size() {
        let moves = board.moves(at).into_iter().flatten();
        steps.extend(moves.map(|to| format!("{at}>{to} ")));
        steps.extend(board.is_goal(at).then(|| format!("{at}>goal ")));
    }
    steps
}

/// Few short cases, none `used` already, that between them fail every modelled way of writing the
/// misconception that short cases can fail. There are none if the exercise cannot show it.
fn cases_against(
    misconception: &Misconception,
    exercise: &Exercise,
    used: &[Test],
) -> Vec<&'static Case> {
    let mut exposures: Vec<(&Case, Vec<bool>)> = Vec::new();
    for case in candidates(exercise).filter(|&case| used.iter().all(|test| test.case != *case)) {
        let ways = misconception.ways_exposed_by(exercise, case);
        if !ways.contains(&false) {
            return vec![case];
        }
        exposures.push((case, ways));
    }
    // The first way is the misconception as its sentence states it. The others can fail on their
    // own account, as when a start on square 0 is taken for a landing there.
    exposures.retain(|(_, ways)| ways.contains(&true));
    if !exposures.iter().any(|(_, ways)| ways[0]) {
        return Vec::new();
    }
    cover(exposures)
}

/// Shortest first, but avoiding what solutions often treat apart, and so get right by accident: a
/// win in one move is left out, and inner zeros are a last resort.
fn candidates(exercise: &Exercise) -> impl Iterator<Item = &'static Case> {
    let has_inner_zero = |case: &Case| case.row()[..case.size() - 1].contains(&0);
    let wins_at_once = |case: &Case| {
        let board = exercise.board(case.row());
        let mut moves = board.moves(case.start()).into_iter().flatten();
        moves.any(|to| board.is_goal(to))
    };
    let cases = short_cases(exercise)
        .iter()
        .filter(move |case| case.is_natural() && !wins_at_once(case));
    let without = cases.clone().filter(move |case| !has_inner_zero(case));
    without.chain(cases.filter(move |case| has_inner_zero(case)))
}

/// Takes the first case that exposes the most ways, then the same among the ways that are left.
fn cover(mut exposures: Vec<(&Case, Vec<bool>)>) -> Vec<&Case> {
    let mut chosen = Vec::new();
    let missed = |ways: &[bool]| ways.iter().filter(|&&exposed| !exposed).count();
    while let Some((case, covered)) = exposures
        .iter()
        .min_by_key(|(_, ways)| missed(ways))
        .cloned()
    {
        chosen.push(case);
        exposures.retain_mut(|(_, ways)| {
            ways.iter_mut()
                .zip(&covered)
                .for_each(|(way, done)| *way &= !done);
            ways.contains(&true)
        });
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use rowpuzzle_exercise::Kata;

    #[test]
    fn each_kata_has_tests_of_just_the_misconceptions_that_it_can_show() {
        for (kata, expected) in [
            (Kata::Solvable, &["any-zero-wins"][..]),
            (Kata::Jump, &["any-zero-wins"]),
            (Kata::RowPuzzle, &["skips-square-zero", "ignores-start"]),
        ] {
            let tests = tests(&kata.exercise());
            let names = MISCONCEPTIONS
                .iter()
                .map(|misconception| misconception.name);
            let untested: Vec<_> = names
                .filter(|name| tests.iter().all(|t| t.name != *name))
                .collect();
            assert_eq!(untested, expected, "{kata}");
            assert!(tests.len() <= 16, "{kata} has {} tests", tests.len());
        }
    }
}
