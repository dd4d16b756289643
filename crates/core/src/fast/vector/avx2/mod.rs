//! The kernels in AVX2, and all of the engine's `unsafe` code.

#![allow(unsafe_code)]

mod lanes;
#[forbid(unsafe_code)]
mod scan;
#[forbid(unsafe_code)]
mod short;
#[forbid(unsafe_code)]
mod sift;

use std::ops::Range;

use super::{Direction, Jumps, Kernels};

/// The proof that this processor has AVX2.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// Runs `work` as AVX2 code, into which the compiler can then inline the kernels.
    #[inline]
    pub(crate) fn inlining<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe { run(work) }
    }

    /// Solves a well-shaped row of `len` bytes, lowest first, with only zeros after it.
    #[inline]
    pub(crate) fn solve_packed(self, start: usize, packed: u128, len: usize) -> bool {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe { short::solve_packed(start, packed, len) }
    }
}

impl Kernels for Avx2 {
    #[inline(always)]
    fn solve_short(self, start: usize, squares: &[i32]) -> Option<bool> {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            if squares.len() <= 16 {
                short::solve_up_to_16(start, squares)
            } else {
                short::solve_up_to_64(start, squares)
            }
        }
    }

    #[inline(always)]
    fn solve_pair(self, start: usize, rows: [&[i32]; 2]) -> Option<[bool; 2]> {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { short::solve_pair(start, rows) }
    }

    fn measure(self, before_goal: &[i32], found: impl FnMut(usize) -> bool) -> Jumps {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { scan::measure(before_goal, found) }
    }

    fn sift(
        self,
        squares: &[i32],
        blocks: &mut Range<usize>,
        most: usize,
        direction: Direction,
        targets: &[u32],
    ) -> Option<(usize, u64)> {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { sift::sift(squares, blocks, most, direction, targets) }
    }

    #[inline]
    fn prefetch(self, squares: &[i32], position: usize) {
        lanes::prefetch(squares, position);
    }
}
