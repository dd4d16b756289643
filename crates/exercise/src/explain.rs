//! Why the answer is what it is, in words for a student.

use crate::{Case, Exercise};

impl Exercise {
    /// The winning moves on a row, or why there are none, with no newline after the last line.
    pub fn explain(&self, case: &Case) -> String {
        match rowpuzzle::Puzzle::new(case.start(), case.row()) {
            Ok(puzzle) if self.has_stock_board() => return puzzle.explain(),
            _ if !self.has_row() => return String::new(),
            _ => {}
        }
        let list = |squares: Vec<usize>, between| {
            Vec::from_iter(squares.iter().map(usize::to_string)).join(between)
        };
        match self.board(case.row()).search(case.start()) {
            Ok(path) => format!("Solvable, by squares {}.", list(path, " -> ")),
            Err(reach) => format!("Not solvable: only {} can be reached.", list(reach, ", ")),
        }
    }
}
