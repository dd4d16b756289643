//! Squares into vectors and out again.

use std::arch::x86_64::*;

/// Squares in a vector.
pub(super) const LANES: usize = 8;

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn lane_numbers() -> __m256i {
    _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn load(squares: &[i32; LANES]) -> __m256i {
    // SAFETY: the array is 32 bytes long, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(squares.as_ptr().cast()) }
}

/// The eight squares from `first` on, with 0 for those past the end of a short row.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn load_padded(squares: &[i32], first: u8) -> __m256i {
    let positions = _mm256_add_epi32(lane_numbers(), _mm256_set1_epi32(first.into()));
    let in_row = _mm256_cmpgt_epi32(_mm256_set1_epi32(squares.len() as i32), positions);
    // SAFETY: a masked load reads only the lanes in its mask, and those are in the slice.
    unsafe { _mm256_maskload_epi32(squares.as_ptr().wrapping_add(first.into()), in_row) }
}

#[inline]
pub(super) fn lanes(vector: __m256i) -> [u32; LANES] {
    // SAFETY: both types are 32 bytes, of which every bit pattern is valid.
    unsafe { std::mem::transmute(vector) }
}

/// Hints that `squares[position]` will soon be read. Any position is harmless.
#[inline]
pub(super) fn prefetch(squares: &[i32], position: usize) {
    // SAFETY: every x86-64 processor has this instruction, and it never faults.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(squares.as_ptr().wrapping_add(position).cast()) }
}
