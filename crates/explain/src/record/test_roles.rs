//! What a solution does on other rows, which tells what each part of it is for.

use std::collections::{BTreeMap, BTreeSet};

use super::calls::{Calls, RecordedCall};
use super::code::Place;

/// One for each direction of a move: right, then left.
pub(crate) type Ways<T> = [T; 2];
pub(crate) const RIGHT: usize = 0;
pub(crate) const LEFT: usize = 1;

/// What was seen in any run.
#[derive(Debug, Default)]
pub struct Roles {
    /// The directions in which each site has made a legal move.
    pub(crate) directions: BTreeMap<usize, Ways<bool>>,
    pub(crate) moves: Ways<bool>,
    pub(crate) left_first: bool,
    /// The test that has ended a call off each end of the row.
    pub(crate) edge_tests: Ways<Option<Place>>,
    /// The test that has ended a call on a square where the marker had been.
    pub(crate) visited_test: Option<Place>,
    /// The lines that have worked out a move that is not legal, on a row that was as it was given.
    pub(crate) miscalculations: BTreeSet<Place>,
    /// The tests that have ended a call on the goal as lost, or one that is not near it as won.
    pub(crate) misjudging: BTreeSet<usize>,
    /// Whether it has moved onto the goal, and whether it has won one move short of it.
    pub(crate) lands_on_goal: bool,
    pub(crate) looks_ahead: bool,
    /// Whether it has moved onto square 0 and gone on from there.
    pub(crate) passes_square_zero: bool,
}

impl Roles {
    /// Learns from all of `runs`.
    pub fn of<'a>(runs: impl IntoIterator<Item = &'a Calls<'a>>) -> Self {
        let mut roles = Self::default();
        for calls in runs {
            (0..calls.all.len()).for_each(|call| roles.learn(calls, call));
        }
        roles
    }

    fn learn(&mut self, calls: &Calls<'_>, at: usize) {
        let (call, board, ways) = (&calls.all[at], calls.board(), calls.ways(at));
        let square = board.land(call.square);
        if let Some(way) = calls.way(at) {
            self.moves[way] = true;
            for site in calls
                .links(at)
                .filter_map(|frame| calls.run.frames[frame].from)
            {
                self.directions.entry(site).or_default()[way] = true;
            }
        }
        let from = call.parent.and_then(|parent| calls.on_row(parent));
        let is_as_given = |from| calls.last_write(from, calls.entry(at)).is_none();
        if square.is_some() && calls.is_illegal(at) && from.is_some_and(is_as_given) {
            self.miscalculations.extend(calls.worked_out_at(at));
        }
        if let [first, second] = call.children[..] {
            self.left_first |= [calls.way(first), calls.way(second)] == [Some(LEFT), Some(RIGHT)];
        }
        if ways.contains(&true) {
            self.lands_on_goal |= square.is_some_and(|square| board.is_goal(square));
            self.passes_square_zero |= square == Some(0) && !call.children.is_empty();
        }
        if !call.children.is_empty() || !call.returned {
            return;
        }
        let deciding_test = || {
            let site = calls.run.steps[calls.decider(call.frame)?].site;
            site.filter(|&it| calls.site(it).is_test())
        };
        let test = |is_edge: bool| {
            let test = calls.site(deciding_test()?);
            (test.orders || !is_edge).then_some(test.place)
        };
        let went_on = |it: &RecordedCall| {
            it.square == call.square && it.children.iter().any(|&next| !calls.hands_on(next))
        };
        match (square, call.result == Some(true)) {
            (None, false) => {
                let edge = &mut self.edge_tests[if call.square < 0 { LEFT } else { RIGHT }];
                *edge = edge.or_else(|| test(true));
            }
            (Some(_), false) if calls.all[..at].iter().any(went_on) => {
                self.visited_test = self.visited_test.or_else(|| test(false));
            }
            (Some(square), true) if !board.is_goal(square) => {
                let mut next = board.moves(square).into_iter().flatten();
                match next.any(|to| board.is_goal(to)) {
                    true => self.looks_ahead = true,
                    false => self.misjudging.extend(deciding_test()),
                }
            }
            (Some(square), false) if board.is_goal(square) && call.result.is_some() => {
                self.misjudging.extend(deciding_test());
            }
            _ => {}
        }
    }
}

impl Calls<'_> {
    /// Whether a call is its parent's move to the right, and whether to the left.
    pub(crate) fn ways(&self, call: usize) -> Ways<bool> {
        let (board, to) = (self.board(), self.all[call].square);
        let parent = self.all[call].parent.filter(|_| !self.hands_on(call));
        let from = parent.map(|parent| self.all[parent].square);
        let step = from
            .and_then(|from| board.land(from))
            .map(|at| i64::from(board.row[at]));
        [1, -1].map(|sign| {
            let end = from.zip(step).map(|(from, step)| from + sign * step);
            end.is_some_and(|end| {
                end == to || board.land(end).is_some_and(|it| Some(it) == board.land(to))
            })
        })
    }

    /// The direction of the move that a call is, if it is one move and not the other.
    pub(crate) fn way(&self, call: usize) -> Option<usize> {
        match self.ways(call) {
            [true, false] => Some(RIGHT),
            [false, true] => Some(LEFT),
            _ => None,
        }
    }
}
