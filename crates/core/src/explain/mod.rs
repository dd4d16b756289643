//! Explanations for students: the row once a move with the marker shown, or why there is no way.

mod no_way;
mod picture;
mod words;

use crate::Error;
use crate::search::Ways;
use picture::Picture;
use words::count;

pub(crate) fn explain(start: usize, squares: &[i32]) -> Result<String, Error> {
    let ways = Ways::to_goal(start, squares)?;
    let lines = if ways.include_the_goal() {
        winning_moves(squares, &ways.into_path()?)
    } else {
        no_way::reasons(start, squares, &ways.into_reached()?)?
    };
    Ok(lines.join("\n"))
}

fn winning_moves(squares: &[i32], path: &[usize]) -> Vec<String> {
    let moves = path.len() - 1;
    let caption = |step: usize| {
        let to = path[step];
        let action = match step.checked_sub(1).map(|before| path[before]) {
            None => "start on".to_owned(),
            Some(from) if from < to => format!("move right {} to", to - from),
            Some(from) => format!("move left {} to", from - to),
        };
        let goal = if step == moves { ", the goal" } else { "" };
        format!("{action} square {to}{goal}")
    };
    let mut lines = vec![format!("Solvable in {}.", count(moves, "move"))];
    lines.extend(Picture::of(squares).sequence(path, "move", caption));
    lines
}
