//! The search from the start: breadth first, with no branch on where a move lands.

use std::ops::Range;

use super::vector::Kernels;
use super::visited::Visited;
use super::walk::walk;
use crate::memory;

/// Squares that are taken from the queue together, to share the loop's tests between them.
const BATCH: usize = 4;
/// How many squares a plain search leaves waiting before it hands back.
const PLENTY: usize = 16;
/// How far down the queue squares are fetched from memory before they are needed.
const PREFETCH_AHEAD: usize = 48;

pub(super) struct Forward<'a, V> {
    squares: &'a [i32],
    reached: V,
    queue: Vec<u32>,
    /// The part of the queue whose moves are still to be tried.
    waiting: Range<usize>,
}

impl<'a, V: Visited> Forward<'a, V> {
    /// Begins from `seeds`, which the marker is known to reach. `None` if the memory is refused.
    pub(super) fn new(squares: &'a [i32], seeds: &[usize]) -> Option<Self> {
        let mut reached = V::for_row(squares.len())?;
        let mut queue = memory::with_capacity(squares.len() + PLENTY).ok()?;
        queue.extend(
            seeds
                .iter()
                .copied()
                .filter(|&seed| reached.insert(seed))
                .map(|seed| seed as u32),
        );
        Some(Self {
            squares,
            reached,
            waiting: 0..queue.len(),
            queue,
        })
    }

    pub(super) fn has_reached(&self, position: usize) -> bool {
        self.reached.contains(position)
    }

    /// Has every reachable square been reached?
    pub(super) fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Tries the moves of about `steps` more squares, not counting those that are walked.
    #[inline(never)]
    pub(super) fn advance(&mut self, kernels: impl Kernels, steps: usize) {
        self.make_room(steps + BATCH);
        let stop = self.waiting.start + steps;
        while self.waiting.start < stop {
            match self.waiting.len() {
                0 => break,
                1..BATCH => {
                    self.walk();
                    if self.has_reached(self.squares.len() - 1) {
                        break;
                    }
                }
                _ => {
                    self.prefetch(kernels);
                    self.try_moves();
                }
            }
        }
    }

    /// Too few squares are waiting to fill a batch: a plain search goes on until there are plenty.
    #[inline(never)]
    fn walk(&mut self) {
        let stack = &mut self.queue[self.waiting.start..][..PLENTY];
        let len = walk(self.squares, &mut self.reached, stack, self.waiting.len());
        self.waiting.end = self.waiting.start + len;
    }

    /// Each landing is written behind the queue, which grows over it only if the square is new.
    /// Whether it is new is a coin toss, and a branch on that would be the main cost.
    #[inline(always)]
    fn try_moves(&mut self) {
        let Range {
            start: head,
            end: tail,
        } = self.waiting;
        let mut batch = [0; BATCH];
        batch.copy_from_slice(&self.queue[head..head + BATCH]);
        let jumps = batch.map(|from| self.squares[from as usize] as u32);
        // Where a landing is written depends on the tests before it. So all the tests come first,
        // lest their reads have to wait for those writes.
        let mut landings = [(0, false); 2 * BATCH];
        for (index, landing) in landings.iter_mut().enumerate() {
            let (from, jump) = (batch[index / 2], jumps[index / 2]);
            // A move off the left end wraps round to a position far past the right end.
            let to = [from + jump, from.wrapping_sub(jump)][index % 2];
            *landing = (to, self.reached.insert(to as usize));
        }
        let behind = &mut self.queue[tail..tail + 2 * BATCH];
        let mut added = 0;
        for (to, is_new) in landings {
            behind[added] = to;
            added += usize::from(is_new);
        }
        self.waiting = head + BATCH..tail + added;
    }

    /// A long jump misses the cache. Asking early lets many misses overlap.
    #[inline(always)]
    fn prefetch(&self, kernels: impl Kernels) {
        let ahead = self.waiting.start + PREFETCH_AHEAD;
        if ahead + BATCH <= self.waiting.end {
            for &position in &self.queue[ahead..ahead + BATCH] {
                kernels.prefetch(self.squares, position as usize);
            }
        }
    }

    /// Makes room for the landings of `steps` squares. No square is queued twice, so the queue
    /// never outgrows the row; reusing its front keeps it much smaller, and in the cache.
    fn make_room(&mut self, steps: usize) {
        if self.waiting.start > self.waiting.len() {
            self.queue.copy_within(self.waiting.clone(), 0);
            self.waiting = 0..self.waiting.len();
        }
        let needed = (self.waiting.end + 2 * steps + PLENTY).min(self.squares.len()) + PLENTY;
        if self.queue.len() < needed {
            self.queue.resize(needed, 0);
        }
    }
}
