//! From something that a call did or left undone, back to the test or the statement behind it.

use std::collections::BTreeSet;

use super::calls::Calls;
use super::code::{Place, Site, SiteKind, Value};
use super::log::Event;

/// How many helpers and variables are followed back.
const MOST_LINKS: usize = 12;

impl<'a> Calls<'a> {
    pub fn site_at(&self, step: usize) -> Option<&'a Site> {
        Some(self.site(self.run.steps[step].site?))
    }

    pub fn place_at(&self, step: usize) -> Option<Place> {
        Some(self.site_at(step)?.place)
    }

    /// The statements that a frame began and the tests that it finished, each with its step.
    pub fn sites_run(&self, frame: usize) -> impl DoubleEndedIterator<Item = (usize, &'a Site)> {
        self.run.own(frame).filter_map(|(at, step)| {
            let site = self.site(step.site?);
            let event = if site.is_test() {
                Event::Tested
            } else {
                Event::Ran
            };
            (step.event == event).then_some((at, site))
        })
    }

    /// Whether a step goes on with the search.
    pub fn moves_at(&self, step: usize) -> bool {
        (self.run.steps[step].site).is_some_and(|it| self.search.moves.contains_key(&it))
    }

    /// The step that settled what a call returned.
    pub fn decider(&self, call: usize) -> Option<usize> {
        Some(self.origin(self.return_of(self.all[call].frame)?.0))
    }

    /// The step that settled the value of a test, a `return` or an assignment.
    fn origin(&self, step: usize) -> usize {
        let links = std::iter::successors(Some(step), |&step| self.behind(step));
        links.take(MOST_LINKS).last().unwrap_or(step)
    }

    fn behind(&self, step: usize) -> Option<usize> {
        let (it, site) = (self.run.steps[step], self.site_at(step)?);
        let later = self.sites_run(it.frame).filter(|&(at, _)| at > step);
        if let Some((part, _)) = later.take_while(|(_, next)| next.within == it.site).last() {
            return Some(part);
        }
        match &site.value {
            Value::Constant(_) | Value::Nothing => {
                let mut earlier = self.sites_run(it.frame).filter(|&(at, _)| at < step);
                let (at, last) = earlier.rfind(|&(at, it)| it.is_test() || self.moves_at(at))?;
                last.is_test().then_some(at)
            }
            Value::Variable(name) => self.setter(it.frame, name, step),
            Value::Call => {
                let helper = self.run.frames.iter().rposition(|helper| {
                    (helper.parent, helper.from) == (Some(it.frame), it.site)
                        && (!site.is_test() || helper.steps.start < step)
                })?;
                let is_own = self.owners[helper] == self.owners[it.frame];
                Some(self.return_of(helper).filter(|_| is_own)?.0)
            }
            Value::Other => None,
        }
    }

    /// The step that last set a variable. One that the frame's routine does not read from its
    /// parameters may be shared between frames, as a flag is that a wrapper clears.
    fn setter(&self, frame: usize, name: &str, before: usize) -> Option<usize> {
        let routine = self.run.frames[frame].routine;
        let is_param = self.search.code.routines[routine]
            .params
            .iter()
            .any(|it| it == name);
        (0..before).rev().find(|&at| {
            let (step, site) = (self.run.steps[at], self.site_at(at));
            let is_shared = !is_param && site.is_some_and(|it| it.routine != routine);
            step.event == Event::Ran
                && site.is_some_and(|it| it.sets(name))
                && (step.frame == frame || is_shared)
        })
    }

    /// The step that kept a frame from running a site: the last exit or test above it in the source.
    fn stop_before(&self, frame: usize, missed: usize) -> Option<usize> {
        let (step, _) = self.sites_run(frame).rfind(|&(at, site)| {
            let number = self.run.steps[at].site;
            let is_exit = matches!(site.kind, SiteKind::Return | SiteKind::Leave);
            number < Some(missed)
                && number != self.site(missed).within
                && (is_exit || site.is_test() && !self.moves_at(at))
        })?;
        let origin = self.origin(step);
        Some(if self.moves_at(origin) { step } else { origin })
    }

    /// The sites of a frame's routine that it did not run.
    fn missed(&self, frame: usize) -> impl Iterator<Item = usize> {
        let ran = BTreeSet::from_iter(self.run.own(frame).filter_map(|(_, it)| it.site));
        let routine = self.run.frames[frame].routine;
        let all = 0..self.search.code.sites.len();
        all.filter(move |it| self.site(*it).routine == routine && !ran.contains(it))
    }

    /// For each site that may make a move in a direction and did not run, the step that kept it from that.
    pub fn blockers(&self, call: usize, way: usize) -> Vec<usize> {
        let frames = (0..self.owners.len()).filter(|&frame| self.owners[frame] == Some(call));
        let of_frame = |frame| {
            let may_go = move |seen: &[bool; 2]| seen[way] || !seen[1 - way];
            let moves = (self.missed(frame))
                .filter(move |it| self.search.moves.get(it).is_some_and(may_go));
            moves.filter_map(move |site| self.stop_before(frame, site))
        };
        frames.flat_map(of_frame).collect()
    }

    /// The step that kept a call from the first win that is written in it.
    pub fn goal_test(&self, call: usize) -> Option<usize> {
        let frame = self.all[call].frame;
        let is_win = |&it: &usize| self.site(it).value == Value::Constant(true);
        let mut moves = self.search.moves.keys().copied();
        let first_move = moves.find(|&it| self.site(it).routine == self.run.frames[frame].routine);
        let win = self.missed(frame).find(is_win);
        self.stop_before(
            frame,
            win.filter(|&it| first_move.is_none_or(|first| it < first))?,
        )
    }

    /// The step that was running when a frame was made.
    pub fn maker(&self, frame: usize) -> Option<usize> {
        let frame = &self.run.frames[frame];
        let mut own = self.run.own(frame.parent?);
        Some(
            own.rfind(|&(at, it)| at < frame.steps.start && it.site == frame.from)?
                .0,
        )
    }

    /// The step that worked out the square of a call: the call, or the setting of a variable in it.
    pub fn worked_out(&self, call: usize) -> Option<usize> {
        let (made, parent) = (self.maker(self.all[call].frame)?, self.all[call].parent?);
        let (site, frame) = (self.site_at(made)?, self.run.steps[made].frame);
        let length = self.all[call].square.abs_diff(self.all[parent].square);
        // It may have moved by a mark that an earlier call had left on the square.
        let began = self.run.frames[self.all[parent].frame].steps.start;
        if let Some((write, Some(mark))) = self.last_write(self.on_row(parent)?, began)
            && mark.unsigned_abs() == length
            && mark != i64::from(self.case.row()[self.on_row(parent)?])
        {
            return Some(write);
        } else if self.is_first_of_a_wrapper(call) {
            return Some(made);
        }
        let sets_it = |&(at, it): &(usize, &Site)| {
            at < made && matches!(&it.kind, SiteKind::Assign(name) if site.names(name))
        };
        let Some((set, setter)) = self
            .sites_run(frame)
            .filter(|it| !self.moves_at(it.0))
            .rfind(sets_it)
        else {
            return Some(made);
        };
        // The square's number may have been overwritten before it was read.
        let is_misread = self
            .run
            .own(frame)
            .any(|(at, it)| at < set && matches!(it.event, Event::Wrote(..)));
        let adds = |it: &Site| it.text.contains(['+', '-']);
        (is_misread || adds(setter))
            .then_some(set)
            .or(adds(site).then_some(made))
    }

    /// The test that should have kept a call on the row: its own, or else its caller's.
    pub fn bounds_test(&self, call: usize) -> Option<usize> {
        let orders = |&at: &usize| {
            self.run.steps[at].event == Event::Tested && self.site_at(at).is_some_and(Site::orders)
        };
        let (steps, owner) = (&self.run.frames[self.all[call].frame].steps, |at: usize| {
            self.owners[self.run.steps[at].frame]
        });
        let own = steps.clone().take_while(|&at| owner(at) == Some(call));
        let mut written = self.missed(self.all[call].frame);
        own.into_iter().find(orders).or_else(|| {
            // A test of its own that comes too late leaves the reading to blame.
            let is_late = written.any(|it| self.site(it).orders() && !self.is_caller_guarded(call));
            let mut callers = (0..steps.start)
                .rev()
                .take_while(|&at| owner(at) == self.all[call].parent);
            callers.find(orders).filter(|_| !is_late)
        })
    }

    /// Whether the last thing that a call's maker did before it was to compare.
    fn is_caller_guarded(&self, call: usize) -> bool {
        self.maker(self.all[call].frame).is_some_and(|made| {
            let mut earlier = self.sites_run(self.run.steps[made].frame);
            earlier
                .rfind(|&(at, _)| at < made)
                .is_some_and(|(_, it)| it.orders())
        })
    }

    /// The last write to a square before a step, and the value.
    pub fn last_write(&self, square: usize, before: usize) -> Option<(usize, Option<i64>)> {
        (0..before)
            .rev()
            .find_map(|at| match self.run.steps[at].event {
                Event::Wrote(to, value) if to == square => Some((at, value)),
                _ => None,
            })
    }
}
