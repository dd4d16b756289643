//! What names suggest. A handout's own name picks a function; any other only orders guesses.

use rowpuzzle_exercise::{AnswerType, Kata};

/// A name in lower case, without underscores.
fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

fn has(name: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| plain(name).contains(part))
}

pub(super) fn is_same(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

/// The kata whose handout gives a function this name.
pub fn handout_kata(name: &str) -> Option<Kata> {
    match plain(name).as_str() {
        "solvable" => Some(Kata::Solvable),
        "jump" => Some(Kata::Jump),
        "rowpuzzle" => Some(Kata::RowPuzzle),
        "canreach" => Some(Kata::AnyZero),
        "writesquares" | "printsquares" | "squares" => Some(Kata::Squares),
        _ => None,
    }
}

/// Whether it is the name that the variant for the fewest moves gives its function.
pub(crate) fn is_for_fewest_moves(name: &str) -> bool {
    let mut exercise = Kata::Solvable.exercise();
    exercise.answer = AnswerType::FewestMoves;
    is_same(name, exercise.function_name())
}

pub(super) fn alludes_to_puzzle(name: &str) -> bool {
    has(name, &["solvable", "solveable", "rowpuzzle", "jump"])
}

pub(super) fn alludes_to_squares(name: &str) -> bool {
    has(name, &["squares"]) && !alludes_to_puzzle(name)
}

pub(super) fn is_solver(name: &str) -> bool {
    has(name, &["solv", "puzzle", "jump", "win", "reach"])
}
