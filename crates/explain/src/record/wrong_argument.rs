//! Tests that are right, and go the wrong way because of what another line gave them.

use std::collections::BTreeSet;

use super::calls::Calls;
use super::code::{Entry, Site, SiteKind, Value};
use super::log::Event;
use super::mistake::{Kind, Mistake, WrongValue};
use super::test_roles::Roles;

impl<'a> Calls<'a> {
    /// The mistake, at the line that gave its test a wrong value if one did. Where the value was
    /// wrong and the record does not show from which line, it has none.
    pub(crate) fn traced_back(&self, roles: &Roles, mistake: Mistake) -> Mistake {
        // A helper's `return` of what it looks up is a test too.
        let is_test = |&step: &usize| {
            self.site_at(step).is_some_and(|it| {
                let searches = it.calls.iter().any(|call| self.search.searches(call));
                it.is_test() || it.kind == SiteKind::Return && it.entry.is_some() && !searches
            })
        };
        let Some(test) = mistake.culprit.filter(is_test) else {
            return mistake;
        };
        let (wrong_value, place) = if let Some(frame) = self.badly_begun(roles, test) {
            (WrongValue::ByArgument, self.made_at(frame))
        } else if let Some(square) = self.looked_up(roles, &mistake, test) {
            let marks = self.marks(test, square).into_iter();
            let places = BTreeSet::from_iter(marks.filter_map(|step| self.place_at(step)));
            let is_set = self.run.steps[test].event == Event::Tested(true)
                && self.entry_at(test).is_some_and(|it| it.is_whole_site);
            if places.is_empty() && !is_set {
                return mistake;
            }
            let only = places.first().copied().filter(|_| places.len() == 1);
            (WrongValue::ByMark(square), only)
        } else {
            return mistake;
        };
        Mistake {
            place,
            wrong_value: Some(wrong_value),
            ..mistake
        }
    }

    /// Where two tests of one parameter both misjudge squares, the frame whose call worked it out.
    fn badly_begun(&self, roles: &Roles, test: usize) -> Option<usize> {
        let (site, frame) = (self.site_at(test)?, self.run.steps[test].frame);
        let params = &self.search.code.routines[site.routine].params;
        let square = params.get(*self.search.squares.get(&site.routine)?)?;
        let is_suspect = |name: &&String| {
            let tests = roles.misjudging.iter().map(|&it| self.site(it));
            let reading = tests.filter(|it| it.routine == site.routine && it.names.contains(name));
            *name != square && reading.count() > 1
        };
        site.names.iter().filter(is_suspect).find_map(|name| {
            let (given, text) = self.handed_down(frame, name).last()?;
            let is_wrappers =
                self.run.frames[given].parent == Some(self.all[0].frame) && self.is_wrapper(0);
            (is_wrappers && text.contains(['+', '-'])).then_some(given)
        })
    }

    /// Each frame that got a parameter from its caller, innermost first, and what the caller wrote.
    fn handed_down(&self, frame: usize, name: &str) -> impl Iterator<Item = (usize, &'a str)> {
        let passed = |frame: usize, name: &str| {
            let routine = &self.search.code.routines[self.run.frames[frame].routine];
            let param = routine.params.iter().position(|it| it == name)?;
            Some((frame, self.invocation(frame)?.argument(routine, param)?))
        };
        std::iter::successors(passed(frame, name), move |&(frame, text)| {
            passed(self.run.frames[frame].parent?, text)
        })
    }

    fn entry_at(&self, step: usize) -> Option<&'a Entry> {
        self.site_at(step)?.entry.as_ref()
    }

    /// The container that a step uses, by the name that it first had.
    fn container_at(&self, step: usize) -> Option<&'a str> {
        let name = self.entry_at(step)?.container.as_str();
        let first = self.handed_down(self.run.steps[step].frame, name).last();
        Some(first.map_or(name, |(_, text)| text))
    }

    /// The number that a step's key stands for, where the record has it: it is a constant, a
    /// parameter, or the square of the call that comes next.
    fn key_at(&self, step: usize) -> Option<i64> {
        let (key, at) = (&self.entry_at(step)?.key, self.run.steps[step].frame);
        let frame = &self.run.frames[at];
        let params = &self.search.code.routines[frame.routine].params;
        let param = || {
            let param = params.iter().position(|it| it == key)?;
            let is_as_given = self.setter(at, key, step).is_none();
            frame.arguments.get(param)?.filter(|_| is_as_given)
        };
        let next = || {
            let children = self.all[self.owners[at]?].children.iter();
            let next = &self.all[children.copied().find(|&it| self.entry(it) > step)?];
            let is_passed = self.invocation(next.frame)?.arguments.contains(key);
            is_passed.then_some(next.square)
        };
        key.parse().ok().or_else(param).or_else(next)
    }

    /// The square that a test looked up before the search gave up, if it is the one to ask about:
    /// the call's own, or where the untried move leads.
    fn looked_up(&self, roles: &Roles, mistake: &Mistake, test: usize) -> Option<usize> {
        let untried = match mistake.kind {
            Kind::Untried(way, to) => Some((way, to)),
            Kind::GoalMissed if self.goal_test(mistake.call) != Some(test) => None,
            _ => return None,
        };
        let key = &self.entry_at(test)?.key;
        if let Some(known) = self.key_at(test) {
            let squares = [self.on_row(mistake.call), untried.map(|(_, to)| to)];
            return squares.into_iter().flatten().find(|&it| it as i64 == known);
        }
        let (way, to) = untried?;
        let mut moves = self.moves_in(self.run.steps[test].frame);
        let is_moved_to = moves.any(|site| {
            let mut calls = self.searches_in(site);
            self.may_go(roles, site, way) && calls.any(|it| it.arguments.contains(key))
        });
        is_moved_to.then_some(to)
    }

    /// The steps before a test that may have marked a square in the container that it reads.
    fn marks(&self, test: usize, square: usize) -> Vec<usize> {
        let is_mark = |site: &Site, entry: &Entry| match &site.kind {
            SiteKind::Plain => !site.calls.iter().any(|it| self.search.searches(it)),
            _ => {
                let element = format!("{}[{}]", entry.container, entry.key);
                site.assigned(&element).is_some() && site.value != Value::Constant(false)
            }
        };
        // A loop with no move in it clears the container, unless it writes what the search does.
        let is_the_mark = |value: &Value| {
            let name = |site: &'a Site| Some((site.routine, &site.entry.as_ref()?.container));
            let mut sites = self.search.code.sites.iter();
            *value == Value::Constant(true)
                && sites.any(|it| {
                    it.value == *value
                        && it.in_loop.is_none()
                        && name(it) == self.site_at(test).and_then(name)
                })
        };
        let only_clears = |step: usize, site: &Site| {
            let mut moves = self.moves_in(self.run.steps[step].frame);
            site.in_loop.is_some()
                && !moves.any(|it| self.site(it).in_loop == site.in_loop)
                && !is_the_mark(&site.value)
        };
        let container = self.container_at(test);
        Vec::from_iter((0..test).filter(|&step| {
            let site = self.site_at(step).zip(self.entry_at(step));
            self.run.steps[step].event == Event::Ran
                && site
                    .is_some_and(|(site, entry)| is_mark(site, entry) && !only_clears(step, site))
                && self.container_at(step) == container
                && self.key_at(step).is_none_or(|key| key == square as i64)
        }))
    }
}
