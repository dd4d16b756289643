//! The kernels in AVX2, and all of the engine's `unsafe` code.

#![allow(unsafe_code)]

#[forbid(unsafe_code)]
mod scan;
#[forbid(unsafe_code)]
mod short;

use std::arch::x86_64::*;

use super::{Jumps, Kernels};

/// Squares in a vector.
const LANES: usize = 8;

/// The proof that this processor has AVX2.
#[derive(Clone, Copy)]
pub(in crate::fast) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(in crate::fast) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    /// Solves a well-shaped row of `len` bytes, lowest first, with only zeros after it.
    #[inline]
    pub(in crate::fast) fn solve_packed(self, start: usize, packed: u128, len: usize) -> bool {
        // SAFETY: `self` exists only if the processor has AVX2.
        unsafe { short::solve_packed(start, packed, len) }
    }
}

impl Kernels for Avx2 {
    #[inline]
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

    fn measure(self, before_goal: &[i32], found: impl FnMut(usize) -> bool) -> Jumps {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { scan::measure(before_goal, found) }
    }

    fn find_jumps(self, squares: &[i32], target: i32, found: impl FnMut(usize) -> bool) {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { scan::find_jumps(squares, target, |_| (), found) }
    }

    #[inline]
    fn prefetch(self, squares: &[i32], position: usize) {
        // SAFETY: every x86-64 processor has this instruction, and it never faults.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(squares.as_ptr().wrapping_add(position).cast()) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn lane_numbers() -> __m256i {
    _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(squares: &[i32; LANES]) -> __m256i {
    // SAFETY: the array is 32 bytes long, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(squares.as_ptr().cast()) }
}

/// The eight squares from `first` on, with 0 for those past the end of a short row.
#[inline]
#[target_feature(enable = "avx2")]
fn load_padded(squares: &[i32], first: u8) -> __m256i {
    let positions = _mm256_add_epi32(lane_numbers(), _mm256_set1_epi32(first.into()));
    let in_row = _mm256_cmpgt_epi32(_mm256_set1_epi32(squares.len() as i32), positions);
    // SAFETY: a masked load reads only the lanes in its mask, and those are in the slice.
    unsafe { _mm256_maskload_epi32(squares.as_ptr().wrapping_add(first.into()), in_row) }
}

#[inline]
fn lanes(vector: __m256i) -> [u32; LANES] {
    // SAFETY: both types are 32 bytes, of which every bit pattern is valid.
    unsafe { std::mem::transmute(vector) }
}
