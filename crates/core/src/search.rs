//! Breadth-first search that remembers the way: shortest paths and the reachable squares.

use std::iter::successors;
use std::ops::ControlFlow;

use crate::recursion::in_doubling_rounds;
use crate::row::moves;
use crate::{Error, memory};

const UNREACHED: u32 = u32::MAX;

/// For each square that the marker can reach, the square before it on a shortest way there.
pub(crate) struct Ways {
    start: usize,
    came_from: Vec<u32>,
}

impl Ways {
    /// Searches until the goal is reached, or everything that can be.
    pub(crate) fn to_goal(start: usize, squares: &[i32]) -> Result<Self, Error> {
        Self::search(start, squares, Some(squares.len() - 1))
    }

    /// Searches everything that can be reached.
    pub(crate) fn to_everywhere(start: usize, squares: &[i32]) -> Result<Self, Error> {
        Self::search(start, squares, None)
    }

    /// Squares leave the queue in order of their distance from the start, so the first way found
    /// to a square is a shortest one.
    fn search(start: usize, squares: &[i32], stop_at: Option<usize>) -> Result<Self, Error> {
        let mut came_from = memory::filled(UNREACHED, squares.len())?;
        came_from[start] = start as u32;
        let mut queue = memory::with_capacity(squares.len())?;
        queue.push(start as u32);
        let mut head = 0;
        in_doubling_rounds(64, |effort| {
            for _ in 0..effort {
                let from = match queue.get(head) {
                    Some(&from) if Some(from as usize) != stop_at => from,
                    _ => return ControlFlow::Break(()),
                };
                head += 1;
                for to in moves(squares, from as usize).into_iter().flatten() {
                    if came_from[to] == UNREACHED {
                        came_from[to] = from;
                        queue.push(to as u32);
                    }
                }
            }
            ControlFlow::Continue(())
        });
        Ok(Self { start, came_from })
    }

    /// The positions from the start to the goal, if it was reached.
    pub(crate) fn path(&self) -> Result<Option<Vec<usize>>, Error> {
        let goal = self.came_from.len() - 1;
        if self.came_from[goal] == UNREACHED {
            return Ok(None);
        }
        let backwards = successors(Some(goal), |&at| {
            (at != self.start).then(|| self.came_from[at] as usize)
        });
        let mut path = collect_exactly(backwards)?;
        path.reverse();
        Ok(Some(path))
    }

    /// The squares that were reached, in rising order.
    pub(crate) fn reached(&self) -> Result<Vec<usize>, Error> {
        collect_exactly((0..self.came_from.len()).filter(|&at| self.came_from[at] != UNREACHED))
    }
}

/// Counts first, since a vector that grows by doubling would break the bound of 16 bytes a square.
fn collect_exactly(positions: impl Iterator<Item = usize> + Clone) -> Result<Vec<usize>, Error> {
    let mut collected = memory::with_capacity(positions.clone().count())?;
    collected.extend(positions);
    Ok(collected)
}
