//! Ways to remember which squares were reached.

/// The reached positions of a row. Each must be within the set's room.
pub(crate) trait Visited {
    fn has(&self, position: usize) -> bool;
    /// Adds a position, and says whether it is new.
    fn visit(&mut self, position: usize) -> bool;
}

/// A byte a square: the fewest instructions, and visiting a square never waits for its neighbour.
impl Visited for [bool] {
    #[inline]
    fn has(&self, position: usize) -> bool {
        self[position]
    }

    #[inline]
    fn visit(&mut self, position: usize) -> bool {
        !std::mem::replace(&mut self[position], true)
    }
}

/// A bit a square: small enough to stay in the cache while long jumps land all over the row.
impl Visited for [u64] {
    #[inline]
    fn has(&self, position: usize) -> bool {
        self[position / 64] >> (position % 64) & 1 != 0
    }

    #[inline]
    fn visit(&mut self, position: usize) -> bool {
        let (word, bit) = (&mut self[position / 64], 1 << (position % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    }
}
