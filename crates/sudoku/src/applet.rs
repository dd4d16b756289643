//! The applet's search: cells row by row, digits rising.

use crate::grid::{BLANK, Board, Cell, Grid};

/// One change to the grid: a place in [`Grid::digits`], and its new digit. A 0 undoes a placement.
pub type Step = (usize, u8);

/// Every step that the applet takes, until the grid is full or nothing is left to try.
///
/// Gives `None` if that takes more than `max_placements`.
pub fn replay(grid: Grid, max_placements: usize) -> Option<Vec<Step>> {
    let board = Board::new(grid);
    let blanks: Vec<Cell> = board.blanks().collect();
    let mut applet = Applet {
        board,
        steps: Vec::new(),
        placements_left: max_placements,
    };
    applet.fill(&blanks)?;
    Some(applet.steps)
}

struct Applet {
    board: Board,
    steps: Vec<Step>,
    placements_left: usize,
}

impl Applet {
    /// Whether `blanks` could be filled, or `None` when the placements have run out.
    fn fill(&mut self, blanks: &[Cell]) -> Option<bool> {
        let Some((&cell, rest)) = blanks.split_first() else {
            return Some(true);
        };
        for digit in self.board.candidates(cell) {
            self.placements_left = self.placements_left.checked_sub(1)?;
            self.board.place(cell, digit);
            self.steps.push((cell.index(), digit));
            if self.fill(rest)? {
                return Some(true);
            }
            self.board.undo(cell);
            self.steps.push((cell.index(), BLANK));
        }
        Some(false)
    }
}
