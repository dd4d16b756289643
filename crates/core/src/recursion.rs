//! Recursion that cannot overflow the stack.

use std::ops::ControlFlow;

/// Calls `round` with `effort`, then recurses with twice the effort, until a round has the answer.
///
/// The textbook recursion spends a stack frame on each square. Here a frame deals with as many
/// squares as all the frames before it, so a search of n squares is about log2(n) calls deep:
/// some 30 for the longest row there can be.
pub(crate) fn in_doubling_rounds<T>(
    effort: usize,
    mut round: impl FnMut(usize) -> ControlFlow<T>,
) -> T {
    match round(effort) {
        ControlFlow::Break(answer) => answer,
        ControlFlow::Continue(()) => in_doubling_rounds(effort.saturating_mul(2), round),
    }
}
