//! Short rows, solved for every square at once.
//!
//! The goal wins, and so does a square with a move onto a winning square. A byte shuffle is a
//! table look-up in every lane, so one shuffle asks that of all the right moves and another of
//! all the left moves. The goal's 0 is a move onto itself, so no square ever leaves the winning
//! set, and when the set stops growing it is complete.
//!
//! A shuffle uses the low four bits of an index, but gives 0 if the top bit is set: that is how a
//! move off the row loses. Jumps are narrowed to bytes with saturation, so a negative one stays
//! negative and a long one, now 127, still leaves the row. The lanes past the end of the row hold
//! 0, and a 0 that is not the goal never wins.

// The recursive functions are `extern "C"` because that passes vectors in registers.
#![allow(improper_ctypes_definitions)]

use std::arch::x86_64::*;
use std::hint::black_box;

use super::lanes::load_padded;
use crate::fast::walk;

// A mispredicted branch costs more than several rounds, so a call does as many as most rows need.
// Every call but the last adds a square with each round, so there are nine calls at most.
const ROUNDS_16: usize = 7;
const ROUNDS_64: usize = 8;

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn solve_up_to_16(start: usize, squares: &[i32]) -> Option<bool> {
    let jumps = first_16_as_bytes(squares);
    if _mm_movemask_epi8(jumps) != 0 {
        return None;
    }
    Some(solve_bytes(start, jumps, squares.len()))
}

#[target_feature(enable = "avx2")]
pub(super) fn solve_packed(start: usize, packed: u128, len: usize) -> bool {
    let bytes = _mm_set_epi64x((packed >> 64) as i64, packed as i64);
    solve_bytes(start, _mm_min_epu8(bytes, _mm_set1_epi8(i8::MAX)), len)
}

#[inline]
#[target_feature(enable = "avx2")]
fn solve_bytes(start: usize, jumps: __m128i, len: usize) -> bool {
    let positions = zero_to_15();
    // Adding 0x70 keeps the low four bits, and sets the top bit from position 16 on.
    let right = _mm_add_epi8(_mm_add_epi8(positions, _mm_set1_epi8(0x70)), jumps);
    let left = _mm_sub_epi8(positions, jumps);
    let goal = _mm_cmpeq_epi8(positions, _mm_set1_epi8(len as i8 - 1));
    wins_in_16(start, goal, right, left)
}

/// Grows the `winning` set, a byte a square, and recurses if it is still growing.
#[inline]
#[target_feature(enable = "avx2")]
extern "C" fn wins_in_16(start: usize, winning: __m128i, right: __m128i, left: __m128i) -> bool {
    let grow = |set| _mm_or_si128(_mm_shuffle_epi8(set, right), _mm_shuffle_epi8(set, left));
    let before = (1..ROUNDS_16).fold(winning, |set, _| grow(set));
    let after = grow(before);
    if _mm_testc_si128(before, after) != 0 {
        return _mm_movemask_epi8(after) >> start & 1 != 0;
    }
    wins_in_16(start, after, right, left)
}

/// As [`wins_in_16`], with a row in each half of the vector. It gives up on a longer row, on a
/// negative square and on a set that is still growing.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn solve_pair(start: usize, [first, second]: [&[i32]; 2]) -> Option<[bool; 2]> {
    if first.len().max(second.len()) > 16 {
        return None;
    }
    let words = |row| _mm256_packs_epi32(load_padded(row, 0), load_padded(row, 8));
    let jumps = in_order(_mm256_packs_epi16(words(first), words(second)));
    let positions = _mm256_broadcastsi128_si256(zero_to_15());
    let right = _mm256_add_epi8(_mm256_add_epi8(positions, _mm256_set1_epi8(0x70)), jumps);
    let left = _mm256_sub_epi8(positions, jumps);
    let goal = |row: &[i32]| _mm_set1_epi8(row.len() as i8 - 1);
    let goals = _mm256_cmpeq_epi8(positions, _mm256_set_m128i(goal(second), goal(first)));
    let grow = |set| {
        _mm256_or_si256(
            _mm256_shuffle_epi8(set, right),
            _mm256_shuffle_epi8(set, left),
        )
    };
    let before = (0..ROUNDS_16).fold(goals, |set, _| grow(set));
    let after = grow(before);
    let unsettled = _mm256_or_si256(jumps, _mm256_xor_si256(before, after));
    let won = _mm256_movemask_epi8(after) >> start;
    (_mm256_movemask_epi8(unsettled) == 0).then_some([won & 1 != 0, won >> 16 & 1 != 0])
}

#[target_feature(enable = "avx2")]
pub(super) fn solve_up_to_64(start: usize, squares: &[i32]) -> Option<bool> {
    let (low_jumps, high_jumps) = (next_32_as_bytes(squares, 0), next_32_as_bytes(squares, 32));
    if _mm256_movemask_epi8(_mm256_or_si256(low_jumps, high_jumps)) != 0 {
        return None;
    }
    let goal = set_of(squares.len() - 1);
    let answer = wins_in_64(set_of(start), goal, low_jumps, high_jumps);
    Some(answer.unwrap_or_else(|| walk::solve_short(start, squares)))
}

/// As [`wins_in_16`]. A table has only 16 bytes, so here square `p` is bit `p / 16` of byte
/// `p % 16`. Each half of the vector has its own copy, since a shuffle cannot cross the middle.
///
/// Gives up if each round has added just one square: a plain loop follows a single way faster.
#[target_feature(enable = "avx2")]
extern "C" fn wins_in_64(
    start: __m256i,
    winning: __m256i,
    low_jumps: __m256i,
    high_jumps: __m256i,
) -> Option<bool> {
    let low = _mm256_set_m128i(_mm_add_epi8(zero_to_15(), _mm_set1_epi8(16)), zero_to_15());
    let high = _mm256_add_epi8(low, _mm256_set1_epi8(32));
    let grow = |set| {
        let new = _mm256_or_si256(
            moving_into(set, low, low_jumps),
            moving_into(set, high, high_jumps),
        );
        let halves_swapped = _mm256_permute4x64_epi64::<0b01_00_11_10>(new);
        _mm256_or_si256(new, halves_swapped)
    };
    let before = (1..ROUNDS_64).fold(winning, |set, _| grow(set));
    let after = grow(before);
    let (won, complete) = (
        _mm256_testc_si256(after, start),
        _mm256_testc_si256(before, after),
    );
    // Left to itself the compiler tests these in turn, and the first is a coin toss.
    if black_box(won | complete) != 0 {
        return Some(won != 0);
    }
    if count(after) <= ROUNDS_64 + 1 {
        return None;
    }
    wins_in_64(start, after, low_jumps, high_jumps)
}

/// The bits of those `positions` that have a move into `set`.
#[inline]
#[target_feature(enable = "avx2")]
fn moving_into(set: __m256i, positions: __m256i, jumps: __m256i) -> __m256i {
    let look_up = |to| _mm256_and_si256(_mm256_shuffle_epi8(set, to), bit_for(to));
    let (right, left) = (
        _mm256_add_epi8(positions, jumps),
        _mm256_sub_epi8(positions, jumps),
    );
    // `sign` keeps its first operand where the second is positive, and clears it where that is 0.
    _mm256_sign_epi8(
        bit_for(positions),
        _mm256_or_si256(look_up(right), look_up(left)),
    )
}

/// `1 << (p / 16)` for each position `p` below 64, and 0 for any other byte.
#[inline]
#[target_feature(enable = "avx2")]
fn bit_for(positions: __m256i) -> __m256i {
    let sixteens = _mm256_and_si256(_mm256_srli_epi16::<4>(positions), _mm256_set1_epi8(15));
    _mm256_shuffle_epi8(
        _mm256_broadcastsi128_si256(_mm_cvtsi32_si128(0x08_04_02_01)),
        sixteens,
    )
}

/// How many squares a set holds.
#[inline]
#[target_feature(enable = "avx2")]
fn count(set: __m256i) -> usize {
    let bits_in_a_nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
    let counts = _mm_shuffle_epi8(bits_in_a_nibble, _mm256_castsi256_si128(set));
    let halves = _mm_sad_epu8(counts, _mm_setzero_si128());
    (_mm_cvtsi128_si32(halves) + _mm_extract_epi32::<2>(halves)) as usize
}

#[inline]
#[target_feature(enable = "avx2")]
fn set_of(position: usize) -> __m256i {
    let byte = _mm_cmpeq_epi8(zero_to_15(), _mm_set1_epi8((position % 16) as i8));
    _mm256_broadcastsi128_si256(_mm_and_si128(byte, _mm_set1_epi8(1 << (position / 16))))
}

#[inline]
#[target_feature(enable = "avx2")]
fn zero_to_15() -> __m128i {
    _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
}

#[inline]
#[target_feature(enable = "avx2")]
fn first_16_as_bytes(squares: &[i32]) -> __m128i {
    let words = _mm256_packs_epi32(load_padded(squares, 0), load_padded(squares, 8));
    let bytes = _mm_packs_epi16(
        _mm256_castsi256_si128(words),
        _mm256_extracti128_si256::<1>(words),
    );
    // Packing interleaves its operands four squares at a time; this puts them back in order.
    _mm_shuffle_epi32::<0b11_01_10_00>(bytes)
}

#[inline]
#[target_feature(enable = "avx2")]
fn next_32_as_bytes(squares: &[i32], first: u8) -> __m256i {
    let words = |at| _mm256_packs_epi32(load_padded(squares, at), load_padded(squares, at + 8));
    in_order(_mm256_packs_epi16(words(first), words(first + 16)))
}

/// Undoes the interleaving of two steps of packing.
#[inline]
#[target_feature(enable = "avx2")]
fn in_order(bytes: __m256i) -> __m256i {
    _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7))
}
