//! The few steps that depend on the processor: once in AVX2, and once in portable code.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;
pub(super) use portable::Portable;

/// The squares of a row this short can be held as a set in one register.
pub(super) const SHORT: usize = 64;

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
///
/// A scan may report a square twice, and in any order. `found` says whether it wants any more: a
/// row that counts down to the goal would otherwise cost a call a square.
pub(super) trait Kernels: Copy {
    /// Solves a well-shaped row of at most [`SHORT`] squares; `None` if a square is negative.
    fn solve_short(self, start: usize, squares: &[i32]) -> Option<bool>;

    /// Measures the squares before the goal, and reports the index of each that jumps onto it.
    fn measure(self, before_goal: &[i32], found: impl FnMut(usize) -> bool) -> Jumps;

    /// Reports each square that jumps onto `target`, an index that may lie outside `squares`.
    fn find_jumps(self, squares: &[i32], target: i32, found: impl FnMut(usize) -> bool);

    /// Hints that `squares[position]` will soon be read. Any position is harmless.
    fn prefetch(self, squares: &[i32], position: usize);
}
