//! The search from the goal. A square does not know what jumps onto it, so each step is a scan of
//! the row; but a scan is very fast, and the set of winning squares is often tiny.

use super::vector::Kernels;

/// The most winning squares that are kept. Each costs one scan at most, so the time stays linear.
const CAPACITY: usize = 32;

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

    /// How many winning squares there are still to scan for; none once more could not be kept.
    pub(super) fn edge(&self) -> usize {
        if self.is_full() {
            0
        } else {
            self.len - self.scanned_for
        }
    }

    /// Adds every square that jumps onto the oldest square of the edge. Only those within the
    /// `longest` jump of it can.
    pub(super) fn advance(&mut self, kernels: impl Kernels, squares: &[i32], longest: usize) {
        let target = self.winning[self.scanned_for] as usize;
        self.scanned_for += 1;
        let first = target.saturating_sub(longest);
        let near = &squares[first..squares.len().min(target + longest + 1)];
        kernels.find_jumps(near, (target - first) as i32, |index| {
            self.add(first + index)
        });
    }
}
