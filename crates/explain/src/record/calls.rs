//! A run as a tree of calls that each stand on a square. Helpers count as part of their caller.

use rowpuzzle_exercise::{AnswerType, Board, Case};

use super::code::{Place, Site, SiteKind};
use super::log::{Event, Run, StandIn};
use super::search::{Search, ways};

/// The directions of a move, as [`Board::moves`] orders them.
pub(super) const RIGHT: usize = 0;
pub(super) const LEFT: usize = 1;

/// One call of the search.
#[derive(Clone, Debug)]
pub(crate) struct RecordedCall {
    /// The call that made it.
    pub parent: Option<usize>,
    /// How many calls it is under.
    pub depth: usize,
    /// Where it stands, which may be off the row.
    pub square: i64,
    /// Whether it said that the square wins, if it returned and said either.
    pub result: Option<bool>,
    /// Whether it returned.
    pub returned: bool,
    /// Where it returned, or else where it had got to.
    pub end: Place,
    pub stand_in: Option<StandIn>,
    pub frame: usize,
    pub children: Vec<usize>,
}

/// The calls on one case, in the order in which they began.
#[derive(Debug)]
pub(crate) struct Calls<'a> {
    /// The first is the worker's own, on the start.
    pub all: Vec<RecordedCall>,
    /// The row and the start.
    pub case: &'a Case,
    pub search: &'a Search<'a>,
    pub run: &'a Run,
    /// The call that each frame is part of.
    pub owners: Vec<Option<usize>>,
}

impl<'a> Calls<'a> {
    /// `None` if nothing ran. `threw` says that the run ended in an exception or a crash.
    pub fn of(search: &'a Search<'a>, case: &'a Case, run: &'a Run, threw: bool) -> Option<Self> {
        let root = run.root()?;
        let mut calls = Self {
            all: Vec::new(),
            case,
            search,
            run,
            owners: vec![None; run.frames.len()],
        };
        // An exception leaves each frame with no step of its own on the way out.
        let last_step = run.steps.iter().rposition(|it| it.event != Event::Left);
        for (at, frame) in run.frames.iter().enumerate().skip(root) {
            let parent = frame.parent.and_then(|parent| calls.owners[parent]);
            let param = search.squares.get(&frame.routine);
            let square = match param.and_then(|&param| *frame.arguments.get(param)?) {
                Some(square) => square,
                None if at == root => case.start() as i64,
                None => {
                    calls.owners[at] = parent;
                    continue;
                }
            };
            let unwound = threw && frame.value.is_none() && last_step < Some(frame.steps.end);
            let returned = frame.is_left && !unwound;
            let is_answer =
                search.has_results || at == root && search.exercise.answer == AnswerType::Solvable;
            let index = calls.all.len();
            calls.owners[at] = Some(index);
            calls.all.push(RecordedCall {
                parent,
                depth: parent.map_or(0, |parent| calls.all[parent].depth + 1),
                square,
                result: frame.value.filter(|_| is_answer).map(|value| value != 0),
                returned,
                end: calls.end(at, returned),
                stand_in: frame.stand_in,
                frame: at,
                children: Vec::new(),
            });
            if let Some(parent) = parent {
                calls.all[parent].children.push(index);
            }
        }
        Some(calls)
    }

    /// Whether the first call only hands the start on to the search, and its answer back.
    pub fn is_wrapped(&self) -> bool {
        let root = &self.all[0];
        matches!(root.children[..], [only] if self.hands_on(only)
            && [None, root.result].contains(&self.all[only].result))
    }

    /// Whether a call is made by a wrapper, on the wrapper's own square.
    pub fn hands_on(&self, call: usize) -> bool {
        let routine = self.run.frames[self.all[0].frame].routine;
        self.all[call].parent == Some(0)
            && self.all[call].square == self.all[0].square
            && !self.search.squares.contains_key(&routine)
    }

    /// The calls to show, each with its index and its depth among them: all but a plain wrapper.
    pub fn shown(&self) -> impl Iterator<Item = (usize, usize, &RecordedCall)> {
        let skipped = usize::from(self.is_wrapped());
        let all = self.all.iter().enumerate().skip(skipped);
        all.map(move |(at, call)| (at, call.depth.saturating_sub(skipped), call))
    }

    /// Whether the squares of the calls are known.
    pub fn has_squares(&self) -> bool {
        !self.search.squares.is_empty() || self.run.frames.len() == 1
    }

    pub fn is_wrapper(&self, call: usize) -> bool {
        self.all[call].children.iter().any(|&it| self.hands_on(it))
    }

    /// The calls from the first down to this one.
    pub fn stack(&self, call: usize) -> Vec<usize> {
        let mut stack =
            Vec::from_iter(std::iter::successors(Some(call), |&it| self.all[it].parent));
        stack.reverse();
        stack
    }

    /// The square of a call, if it is on the row.
    pub fn on_row(&self, call: usize) -> Option<usize> {
        self.board().land(self.all[call].square)
    }

    /// Whether a call is its parent's move to the right, and whether to the left.
    pub fn ways(&self, call: usize) -> [bool; 2] {
        let parent = self.all[call].parent.filter(|_| !self.hands_on(call));
        parent.map_or([false; 2], |it| {
            ways(self.board(), self.all[it].square, self.all[call].square)
        })
    }

    /// The direction of the move that a call is, if it is one move and not the other.
    pub fn way(&self, call: usize) -> Option<usize> {
        match self.ways(call) {
            [true, false] => Some(RIGHT),
            [false, true] => Some(LEFT),
            _ => None,
        }
    }

    pub fn board(&self) -> Board<'a> {
        self.search.exercise.board(self.case.row())
    }

    pub fn site(&self, site: usize) -> &'a Site {
        &self.search.code.sites[site]
    }

    /// The step at which a frame ran its `return`, and that site.
    pub fn return_of(&self, frame: usize) -> Option<(usize, &'a Site)> {
        (self.sites_run(frame)).rfind(|(_, it)| it.kind == SiteKind::Return)
    }

    fn end(&self, frame: usize, returned: bool) -> Place {
        let routine = &self.search.code.routines[self.run.frames[frame].routine];
        let last = Place {
            line: routine.last_line,
            ..routine.place
        };
        match (returned, self.run.frames[frame].site) {
            (true, _) => self.return_of(frame).map_or(last, |(_, site)| site.place),
            (false, site) => site.map_or(routine.place, |site| self.site(site).place),
        }
    }
}
