use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::*;

const FULL: &str =
    "941326758637158249825497613268714395174539862359682471413265987596873124782941536";

/// Changes or clears one cell, unless that makes a clash.
fn mutated(grid: Grid, random: &mut SplitMix64) -> Grid {
    let mut digits: [u8; CELLS] = grid.digits().try_into().unwrap();
    digits[random.next_u64() as usize % CELLS] = (random.next_u64() % 10) as u8;
    Grid::new(digits).unwrap_or(grid)
}

fn plain_count(board: &mut Board) -> usize {
    let Some(cell) = board.blanks().next() else {
        return 1;
    };
    let mut count = 0;
    for digit in board.candidates(cell) {
        board.place(cell, digit);
        count += plain_count(board);
        board.undo(cell);
    }
    count
}

fn assert_completes(solution: Grid, clues: Grid) {
    assert!(Grid::new(solution.digits().try_into().unwrap()).is_ok());
    for (&digit, &clue) in solution.digits().iter().zip(clues.digits()) {
        assert!(digit != 0 && (clue == 0 || clue == digit), "{clues}");
    }
}

#[test]
fn counts_solutions_as_plain_backtracking_does() {
    let mut random = SplitMix64::seed_from_u64(1);
    let mut met = [0; 3];
    for _ in 0..600 {
        let blank_half = |digit| {
            if random.next_u64() % 2 == 0 {
                '.'
            } else {
                digit
            }
        };
        let text: String = FULL.chars().map(blank_half).collect();
        let grid = (0..8).fold(text.parse().unwrap(), |grid, _| mutated(grid, &mut random));
        let found = Search::through(grid).found;
        let expected = plain_count(&mut Board::new(grid)).min(2);
        assert_eq!(found.len(), expected, "{grid}");
        for solution in found {
            assert_completes(solution, grid);
        }
        met[expected] += 1;
    }
    assert!(met.iter().all(|&grids| grids > 50), "{met:?}");
}

#[test]
fn hidden_contradictions_take_few_dead_ends() {
    for text in [
        ".....5.8....6.1.23......7.....5....9...1.6...3........5......61........4.4.......",
        "....6......3.8......................128.5....4.....182.....73....1......856....2.",
    ] {
        let search = Search::through(text.parse().unwrap());
        assert_eq!(search.solutions(), Solutions::None);
        let dead_ends: u64 = search.failures.iter().sum();
        assert!(dead_ends < 10_000, "{dead_ends} on {text}");
    }
}
