//! Tells a title or header from a first row with a mistake in it.

use crate::number::Number;
use crate::token::{self, Kind};

/// Whether `line`, which is not a valid row, was never meant as one. A skipped row would go
/// unanswered, so a line that is mostly numbers counts as a row.
pub fn is_title(line: &[u8]) -> bool {
    let cells: Vec<Kind> = token::cells(line).collect();
    let numbers = cells.iter().filter(|&&cell| cell != Kind::Word).count();
    let words = cells.len() - numbers;
    let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else {
        return false;
    };
    let begins_as_row = first != Kind::Word;
    let ends_as_row = holds(last, 0);
    let like_row = if numbers > words {
        begins_as_row || ends_as_row || numbers >= 3
    } else {
        begins_as_row && ends_as_row
    };
    !like_row || numbers_the_columns(line, &cells)
}

/// `0,1,2,3`, as pandas writes, or `Square,1,2,3`. Not `1 2 3`, which is a row without its goal,
/// nor `,0,1,2`, which puts an index in front of every row.
fn numbers_the_columns(line: &[u8], cells: &[Kind]) -> bool {
    let counts = |cells: &[Kind], from| {
        cells.len() >= 3 && cells.iter().zip(from..).all(|(&cell, n)| holds(cell, n))
    };
    match cells {
        [Kind::Word, rest @ ..] => !line.contains(&b':') && (counts(rest, 0) || counts(rest, 1)),
        _ => !line.starts_with(b",") && counts(cells, 0),
    }
}

fn holds(cell: Kind, value: i32) -> bool {
    matches!(cell, Kind::Number(Number::Whole(held), _) if held == value)
}
