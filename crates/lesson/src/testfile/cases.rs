//! Which inputs go into a test file.

use rowpuzzle_compare::{Case, Kata, MISCONCEPTIONS, Misconception, short_cases};
use serde::Serialize;

/// The one misconception that shows only when a question is asked twice.
const STATE_BETWEEN_CALLS: &str = "state-between-calls";

#[derive(Serialize)]
pub struct Test {
    name: String,
    /// What a solution that fails it may be doing wrong.
    hint: &'static str,
    /// How many times the question is asked, in one process.
    calls: usize,
    #[serde(flatten)]
    question: Question,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Question {
    Row {
        start: usize,
        row: Vec<i32>,
        expected: bool,
    },
    Squares {
        n: i64,
        expected: String,
    },
}

impl Test {
    /// A second test with the same name gets a number.
    fn new(name: &str, number: Option<usize>, hint: &'static str, question: Question) -> Self {
        Self {
            name: number.map_or(name.to_owned(), |number| format!("{name}-{number}")),
            hint,
            calls: if name == STATE_BETWEEN_CALLS { 2 } else { 1 },
            question,
        }
    }
}

impl From<&Case> for Question {
    fn from(case: &Case) -> Self {
        Self::Row {
            start: case.start,
            row: case.row.clone(),
            expected: case.expected(),
        }
    }
}

pub fn tests(kata: Kata) -> Vec<Test> {
    match kata {
        Kata::Squares => squares_tests(),
        _ => row_tests(kata),
    }
}

fn example(number: usize, question: Question) -> Test {
    Test::new("handout-example", Some(number), "", question)
}

fn row_tests(kata: Kata) -> Vec<Test> {
    let mut used = kata.examples();
    let mut tests: Vec<Test> = (1..)
        .zip(&used)
        .map(|(n, case)| example(n, case.into()))
        .collect();
    for misconception in MISCONCEPTIONS {
        let Misconception { name, belief, .. } = misconception;
        for (number, case) in (1..).zip(cases_against(misconception, kata, &used)) {
            let number = Some(number).filter(|&number| number > 1);
            tests.push(Test::new(name, number, belief, case.into()));
            used.push(case.clone());
        }
    }
    tests
}

/// Few short cases, none `used` already, that between them fail every modelled way of writing the
/// misconception that short cases can fail. There are none if the kata cannot show it.
fn cases_against(misconception: &Misconception, kata: Kata, used: &[Case]) -> Vec<&'static Case> {
    let mut exposures: Vec<(&Case, Vec<bool>)> = Vec::new();
    for case in candidates(kata).filter(|case| !used.contains(case)) {
        let ways = misconception.ways_exposed_by(case);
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
fn candidates(kata: Kata) -> impl Iterator<Item = &'static Case> {
    let has_inner_zero = |case: &Case| case.row[..case.row.len() - 1].contains(&0);
    let wins_at_once =
        |case: &Case| case.start + case.row[case.start] as usize == case.row.len() - 1;
    let cases = short_cases(kata)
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

fn squares_tests() -> Vec<Test> {
    let question = |n| {
        let expected = rowpuzzle::squares(n).expect("n is positive").to_string();
        Question::Squares { n, expected }
    };
    let state = Misconception::named(STATE_BETWEEN_CALLS).map_or("", |state| state.belief);
    let others = [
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
        (STATE_BETWEEN_CALLS, 3, state),
    ];
    let examples = (1..)
        .zip([1, 4, 7])
        .map(|(number, n)| example(number, question(n)));
    let others = others.map(|(name, n, hint)| Test::new(name, None, hint, question(n)));
    examples.chain(others).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kata_has_tests_of_just_the_misconceptions_that_it_can_show() {
        for (kata, expected) in [
            (Kata::Solvable, &["any-zero-wins"][..]),
            (Kata::Jump, &["any-zero-wins"]),
            (Kata::RowPuzzle, &["skips-square-zero", "ignores-start"]),
        ] {
            let tests = tests(kata);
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
