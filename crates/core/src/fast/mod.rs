//! The tuned answer to "is it solvable?", which every binding and the command use.
//!
//! A short row is solved in registers ([`vector`]). A longer one goes through four stages, each
//! of which may settle it:
//!
//! 1. One read of the row checks it, measures its jumps and finds what lands on the goal.
//! 2. If the jumps are short, the marker [`run`]s right by a shortcut.
//! 3. A plain [`walk`] goes on for as long as few ways are open.
//! 4. A [`forward`] search and a [`backward`] search take turns until they [`meet`].

mod backward;
mod forward;
mod meet;
mod run;
#[cfg(test)]
mod tests;
mod vector;
mod visited;
mod walk;

use crate::row::{fault, is_well_shaped, position};
use crate::{Error, memory};
use backward::Backward;
use meet::searches_meet;
use vector::{Kernels, Portable, SHORT};
pub(crate) use visited::Visited;

/// With jumps longer than this, a byte a square would no longer stay in the cache.
const FAR: usize = 1 << 18;
/// A row this short keeps its visited set on the stack.
const ON_STACK: usize = 1024;

/// The answer, or `None` if the row or the start is not valid or the memory is refused.
#[inline(always)]
pub(crate) fn solve(start: usize, squares: &[i32]) -> Option<bool> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = vector::Avx2::detect() {
        return solve_with(avx2, start, squares);
    }
    solve_with(Portable, start, squares)
}

/// The read alone, for a caller that has other questions.
pub(crate) fn has_a_negative(squares: &[i32]) -> bool {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = vector::Avx2::detect()
        && squares.len() > ON_STACK
    {
        return avx2.measure(squares, |_| false).include_a_negative();
    }
    // An OR of everything has no early exit, so the compiler turns it into vector code.
    squares.iter().fold(0, |all, value| all | value) < 0
}

/// As `solvable`, for the first `len` bytes of `packed`, lowest first. It lets the
/// Java library pass a short row in registers, and is no part of the public API.
#[inline(always)]
pub fn solvable_packed(start: i64, packed: u128, len: usize) -> Result<bool, Error> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = vector::Avx2::detect()
        && (0..len as i64).contains(&start)
        && packed.checked_shr(8 * (len as u32 - 1)) == Some(0)
    {
        return Ok(avx2.solve_packed(start as usize, packed, len));
    }
    let squares = &packed.to_le_bytes().map(i32::from)[..len];
    solve(position(start, squares)?, squares).ok_or_else(|| fault(start.into(), squares))
}

/// Answers the rows of `batch`, each of which follows its length, until one gets no answer, and
/// returns how many did. It is for the Java library too, and no part of the public API.
pub fn solvable_batch(start: usize, batch: &[i32], answers: &mut [bool]) -> usize {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = vector::Avx2::detect() {
        return avx2.inlining(
            #[inline(always)]
            || solve_batch(avx2, start, batch, answers),
        );
    }
    solve_batch(Portable, start, batch, answers)
}

#[inline(always)]
fn solve_batch(
    kernels: impl Kernels,
    start: usize,
    mut batch: &[i32],
    answers: &mut [bool],
) -> usize {
    let mut answered = 0;
    while answered < answers.len()
        && let Some((squares, later)) = first_row(batch)
    {
        if let Some((next, later)) = first_row(later)
            && is_well_shaped(start, squares)
            && is_well_shaped(start, next)
            && let Some(places) = answers[answered..].first_chunk_mut()
            && let Some(both) = kernels.solve_pair(start, [squares, next])
        {
            (*places, batch) = (both, later);
            answered += 2;
        } else if let Some(solvable) = solve_with(kernels, start, squares) {
            (answers[answered], batch) = (solvable, later);
            answered += 1;
        } else {
            break;
        }
    }
    answered
}

/// The row that follows its length at the head of `batch`, and the rest of the batch.
#[inline(always)]
fn first_row(batch: &[i32]) -> Option<(&[i32], &[i32])> {
    let (&len, rest) = batch.split_first()?;
    rest.split_at_checked(len as usize)
}

#[inline(always)]
fn solve_with(kernels: impl Kernels, start: usize, squares: &[i32]) -> Option<bool> {
    if !is_well_shaped(start, squares) {
        None
    } else if squares.len() <= SHORT {
        kernels.solve_short(start, squares)
    } else {
        solve_long(kernels, start, squares)
    }
}

#[inline(never)]
fn solve_long(kernels: impl Kernels, start: usize, squares: &[i32]) -> Option<bool> {
    let goal = squares.len() - 1;
    let mut backward = Backward::new(goal);
    let jumps = kernels.measure(&squares[..goal], |position| backward.add(position));
    if jumps.include_a_negative() {
        return None;
    }
    if backward.is_complete() {
        return Some(start == goal); // nothing lands on the goal
    }
    let seeds = run::run_right(start, squares, jumps);
    if seeds.last() == Some(&goal) {
        return Some(true);
    }
    let (len, longest) = (squares.len(), goal.min(jumps.longest as usize));
    if longest > FAR {
        let reached = &mut memory::zeroed::<u64>(len / 64 + 1).ok()?[..];
        return searches_meet(kernels, squares, longest, &seeds, reached, &mut backward);
    }
    let reached: &mut [bool] = if len <= ON_STACK {
        &mut [false; ON_STACK + 1]
    } else {
        &mut memory::zeroed(len + 1).ok()?
    };
    searches_meet(kernels, squares, longest, &seeds, reached, &mut backward)
}
