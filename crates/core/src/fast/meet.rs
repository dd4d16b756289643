//! The two searches taking turns. A row is solvable exactly if some square is both reachable and winning.

use std::ops::ControlFlow::{self, Break, Continue};

use super::backward::Backward;
use super::forward::Forward;
use super::vector::Kernels;
use super::visited::Visited;
use crate::recursion::in_doubling_rounds;

/// The fewest and the most forward steps between two looks at whether the searches have met.
const MIN_STRETCH: usize = 32;
const MAX_STRETCH: usize = 1024;
/// For each forward step, the backward search may scan this many squares.
const SCANNED_PER_STEP: u64 = 512;
/// The backward search rests once scanning for its whole edge would read the row more often than
/// this. Such an edge is unlikely to die out, and wide enough for the forward search to hit soon.
const MAX_READS: usize = 4;

/// Recurses over rounds, in each of which both searches do twice the work of the round before.
pub(super) fn searches_meet(
    kernels: impl Kernels,
    squares: &[i32],
    longest: usize,
    mut forward: Forward<'_, impl Visited>,
    mut backward: Backward,
) -> bool {
    let scan_len = squares.len().min(2 * longest + 1);
    let max_edge = MAX_READS * squares.len() / scan_len;
    let mut allowance = 0;
    in_doubling_rounds(MIN_STRETCH, |steps| {
        allowance += steps as u64 * SCANNED_PER_STEP;
        while (1..=max_edge).contains(&backward.edge()) && allowance >= scan_len as u64 {
            allowance -= scan_len as u64;
            backward.advance(kernels, squares, longest);
        }
        let stretch = (steps / 4).clamp(MIN_STRETCH, MAX_STRETCH);
        (0..steps / stretch).try_for_each(|_| {
            forward.advance(kernels, stretch);
            verdict(&forward, &backward)
        })
    })
}

/// A search that has run out knows its whole set, and the other always holds its own origin, so
/// they would have met. That test must come first: a search's last step may be the one that meets.
fn verdict(forward: &Forward<'_, impl Visited>, backward: &Backward) -> ControlFlow<bool> {
    if backward
        .winning()
        .any(|position| forward.has_reached(position))
    {
        Break(true)
    } else if forward.is_complete() || backward.is_complete() {
        Break(false)
    } else {
        Continue(())
    }
}
