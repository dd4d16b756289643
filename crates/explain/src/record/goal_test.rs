//! Which of the tests that a call made was meant for the goal, judged by what each one guards.

use super::calls::Calls;
use super::code::{Site, Value};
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

    /// Whether a test stands directly over a win that the call did not give.
    fn withheld(&self, call: usize, test: &Site) -> bool {
        let sites = &self.search.code.sites;
        let ran = |site: &Site| {
            let mut own = self.run.own(self.all[call].frame);
            own.any(|(at, _)| self.site_at(at).is_some_and(|it| std::ptr::eq(it, site)))
        };
        let gives_it = |site: &&Site| site.value == Value::Constant(true);
        sites.iter().filter(gives_it).any(|site| {
            let nearest = sites.iter().rfind(|other| other.decides(site));
            !ran(site) && nearest.is_some_and(|it| it.decision() == test.decision())
        })
    }

    /// The test for the goal that a call made and that did not hold.
    pub(crate) fn goal_test(&self, call: usize) -> Option<usize> {
        let mut tests = self.first_tests(call);
        let is_it = |&(_, test, holds): &(usize, &Site, bool)| {
            self.withheld(call, test) || test.is_alternative && !holds
        };
        tests.find(is_it).map(|(at, ..)| self.origin(at))
    }
}
