//! Why a call did not make one of its two moves.

use std::collections::BTreeSet;

use super::calls::Calls;
use super::code::{Place, Site, SiteKind, Value};
use super::log::Event;
use super::test_roles::{LEFT, Roles};

impl Calls<'_> {
    /// The frames that are part of a call and could go on with the search.
    fn frames_of(&self, call: usize) -> impl Iterator<Item = usize> {
        (0..self.owners.len()).filter(move |&frame| {
            let leads = self
                .search
                .leading
                .contains(&self.run.frames[frame].routine);
            self.owners[frame] == Some(call) && (leads || frame == self.all[call].frame)
        })
    }

    /// The sites in a frame's routine that go on with the search.
    pub(crate) fn moves_in(&self, frame: usize) -> impl Iterator<Item = usize> {
        let routine = self.run.frames[frame].routine;
        (0..self.search.code.sites.len()).filter(move |&site| {
            self.site(site).routine == routine && self.searches_in(site).next().is_some()
        })
    }

    /// Whether a site is, or may be, the one for a direction: by what it has done, or else by the
    /// sign in its arguments.
    pub(crate) fn may_go(&self, roles: &Roles, site: usize, way: usize) -> bool {
        if let Some(seen) = roles.directions.get(&site)
            && (seen[way] || self.searches_in(site).count() < 2)
        {
            return seen[way];
        }
        let (code, routine) = (self.search.code, self.site(site).routine);
        let signs = ["+", "-"];
        self.searches_in(site).any(|call| {
            let text = self.search.squares.iter().find_map(|(&callee, &param)| {
                let callee = &code.routines[callee];
                call.argument(callee, param).filter(|_| call.is_of(callee))
            });
            text.is_none_or(|text| {
                let mut sites = code.sites.iter().filter(|it| it.routine == routine);
                let text = sites.find_map(|it| it.assigned(text)).unwrap_or(text);
                text.contains(signs[way]) || !text.contains(signs[1 - way])
            })
        })
    }

    /// Whether any code of a call's is for a direction.
    pub(crate) fn has_move(&self, roles: &Roles, call: usize, way: usize) -> bool {
        let mut sites = self.frames_of(call).flat_map(|frame| self.moves_in(frame));
        sites.any(|site| self.may_go(roles, site, way))
            || self
                .frames_of(call)
                .any(|frame| self.rounds(frame).len() > 1)
    }

    /// The step that kept a call from a move, if the record singles one out.
    pub(crate) fn blocker(&self, roles: &Roles, call: usize, way: usize) -> Option<usize> {
        let mut found = Vec::new();
        for frame in self.frames_of(call) {
            let from = self.run.frames[frame]
                .from
                .filter(|_| frame != self.all[call].frame);
            if from.is_some_and(|site| !self.may_go(roles, site, way)) {
                continue;
            }
            let mut rounds = self.rounds(frame);
            // In a loop, one site makes both moves.
            let is_loop = rounds.len() > 1;
            if rounds.len() == 2 {
                rounds.remove(usize::from(roles.left_first == (way == LEFT)));
            }
            for site in self
                .moves_in(frame)
                .filter(|&it| is_loop || self.may_go(roles, it, way))
            {
                found.extend(
                    rounds
                        .iter()
                        .filter_map(|round| self.stop_before(round, site)),
                );
            }
        }
        let places = BTreeSet::from_iter(found.iter().map(|&step| self.place_at(step)));
        // Of several, the earlier ones only sent it on to other code for the same move.
        let is_plain = places.len() == 1 || self.all[call].children.is_empty();
        found.into_iter().max().filter(|_| is_plain)
    }

    /// The step that left a loop over the moves in its first round.
    pub(crate) fn loop_exit(&self, call: usize) -> Option<usize> {
        self.frames_of(call).find_map(|frame| {
            let [round] = &self.rounds(frame)[..] else {
                return None;
            };
            let leaves = |site: &Site| {
                matches!(site.kind, SiteKind::Return | SiteKind::Leave)
                    && site.in_loop.is_some()
                    && (self.moves_in(frame)).any(|it| self.site(it).in_loop == site.in_loop)
            };
            round.iter().copied().find(|&at| {
                self.run.steps[at].event == Event::Ran && self.site_at(at).is_some_and(leaves)
            })
        })
    }

    /// A frame's steps, cut wherever a loop begins again.
    fn rounds(&self, frame: usize) -> Vec<Vec<usize>> {
        let (mut rounds, mut round, mut ran) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (at, step) in self.run.own(frame) {
            if step.event == Event::Ran && !ran.insert(step.site) {
                rounds.push(std::mem::take(&mut round));
                ran = BTreeSet::from([step.site]);
            }
            round.push(at);
        }
        rounds.push(round);
        rounds
    }

    /// The step in a round that kept a site from running, if it did not run.
    fn stop_before(&self, round: &[usize], site: usize) -> Option<usize> {
        let (steps, missed) = (&self.run.steps, self.site(site));
        if round.iter().any(|&at| steps[at].site == Some(site)) {
            return None;
        }
        let exit = round.iter().copied().rfind(|&at| {
            steps[at].event == Event::Ran
                && self.site_at(at).is_some_and(|it| {
                    matches!(it.kind, SiteKind::Return | SiteKind::Leave)
                        && it.span.end <= missed.span.start
                })
        });
        let Some(exit) = exit else {
            let test = round.iter().copied().rfind(|&at| {
                matches!(steps[at].event, Event::Tested(_))
                    && self.site_at(at).is_some_and(|test| test.decides(missed))
            })?;
            return Some(self.short_of_a_call(test));
        };
        let call = self.owners[steps[exit].frame]?;
        let is_constant = matches!(
            self.site_at(exit)?.value,
            Value::Constant(_) | Value::Nothing
        );
        let guard = self
            .guard_of(exit)
            .filter(|_| is_constant || self.all[call].children.is_empty());
        Some(guard.map_or(exit, |test| self.short_of_a_call(test)))
    }

    /// A test's origin, unless that is the answer of another call: then the test is at fault.
    fn short_of_a_call(&self, test: usize) -> usize {
        let origin = self.origin(test);
        let site = self.run.steps[origin].site;
        match site.is_some_and(|site| self.searches_in(site).next().is_some()) {
            true => test,
            false => origin,
        }
    }

    /// Where nothing stopped the move, the line that should have made it: the one line with moves.
    pub(crate) fn lone_move(&self, call: usize) -> Option<Place> {
        let places = BTreeSet::from_iter(self.moves_in(self.all[call].frame).map(|site| {
            let statement = self.outward(site).find(|&it| !self.site(it).is_test());
            self.site(statement.unwrap_or(site)).place
        }));
        places.first().copied().filter(|_| places.len() == 1)
    }
}
