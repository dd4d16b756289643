//! What names suggest. A handout's own name picks a function; any other only orders guesses.

use rowpuzzle_exercise::Kata;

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
pub(super) fn handout_kata(name: &str) -> Option<Kata> {
    match plain(name).as_str() {
        "solvable" => Some(Kata::Solvable),
        "jump" => Some(Kata::Jump),
        "rowpuzzle" => Some(Kata::RowPuzzle),
        "canreach" => Some(Kata::AnyZero),
        "writesquares" | "printsquares" | "squares" => Some(Kata::Squares),
        _ => None,
    }
}

/// The kata that a function's name alludes to.
pub fn hinted_kata(name: &str) -> Option<Kata> {
    let hints = [
        ("solvable", Kata::Solvable),
        ("solveable", Kata::Solvable),
        ("rowpuzzle", Kata::RowPuzzle),
        ("jump", Kata::Jump),
        ("squares", Kata::Squares),
    ];
    let hint = hints.into_iter().find(|(part, _)| has(name, &[part]));
    hint.map(|(_, kata)| kata)
}

pub(super) fn is_solver(name: &str) -> bool {
    has(name, &["solv", "puzzle", "jump", "win", "reach"])
}
