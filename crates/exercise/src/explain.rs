//! Why the answer is what it is, in words for a student.

use crate::{AnswerType, Case, Exercise};

/// A longer explanation loses its middle.
const MOST_LINES: usize = 32;
/// A longer row is not drawn beside each line.
const MOST_SQUARES_DRAWN: usize = 30;
/// How many ways are listed under a count.
const WAYS_SHOWN: usize = 4;

fn counted(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

impl Exercise {
    /// The winning moves on a row, or why there are none, with no newline after the last line.
    pub fn explain(&self, case: &Case) -> String {
        let mut lines = match rowpuzzle::Puzzle::new(case.start(), case.row()) {
            _ if !self.has_row() => return String::new(),
            Ok(puzzle) if self.has_stock_board() => vec![puzzle.explain()],
            _ => self.moves(case),
        };
        if self.answer == AnswerType::CountPaths && self.is_solvable(case) {
            lines = self.ways(case);
        }
        lines.join("\n")
    }

    fn moves(&self, case: &Case) -> Vec<String> {
        let (board, start) = (self.board(case.row()), case.start());
        let drawn = |at: usize, caption: String| match case.size() {
            ..=MOST_SQUARES_DRAWN => format!("{}   {caption}", Case::new(at, case.row().to_vec())),
            _ => caption,
        };
        let search = board.search(start);
        let (solvable, Ok(squares) | Err(squares)) = (search.is_ok(), search);
        let line = |index: usize| {
            let at = squares[index];
            let goal = if board.is_goal(at) { ", a goal" } else { "" };
            let caption = match index.checked_sub(1).map(|before| squares[before]) {
                _ if !solvable => format!("square {at}: {}", board.moves_in_words(at)),
                None => format!("start on square {at}{goal}"),
                Some(from) => {
                    let is_right = board.moves(from)[0] == Some(at);
                    let side = if is_right { "right" } else { "left" };
                    format!("move {side} {} to square {at}{goal}", board.row[from])
                }
            };
            drawn(at, caption)
        };
        let count = squares.len();
        let mut lines = vec![match solvable {
            true => format!("Solvable in {}.", counted(count - 1, "move")),
            false => format!(
                "Not solvable: from square {start} the marker can reach only {}, and no goal.",
                counted(count, "square")
            ),
        }];
        if count <= MOST_LINES {
            lines.extend((0..count).map(line));
        } else {
            lines.extend((0..MOST_LINES / 3).map(line));
            lines.push(format!("... {} more ...", count - MOST_LINES / 3 * 2));
            lines.extend((count - MOST_LINES / 3..count).map(line));
        }
        lines
    }

    fn ways(&self, case: &Case) -> Vec<String> {
        let (mut lines, mut count) = (Vec::new(), 0);
        self.board(case.row()).each_way(case.start(), &mut |way| {
            count += 1;
            if lines.len() < WAYS_SHOWN {
                let moves = way.iter().map(|&(side, to)| format!(", {side} to {to}"));
                let moves = String::from_iter(moves);
                lines.push(format!("start on square {}{moves}", case.start()));
            }
        });
        if count > lines.len() {
            lines.push(format!("and {} more", count - lines.len()));
        }
        lines.insert(0, format!("Solvable in {}.", counted(count, "way")));
        lines
    }
}
