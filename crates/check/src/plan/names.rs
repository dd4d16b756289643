//! What students' names for functions and parameters suggest.

use rowpuzzle_exercise::Kata;

/// A name in lower case, without underscores.
fn plain(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

fn has(name: &str, parts: &[&str]) -> bool {
    let name = plain(name);
    parts.iter().any(|part| name.contains(part))
}

fn is(name: &str, names: &[&str]) -> bool {
    names.contains(&plain(name).as_str())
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
pub(crate) fn hinted_kata(name: &str) -> Option<Kata> {
    let hints = [
        ("solvable", Kata::Solvable),
        ("solveable", Kata::Solvable),
        ("rowpuzzle", Kata::RowPuzzle),
        ("jump", Kata::Jump),
        ("squares", Kata::Squares),
    ];
    hints
        .into_iter()
        .find(|(part, _)| has(name, &[part]))
        .map(|(_, kata)| kata)
}

pub(super) fn is_solver(name: &str) -> bool {
    has(name, &["solv", "puzzle", "jump", "win", "reach"])
}

/// How well a name suits a kata's solution: from 0 if it says nothing to 3 for a handout's own.
pub(super) fn name_score(name: &str, kata: Kata) -> u8 {
    let is_apt = match kata {
        Kata::Squares => has(name, &["squar"]),
        _ => is_solver(name),
    };
    u8::from(handout_kata(name).is_some())
        + u8::from(is_apt)
        + u8::from(is_apt && !has(name, &["help", "rec", "aux", "util", "from"]))
}

/// Whether a function is there to try the solution out, or to check it.
pub(super) fn is_scaffolding(name: &str) -> bool {
    let name = plain(name);
    [
        "test", "assert", "expect", "verify", "report", "demo", "main", "compare", "input",
    ]
    .iter()
    .any(|start| name.starts_with(start))
}

pub(super) fn is_row(name: &str) -> bool {
    has(
        name,
        &[
            "row", "square", "board", "puzzle", "arr", "nums", "numbers", "values", "cells", "list",
        ],
    )
}

pub(crate) fn is_visited(name: &str) -> bool {
    has(
        name,
        &[
            "visit", "seen", "mark", "used", "tried", "memo", "path", "been", "done", "history",
            "checked", "cache", "flag", "trail",
        ],
    )
}

pub(super) fn is_copy(name: &str) -> bool {
    has(
        name,
        &["copy", "clone", "temp", "tmp", "work", "orig", "backup"],
    )
}

pub(super) fn is_start(name: &str) -> bool {
    has(
        name,
        &[
            "start", "pos", "index", "idx", "cur", "marker", "token", "spot", "loc",
        ],
    ) || is(name, &["i", "at", "here", "p"])
}

/// Whether a name stands for the number of squares.
pub(crate) fn is_length(name: &str) -> bool {
    has(
        name,
        &["size", "length", "numsquare", "nsquare", "numof", "numelem"],
    ) || plain(name).ends_with("len")
        || is(name, &["n", "sz", "num", "total"])
}

/// Whether a name stands for the position of the last square.
pub(crate) fn is_last(name: &str) -> bool {
    has(
        name,
        &["last", "goal", "target", "final", "dest", "maxindex"],
    ) || plain(name).starts_with("end")
        || is(name, &["high", "hi"])
}

pub(super) fn is_previous(name: &str) -> bool {
    has(name, &["prev", "from", "parent", "last", "old"])
}
