//! The two searches taking turns. A row is solvable exactly if some square is both reachable and winning.

use std::ops::ControlFlow::{self, Break, Continue};

use super::backward::Backward;
use super::forward::Forward;
use super::vector::Kernels;
use super::visited::Visited;
use crate::recursion::in_doubling_rounds;

/// The fewest and the most forward steps between two looks at whether the searches have met.
const MIN_STRETCH: usize = 32;
const MAX_STRETCH: usize = 4096;
/// For each forward step, the backward search may sweep this many squares.
const SWEPT_PER_STEP: u64 = 128;
/// With jumps shorter than this, a sweep is all set-up and gains little ground. It is charged as
/// one of this many squares.
const SHORT_JUMP: usize = 64;
const SHORT_SWEEP: usize = 1 << 15;

/// Recurses over rounds, in each of which both searches do twice the work of the round before.
pub(super) fn searches_meet(
    kernels: impl Kernels,
    squares: &[i32],
    longest: usize,
    mut forward: Forward<'_, impl Visited>,
    mut backward: Backward,
) -> bool {
    let span = match longest {
        ..SHORT_JUMP => SHORT_SWEEP,
        _ => squares.len().min(2 * longest),
    };
    // The more squares are known to win, the sooner the forward search hits one; and the wider
    // their edge, the less likely it is to die out. So the price of a sweep rises with both.
    let price = |backward: &Backward| span as u64 * (backward.len() * backward.edge()) as u64;
    let mut allowance = 0;
    in_doubling_rounds(MIN_STRETCH, |steps| {
        allowance += steps as u64 * SWEPT_PER_STEP;
        while (1..=allowance).contains(&price(&backward)) {
            allowance -= price(&backward);
            backward.sweep(kernels, squares, longest);
        }
        verdict(&forward, &backward)?;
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
