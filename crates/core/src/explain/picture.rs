//! The row drawn once a line, with the marker in parentheses and a caption beside it.

use std::fmt::Write;
use std::ops::Range;

/// A row that is wider than this, in characters, is drawn only near the marker.
const MAX_WIDTH: usize = 120;
/// How many squares are then drawn on each side of the marker.
const NEARBY: usize = 4;
/// A sequence with more lines than this loses its middle.
const MAX_LINES: usize = 32;
/// How many lines are then kept at each end.
const END_LINES: usize = 10;

pub(super) struct Picture<'a> {
    squares: &'a [i32],
    fits: bool,
}

impl<'a> Picture<'a> {
    pub(super) fn of(squares: &'a [i32]) -> Self {
        let width = |value: &i32| value.to_string().len() + "()".len();
        let fits =
            squares.len() <= MAX_WIDTH && squares.iter().map(width).sum::<usize>() <= MAX_WIDTH;
        Self { squares, fits }
    }

    /// One line for each of `markers`, captioned by its index. `noun` names what a line stands for.
    pub(super) fn sequence(
        &self,
        markers: &[usize],
        noun: &str,
        caption: impl Fn(usize) -> String,
    ) -> Vec<String> {
        let total = markers.len();
        let left_out = if total > MAX_LINES {
            END_LINES..total - END_LINES
        } else {
            total..total
        };
        let shown = (0..left_out.start).chain(left_out.end..total);
        let drawn: Vec<_> = shown
            .map(|index| (self.draw(markers[index]), caption(index)))
            .collect();
        let width = drawn.iter().map(|(row, _)| row.len()).max().unwrap_or(0);
        let mut lines: Vec<_> = drawn
            .iter()
            .map(|(row, caption)| format!("{row:width$}   {caption}"))
            .collect();
        if !left_out.is_empty() {
            lines.insert(
                left_out.start,
                format!("... {} more {noun}s ...", left_out.len()),
            );
        }
        lines
    }

    /// Every square has room for parentheses, so that the columns line up from line to line.
    fn draw(&self, marker: usize) -> String {
        let window = self.window(marker);
        let mut line = String::from(if window.start > 0 { "... " } else { "" });
        for position in window.clone() {
            let (open, close) = if position == marker {
                ('(', ')')
            } else {
                (' ', ' ')
            };
            // Writing to a string cannot fail.
            let _ = write!(line, "{open}{}{close}", self.squares[position]);
        }
        if window.end < self.squares.len() {
            line.push_str(" ...");
        }
        line
    }

    fn window(&self, marker: usize) -> Range<usize> {
        if self.fits {
            0..self.squares.len()
        } else {
            marker.saturating_sub(NEARBY)..self.squares.len().min(marker + NEARBY + 1)
        }
    }
}
