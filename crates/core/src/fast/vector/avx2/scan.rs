//! Reading a long row from end to end. A square jumps onto a target if it holds its distance from it.

use std::arch::x86_64::*;

use super::lanes::{LANES, lane_numbers, lanes, load};
use crate::fast::vector::{Jumps, Kernels, Portable};

/// Squares that are tested together, as four vectors.
const GROUP: usize = 4 * LANES;

type Group = [__m256i; 4];

#[target_feature(enable = "avx2")]
pub(super) fn measure(before_goal: &[i32], found: impl FnMut(usize) -> bool) -> Jumps {
    if before_goal.len() < GROUP {
        return Portable.measure(before_goal, found);
    }
    let (mut least, mut greatest) = (_mm256_set1_epi32(-1), _mm256_setzero_si256());
    let measure = |[a, b, c, d]: Group| {
        least = _mm256_min_epu32(
            least,
            _mm256_min_epu32(_mm256_min_epu32(a, b), _mm256_min_epu32(c, d)),
        );
        greatest = _mm256_max_epu32(
            greatest,
            _mm256_max_epu32(_mm256_max_epu32(a, b), _mm256_max_epu32(c, d)),
        );
    };
    find_jumps(before_goal, before_goal.len() as i32, measure, found);
    Jumps {
        shortest: lanes(least).into_iter().fold(u32::MAX, u32::min),
        longest: lanes(greatest).into_iter().fold(0, u32::max),
    }
}

/// Finds the jumps onto `target`. If there is a whole group, `inspect` sees every square on the way.
///
/// Hits are rare and cannot be predicted, so the inner loop does not branch on them: it only notes
/// which groups have one.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn find_jumps(
    squares: &[i32],
    target: i32,
    mut inspect: impl FnMut(Group),
    mut found: impl FnMut(usize) -> bool,
) {
    let Some(last_group) = squares.last_chunk::<GROUP>() else {
        return Portable.find_jumps(squares, target, found);
    };
    let mut wanted = true;
    let mut report = |group, first: usize| {
        if wanted {
            let hits = as_bits(hits(load_group(group), &mut offsets(target, first)));
            for_each_bit(hits, |lane| wanted = found(first + lane));
        }
    };
    let mut to_target = offsets(target, 0);
    for (index, groups) in squares.as_chunks::<GROUP>().0.chunks(64).enumerate() {
        let mut with_hits = 0;
        for group in groups {
            let vectors = load_group(group);
            inspect(vectors);
            with_hits = with_hits << 1 | u64::from(any(hits(vectors, &mut to_target)));
        }
        for_each_bit(with_hits, |bit| {
            let group = groups.len() - 1 - bit;
            report(&groups[group], (index * 64 + group) * GROUP);
        });
    }
    // The squares that are left over, in a group that overlaps the one before it.
    inspect(load_group(last_group));
    report(last_group, squares.len() - GROUP);
}

/// How far `target` lies to the right of each of the eight squares from `first` on.
#[inline]
#[target_feature(enable = "avx2")]
fn offsets(target: i32, first: usize) -> __m256i {
    _mm256_sub_epi32(_mm256_set1_epi32(target - first as i32), lane_numbers())
}

/// Which squares of a group hold their distance from the target. Moves `offsets` on to the next group.
#[inline]
#[target_feature(enable = "avx2")]
fn hits([a, b, c, d]: Group, offsets: &mut __m256i) -> Group {
    let mut test = |vector| {
        let hits = _mm256_cmpeq_epi32(vector, _mm256_abs_epi32(*offsets));
        *offsets = _mm256_sub_epi32(*offsets, _mm256_set1_epi32(LANES as i32));
        hits
    };
    [test(a), test(b), test(c), test(d)]
}

#[inline]
#[target_feature(enable = "avx2")]
fn any([a, b, c, d]: Group) -> bool {
    _mm256_movemask_epi8(_mm256_or_si256(
        _mm256_or_si256(a, b),
        _mm256_or_si256(c, d),
    )) != 0
}

#[inline]
#[target_feature(enable = "avx2")]
fn as_bits([a, b, c, d]: Group) -> u64 {
    let bits = |vector| _mm256_movemask_ps(_mm256_castsi256_ps(vector)) as u64;
    bits(a) | bits(b) << 8 | bits(c) << 16 | bits(d) << 24
}

#[inline]
#[target_feature(enable = "avx2")]
fn load_group(group: &[i32; GROUP]) -> Group {
    let (vectors, _) = group.as_chunks::<LANES>();
    [
        load(&vectors[0]),
        load(&vectors[1]),
        load(&vectors[2]),
        load(&vectors[3]),
    ]
}

#[inline(always)]
fn for_each_bit(mut bits: u64, mut visit: impl FnMut(usize)) {
    while bits != 0 {
        visit(bits.trailing_zeros() as usize);
        bits &= bits - 1;
    }
}
