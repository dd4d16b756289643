//! From something that a call did, back to the test or the statement that made it do so.

use super::calls::Calls;
use super::code::{Invocation, Place, Site, Value};
use super::log::{Event, Frame};

/// How many helpers and variables are followed back.
const MOST_LINKS: usize = 12;

impl<'a> Calls<'a> {
    pub(crate) fn site_at(&self, step: usize) -> Option<&'a Site> {
        Some(self.site(self.run.steps[step].site?))
    }

    pub(crate) fn place_at(&self, step: usize) -> Option<Place> {
        Some(self.site_at(step)?.place)
    }

    /// A site and those that it is a part of.
    pub(crate) fn outward(&self, site: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(site), |&site| self.site(site).within)
    }

    /// The calls in a site itself that go on with the search.
    pub(crate) fn searches_in(&self, site: usize) -> impl Iterator<Item = &'a Invocation> {
        let calls = self.site(site).calls.iter();
        calls.filter(|call| self.search.searches(call))
    }

    /// The last test before a step on which its running depended.
    pub(crate) fn guard_of(&self, step: usize) -> Option<usize> {
        let site = self.site_at(step)?;
        let mut earlier = self.run.own(self.run.steps[step].frame).rev();
        let guard = earlier.find(|&(at, it)| {
            at < step
                && matches!(it.event, Event::Tested(_))
                && self.site_at(at).is_some_and(|test| test.decides(site))
        });
        guard.map(|(at, _)| at)
    }

    /// The step that last set a variable. One that the frame never set is shared between frames.
    pub(crate) fn setter(&self, frame: usize, name: &str, before: usize) -> Option<usize> {
        let routine = &self.search.code.routines[self.run.frames[frame].routine];
        let sets = |&at: &usize| {
            self.run.steps[at].event == Event::Ran
                && self
                    .site_at(at)
                    .is_some_and(|it| it.assigned(name).is_some())
        };
        let latest = (0..before).rev().find(sets);
        let own = (0..before)
            .rev()
            .filter(sets)
            .find(|&at| self.run.steps[at].frame == frame);
        let routine_at = |at: usize| self.run.frames[self.run.steps[at].frame].routine;
        match own {
            None => latest.filter(|_| !routine.params.iter().any(|it| it == name)),
            // A wrapper clears the flag that its search sets.
            Some(own) if matches!(self.site_at(own)?.value, Value::Constant(_)) => latest
                .filter(|&at| routine_at(at) != routine_at(own))
                .or(Some(own)),
            own => own,
        }
    }

    /// The step that settled what a frame returned.
    pub(crate) fn decider(&self, frame: usize) -> Option<usize> {
        Some(self.origin(self.return_of(frame)?.0))
    }

    /// The step that settled the value of a test, a `return` or an assignment.
    pub(crate) fn origin(&self, step: usize) -> usize {
        let links = std::iter::successors(Some(step), |&step| self.behind(step));
        links.take(MOST_LINKS).last().unwrap_or(step)
    }

    fn behind(&self, step: usize) -> Option<usize> {
        let (it, site) = (self.run.steps[step], self.site_at(step)?);
        let is_test = matches!(it.event, Event::Tested(_));
        let is_part = |other: Option<usize>| {
            other.is_some_and(|other| self.outward(other).any(|up| Some(up) == it.site))
        };
        let later = self.run.own(it.frame).filter(|&(at, _)| at > step);
        let parts = Vec::from_iter(later.take_while(|(_, next)| !is_test && is_part(next.site)));
        let mut tests = parts
            .iter()
            .filter(|(_, it)| matches!(it.event, Event::Tested(_)));
        if let Some(&(test, _)) = tests.next_back() {
            return Some(test);
        }
        match &site.value {
            Value::Constant(_) => self.guard_of(step),
            Value::Variable(name) => self.setter(it.frame, name, step),
            Value::Call => {
                let end = if is_test {
                    step
                } else {
                    self.run.frames[it.frame].steps.end
                };
                let helper = self.run.frames.iter().rposition(|helper| {
                    (helper.parent, helper.from) == (Some(it.frame), it.site)
                        && helper.steps.start < end
                })?;
                let searches = self
                    .search
                    .leading
                    .contains(&self.run.frames[helper].routine);
                let is_own = self.owners[helper] == self.owners[it.frame] && !(is_test && searches);
                Some(self.return_of(helper).filter(|_| is_own)?.0)
            }
            Value::Nothing | Value::Other => None,
        }
    }

    /// The frames from a call's own up to, but without, its parent's.
    pub(crate) fn links(&self, call: usize) -> impl Iterator<Item = usize> {
        let parent = self.all[call].parent.map(|parent| self.all[parent].frame);
        let chain = self.run.chain(self.all[call].frame);
        chain.take_while(move |&frame| Some(frame) != parent)
    }

    /// The call as written that made a frame.
    pub(crate) fn invocation(&self, frame: usize) -> Option<&'a Invocation> {
        let made = &self.run.frames[frame];
        let routine = &self.search.code.routines[made.routine];
        let calls = self.site(made.from?).calls.iter();
        let named = Vec::from_iter(calls.filter(|it| it.is_of(routine)));
        let is_twin = |it: &&Frame| {
            (it.parent, it.from, it.routine) == (made.parent, made.from, made.routine)
        };
        let earlier = self.run.frames[..frame].iter().filter(is_twin).count();
        named.get(earlier % named.len().max(1)).copied()
    }

    /// The line of the call that made a frame.
    pub(crate) fn made_at(&self, frame: usize) -> Option<Place> {
        let place = self.site(self.run.frames[frame].from?).place;
        let line = self.invocation(frame).map_or(place.line, |it| it.line);
        Some(Place { line, ..place })
    }

    /// The last write to a square before a step, and the value.
    pub(crate) fn last_write(&self, square: usize, before: usize) -> Option<(usize, Option<i64>)> {
        (0..before)
            .rev()
            .find_map(|at| match self.run.steps[at].event {
                Event::Wrote(to, value) if to == square => Some((at, value)),
                _ => None,
            })
    }

    /// The line that worked out the square of a call: the call, or the setting of a variable in it.
    /// `None` where a helper was only handed the square.
    pub(crate) fn worked_out_at(&self, call: usize) -> Option<Place> {
        let (frame, parent) = (self.all[call].frame, self.all[call].parent?);
        let (made, caller) = (&self.run.frames[frame], self.run.frames[frame].parent?);
        let param = *self.search.squares.get(&made.routine)?;
        let routine = &self.search.code.routines[made.routine];
        // An argument that is left out has its default, and is the call's doing.
        let mut text = self
            .invocation(frame)?
            .argument(routine, param)
            .unwrap_or("0");
        let (mut place, mut before) = (self.made_at(frame)?, made.steps.start);
        while let Some(step) = self.setter(caller, text, before)
            && let Some(site) = self.site_at(step)
        {
            (text, place, before) = (site.assigned(text)?, site.place, step);
        }
        let params = &self.search.code.routines[self.run.frames[caller].routine].params;
        let is_handed = |name: &str| params.iter().any(|it| it == name);
        if caller != self.all[parent].frame && text.split(['+', '-']).all(is_handed) {
            return None;
        }
        // In `at + step`, a move of the wrong length is the step's doing.
        let length = self.all[call].square.abs_diff(self.all[parent].square);
        let is_misread = length != u64::from(self.case.row()[self.on_row(parent)?].unsigned_abs());
        let step = text.split_once(['+', '-']).filter(|_| is_misread);
        let setter = step.and_then(|(_, step)| self.setter(caller, step, before));
        setter.map_or(Some(place), |it| self.place_at(it))
    }
}
