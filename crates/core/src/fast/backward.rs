//! The search from the goal. A square does not know what jumps onto it, so each step is a sweep of
//! the row; but a sweep is very fast, and the set of winning squares is often tiny.

use std::ops::Range;

use super::vector::{BLOCK, Direction, Kernels, for_each_bit};

/// The most winning squares that are kept. Each is looked for in two sweeps at most, so the time
/// stays linear.
const CAPACITY: usize = 128;

// Work is counted in comparisons of a block with one winning square, about a nanosecond each.
/// What the sweeps may spend for each step of the forward search, before the divisor.
const SHARE: usize = 16;
/// What it costs to read a block, and to look into a square that may land on the edge.
const READ: usize = 8;
const HIT: usize = 64;

/// Squares from which the goal can be reached, in the order in which they were found.
pub(super) struct Backward {
    /// The unused places repeat the goal.
    winning: [u32; CAPACITY],
    len: usize,
    capacity: usize,
    /// All the jumps onto this many of them are known. The rest are the edge.
    swept_for: usize,
    /// How many were known when the last pass for moves to the right ended.
    in_both_passes: usize,
    /// The moves that the present pass looks at, and the blocks that it has yet to read.
    direction: Direction,
    blocks: Range<usize>,
    /// The work that is paid for and not yet done.
    credit: isize,
    /// The more squares are known to win, the sooner the forward search hits one; and the wider
    /// their edge, the less likely it is to die out. So this rises with both, from 2.
    divisor: usize,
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
            divisor: SHARE,
            in_both_passes: 1,
            direction: Direction::Left,
            blocks: 0..0,
            credit: 0,
        }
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

    /// Sweeps on for as long as `steps` of the forward search pay for, so that a search which leads
    /// nowhere costs a fixed share. Only squares within the `longest` jump of the edge are read.
    ///
    /// A sweep is a pass for each direction. A pass goes against the moves, so it comes to a square
    /// after the one that it lands on, and finds a whole chain.
    pub(super) fn advance(
        &mut self,
        kernels: impl Kernels,
        squares: &[i32],
        longest: usize,
        steps: usize,
    ) {
        let near = |direction, target: usize| match direction {
            Direction::Right => target.saturating_sub(longest) / BLOCK..target / BLOCK + 1,
            Direction::Left => {
                target / BLOCK..squares.len().min(target + longest + 1).div_ceil(BLOCK)
            }
        };
        let both = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        self.credit = self
            .credit
            .saturating_add_unsigned(steps * SHARE / self.divisor);
        while self.credit > 0 && self.swept_for < self.len && !self.is_full() {
            if self.blocks.is_empty() {
                self.turn();
                let edge = self.winning().skip(self.swept_for);
                let blocks = edge.map(|target| near(self.direction, target));
                self.blocks = blocks.reduce(both).unwrap_or_default();
            } else if let Some((block, hits)) = self.sift(kernels, squares) {
                for_each_bit(hits, |index| {
                    let at = block * BLOCK + index;
                    self.credit -= HIT as isize;
                    if self.contains(self.direction.landing(at, squares[at])) && !self.contains(at)
                    {
                        self.add(at);
                        // This takes in the same block again, since it may hold jumps onto `at`.
                        self.blocks = both(self.blocks.clone(), near(self.direction, at));
                    }
                });
            }
        }
    }

    /// Ends a pass. What the second of a sweep finds has missed the first, and so is the next edge.
    fn turn(&mut self) {
        match self.direction {
            Direction::Right => (self.direction, self.in_both_passes) = (Direction::Left, self.len),
            Direction::Left => {
                (self.direction, self.swept_for) = (Direction::Right, self.in_both_passes);
                self.divisor = self.len * (self.len - self.swept_for).max(1);
            }
        }
    }

    /// Reads on until a block has hits, or the pass or the credit ends.
    fn sift(&mut self, kernels: impl Kernels, squares: &[i32]) -> Option<(usize, u64)> {
        let edge = &self.winning[self.swept_for..self.len];
        let (price, unread) = (READ + edge.len(), self.blocks.len());
        let most = self.credit.unsigned_abs().div_ceil(price);
        let found = kernels.sift(squares, &mut self.blocks, most, self.direction, edge);
        self.credit -= (price * (unread - self.blocks.len())) as isize;
        found
    }
}
