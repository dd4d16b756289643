//! The handout's second exercise: the odd squares falling, then the even squares rising.

use std::fmt;
use std::ops::Range;

use crate::Error;

/// The squares of 1 to `n`: those of the odd numbers falling, then those of the even numbers rising.
///
/// ```
/// assert_eq!(rowpuzzle::squares(7)?.to_string(), "49, 25, 9, 1, 4, 16, 36");
/// # Ok::<(), rowpuzzle::Error>(())
/// ```
///
/// # Errors
/// [`Error::BelowOne`] if `n` is less than 1.
pub fn squares(n: i64) -> Result<Squares, Error> {
    if n < 1 {
        return Err(Error::BelowOne { n });
    }
    Ok(Squares {
        n: n.unsigned_abs(),
    })
}

/// The text that [`squares`] stands for. Printing it takes constant memory, and adds no newline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squares {
    n: u64,
}

const SEPARATOR: &str = ", ";

impl Squares {
    /// How many bytes the text has, worked out without writing it.
    pub fn text_len(&self) -> u128 {
        let n = u128::from(self.n);
        // A square has one digit for each power of ten that it is not below.
        let not_below = |power: u128| n.saturating_sub((power - 1).isqrt());
        let digits: u128 = (0..=u128::MAX.ilog10())
            .map(|exponent| not_below(10u128.pow(exponent)))
            .sum();
        digits + (n - 1) * SEPARATOR.len() as u128
    }

    /// The number whose square is written at `place`, counting from 0.
    fn number_at(self, place: u64) -> u64 {
        let odd_numbers = self.n.div_ceil(2);
        if place < odd_numbers {
            2 * (odd_numbers - place) - 1
        } else {
            2 * (place - odd_numbers + 1)
        }
    }

    /// Writes the first half of `places`, then the second. The handout's recursion, from n to
    /// n - 1, is n calls deep; halving is log2(n) deep.
    fn write(self, places: Range<u64>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Range { start, end } = places;
        if end - start == 1 {
            return write!(f, "{}", u128::from(self.number_at(start)).pow(2));
        }
        let middle = start.midpoint(end);
        self.write(start..middle, f)?;
        f.write_str(SEPARATOR)?;
        self.write(middle..end, f)
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(0..self.n, f)
    }
}
