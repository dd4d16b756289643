//! What the parts of the page share.

use minijinja::{Value, context};
use rowpuzzle_report::to_cents;

/// The histogram's bars: tenths of the points, and one more for full marks.
pub(super) const BINS: usize = 11;

pub(super) fn bin_start(bin: usize, points: f64) -> f64 {
    to_cents(points * bin as f64 / 10.0)
}

pub(super) fn bin(score: f64, points: f64) -> usize {
    let is_reached = |&bin: &usize| score >= bin_start(bin, points);
    (1..BINS).filter(is_reached).count()
}

/// A line of code or of a tree, with its indentation: where it wraps, the rest goes under that.
pub(super) fn indented(line: &str) -> Value {
    const MOST: usize = 24;
    let text = line.replace('\t', "    ");
    let indent = text.len() - text.trim_start_matches(' ').len();
    context! { text, indent => indent.min(MOST) }
}

pub(super) fn anchor(position: usize) -> String {
    format!("student-{}", position + 1)
}

pub(super) fn percent(part: f64, whole: f64) -> u32 {
    (100.0 * part / whole).round() as u32
}
