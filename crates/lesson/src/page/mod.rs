//! Self-contained pages for the projector.
//!
//! A page is one player, one view and a recording. The scripts search for nothing: they draw the
//! recording's first so many events.

use std::fmt;

use minijinja::{Environment, context};
use rowpuzzle_exercise::Case;
use rowpuzzle_explain::Playback;
use rowpuzzle_sudoku::{Grid, Solutions, Step};
use serde_json::{Value, json};

use crate::trace::Trace;

/// The most squares in a row on a page.
pub const MAX_SQUARES: usize = 200;
/// The most placements in a Sudoku on a page.
pub const MAX_PLACEMENTS: usize = 100_000;

/// Why there is no page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TooLong {
    /// The row has this many squares, which is over [`MAX_SQUARES`].
    Row(usize),
    /// The applet needs more than [`MAX_PLACEMENTS`].
    Replay,
}

impl fmt::Display for TooLong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(squares) => write!(
                f,
                "a row of {squares} squares is too long to show on a page: the limit is \
                 {MAX_SQUARES} squares; try a shorter row, or leave out --html"
            ),
            Self::Replay => write!(
                f,
                "the applet's search of this grid is too long to show: the limit is \
                 {MAX_PLACEMENTS} placements; add a few clues, or leave out --html"
            ),
        }
    }
}

/// The page that plays a trace.
///
/// # Errors
/// If the row has more than [`MAX_SQUARES`].
pub fn trace(trace: &Trace<'_>) -> Result<String, TooLong> {
    let squares = trace.case.row();
    if squares.len() > MAX_SQUARES {
        return Err(TooLong::Row(squares.len()));
    }
    let recording = json!({
        "row": squares,
        "start": trace.case.start(),
        "goals": Vec::from_iter((0..squares.len()).filter(|&at| trace.board.is_goal(at))),
        "events": trace.events,
        "captions": trace.events.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "summary": trace.summary(),
    });
    let view = View {
        title: &format!("Row puzzle: {}", trace.case),
        markup: include_str!("trace.html"),
        style: include_str!("trace.css"),
        scripts: &[
            include_str!("row.js"),
            include_str!("tree.js"),
            include_str!("trace.js"),
        ],
    };
    Ok(view.page(&recording))
}

/// The page that plays a solution's own calls beside its source.
pub fn solution(playback: &Playback) -> String {
    let case = Case::new(playback.start, playback.row.clone());
    let view = View {
        title: &format!("Your function on {case}"),
        markup: include_str!("solution.html"),
        style: concat!(include_str!("trace.css"), include_str!("solution.css")),
        scripts: &[
            include_str!("row.js"),
            include_str!("tree.js"),
            include_str!("solution.js"),
        ],
    };
    view.page(&json!(playback))
}

/// The page that replays the applet's search of a grid, whose `solutions` are known.
///
/// # Errors
/// If that takes more than [`MAX_PLACEMENTS`].
pub fn sudoku(grid: Grid, solutions: Solutions) -> Result<String, TooLong> {
    let steps = rowpuzzle_sudoku::replay(grid, MAX_PLACEMENTS).ok_or(TooLong::Replay)?;
    let cell_and_digit = |step| match step {
        Step::Place(cell, digit) => (cell.index(), digit),
        Step::Undo(cell) => (cell.index(), 0),
    };
    let placements = steps
        .iter()
        .filter(|step| matches!(step, Step::Place(..)))
        .count();
    let answer = match solutions {
        Solutions::None => "No solution",
        Solutions::One(_) => "Solved",
        Solutions::Several(..) => "One of several solutions",
    };
    let plural = if placements == 1 { "" } else { "s" };
    let recording = json!({
        "clues": grid.digits(),
        "events": steps.into_iter().map(cell_and_digit).collect::<Vec<_>>(),
        "solvable": solutions != Solutions::None,
        "summary": format!("{answer}, after {placements} placement{plural}."),
    });
    let view = View {
        title: "Sudoku by backtracking",
        markup: include_str!("sudoku.html"),
        style: include_str!("sudoku.css"),
        scripts: &[include_str!("sudoku.js")],
    };
    Ok(view.page(&recording))
}

struct View<'a> {
    title: &'a str,
    markup: &'static str,
    style: &'static str,
    scripts: &'static [&'static str],
}

impl View<'_> {
    /// The user's text is only in the recording, where no `<` is left to end the script.
    fn page(&self, recording: &Value) -> String {
        let parts = context! {
            title => self.title,
            markup => self.markup,
            styles => [include_str!("player.css"), self.style],
            scripts => [&[include_str!("draw.js"), include_str!("player.js")], self.scripts].concat(),
            recording => recording.to_string().replace('<', "\\u003c"),
        };
        let page = Environment::new().render_str(include_str!("player.html"), parts);
        page.expect("the template is ours, and tested") + "\n"
    }
}
