//! The puzzle solved with general graph libraries, in the way that their manuals suggest.

use petgraph::algo::has_path_connecting;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::measure::{Contender, Role};

pub fn contenders() -> [Contender; 2] {
    let checking = |name, solve: fn(&[i32]) -> bool| {
        Contender::new(name, Role::Other, move |row| {
            let is_valid = row.last() == Some(&0) && row.iter().fold(0, |all, at| all | at) >= 0;
            is_valid.then(|| solve(row))
        })
    };
    [
        checking("pathfinding", with_pathfinding),
        checking("petgraph", with_petgraph),
    ]
}

fn moves(row: &[i32], from: usize) -> impl Iterator<Item = usize> {
    let jump = row[from] as usize;
    [from + jump, from.wrapping_sub(jump)]
        .into_iter()
        .filter(|&to| to < row.len())
}

fn with_pathfinding(row: &[i32]) -> bool {
    pathfinding::prelude::bfs(&0, |&from| moves(row, from), |&at| at == row.len() - 1).is_some()
}

/// Building the graph is timed too, since a user of petgraph must do that for each row.
fn with_petgraph(row: &[i32]) -> bool {
    let mut graph = DiGraph::<(), ()>::with_capacity(row.len(), 2 * row.len());
    row.iter().for_each(|_| _ = graph.add_node(()));
    for from in 0..row.len() {
        for to in moves(row, from) {
            graph.add_edge(NodeIndex::new(from), NodeIndex::new(to), ());
        }
    }
    let goal = NodeIndex::new(row.len() - 1);
    has_path_connecting(&graph, NodeIndex::new(0), goal, None)
}
