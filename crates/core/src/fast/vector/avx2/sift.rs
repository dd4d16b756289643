//! Looking for jumps onto several squares at once, sixteen landings to a vector.

use std::arch::x86_64::*;
use std::ops::Range;

use super::lanes::{LANES, load, prefetch};
use crate::fast::vector::{BLOCK, Direction, Kernels, Portable};

/// How far ahead squares are asked for.
const PREFETCH_AHEAD: i32 = 1024;

#[target_feature(enable = "avx2")]
pub(super) fn sift(
    squares: &[i32],
    blocks: &mut Range<usize>,
    most: usize,
    direction: Direction,
    targets: &[u32],
) -> Option<(usize, u64)> {
    let Some(last) = squares.len().checked_sub(BLOCK) else {
        return Portable.sift(squares, blocks, most, direction, targets);
    };
    for block in direction.take_against(blocks).take(most) {
        // A last block that is short is read with some squares before it.
        let first = last.min(block * BLOCK);
        let hits = hits_from(first, squares, direction, targets) >> (block * BLOCK - first);
        if hits != 0 {
            return Some((block, hits));
        }
    }
    None
}

/// A bit for each of the [`BLOCK`] squares from `first` on.
#[inline]
#[target_feature(enable = "avx2")]
fn hits_from(first: usize, squares: &[i32], direction: Direction, targets: &[u32]) -> u64 {
    let (jumps, _) = squares[first..first + BLOCK].as_chunks::<LANES>();
    let landings = |k: usize| {
        let at = first + 2 * k * LANES;
        prefetch(squares, direction.landing(at, -PREFETCH_AHEAD));
        let low_bits = |jumps| _mm256_and_si256(load(jumps), _mm256_set1_epi32(0xffff));
        // Packing interleaves its operands four squares at a time.
        let jumps = _mm256_packus_epi32(low_bits(&jumps[2 * k]), low_bits(&jumps[2 * k + 1]));
        let order = _mm256_setr_epi16(0, 1, 2, 3, 8, 9, 10, 11, 4, 5, 6, 7, 12, 13, 14, 15);
        let positions = _mm256_add_epi16(_mm256_set1_epi16(at as i16), order);
        let moves = _mm256_sign_epi16(jumps, _mm256_set1_epi16(direction as i16));
        _mm256_add_epi16(positions, moves)
    };
    let landings = [landings(0), landings(1), landings(2), landings(3)];
    let mut hits = [_mm256_setzero_si256(); 4];
    for &target in targets {
        let target = _mm256_set1_epi16(target as i16);
        for (hits, landings) in hits.iter_mut().zip(landings) {
            *hits = _mm256_or_si256(*hits, _mm256_cmpeq_epi16(landings, target));
        }
    }
    let as_bits = |low, high| {
        let order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        let bytes = _mm256_permutevar8x32_epi32(_mm256_packs_epi16(low, high), order);
        u64::from(_mm256_movemask_epi8(bytes).cast_unsigned())
    };
    as_bits(hits[0], hits[1]) | as_bits(hits[2], hits[3]) << 32
}
