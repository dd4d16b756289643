//! Unpacks a short row that Java has passed as the bytes of two longs.
#![allow(unsafe_code, reason = "vector code")]

use std::array;

const SQUARES: usize = 16;

/// Lends `solve` the bytes of `low` and then `high`, lowest first, as squares.
#[inline(always)]
pub(crate) fn with_squares<T>(low: i64, high: i64, solve: impl FnOnce(&[i32; SQUARES]) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just been seen to have AVX2.
        return unsafe { with_squares_avx2(low, high, solve) };
    }
    solve(&unpack(low, high))
}

fn unpack(low: i64, high: i64) -> [i32; SQUARES] {
    let halves = [low.to_le_bytes(), high.to_le_bytes()];
    array::from_fn(|position| halves.as_flattened()[position].into())
}

/// The engine reads eight squares at once, and would stall if they had been written one by one.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_squares_avx2<T>(low: i64, high: i64, solve: impl FnOnce(&[i32; SQUARES]) -> T) -> T {
    use std::arch::x86_64::{__m256i, _mm_cvtsi64_si128, _mm256_cvtepu8_epi32};

    let widen = |bytes| _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(bytes));
    let vectors: [__m256i; 2] = [widen(low), widen(high)];
    // SAFETY: the two vectors are sixteen i32s, and more than aligned enough.
    solve(unsafe { &*vectors.as_ptr().cast() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_of_unpacking_keep_the_order_and_the_top_bit() {
        let expected = [1, 2, 3, 4, 5, 6, 7, 255, 128, 9, 10, 11, 12, 13, 14, 15];
        let (low, high) = (
            0xff07_0605_0403_0201_u64.cast_signed(),
            0x0f0e_0d0c_0b0a_0980,
        );
        assert_eq!(unpack(low, high), expected);
        assert_eq!(with_squares(low, high, |squares| *squares), expected);
    }
}
