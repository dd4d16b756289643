//! The few steps that depend on the processor: once in AVX2, and once in portable code.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

use std::ops::Range;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;
pub(super) use portable::Portable;

/// The squares of a row this short can be held as a set in one register.
pub(super) const SHORT: usize = 64;

/// Squares that are sifted together. Block `b` begins at square `b * BLOCK`.
pub(super) const BLOCK: usize = 64;

/// One of the two moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Direction {
    Right = 1,
    Left = -1,
}

impl Direction {
    /// A move off the left end wraps round to a position far past the right end.
    #[inline]
    pub(super) fn landing(self, from: usize, jump: i32) -> usize {
        from.wrapping_add_signed(self as isize * jump as isize)
    }

    /// Takes blocks off the end of `blocks` that these moves point to.
    #[inline]
    pub(super) fn take_against(self, blocks: &mut Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || match self {
            Self::Right => blocks.next_back(),
            Self::Left => blocks.next(),
        })
    }
}

/// The least and the greatest of some squares, read as unsigned: a negative one is then huge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Jumps {
    pub(super) shortest: u32,
    pub(super) longest: u32,
}

impl Jumps {
    pub(super) fn include_a_negative(self) -> bool {
        self.longest.cast_signed() < 0
    }
}

/// What each kind of processor provides.
pub(super) trait Kernels: Copy {
    /// Solves a well-shaped row of at most [`SHORT`] squares; `None` if a square is negative.
    fn solve_short(self, start: usize, squares: &[i32]) -> Option<bool>;

    /// Solves two well-shaped rows at once; `None` if they must be taken one by one.
    fn solve_pair(self, _start: usize, _rows: [&[i32]; 2]) -> Option<[bool; 2]> {
        None
    }

    /// Measures the squares before the goal, and reports the index of each that jumps onto it,
    /// in any order and perhaps twice. `found` says whether it wants any more: a row that counts
    /// down to the goal would otherwise cost a call a square.
    fn measure(self, before_goal: &[i32], found: impl FnMut(usize) -> bool) -> Jumps;

    /// Takes at `most` so many `blocks`, against the `direction`, up to one in which a move may land
    /// on one of `targets`. Gives a bit for each such square. Only the low 16 bits are compared.
    fn sift(
        self,
        squares: &[i32],
        blocks: &mut Range<usize>,
        most: usize,
        direction: Direction,
        targets: &[u32],
    ) -> Option<(usize, u64)>;

    /// Hints that `squares[position]` will soon be read. Any position is harmless.
    fn prefetch(self, squares: &[i32], position: usize);
}

/// Visits the index of each bit that is set.
#[inline(always)]
pub(super) fn for_each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}
