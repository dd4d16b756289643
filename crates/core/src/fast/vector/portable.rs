//! The twin of the AVX2 code, for every other processor.

use std::ops::Range;

use super::{BLOCK, Direction, Jumps, Kernels};

/// A test of this many squares, with no exit in the middle, compiles to SSE2 or NEON.
const CHUNK: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernels for Portable {
    /// With the visited squares in one integer, nothing is allocated and no move needs a branch.
    #[inline(never)]
    fn solve_short(self, start: usize, squares: &[i32]) -> Option<bool> {
        if squares.iter().fold(0, |all, value| all | value) < 0 {
            return None;
        }
        let goal = 1u64 << (squares.len() - 1);
        let row = goal | (goal - 1);
        let (mut reached, mut pending) = (1u64 << start, 1u64 << start);
        while pending != 0 && reached & goal == 0 {
            let marker = pending & pending.wrapping_neg();
            let jump = squares[pending.trailing_zeros() as usize] as u32;
            let new = (marker.unbounded_shl(jump) | marker.unbounded_shr(jump)) & row & !reached;
            reached |= new;
            pending ^= marker | new;
        }
        Some(reached & goal != 0)
    }

    fn measure(self, before_goal: &[i32], mut found: impl FnMut(usize) -> bool) -> Jumps {
        let mut jumps = Jumps {
            shortest: u32::MAX,
            longest: 0,
        };
        for &value in before_goal {
            jumps.shortest = jumps.shortest.min(value as u32);
            jumps.longest = jumps.longest.max(value as u32);
        }
        // No square that is further from the goal than the longest jump can land on it.
        let first = before_goal.len().saturating_sub(jumps.longest as usize);
        let goal = before_goal.len();
        for (chunk, first) in before_goal[first..]
            .chunks(CHUNK)
            .zip((first..).step_by(CHUNK))
        {
            let lands = |index: usize| chunk[index] == (goal - first - index) as i32;
            let any = (0..chunk.len()).fold(false, |any, index| any | lands(index));
            if any
                && !(0..chunk.len())
                    .filter(|&index| lands(index))
                    .all(|index| found(first + index))
            {
                break;
            }
        }
        jumps
    }

    fn sift(
        self,
        squares: &[i32],
        blocks: &mut Range<usize>,
        most: usize,
        direction: Direction,
        targets: &[u32],
    ) -> Option<(usize, u64)> {
        for block in direction.take_against(blocks).take(most) {
            let first = block * BLOCK;
            let jumps = &squares[first..squares.len().min(first + BLOCK)];
            let mut landings = [0; BLOCK];
            for (index, (landing, &jump)) in landings.iter_mut().zip(jumps).enumerate() {
                *landing = direction.landing(first + index, jump) as u16;
            }
            let mut hits = 0;
            for target in targets.iter().map(|&target| target as u16) {
                if landings.iter().fold(false, |any, &to| any | (to == target)) {
                    (0..jumps.len())
                        .for_each(|index| hits |= u64::from(landings[index] == target) << index);
                }
            }
            if hits != 0 {
                return Some((block, hits));
            }
        }
        None
    }

    /// Stable Rust has no portable hint, but a read that nothing waits for does much the same.
    #[inline]
    fn prefetch(self, squares: &[i32], position: usize) {
        std::hint::black_box(squares.get(position).copied());
    }
}
