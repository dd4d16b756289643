//! Which of the tests that a call made was meant for what, judged by what each one guards.

use super::calls::Calls;
use super::code::{Site, SiteKind, Value};
use super::log::Event;

impl<'a> Calls<'a> {
    /// The tests that a call made itself before it went on, each with its step and its outcome.
    fn first_tests(&self, call: usize) -> impl Iterator<Item = (usize, &'a Site, bool)> {
        let frame = self.all[call].frame;
        let steps = self.run.frames[frame].steps.clone();
        let steps =
            steps.take_while(move |&at| self.owners[self.run.steps[at].frame] == Some(call));
        steps.filter_map(move |at| match self.run.steps[at].event {
            Event::Tested(holds) if self.run.steps[at].frame == frame => {
                Some((at, self.site_at(at)?, holds))
            }
            _ => None,
        })
    }

    /// Whether a test stands directly over an answer of this value that the call did not give.
    fn withheld(&self, call: usize, test: &Site, answer: bool) -> bool {
        let sites = &self.search.code.sites;
        let ran = |site: &Site| {
            let mut own = self.run.own(self.all[call].frame);
            own.any(|(at, _)| self.site_at(at).is_some_and(|it| std::ptr::eq(it, site)))
        };
        let gives_it = |site: &&Site| match site.value {
            Value::Constant(value) => value == answer,
            Value::Nothing => !answer && site.kind == SiteKind::Return,
            _ => false,
        };
        sites.iter().filter(gives_it).any(|site| {
            let nearest = sites.iter().rfind(|other| other.decides(site));
            !ran(site) && nearest.is_some_and(|it| it.decision() == test.decision())
        })
    }

    /// The test for the goal that a call made and that did not hold.
    pub(crate) fn goal_test(&self, call: usize) -> Option<usize> {
        let mut tests = self.first_tests(call);
        let is_it = |&(_, test, holds): &(usize, &Site, bool)| {
            self.withheld(call, test, true) || test.is_alternative && !holds
        };
        tests.find(is_it).map(|(at, ..)| self.origin(at))
    }

    /// The test that was to refuse a call by its position or, with none, the reading of its square.
    pub(crate) fn edge_test(&self, call: usize) -> Option<usize> {
        let index = self.all[call].frame;
        let frame = &self.run.frames[index];
        let routine = &self.search.code.routines[frame.routine];
        let param = *self.search.squares.get(&frame.routine)?;
        let bounds = |test: &Site, position: &str| {
            let asks_a_helper = test.calls.iter().any(|call| {
                let mut routines = self.search.code.routines.iter();
                !self.search.searches(call) && routines.any(|it| call.is_of(it))
            });
            (test.orders || asks_a_helper) && test.names.iter().any(|it| position.starts_with(it))
        };
        let square = routine.params.get(param)?;
        let mut tests = self.first_tests(call);
        let own = tests.find(|(_, test, _)| {
            !test.indexes && bounds(test, square) && self.withheld(call, test, false)
        });
        let callers = || {
            let (made, passed) = (
                self.site(frame.from?),
                self.invocation(index)?.argument(routine, param)?,
            );
            let mut steps = self.run.own(frame.parent?).map(|(at, _)| at);
            let test = steps.find(|&at| {
                matches!(self.run.steps[at].event, Event::Tested(_))
                    && self
                        .site_at(at)
                        .is_some_and(|it| it.decides(made) && bounds(it, passed))
            });
            test.filter(|&at| at < frame.steps.start)
        };
        let mut steps = self.run.own(index).map(|(at, _)| at);
        let test = own
            .map(|(at, ..)| at)
            .or_else(callers)
            .map(|at| self.origin(at));
        test.or_else(|| steps.find(|&at| self.site_at(at).is_some_and(|it| it.indexes)))
    }

    /// The test that was to refuse a call because its square has been overwritten.
    pub(crate) fn mark_test(&self, call: usize) -> Option<usize> {
        let holds_a_square = |name: &String, before| {
            let setter = self.setter(self.all[call].frame, name, before);
            setter
                .and_then(|at| self.site_at(at))
                .is_some_and(|it| it.indexes)
        };
        let is_it = |&(at, test, _): &(usize, &Site, bool)| {
            (test.indexes || test.names.iter().any(|name| holds_a_square(name, at)))
                && self.withheld(call, test, false)
        };
        // An earlier operand may have kept it from being made.
        let mut tests = self.first_tests(call);
        let skipped = |(_, test, _): &(usize, &Site, bool)| {
            let mut sites = self.search.code.sites.iter();
            sites.any(|it| it.indexes && it.decision() == test.decision())
                && self.withheld(call, test, false)
        };
        self.first_tests(call)
            .filter(is_it)
            .last()
            .or_else(|| tests.find(skipped))
            .map(|(at, ..)| at)
    }
}
