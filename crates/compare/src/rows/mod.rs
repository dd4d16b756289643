//! The rows that a comparison tries. They are the same on every run and every platform.

mod hard;
mod short;

use std::sync::OnceLock;

use crate::{Case, Kata};

pub(crate) use hard::HardRows;
pub use short::short_cases;

/// Every row of up to this many squares is tried.
pub(crate) const SHORT: usize = 6;

/// The longest row tried. Right solutions may keep their marks in the bits of an `int`.
pub(crate) const LONGEST: usize = 30;

/// The hard rows of one length, from `SHORT + 1` to `LONGEST`.
pub(crate) fn long_cases(kata: Kata, len: usize) -> &'static [Case] {
    static CASES: [[OnceLock<Vec<Case>>; LONGEST + 1]; Kata::ALL.len()] =
        [const { [const { OnceLock::new() }; LONGEST + 1] }; Kata::ALL.len()];
    // Most faults that short rows miss show by 12 squares, where calls are still cheap.
    let count = if len <= 12 { 256 } else { 96 };
    CASES[kata as usize][len].get_or_init(|| HardRows::new(kata, len, 0).take(count).collect())
}

/// The handout's examples.
pub(crate) fn example_cases(kata: Kata) -> &'static [Case] {
    static CASES: [OnceLock<Vec<Case>>; Kata::ALL.len()] =
        [const { OnceLock::new() }; Kata::ALL.len()];
    CASES[kata as usize].get_or_init(|| kata.examples())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Band;

    #[test]
    fn every_length_has_both_answers_every_band_and_a_long_forced_path() {
        for kata in [Kata::Solvable, Kata::Jump, Kata::RowPuzzle] {
            for len in SHORT + 1..=LONGEST {
                let cases = long_cases(kata, len);
                let solvable = cases.iter().filter(|case| case.expected()).count();
                assert!(
                    (40..=60).contains(&(100 * solvable / cases.len())),
                    "{kata} {len}: {solvable}"
                );
                for band in [Band::Straight, Band::Turning, Band::Cyclic] {
                    assert!(
                        cases.iter().any(|case| case.band(case.hazards()) == band),
                        "{kata} {len} {band:?}"
                    );
                }
                let paths = cases
                    .iter()
                    .filter_map(|case| case.puzzle().shortest_path());
                let winding = paths
                    .filter(|path| !path.is_sorted())
                    .map(|path| path.len())
                    .max();
                assert!(winding >= Some(len * 2 / 3), "{kata} {len}: {winding:?}");
                assert!(
                    cases
                        .iter()
                        .any(|case| case.row.iter().any(|&value| value > 9))
                );
                for case in cases {
                    assert_eq!(case.row.len(), len);
                    assert!(kata.any_start() || case.start == 0);
                    assert!(kata.inner_zeros() || !case.row[..len - 1].contains(&0));
                }
            }
        }
    }
}
