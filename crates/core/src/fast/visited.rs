//! Ways to remember which squares were reached.

use crate::memory::zeroed;

/// The reached positions of a row. Every position past its end counts as reached already, so a
/// move off the row needs no test of its own.
pub(super) trait Visited: Sized {
    /// `None` if there is no room for a row so long.
    fn for_row(len: usize) -> Option<Self>;
    fn contains(&self, position: usize) -> bool;
    /// Adds a position, and says whether it is new.
    fn insert(&mut self, position: usize) -> bool;
}

/// A byte a square: the fewest instructions, and visiting a square never waits for its neighbour.
pub(super) struct Bytes(Vec<bool>);

impl Visited for Bytes {
    fn for_row(len: usize) -> Option<Self> {
        let mut bytes = zeroed(len + 1).ok()?;
        bytes[len] = true;
        Some(Self(bytes))
    }

    #[inline]
    fn contains(&self, position: usize) -> bool {
        self.0.get(position).is_none_or(|&reached| reached)
    }

    #[inline]
    fn insert(&mut self, position: usize) -> bool {
        let last = self.0.len() - 1;
        !std::mem::replace(&mut self.0[position.min(last)], true)
    }
}

/// A bit a square: small enough to stay in the cache while long jumps land all over the row.
pub(super) struct Bits(Vec<u64>);

impl Visited for Bits {
    fn for_row(len: usize) -> Option<Self> {
        let mut words = zeroed(len / 64 + 2).ok()?;
        words[len / 64..].copy_from_slice(&[u64::MAX << (len % 64), u64::MAX]);
        Some(Self(words))
    }

    #[inline]
    fn contains(&self, position: usize) -> bool {
        self.0
            .get(position / 64)
            .is_none_or(|word| word >> (position % 64) & 1 != 0)
    }

    #[inline]
    fn insert(&mut self, position: usize) -> bool {
        let last = self.0.len() - 1;
        let (word, bit) = (&mut self.0[last.min(position / 64)], 1 << (position % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}

/// A bit a square, in a register, for a row of at most 64. It holds the squares not yet reached.
pub(super) struct Word(u64);

impl Word {
    fn bit(position: usize) -> u64 {
        if position < 64 { 1 << position } else { 0 }
    }
}

impl Visited for Word {
    fn for_row(len: usize) -> Option<Self> {
        (1..=64)
            .contains(&len)
            .then(|| Self(u64::MAX >> (64 - len)))
    }

    #[inline]
    fn contains(&self, position: usize) -> bool {
        self.0 & Self::bit(position) == 0
    }

    #[inline]
    fn insert(&mut self, position: usize) -> bool {
        let is_new = !self.contains(position);
        self.0 &= !Self::bit(position);
        is_new
    }
}
