//! Where the marker may move and where it wins, and the plain searches that follow from that.

use std::collections::VecDeque;
use std::iter::successors;

/// Which squares win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The last one.
    Last,
    /// Every one that holds 0.
    AnyZero,
}

/// What becomes of a move past an end of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edges {
    /// It cannot be made.
    Wall,
    /// It goes on from the other end.
    Wrap,
}

impl Edges {
    /// The square on which a move to `position` lands, in a row of `len` squares.
    pub fn land(self, position: i64, len: usize) -> Option<usize> {
        match self {
            Self::Wall => usize::try_from(position).ok().filter(|&at| at < len),
            Self::Wrap => Some(position.rem_euclid(len as i64) as usize),
        }
    }

    /// Where the moves of `step` squares from `at` land: right, then left.
    pub fn moves(self, at: usize, step: usize, len: usize) -> [Option<usize>; 2] {
        [1, -1].map(|sign| self.land(at as i64 + sign * step as i64, len))
    }
}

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
        match self.goal {
            Goal::Last => at == self.row.len() - 1,
            Goal::AnyZero => self.row[at] == 0,
        }
    }

    /// The square on which a move to `position` lands, if it can be made.
    pub fn land(&self, position: i64) -> Option<usize> {
        self.edges.land(position, self.row.len())
    }

    /// Where the moves from square `at` land: right, then left.
    pub fn moves(&self, at: usize) -> [Option<usize>; 2] {
        self.edges.moves(at, self.row[at] as usize, self.row.len())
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

    /// How many sequences of moves win from `at` with no square twice, and none that is `visited`.
    pub fn count_paths(&self, at: usize, visited: &mut [bool]) -> i64 {
        if self.is_goal(at) || visited[at] {
            return self.is_goal(at).into();
        }
        visited[at] = true;
        let moves = self.moves(at).into_iter().flatten();
        let count = moves.map(|to| self.count_paths(to, visited)).sum();
        visited[at] = false;
        count
    }
}
