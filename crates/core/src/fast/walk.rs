//! A plain depth-first search, for when few squares wait their turn.
//!
//! The other searches avoid branches, which pays when they have many squares to work on. On a
//! single way each square waits for the one before, and only a predicted branch gets past that.

use super::visited::{Visited, Word};

/// Along equal jumps, one square in this many is put in the visited set. No square is then
/// passed more often than this in each direction, so the time stays linear.
const GLIDE: usize = 32;

/// Tries the moves of the first `len` squares of `stack`, which are reached, and of those that
/// they lead to. Stops when the stack is empty or full or on the goal, and returns its length.
#[inline]
pub(super) fn walk(
    squares: &[i32],
    reached: &mut impl Visited,
    stack: &mut [u32],
    mut len: usize,
) -> usize {
    'stack: while (1..stack.len()).contains(&len) {
        len -= 1;
        let mut at = stack[len] as usize;
        while len + 1 < stack.len() {
            let jump = squares[at] as usize;
            // A move off the left end wraps round to a position far past the right end.
            let (right, left) = (at + jump, at.wrapping_sub(jump));
            let to = if !reached.contains(right) {
                if !reached.contains(left) {
                    reached.insert(left);
                    stack[len] = left as u32;
                    len += 1;
                }
                right
            } else if !reached.contains(left) {
                left
            } else if at == squares.len() - 1 {
                break 'stack;
            } else {
                continue 'stack;
            };
            reached.insert(to);
            match glide(at, to, squares, reached) {
                Some(end) => at = end,
                None => continue 'stack,
            }
        }
        stack[len] = at as u32;
        len += 1;
    }
    len
}

/// Repeats the move from `from` onto `at` while the squares hold the same jump. Returns the first
/// that does not, or `None` if the way leaves the row or meets a reached square.
///
/// The other move from each of these squares goes back to the one before, so they lead nowhere
/// else and need not be remembered. And as the step is known, no move waits for a read.
#[inline]
fn glide(from: usize, mut at: usize, squares: &[i32], reached: &mut impl Visited) -> Option<usize> {
    let (jump, step) = (squares[from], at.wrapping_sub(from));
    while squares[at] == jump {
        for _ in 0..GLIDE {
            at = at.wrapping_add(step);
            if *squares.get(at)? != jump {
                break;
            }
        }
        if !reached.insert(at) {
            return None;
        }
    }
    Some(at)
}

/// Solves a valid row without allocating; `None` if it has more than 64 squares.
#[cfg_attr(not(any(test, target_arch = "x86_64")), allow(dead_code))]
#[inline(never)]
pub(super) fn solve_short(start: usize, squares: &[i32]) -> Option<bool> {
    let mut reached = Word::for_row(squares.len())?;
    reached.insert(start);
    // Each square on the stack was left behind by another, so it cannot fill up.
    walk(squares, &mut reached, &mut [start as u32; 64], 1);
    Some(reached.contains(squares.len() - 1))
}
