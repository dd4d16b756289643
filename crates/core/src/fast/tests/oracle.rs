//! The plain search that every path is held to. It shares no code with the engine.

use std::collections::VecDeque;

/// The fewest moves from `start` to each square.
pub fn distances(start: usize, row: &[i32]) -> Vec<Option<usize>> {
    let mut distances = vec![None; row.len()];
    let mut queue = VecDeque::from([(start as i64, 0)]);
    while let Some((at, moves)) = queue.pop_front() {
        if (0..row.len() as i64).contains(&at) && distances[at as usize].is_none() {
            distances[at as usize] = Some(moves);
            let jump = i64::from(row[at as usize]);
            queue.extend([(at + jump, moves + 1), (at - jump, moves + 1)]);
        }
    }
    distances
}

pub fn solvable(start: usize, row: &[i32]) -> bool {
    distances(start, row)[row.len() - 1].is_some()
}
