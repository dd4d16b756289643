//! Numbers and lists as English.

/// A list with more positions than this is cut short.
pub(super) const MAX_LISTED: usize = 16;

/// "1 move", "2 moves".
pub(super) fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

/// "square 3", "squares 0, 1 and 4", "squares 0, 1, 2 and 70 more"; `None` if there are none.
pub(super) fn square_list(mut positions: impl Iterator<Item = usize>) -> Option<String> {
    let mut items: Vec<_> = positions
        .by_ref()
        .take(MAX_LISTED)
        .map(|at| at.to_string())
        .collect();
    let more = positions.count();
    let last = if more > 0 {
        format!("{more} more")
    } else {
        items.pop()?
    };
    Some(if items.is_empty() {
        format!("square {last}")
    } else {
        format!("squares {} and {last}", items.join(", "))
    })
}
