//! Backtracking that always works on the tightest spot.
//!
//! A full grid meets 324 needs: each cell has a digit, and each row, column and box has each
//! digit. The search picks one open need and tries every placement that meets it. Any pick gives
//! the right answer; a good one gives it soon.

use crate::grid::{Board, CELLS, Cell, Grid, SIDE, UNITS};

/// How many ways there are to fill a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// No way.
    None,
    /// This way only.
    One(Grid),
    /// These two, and perhaps more.
    Several(Grid, Grid),
}

/// Fills the grid, and looks on for a second way.
pub fn solve(grid: Grid) -> Solutions {
    Search::through(grid).solutions()
}

const NEEDS: usize = CELLS + UNITS * SIDE;

fn unit_need(unit: usize, digit: u8) -> usize {
    CELLS + unit * SIDE + usize::from(digit - 1)
}

fn needs_met(cell: Cell, digit: u8) -> [usize; 4] {
    let [row, column, block] = cell.units().map(|unit| unit_need(unit, digit));
    [cell.index(), row, column, block]
}

struct Search {
    board: Board,
    found: Vec<Grid>,
    /// How often each need has proved impossible to meet.
    failures: [u64; NEEDS],
}

impl Search {
    fn through(grid: Grid) -> Self {
        let mut search = Self {
            board: Board::new(grid),
            found: Vec::new(),
            failures: [0; NEEDS],
        };
        search.fill();
        search
    }

    fn solutions(&self) -> Solutions {
        match self.found[..] {
            [] => Solutions::None,
            [only] => Solutions::One(only),
            [first, second, ..] => Solutions::Several(first, second),
        }
    }

    /// Looks for solutions until it has two, and leaves the board as it was.
    fn fill(&mut self) {
        if self.found.len() == 2 {
            return;
        }
        let Some(need) = self.tightest_need() else {
            self.found.push(self.board.grid);
            return;
        };
        let ways: Vec<(Cell, u8)> = self
            .placements()
            .filter(|&(cell, digit)| needs_met(cell, digit).contains(&need))
            .collect();
        self.failures[need] += u64::from(ways.is_empty());
        for (cell, digit) in ways {
            self.board.place(cell, digit);
            self.fill();
            self.board.undo(cell);
        }
    }

    /// An open need that leaves no choice, or else the one with the fewest ways for its failures.
    ///
    /// A nearly empty grid can hide a contradiction in one corner. Counting ways alone, the search
    /// would meet it again for every filling of the rest; counting failures draws it there first.
    fn tightest_need(&self) -> Option<usize> {
        let mut ways = [0u64; NEEDS];
        for (cell, digit) in self.placements() {
            for need in needs_met(cell, digit) {
                ways[need] += 1;
            }
        }
        self.open_needs().min_by(|&a, &b| {
            let forced_first = ways[a].min(2).cmp(&ways[b].min(2));
            let ratio = |need: usize, other: usize| ways[need] * (1 + self.failures[other]);
            forced_first.then_with(|| ratio(a, b).cmp(&ratio(b, a)))
        })
    }

    fn open_needs(&self) -> impl Iterator<Item = usize> {
        let missing_digits = (0..UNITS)
            .flat_map(|unit| (1..=9).map(move |digit| (unit, digit)))
            .filter(|&(unit, digit)| !self.board.holds(unit, digit))
            .map(|(unit, digit)| unit_need(unit, digit));
        self.board.blanks().map(Cell::index).chain(missing_digits)
    }

    fn placements(&self) -> impl Iterator<Item = (Cell, u8)> {
        let fitting = |cell| self.board.candidates(cell).map(move |digit| (cell, digit));
        self.board.blanks().flat_map(fitting)
    }
}

#[cfg(test)]
mod tests;
