use super::*;
use crate::hazards::Hazards;
use rowpuzzle_exercise::{Band, Kata};

#[test]
fn every_length_has_both_answers_every_band_and_a_long_forced_path() {
    for kata in [Kata::Solvable, Kata::Jump, Kata::RowPuzzle] {
        let exercise = kata.exercise();
        for len in 7..=30 {
            let cases = Cases::of(&exercise).long(len);
            let solvable = cases
                .iter()
                .filter(|case| exercise.is_solvable(case))
                .count();
            assert!(
                (40..=60).contains(&(100 * solvable / cases.len())),
                "{kata} {len}: {solvable}"
            );
            for band in [Band::Straight, Band::Turning, Band::Cyclic] {
                assert!(
                    cases
                        .iter()
                        .any(|case| Hazards::of(&exercise, case).band(&exercise, case) == band),
                    "{kata} {len} {band:?}"
                );
            }
            let paths = cases
                .iter()
                .filter_map(|case| exercise.board(case.row()).search(case.start()).ok());
            let winding = paths
                .filter(|path| !path.is_sorted())
                .map(|path| path.len())
                .max();
            assert!(winding >= Some(len * 2 / 3), "{kata} {len}: {winding:?}");
            assert!(
                cases
                    .iter()
                    .any(|case| case.row().iter().any(|&value| value > 9))
            );
            for case in cases {
                assert_eq!(case.size(), len);
                assert!(exercise.any_start() || case.start() == 0);
                assert!(exercise.inner_zeros || !case.row()[..len - 1].contains(&0));
            }
        }
    }
}
