//! A run as a tree of calls that each stand on a square. Helpers count as part of their caller.

use rowpuzzle_exercise::{AnswerType, Board, Case};

use super::code::{Place, Site, SiteKind};
use super::log::{Event, Run, StandIn};
use super::search::Search;

/// One call of the search.
#[derive(Clone, Debug)]
pub struct RecordedCall {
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
    pub(crate) stand_in: Option<StandIn>,
    pub(crate) frame: usize,
    pub(crate) children: Vec<usize>,
}

impl RecordedCall {
    /// The truth value that it returned, if it returned one and not `None` or text.
    pub fn truth(&self) -> Option<bool> {
        self.result.filter(|_| self.stand_in.is_none())
    }
}

/// The calls on one case, in the order in which they began.
#[derive(Debug)]
pub struct Calls<'a> {
    /// The first is the worker's own, on the start.
    pub all: Vec<RecordedCall>,
    /// The row and the start.
    pub case: &'a Case,
    pub(crate) search: &'a Search<'a>,
    pub(crate) run: &'a Run,
    /// The call that each frame is part of.
    pub(crate) owners: Vec<Option<usize>>,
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
    pub(crate) fn is_wrapped(&self) -> bool {
        let root = &self.all[0];
        matches!(root.children[..], [only] if self.hands_on(only)
            && [None, root.result].contains(&self.all[only].result))
    }

    /// Whether a call is made by a wrapper, on the wrapper's own square.
    pub(crate) fn hands_on(&self, call: usize) -> bool {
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

    pub(crate) fn board(&self) -> Board<'a> {
        self.search.exercise.board(self.case.row())
    }

    pub(crate) fn site(&self, site: usize) -> &'a Site {
        &self.search.code.sites[site]
    }

    /// The step at which a frame ran its `return`, and that site.
    pub(crate) fn return_of(&self, frame: usize) -> Option<(usize, &'a Site)> {
        self.run.own(frame).rev().find_map(|(at, step)| {
            let site = self.site(step.site?);
            (step.event == Event::Ran && site.kind == SiteKind::Return).then_some((at, site))
        })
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
