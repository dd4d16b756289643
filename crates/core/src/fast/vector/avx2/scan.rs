//! Reading a long row from end to end. A square jumps onto the goal if it holds its distance from it.

use std::arch::x86_64::*;

use super::lanes::{LANES, lane_numbers, lanes, load, prefetch};
use crate::fast::vector::{Jumps, Kernels, Portable, for_each_bit};

/// Squares that are tested together, as four vectors.
const GROUP: usize = 4 * LANES;

/// Stretches of a long row that are read in turns. The processor fetches ahead in each, so memory
/// delivers about twice as fast as for one.
const STREAMS: usize = 8;
/// How far ahead in its stream each group is asked for, in squares.
const PREFETCH_AHEAD: usize = 256;

type Group = [__m256i; 4];

#[target_feature(enable = "avx2")]
pub(super) fn measure(before_goal: &[i32], found: impl FnMut(usize) -> bool) -> Jumps {
    let Some(last_group) = before_goal.last_chunk() else {
        return Portable.measure(before_goal, found);
    };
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
    find_jumps(before_goal, last_group, measure, found);
    Jumps {
        shortest: lanes(least).into_iter().fold(u32::MAX, u32::min),
        longest: lanes(greatest).into_iter().fold(0, u32::max),
    }
}

/// Finds the jumps onto the goal, which follows `squares`. `inspect` sees every square on the way.
#[inline]
#[target_feature(enable = "avx2")]
fn find_jumps(
    squares: &[i32],
    last_group: &[i32; GROUP],
    mut inspect: impl FnMut(Group),
    mut found: impl FnMut(usize) -> bool,
) {
    let mut wanted = true;
    let mut report = |group: &_, first: usize| {
        if wanted {
            let hits = as_bits(hits(load_group(group), squares.len() - first));
            for_each_bit(hits, |lane| wanted = found(first + lane));
        }
    };
    let groups = squares.len() / GROUP;
    let apart = groups / 64 * (64 / STREAMS);
    for first in (0..apart).step_by(64 / STREAMS) {
        let group_at = |turn| first + turn / STREAMS + turn % STREAMS * apart;
        scan(squares, 64, group_at, &mut inspect, &mut report);
    }
    let group_at = |turn| STREAMS * apart + turn;
    scan(squares, groups % 64, group_at, &mut inspect, &mut report);
    // The squares that are left over, in a group that overlaps the one before it.
    inspect(load_group(last_group));
    report(last_group, squares.len() - GROUP);
}

/// Tests a group on each of up to 64 `turns`, and then reports those that have a hit.
///
/// Hits are rare and cannot be predicted, so the first loop does not branch on them.
#[inline]
#[target_feature(enable = "avx2")]
fn scan(
    squares: &[i32],
    turns: usize,
    group_at: impl Fn(usize) -> usize,
    inspect: &mut impl FnMut(Group),
    report: &mut impl FnMut(&[i32; GROUP], usize),
) {
    let groups = squares.as_chunks::<GROUP>().0;
    let mut with_hits = 0;
    for index in (0..turns).map(&group_at) {
        prefetch(squares, index * GROUP + PREFETCH_AHEAD);
        prefetch(squares, index * GROUP + PREFETCH_AHEAD + GROUP / 2);
        let vectors = load_group(&groups[index]);
        inspect(vectors);
        let hits = hits(vectors, squares.len() - index * GROUP);
        with_hits = with_hits << 1 | u64::from(any(hits));
    }
    for_each_bit(with_hits, |bit| {
        let index = group_at(turns - 1 - bit);
        report(&groups[index], index * GROUP);
    });
}

/// Which squares of a group hold their distance from the goal, given that of the first.
#[inline]
#[target_feature(enable = "avx2")]
fn hits([a, b, c, d]: Group, distance: usize) -> Group {
    let mut distances = _mm256_sub_epi32(_mm256_set1_epi32(distance as i32), lane_numbers());
    let mut test = |vector| {
        let hits = _mm256_cmpeq_epi32(vector, distances);
        distances = _mm256_sub_epi32(distances, _mm256_set1_epi32(LANES as i32));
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
