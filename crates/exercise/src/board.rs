//! Where the marker may move and where it wins, and the plain searches that follow from that.

use std::collections::VecDeque;
use std::iter::successors;

use crate::{Edges, Goal};

/// A sequence of moves: each one's direction, and where it lands.
type Way = [(&'static str, usize)];

/// A row, with the rules for moving on it.
#[derive(Clone, Copy, Debug)]
pub struct Board<'a> {
    /// The squares.
    pub row: &'a [i32],
    /// Which of them win.
    pub goal: Goal,
    /// What happens at the ends.
    pub edges: Edges,
}

impl Board<'_> {
    /// Whether the marker has won on square `at`.
    pub fn is_goal(&self, at: usize) -> bool {
        self.goal.is_at(self.row, at)
    }

    /// The square on which a move to `position` lands, if it can be made.
    pub fn land(&self, position: i64) -> Option<usize> {
        self.edges.land(position, self.row.len())
    }

    /// Where the moves from square `at` land: right, then left.
    pub fn moves(&self, at: usize) -> [Option<usize>; 2] {
        self.edges.moves(at, self.row[at] as usize, self.row.len())
    }

    /// How many moves to the right win, if they do.
    pub fn moves_rightwards(&self, start: usize) -> Option<usize> {
        let squares = successors(Some(start), |&at| self.moves(at)[0]);
        squares.take(self.row.len()).position(|at| self.is_goal(at))
    }

    pub(crate) fn moves_in_words(&self, at: usize) -> String {
        let [right, left] = self.moves(at).map(|to| match to {
            Some(to) => format!("goes to square {to}"),
            None => "is off the row".to_owned(),
        });
        format!("right {right}, left {left}")
    }

    /// The squares of a shortest way to a goal or, with no way, all the squares in reach.
    pub fn search(&self, start: usize) -> Result<Vec<usize>, Vec<usize>> {
        let mut came_from = vec![None; self.row.len()];
        came_from[start] = Some(start);
        let mut queue = VecDeque::from([start]);
        while let Some(at) = queue.pop_front() {
            if self.is_goal(at) {
                let back = |&at: &usize| came_from[at].filter(|_| at != start);
                let mut path: Vec<usize> = successors(Some(at), back).collect();
                path.reverse();
                return Ok(path);
            }
            for to in self.moves(at).into_iter().flatten() {
                if came_from[to].is_none() {
                    came_from[to] = Some(at);
                    queue.push_back(to);
                }
            }
        }
        let squares = 0..self.row.len();
        Err(squares.filter(|&at| came_from[at].is_some()).collect())
    }

    /// Shows `look` each sequence of moves that wins with no square twice.
    pub fn each_way(&self, start: usize, look: &mut dyn FnMut(&Way)) {
        let mut visited = vec![false; self.row.len()];
        self.extend_way(start, &mut visited, &mut Vec::new(), look);
    }

    fn extend_way(
        &self,
        at: usize,
        visited: &mut [bool],
        way: &mut Vec<(&'static str, usize)>,
        look: &mut dyn FnMut(&Way),
    ) {
        if self.is_goal(at) {
            return look(way);
        }
        visited[at] = true;
        for (side, to) in std::iter::zip(["right", "left"], self.moves(at)) {
            if let Some(to) = to.filter(|&to| !visited[to]) {
                way.push((side, to));
                self.extend_way(to, visited, way, look);
                way.pop();
            }
        }
        visited[at] = false;
    }
}
