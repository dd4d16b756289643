//! A failing row as a picture: the squares, the marker, and the way to win or all that is in reach.

use minijinja::{Value, context};
use rowpuzzle_exercise::{Board, Case, Cell};

/// From the left edge of one square to that of the next; a square is 32 wide.
const PITCH: usize = 36;
const CENTRE: usize = 16;
/// A square with the label under it.
const ROW_HEIGHT: usize = 50;

/// The row, and under it the row as the solution left it, if that differs.
pub(super) fn views(board: Board<'_>, case: &Case, after: Option<&[Cell]>) -> Vec<Value> {
    let mut views = vec![before(board, case)];
    views.extend(after.map(|after| changed(board.row, after)));
    views
}

fn before(board: Board<'_>, case: &Case) -> Value {
    let start = case.start();
    let path = board.search(start);
    let (Ok(reached) | Err(reached)) = &path;
    let square = |(at, value): (usize, &i32)| {
        let classes = [
            (reached.contains(&at), "reached"),
            (at == start, "start"),
            (board.is_goal(at), "goal"),
        ];
        let label = match at {
            _ if at == start => "start".to_owned(),
            _ if board.is_goal(at) => "goal".to_owned(),
            _ => at.to_string(),
        };
        square(at, &value.to_string(), &label, &classes)
    };
    let positions = Vec::from_iter(reached.iter().map(usize::to_string));
    let squares = positions.join(if path.is_ok() { " → " } else { ", " });
    let caption = match (&path, positions.len()) {
        (Ok(_), 1) => "Solvable: the marker starts on the goal.".to_owned(),
        (Ok(_), _) => format!("Solvable, by squares {squares}."),
        (Err(_), 1) => "Not solvable: the marker cannot leave its square.".to_owned(),
        (Err(_), _) => format!("Not solvable: only squares {squares} are in reach."),
    };
    let jumps = match &path {
        Ok(path) => path.windows(2).map(|pair| (pair[0], pair[1])).collect(),
        Err(_) => all_jumps(board, reached),
    };
    let squares = board.row.iter().enumerate().map(square).collect();
    picture(squares, &jumps, &case.to_string(), &caption)
}

fn all_jumps(board: Board<'_>, reached: &[usize]) -> Vec<(usize, usize)> {
    let mut jumps = Vec::new();
    for &from in reached {
        let moves = board.moves(from).into_iter().flatten();
        jumps.extend(moves.filter(|&to| to != from).map(|to| (from, to)));
    }
    jumps
}

fn changed(row: &[i32], after: &[Cell]) -> Value {
    // A solution may have lengthened the list without end.
    let (mut squares, mut words) = (Vec::new(), Vec::new());
    for (at, cell) in after.iter().take(row.len() + 4).enumerate() {
        let text = match cell {
            Cell::Number(number) => number.to_string(),
            Cell::Other(text) => rowpuzzle_report::printable(text),
        };
        let differs = row.get(at).map(|&it| Cell::Number(it.into())).as_ref() != Some(cell);
        squares.push(square(at, &text, &at.to_string(), &[(differs, "changed")]));
        words.push(text);
    }
    picture(squares, &[], &words.join(" "), "The row after the call.")
}

fn square(at: usize, text: &str, label: &str, classes: &[(bool, &str)]) -> Value {
    let classes = classes.iter().filter(|(applies, _)| *applies);
    context! {
        x => at * PITCH,
        value => rowpuzzle_report::clip(text, 11),
        label,
        classes => Value::from_iter(classes.map(|(_, class)| *class)),
    }
}

fn picture(squares: Vec<Value>, jumps: &[(usize, usize)], text: &str, caption: &str) -> Value {
    // A quadratic curve rises half as far as its control point.
    let rise = |&(from, to): &(usize, usize)| (16 + 14 * from.abs_diff(to)).min(120);
    let arc = |jump @ &(from, to): &(usize, usize)| {
        // A jump leaves and lands on the near side of each centre, so that no two coincide.
        let (left, right) = (from.min(to) * PITCH + CENTRE, from.max(to) * PITCH + CENTRE);
        let (from, to, rise) = match from < to {
            true => (left + 3, right - 3, rise(jump)),
            false => (right - 10, left + 10, rise(jump) * 2 / 3),
        };
        context! { from, to, middle => from.midpoint(to), rise }
    };
    let top = jumps.iter().map(rise).max().unwrap_or(0) / 2 + 4;
    context! {
        width => squares.len() * PITCH + 2,
        height => top + ROW_HEIGHT,
        arcs => Value::from_iter(jumps.iter().map(arc)),
        top, squares, text, caption,
    }
}
