//! The search from the start: breadth first, with no branch on where a move lands.

use std::ops::Range;

use super::vector::Kernels;
use super::visited::Visited;
use super::walk::walk;
use crate::memory;

/// Squares that are taken from the queue together, to share the loop's tests between them.
const BATCH: usize = 4;
/// How many squares the first walk leaves waiting before it hands over: more than its seeds.
pub(super) const PLENTY: usize = 12;
/// How far down the queue squares are fetched from memory before they are needed.
const PREFETCH_AHEAD: usize = 48;

pub(super) struct Forward<'a, V: ?Sized> {
    squares: &'a [i32],
    pub(super) reached: &'a mut V,
    queue: Vec<u32>,
    /// The part of the queue whose moves are still to be tried.
    waiting: Range<usize>,
    plenty: usize,
}

impl<'a, V: Visited + ?Sized> Forward<'a, V> {
    /// Goes on from `waiting`, which are reached. `None` if the memory is refused.
    pub(super) fn new(squares: &'a [i32], reached: &'a mut V, waiting: &[u32]) -> Option<Self> {
        let mut queue = memory::with_capacity(squares.len() + 2 * BATCH).ok()?;
        queue.extend(waiting);
        Some(Self {
            squares,
            reached,
            waiting: 0..queue.len(),
            queue,
            plenty: PLENTY,
        })
    }

    /// Has every reachable square been reached?
    pub(super) fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Tries the moves of about `steps` more squares, or of fewer and then walks.
    pub(super) fn advance(&mut self, kernels: impl Kernels, steps: usize) {
        self.make_room(2 * (steps + BATCH));
        let (queue, waiting) = (&mut self.queue, self.waiting.clone());
        self.waiting = batches(kernels, self.squares, self.reached, queue, waiting, steps);
        if (1..BATCH).contains(&self.waiting.len()) {
            self.walk();
        }
    }

    /// A plain search goes on until plenty of squares wait. The last lot soon died out, so it takes
    /// twice as many this time, and the search seldom pays for changing its method.
    #[inline(never)]
    fn walk(&mut self) {
        self.plenty = self.squares.len().min(2 * self.plenty) + BATCH;
        self.make_room(self.plenty);
        let room = &mut self.queue[self.waiting.start..];
        let size = self.plenty.min(room.len());
        let len = walk(
            self.squares,
            self.reached,
            &mut room[..size],
            self.waiting.len(),
        );
        self.waiting.end = self.waiting.start + len;
    }

    /// Makes room for `more` squares behind the queue. No square is queued twice, so the queue
    /// never outgrows the row; reusing its front keeps it much smaller, and in the cache.
    fn make_room(&mut self, more: usize) {
        if self.waiting.start > self.waiting.len() {
            self.queue.copy_within(self.waiting.clone(), 0);
            self.waiting = 0..self.waiting.len();
        }
        let needed = (self.waiting.end + more).min(self.squares.len()) + 2 * BATCH;
        if self.queue.len() < needed {
            self.queue.resize(needed, 0);
        }
    }
}

/// Tries the moves of about `steps` squares, or until few wait, and returns those that then wait.
///
/// Each landing is written behind the queue, which grows over it only if the square is new.
/// Whether it is new is a coin toss, and a branch on that would be the main cost.
#[inline(never)]
fn batches(
    kernels: impl Kernels,
    squares: &[i32],
    reached: &mut (impl Visited + ?Sized),
    queue: &mut [u32],
    waiting: Range<usize>,
    steps: usize,
) -> Range<usize> {
    // Every move off the row is sent here, and so needs no branch.
    let off_the_row = squares.len();
    reached.visit(off_the_row);
    let (mut head, mut tail) = (waiting.start, waiting.end);
    while head < waiting.start + steps && head + BATCH <= tail {
        // A long jump misses the cache. Asking early lets many misses overlap.
        if head + PREFETCH_AHEAD + BATCH <= tail {
            for &position in &queue[head + PREFETCH_AHEAD..][..BATCH] {
                kernels.prefetch(squares, position as usize);
            }
        }
        let mut batch = [0; BATCH];
        batch.copy_from_slice(&queue[head..][..BATCH]);
        let jumps = batch.map(|from| squares[from as usize] as u32);
        // Where a landing is written depends on the tests before it. So all the tests come first,
        // lest their reads have to wait for those writes.
        let mut landings = [(0, false); 2 * BATCH];
        for (index, landing) in landings.iter_mut().enumerate() {
            let (from, jump) = (batch[index / 2], jumps[index / 2]);
            // A move off the left end wraps round to a position far past the right end.
            let to = [from + jump, from.wrapping_sub(jump)][index % 2];
            *landing = (to, reached.visit(off_the_row.min(to as usize)));
        }
        let behind = &mut queue[tail..][..2 * BATCH];
        let mut added = 0;
        for (to, is_new) in landings {
            behind[added] = to;
            added += usize::from(is_new);
        }
        (head, tail) = (head + BATCH, tail + added);
    }
    head..tail
}
