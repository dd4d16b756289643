//! Finding the rows and numbers that a file spells out.

use super::construct::{Construct, Grammar};
use super::outline::Literals;
use super::tree::{Parsed, children};

/// No example in a student's program is longer.
const MOST_SQUARES: usize = 64;

pub(crate) fn literals(grammar: &Grammar, parsed: &Parsed) -> Literals {
    let mut found = Literals::default();
    let number = |node| parsed.text(node).parse::<i32>().ok();
    parsed.walk(parsed.root(), |node, above| {
        if let Some(Construct::ArrayLiteral) = (grammar.construct)(node)
            && node.named_child_count() <= MOST_SQUARES
            && let Some(row) = Option::<Vec<i32>>::from_iter(children(node).into_iter().map(number))
        {
            if let [first, .., 0] = row[..]
                && first > 0
            {
                found.rows.push((node.byte_range(), row));
            }
            return false;
        }
        let in_arithmetic = || match above.last().and_then(|&up| (grammar.construct)(up)) {
            Some(Construct::Operation(_, operator, _)) => {
                !parsed.text(operator).starts_with(['<', '>', '=', '!'])
            }
            _ => false,
        };
        match number(node).filter(|_| !node.is_extra()) {
            Some(_) if in_arithmetic() => {}
            Some(value) => found.numbers.push((node.byte_range(), value)),
            None => return true,
        }
        false
    });
    found
}
