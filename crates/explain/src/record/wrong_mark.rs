//! A test of the marks that is right, and goes the wrong way because of what was marked.

use std::collections::BTreeSet;

use super::calls::Calls;
use super::code::{Entry, SiteKind};
use super::log::Event;
use super::mistake::{Kind, Mistake};

impl<'a> Calls<'a> {
    /// A test that looks up the very square that was then not searched asks the right question.
    /// The line is the one that wrote the answer, or none if the record does not single it out.
    pub(crate) fn traced_back(&self, mistake: Mistake) -> Mistake {
        let Some((test, container)) = self.lookup(&mistake) else {
            return mistake;
        };
        let names = self
            .search
            .code
            .with_arguments(std::slice::from_ref(container));
        let marks = (0..test).filter(|&step| {
            let is_mark = self.site_at(step).is_some_and(|site| {
                let is_write = |it: &Entry| match site.kind {
                    SiteKind::Plain => !site.calls.iter().any(|it| self.search.searches(it)),
                    _ => (site.assigned(&format!("{}[{}]", it.container, it.key))).is_some(),
                };
                let is_it = |it: &Entry| names.contains(&it.container.as_str()) && is_write(it);
                site.entry.as_ref().is_some_and(is_it)
            });
            is_mark && self.run.steps[step].event == Event::Ran
        });
        let places = BTreeSet::from_iter(marks.filter_map(|step| self.place_at(step)));
        Mistake {
            place: places.first().copied().filter(|_| places.len() == 1),
            is_misled: true,
            ..mistake
        }
    }

    /// The step that is to blame and its container, if it only looks up a square of the search.
    fn lookup(&self, mistake: &Mistake) -> Option<(usize, &'a String)> {
        let test = mistake.culprit?;
        let (site, frame) = (self.site_at(test)?, self.run.steps[test].frame);
        let Entry { container, key } = site.entry.as_ref()?;
        let has_given_up = match mistake.kind {
            Kind::GoalMissed => self.goal_test(mistake.call) != Some(test),
            kind => matches!(kind, Kind::Untried(..)),
        };
        let params = &self.search.code.routines[site.routine].params;
        let mut moves = self.moves_in(frame).flat_map(|it| self.searches_in(it));
        let is_square = params.contains(key) || moves.any(|it| it.arguments.contains(key));
        let searches = site.calls.iter().any(|it| self.search.searches(it));
        (has_given_up && is_square && !site.orders && !site.equates && !searches)
            .then_some((test, container))
    }
}
