//! The search from the goal. A square does not know what jumps onto it, so each step is a sweep of
//! the row; but a sweep is very fast, and the set of winning squares is often tiny.

use std::ops::Range;

use super::vector::{BLOCK, Direction, Kernels, for_each_bit};

/// The most winning squares that are kept. Each is looked for in two sweeps at most, so the time
/// stays linear.
const CAPACITY: usize = 128;

/// Squares from which the goal can be reached, in the order in which they were found.
pub(super) struct Backward {
    /// The unused places repeat the goal.
    winning: [u32; CAPACITY],
    len: usize,
    capacity: usize,
    /// All the jumps onto this many of them are known. The rest are the edge.
    swept_for: usize,
}

impl Backward {
    /// The caller must [`add`](Self::add) every square that jumps onto the goal.
    pub(super) fn new(goal: usize) -> Self {
        Self {
            winning: [goal as u32; CAPACITY],
            len: 1,
            // Finding one costs about 16 forward steps, and with k of them the searches meet after
            // some goal / k steps. The sum is least when k is about this.
            capacity: (goal.isqrt() / 4).clamp(2, CAPACITY),
            swept_for: 1,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn winning(&self) -> impl Iterator<Item = usize> {
        self.winning[..self.len]
            .iter()
            .map(|&position| position as usize)
    }

    /// Returns whether there is room for more.
    #[inline]
    pub(super) fn add(&mut self, position: usize) -> bool {
        if !self.is_full() && !self.contains(position) {
            self.winning[self.len] = position as u32;
            self.len += 1;
        }
        !self.is_full()
    }

    fn contains(&self, position: usize) -> bool {
        // Whole chunks, with no early exit, compile to vector code.
        let chunks = &self.winning.as_chunks::<8>().0[..self.len.div_ceil(8)];
        u32::try_from(position).is_ok_and(|position| {
            let holds =
                |chunk: &[u32; 8]| chunk.iter().fold(false, |any, &at| any | (at == position));
            chunks.iter().any(holds)
        })
    }

    /// Is every winning square known? A full set may have turned some away.
    pub(super) fn is_complete(&self) -> bool {
        self.swept_for == self.len && !self.is_full()
    }

    fn is_full(&self) -> bool {
        self.len == self.capacity
    }

    /// How many winning squares there are still to sweep for; none once more could not be kept.
    pub(super) fn edge(&self) -> usize {
        if self.is_full() {
            0
        } else {
            self.len - self.swept_for
        }
    }

    /// Adds every square that jumps onto the edge. Only those within the `longest` jump of it can.
    pub(super) fn sweep(&mut self, kernels: impl Kernels, squares: &[i32], longest: usize) {
        self.pass(kernels, squares, longest, Direction::Right);
        // What the second pass finds has missed the first, and so is the next edge.
        let in_both_passes = self.len;
        self.pass(kernels, squares, longest, Direction::Left);
        self.swept_for = in_both_passes;
    }

    /// Adds the squares that get to the edge by moves in one direction. The pass goes against the
    /// moves, so it comes to a square after the one that it lands on, and finds a whole chain.
    fn pass(
        &mut self,
        kernels: impl Kernels,
        squares: &[i32],
        longest: usize,
        direction: Direction,
    ) {
        let near = |target: usize| match direction {
            Direction::Right => target.saturating_sub(longest) / BLOCK..target / BLOCK + 1,
            Direction::Left => {
                target / BLOCK..squares.len().min(target + longest + 1).div_ceil(BLOCK)
            }
        };
        let both = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        let edge = self.winning().skip(self.swept_for);
        let mut blocks = edge.map(near).reduce(both).unwrap_or_default();
        while !self.is_full()
            && let Some((block, hits)) = kernels.sift(
                squares,
                blocks.clone(),
                direction,
                &self.winning[self.swept_for..self.len],
            )
        {
            match direction {
                Direction::Right => blocks.end = block,
                Direction::Left => blocks.start = block + 1,
            }
            for_each_bit(hits, |index| {
                let at = block * BLOCK + index;
                if self.contains(direction.landing(at, squares[at])) && !self.contains(at) {
                    self.add(at);
                    // This takes in the same block again, since it may hold jumps onto `at`.
                    blocks = both(blocks.clone(), near(at));
                }
            });
        }
    }
}
