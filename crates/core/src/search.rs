//! Breadth-first search that remembers the way: shortest paths and the reachable squares.

use std::iter::successors;
use std::ops::ControlFlow;

use crate::fast::Visited;
use crate::recursion::in_doubling_rounds;
use crate::row::moves;
use crate::{Error, memory};

/// The squares that the marker can reach. Only a bit a square is set up in advance, so a search
/// that soon ends is quick however long the row is.
pub(crate) struct Ways {
    goal: usize,
    reached: Vec<u64>,
    /// The squares as they were found, each with the place in this queue of the one before it.
    queue: Vec<(u32, u32)>,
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
        let mut reached = memory::zeroed::<u64>(squares.len().div_ceil(64))?;
        let mut queue = memory::with_capacity(squares.len())?;
        reached.visit(start);
        queue.push((start as u32, 0));
        let mut head = 0;
        in_doubling_rounds(64, |effort| {
            for _ in 0..effort {
                let Some(&(from, _)) = queue.get(head) else {
                    return ControlFlow::Break(());
                };
                for to in moves(squares, from as usize).into_iter().flatten() {
                    if reached.visit(to) {
                        queue.push((to as u32, head as u32));
                    }
                    if Some(to) == stop_at {
                        return ControlFlow::Break(());
                    }
                }
                head += 1;
            }
            ControlFlow::Continue(())
        });
        let goal = squares.len() - 1;
        Ok(Self {
            goal,
            reached,
            queue,
        })
    }

    pub(crate) fn include_the_goal(&self) -> bool {
        self.reached.has(self.goal)
    }

    /// The positions from the start to the square that was found last.
    pub(crate) fn into_path(self) -> Result<Vec<usize>, Error> {
        drop(self.reached); // keeps the total within 16 bytes a square
        let before = |&place: &usize| (place > 0).then(|| self.queue[place].1 as usize);
        let places = successors(Some(self.queue.len() - 1), before);
        let mut path = memory::with_capacity(places.clone().count())?;
        path.extend(places.map(|place| self.queue[place].0 as usize));
        path.reverse();
        Ok(path)
    }

    /// The squares that were reached, in rising order.
    pub(crate) fn into_reached(self) -> Result<Vec<usize>, Error> {
        let count = self.queue.len();
        drop(self.queue); // as above
        let mut positions = memory::with_capacity(count)?;
        positions.extend((0..=self.goal).filter(|&at| self.reached.has(at)));
        Ok(positions)
    }
}
