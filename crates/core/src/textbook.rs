//! The recursion that the handouts ask for. Every faster path is tested against it.

use crate::Puzzle;

/// Can the marker reach the last square?
///
/// This makes one nested call a move, so a path of many thousands of moves overflows the stack.
/// [`Puzzle::is_solvable`] has no such limit.
pub fn solvable(puzzle: Puzzle<'_>) -> bool {
    let mut visited = vec![false; puzzle.squares().len()];
    solvable_from(puzzle.start() as i64, puzzle.squares(), &mut visited)
}

fn solvable_from(position: i64, squares: &[i32], visited: &mut [bool]) -> bool {
    if position < 0 || position >= squares.len() as i64 {
        return false; // off the row
    }
    let here = position as usize;
    if here == squares.len() - 1 {
        return true; // the goal
    }
    if visited[here] {
        return false; // whatever can be done from here is already being tried
    }
    visited[here] = true;
    let jump = i64::from(squares[here]);
    solvable_from(position + jump, squares, visited)
        || solvable_from(position - jump, squares, visited)
}
