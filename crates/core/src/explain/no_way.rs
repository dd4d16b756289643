//! Why a puzzle has no solution: what the marker can reach, where it dies and where it bounces.

use super::picture::Picture;
use super::words::{MAX_LISTED, square_list};
use crate::row::moves;
use crate::{Error, memory};

pub(super) fn reasons(
    start: usize,
    squares: &[i32],
    reachable: &[usize],
) -> Result<Vec<String>, Error> {
    let mut lines = vec![format!(
        "Not solvable: from square {start} the marker can reach only {}.",
        square_list(reachable.iter().copied()).unwrap_or_default(),
    )];
    let caption = |index: usize| choices(squares, reachable[index]);
    lines.extend(Picture::of(squares).sequence(reachable, "square", caption));
    lines.extend(dead_ends(squares, reachable));
    lines.extend(find_cycle(start, squares)?.map(|cycle| going_round(&cycle)));
    lines.push(ways_into_goal(squares));
    Ok(lines)
}

fn choices(squares: &[i32], from: usize) -> String {
    if squares[from] == 0 {
        return format!("square {from}: a 0 that is not the goal, so a dead end");
    }
    let [right, left] = moves(squares, from).map(|to| match to {
        Some(to) => format!("to square {to}"),
        None => "is off the row".to_owned(),
    });
    format!("square {from}: right {right}, left {left}")
}

fn dead_ends(squares: &[i32], reachable: &[usize]) -> Option<String> {
    let is_stuck = |&at: &usize| squares[at] == 0 || moves(squares, at) == [None, None];
    let stuck = square_list(reachable.iter().copied().filter(is_stuck))?;
    Some(format!(
        "The marker gets stuck on {stuck}, where it has no move."
    ))
}

fn going_round(cycle: &[u32]) -> String {
    match cycle {
        [one, other] => {
            format!(
                "The marker can bounce between squares {} and {} forever.",
                one.min(other),
                one.max(other)
            )
        }
        _ => {
            let mut stops: Vec<_> = cycle.iter().take(MAX_LISTED).map(u32::to_string).collect();
            if cycle.len() > MAX_LISTED {
                stops.push("...".to_owned());
            }
            format!(
                "The marker can go in a circle forever: {} -> {}.",
                stops.join(" -> "),
                cycle[0]
            )
        }
    }
}

fn ways_into_goal(squares: &[i32]) -> String {
    let goal = squares.len() - 1;
    match square_list((0..goal).filter(|&from| squares[from] as usize == goal - from)) {
        Some(list) => format!(
            "The only way to the goal, square {goal}, is from {list}, which the marker never reaches."
        ),
        None => format!("No square has a move that lands on the goal, square {goal}."),
    }
}

/// Some cycle of two or more squares that the marker can enter, in the order of its moves.
///
/// A depth-first search has found one when a move lands on a square of its own trail.
fn find_cycle(start: usize, squares: &[i32]) -> Result<Option<Vec<u32>>, Error> {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        Unseen,
        OnTrail,
        Done,
    }
    let mut visits = memory::with_capacity(squares.len())?;
    visits.resize(squares.len(), Visit::Unseen);
    let mut trail = memory::with_capacity(squares.len())?;
    trail.push(start as u32);
    while let Some(&last) = trail.last() {
        let from = last as usize;
        visits[from] = Visit::OnTrail;
        let mut targets = moves(squares, from).into_iter().flatten();
        match targets.find(|&to| to != from && visits[to] != Visit::Done) {
            Some(to) if visits[to] == Visit::OnTrail => {
                trail.drain(..trail.iter().take_while(|&&at| at as usize != to).count());
                return Ok(Some(trail));
            }
            Some(to) => trail.push(to as u32),
            None => {
                visits[from] = Visit::Done;
                trail.pop();
            }
        }
    }
    Ok(None)
}
