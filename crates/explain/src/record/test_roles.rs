//! What a solution does on other rows, which tells what each part of it is for.

use std::collections::BTreeMap;

use super::calls::{Calls, RecordedCall};
use super::code::Place;
use super::log::Event;

/// One for each direction of a move: right, then left.
pub(crate) type Ways<T> = [T; 2];
pub(crate) const RIGHT: usize = 0;
pub(crate) const LEFT: usize = 1;

/// What was seen in any run.
#[derive(Debug, Default)]
pub struct Roles {
    /// The directions in which each site has made a legal move.
    pub(crate) directions: BTreeMap<usize, Ways<bool>>,
    /// Whether each test has failed, and whether it has held.
    pub(crate) outcomes: BTreeMap<usize, [bool; 2]>,
    pub(crate) moves: Ways<bool>,
    pub(crate) left_first: bool,
    /// The test that has ended a call off each end of the row.
    pub(crate) edge_tests: Ways<Option<Place>>,
    /// The test that has ended a call on a square where the marker had been.
    pub(crate) visited_test: Option<Place>,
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
            for step in &calls.run.steps {
                if let (Some(site), Event::Tested(holds)) = (step.site, step.event) {
                    roles.outcomes.entry(site).or_default()[usize::from(holds)] = true;
                }
            }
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
        let test = |is_edge: bool| {
            let site = calls.site_at(calls.decider(call.frame)?)?;
            (site.is_test() && (site.orders || !is_edge)).then_some(site.place)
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
                self.looks_ahead |= next.any(|to| board.is_goal(to));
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
