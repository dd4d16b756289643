//! The search from the goal. A square does not know what jumps onto it, so each step is a scan of
//! the row; but a scan is very fast, and the set of winning squares is often tiny.

use std::ops::Range;

use super::vector::Kernels;

/// The most winning squares that are kept. Each costs one scan at most, so the time stays linear.
const CAPACITY: usize = 32;
/// Squares that are scanned for every target in turn, while they are in the first-level cache.
const BLOCK: usize = 4096;

/// Squares from which the goal can be reached, in the order in which they were found.
pub(super) struct Backward {
    /// The unused places repeat the goal.
    winning: [u32; CAPACITY],
    len: usize,
    /// The row has been scanned for jumps onto this many of them. The rest are the edge.
    scanned_for: usize,
}

impl Backward {
    /// The caller must [`add`](Self::add) every square that jumps onto the goal.
    pub(super) fn new(goal: usize) -> Self {
        Self {
            winning: [goal as u32; CAPACITY],
            len: 1,
            scanned_for: 1,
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
        if !self.is_full() && !self.winning.contains(&(position as u32)) {
            self.winning[self.len] = position as u32;
            self.len += 1;
        }
        !self.is_full()
    }

    /// Is every winning square known? A full set may have turned some away.
    pub(super) fn is_complete(&self) -> bool {
        self.scanned_for == self.len && !self.is_full()
    }

    fn is_full(&self) -> bool {
        self.len == CAPACITY
    }

    /// About how many squares the next step would read; `None` if it could add nothing.
    pub(super) fn next_cost(&self, len: usize, longest: usize) -> Option<u64> {
        let edge = (self.len - self.scanned_for) as u64;
        (edge > 0 && !self.is_full()).then(|| edge * len.min(2 * longest + 1) as u64)
    }

    /// Adds every square that jumps onto the edge. Only those within the `longest` jump can.
    pub(super) fn advance(&mut self, kernels: impl Kernels, squares: &[i32], longest: usize) {
        let winning = self.winning;
        let edge = &winning[self.scanned_for..self.len];
        self.scanned_for = self.len;
        let near = |target: u32| {
            (target as usize).saturating_sub(longest)
                ..squares.len().min(target as usize + longest + 1)
        };
        let span = edge
            .iter()
            .map(|&target| near(target))
            .reduce(hull)
            .unwrap_or_default();
        for block in span.step_by(BLOCK) {
            for &target in edge {
                let part = overlap(near(target), block..block + BLOCK);
                if !part.is_empty() {
                    let first = part.start;
                    kernels.find_jumps(&squares[part], target as i32 - first as i32, |index| {
                        self.add(first + index)
                    });
                }
            }
        }
    }
}

fn hull(one: Range<usize>, other: Range<usize>) -> Range<usize> {
    one.start.min(other.start)..one.end.max(other.end)
}

fn overlap(one: Range<usize>, other: Range<usize>) -> Range<usize> {
    one.start.max(other.start)..one.end.min(other.end)
}
