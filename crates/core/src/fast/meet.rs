//! The two searches taking turns. A row is solvable exactly if some square is both reachable and winning.

use std::ops::ControlFlow::{self, Break, Continue};

use super::backward::Backward;
use super::forward::{Forward, PLENTY};
use super::vector::Kernels;
use super::visited::Visited;
use super::walk::walk;
use crate::recursion::in_doubling_rounds;

/// The fewest and the most forward steps between two looks at whether the searches have met.
const MIN_STRETCH: usize = 32;
const MAX_STRETCH: usize = 4096;

/// Searches from `seeds`, which the marker is known to reach. `None` if the memory is refused.
/// `reached` is empty, with room for one position past the end of the row.
///
/// A walk comes first, so a row with few ways open never pays for the rest. Then this recurses
/// over rounds, in each of which both searches do twice the work of the round before.
#[inline(never)]
pub(super) fn searches_meet(
    kernels: impl Kernels,
    squares: &[i32],
    longest: usize,
    seeds: &[usize],
    reached: &mut (impl Visited + ?Sized),
    backward: &mut Backward,
) -> Option<bool> {
    let (mut stack, mut len) = ([0; PLENTY], 0);
    for &seed in seeds {
        stack[len] = seed as u32;
        len += usize::from(reached.visit(seed));
    }
    len = walk(squares, reached, &mut stack, len);
    if len < PLENTY {
        return Some(reached.has(squares.len() - 1));
    }
    let mut forward = Forward::new(squares, reached, &stack)?;
    Some(in_doubling_rounds(MIN_STRETCH, |steps| {
        let stretch = (steps / 4).clamp(MIN_STRETCH, MAX_STRETCH);
        (0..steps / stretch).try_for_each(|_| {
            backward.advance(kernels, squares, longest, stretch);
            forward.advance(kernels, stretch);
            verdict(&forward, backward)
        })
    }))
}

/// A search that has run out knows its whole set, and the other always holds its own origin, so
/// they would have met. That test must come first: a search's last step may be the one that meets.
fn verdict(forward: &Forward<'_, impl Visited + ?Sized>, backward: &Backward) -> ControlFlow<bool> {
    if backward
        .winning()
        .any(|position| forward.reached.has(position))
    {
        Break(true)
    } else if forward.is_complete() || backward.is_complete() {
        Break(false)
    } else {
        Continue(())
    }
}
