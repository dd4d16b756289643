//! Sudoku grids: no input panics or takes long, and a solution is a grid that keeps its clues.

#![no_main]

use rowpuzzle_sudoku::{Grid, Solutions, solve};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Grid>() {
        Ok(grid) => check(grid),
        Err(error) => assert!(!error.to_string().contains(['\x1b', '\r', '\0'])),
    }
});

fn check(grid: Grid) {
    assert_eq!(grid.to_string().parse(), Ok(grid));
    if let Solutions::One(solution) = solve(grid) {
        assert_eq!(solution.to_string().parse(), Ok(solution));
        for (&clue, &digit) in grid.digits().iter().zip(solution.digits()) {
            assert!(digit != 0 && (clue == 0 || clue == digit));
        }
    }
}
