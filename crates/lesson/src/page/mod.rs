//! Self-contained pages for the projector.
//!
//! A page is one player, one view and a recording. The scripts search for nothing: they draw the
//! recording's first so many events.

use minijinja::{Environment, context};
use rowpuzzle_exercise::Case;
use rowpuzzle_explain::Playback;
use rowpuzzle_sudoku::{Grid, Solutions};
use serde_json::{Value, json};

use crate::trace::Trace;

/// The most squares in a row on a page.
const MAX_SQUARES: usize = 200;
/// The most placements in a Sudoku on a page.
const MAX_PLACEMENTS: usize = 100_000;

const ROW: &str = include_str!("row.js");
const TREE: &str = include_str!("tree.js");

/// The page that plays a trace.
///
/// # Errors
/// If the row is too long.
pub fn trace(trace: &Trace<'_>) -> Result<String, String> {
    let (board, squares) = (trace.board(), trace.case.size());
    if squares > MAX_SQUARES {
        return Err(format!(
            "a row of {squares} squares is too long to show on a page: the limit is \
             {MAX_SQUARES} squares; try a shorter row, or leave out --html"
        ));
    }
    let recording = json!({
        "row": board.row,
        "start": trace.case.start(),
        "goals": Vec::from_iter((0..squares).filter(|&at| board.is_goal(at))),
        "events": trace.events,
        "captions": trace.events.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "summary": trace.summary(),
    });
    let view = View {
        title: &format!("Row puzzle: {}", trace.case),
        markup: include_str!("trace.html"),
        style: include_str!("trace.css"),
        scripts: &[ROW, TREE, include_str!("trace.js")],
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
        scripts: &[ROW, TREE, include_str!("solution.js")],
    };
    view.page(&json!(playback))
}

/// The page that replays the applet's search of a grid, whose `solutions` are known.
///
/// # Errors
/// If that takes too many placements.
pub fn sudoku(grid: Grid, solutions: Solutions) -> Result<String, String> {
    let steps = rowpuzzle_sudoku::replay(grid, MAX_PLACEMENTS).ok_or(format!(
        "the applet's search of this grid is too long to show: the limit is \
         {MAX_PLACEMENTS} placements; add a few clues, or leave out --html"
    ))?;
    let placements = steps.iter().filter(|&&(_, digit)| digit != 0).count();
    let answer = match solutions {
        Solutions::None => "No solution",
        Solutions::One(_) => "Solved",
        Solutions::Several(..) => "One of several solutions",
    };
    let plural = if placements == 1 { "" } else { "s" };
    let recording = json!({
        "clues": grid.digits(),
        "events": steps,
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
