//! A plain depth-first search, for when few squares wait their turn.
//!
//! The other searches avoid branches, which pays when they have many squares to work on. On a
//! single way each square waits for the one before, and only a predicted branch gets past that.

use super::visited::Visited;

/// Along equal jumps, one square in this many is put in the visited set. No square is then
/// passed more often than this in each direction, so the time stays linear.
const GLIDE: usize = 32;

/// Tries the moves of the first `len` squares of `stack`, which are reached, and of those that
/// they lead to. Stops when the stack is empty or full or on the goal, and returns its length.
/// A 0 that is not the goal leads nowhere, so it is not put in `reached`.
#[inline(always)]
pub(super) fn walk(
    squares: &[i32],
    reached: &mut (impl Visited + ?Sized),
    stack: &mut [u32],
    mut len: usize,
) -> usize {
    let goal = squares.len() - 1;
    while (1..stack.len()).contains(&len) {
        len -= 1;
        let mut at = stack[len] as usize;
        let (mut jump, mut before) = (squares[at] as usize, 0);
        loop {
            // A move off the left end wraps round to a position far past the right end.
            let (right, left) = (at + jump, at.wrapping_sub(jump));
            let (to, next) = if let Some(next) = open(right, squares, reached) {
                if open(left, squares, reached).is_some() {
                    reached.visit(left);
                    stack[len] = left as u32;
                    len += 1;
                    if len + 1 == stack.len() {
                        reached.visit(right);
                        stack[len] = right as u32;
                        return len + 1;
                    }
                }
                (right, next)
            } else if right == goal {
                reached.visit(goal);
                return len;
            } else if let Some(next) = open(left, squares, reached) {
                (left, next)
            } else {
                break;
            };
            reached.visit(to);
            // Two equal jumps come by chance too often to be worth a mispredicted branch.
            if (next ^ jump) + (jump ^ before) != 0 {
                (at, jump, before) = (to, next, jump);
            } else if let Some(end) = glide(at, to, squares, reached) {
                (at, jump) = (end, squares[end] as usize);
            } else {
                break;
            }
        }
    }
    len
}

/// The jump on a square that is worth a visit: one that is new, and holds no 0.
///
/// Beside a single way, which of the two a square fails is a coin toss, so they are one test.
#[inline(always)]
fn open(position: usize, squares: &[i32], reached: &(impl Visited + ?Sized)) -> Option<usize> {
    let jump = *squares.get(position)? as u32 as usize;
    let closed = jump.wrapping_sub(1) | usize::from(reached.has(position)) << (usize::BITS - 1);
    (closed.cast_signed() >= 0).then_some(jump)
}

/// Repeats the move from `from` onto `at` while the squares hold the same jump. Returns the first
/// that does not, or `None` if the way leaves the row or meets a reached square.
///
/// The other move from each of these squares goes back to the one before, so they lead nowhere
/// else and need not be remembered. And as the step is known, no move waits for a read.
#[inline]
fn glide(
    from: usize,
    mut at: usize,
    squares: &[i32],
    reached: &mut (impl Visited + ?Sized),
) -> Option<usize> {
    let (jump, step) = (squares[from], at.wrapping_sub(from));
    while squares[at] == jump {
        for _ in 0..GLIDE {
            at = at.wrapping_add(step);
            if *squares.get(at)? != jump {
                break;
            }
        }
        if !reached.visit(at) {
            return None;
        }
    }
    Some(at)
}

/// Solves a valid row of at most 64 squares, without allocating.
#[cfg_attr(not(any(test, target_arch = "x86_64")), allow(dead_code))]
#[inline(never)]
pub(super) fn solve_short(start: usize, squares: &[i32]) -> bool {
    let reached = &mut [false; 64][..];
    reached.visit(start);
    // Each square on the stack was left behind by another, so it cannot fill up.
    walk(squares, reached, &mut [start as u32; 64], 1);
    reached.has(squares.len() - 1)
}
