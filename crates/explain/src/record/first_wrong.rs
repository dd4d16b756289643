//! Finding the first step that goes wrong, by holding each call against the exercise.

use super::calls::Calls;
use super::code::{Site, SiteKind, Value};
use super::log::{Event, Step};
use super::mistake::{Fate, Kind, Mistake, Symptom};

impl Calls<'_> {
    /// The first wrong step behind a symptom, if the record shows one.
    pub fn mistake(&self, symptom: Symptom) -> Option<Mistake> {
        let steps = &self.run.steps;
        match symptom {
            Symptom::Changed(square) => {
                let (step, value) = self.last_write(square, steps.len())?;
                self.at_step(step, Kind::Wrote(square, value))
            }
            Symptom::Printed(byte) => {
                let is_it = |event| matches!(event, Event::Printed(end) if end > byte);
                self.at_step(steps.iter().position(|it| is_it(it.event))?, Kind::Printed)
            }
            _ if !self.has_squares() => None,
            Symptom::Endless => self.endless(),
            _ if self.run.is_cut => None,
            Symptom::Crashed => self.crash(),
            Symptom::NotBool => self.stand_in(),
            Symptom::Won => self.false_win(),
            Symptom::Lost => self.false_loss(),
            Symptom::Other => self.first_illegal(0..self.all.len()),
        }
    }

    fn at_step(&self, step: usize, kind: Kind) -> Option<Mistake> {
        let call = self.owners[self.run.steps[step].frame]?;
        Some(self.mistake_of(call, kind, Some(step)))
    }

    fn crash(&self) -> Option<Mistake> {
        // A call that has returned its value did not crash.
        let is_live =
            |it: &Step| it.event != Event::Left && self.run.frames[it.frame].value.is_none();
        let step = self.run.steps.iter().rposition(is_live)?;
        let crash = self.at_step(step, Kind::Crashed)?;
        let is_let_through =
            self.on_row(crash.call).is_none() && self.bounds_test(crash.call).is_some();
        (self.first_illegal(self.stack(crash.call)))
            .or(is_let_through.then(|| self.off_row(crash.call)))
            .or(Some(crash))
    }

    /// The call from which the `None` or the text was handed up.
    fn stand_in(&self) -> Option<Mistake> {
        let returned = |call: usize| self.return_of(self.all[call].frame).map(|(step, _)| step);
        let source = |&call: &usize| {
            let last = self.all[call].children.last().copied();
            last.filter(|&it| returned(call).is_some() && self.all[it].stand_in.is_some())
        };
        let call = std::iter::successors(Some(0), source).last()?;
        self.all[call].stand_in?;
        Some(self.mistake_of(call, Kind::NotBool, returned(call)))
    }

    fn false_win(&self) -> Option<Mistake> {
        let winner = |&call: &usize| {
            let mut children = self.all[call].children.iter().copied();
            children.rfind(|&child| self.all[child].result == Some(true))
        };
        let mut last = std::iter::successors(Some(0), winner).last()?;
        let mut decider = self.decider(last);
        // Where a flag is set in one call and returned by another, the one that set it won.
        let setter = decider.and_then(|step| self.owners[self.run.steps[step].frame]);
        if let Some(setter) = setter.filter(|&it| it > last) {
            last = setter;
        } else if !self.search.has_results && !self.all[last].children.is_empty() {
            return self.first_illegal(0..self.all.len());
        }
        if let Some(illegal) = self.first_illegal(self.stack(last)) {
            return Some(illegal);
        }
        let site = decider.and_then(|it| self.site_at(it));
        match self.on_row(last) {
            // Python reads a square off the left end from the right end, and finds the goal's 0 there.
            None if self.all[last].square < 0 && self.first_element(last).is_some() => {
                return Some(self.off_row(last));
            }
            // It took for the goal a 0 that it had written itself.
            Some(square) if self.case.row()[square] != 0 && site.is_some_and(Site::indexes) => {
                if let Some((step, Some(0))) = self.last_write(square, decider?) {
                    decider = Some(step);
                }
            }
            _ => {}
        }
        // A variable that is handed back was set elsewhere, and the record does not show where.
        decider.take_if(|_| site.is_some_and(|it| matches!(it.value, Value::Variable(_))));
        Some(self.mistake_of(last, Kind::FalseWin, decider))
    }

    fn false_loss(&self) -> Option<Mistake> {
        let calls = || 0..self.all.len();
        let way_from = |call| self.board().search(self.on_row(call)?).ok();
        let lost = calls().filter(|&call| {
            let parent = self.all[call].parent.map(|it| self.all[it].result);
            self.all[call].result == Some(true)
                && parent == Some(Some(false))
                && way_from(call).is_some()
        });
        if let Some(call) = lost.min_by_key(|&it| self.run.frames[self.all[it].frame].steps.end) {
            return self.win_lost(call);
        }
        // The nearest that it came to the goal, and there the call that did the most.
        let ranked = calls().filter_map(|call| {
            let (way, effort) = (
                way_from(call)?,
                std::cmp::Reverse(self.all[call].children.len()),
            );
            Some(((way.len(), self.is_wrapper(call), effort, call), way))
        });
        let ((.., call), way) = ranked.min()?;
        let children = &self.all[call].children;
        let Some(&to) = way.get(1) else {
            return (self.first_illegal(children.iter().copied()))
                .or_else(|| self.goal_missed(call));
        };
        let direction = (self.board().moves(way[0]).iter()).position(|&it| it == Some(to))?;
        let blockers = self.blockers(call, direction);
        // To stay put in place of a move that is written only leaves that move untried.
        let is_move =
            |&it: &usize| blockers.is_empty() || self.all[it].square != self.all[call].square;
        let earlier = (0..call).filter(|_| children.is_empty());
        self.first_illegal(children.iter().copied().filter(is_move).chain(earlier))
            .or_else(|| {
                let culprit = self.kept_from_move(call, &blockers);
                Some(self.mistake_of(call, Kind::Untried(direction, to), culprit))
            })
    }

    /// The one step that kept a call from a move. Where no such move is written, that is the one that
    /// repeats the other move, or else its exit.
    fn kept_from_move(&self, call: usize, blockers: &[usize]) -> Option<usize> {
        if let [first, second] = self.all[call].children[..]
            && self.all[first].square == self.all[second].square
        {
            return self.worked_out(second);
        }
        let mut own = self.sites_run(self.all[call].frame);
        let (exit, site) = own
            .find(|(_, it)| it.kind == SiteKind::Return || it.names("break"))
            .unzip();
        let Some(&last) = blockers
            .iter()
            .max()
            .filter(|_| site.is_none_or(|it| !it.names("break")))
        else {
            return exit;
        };
        let is_one = blockers
            .iter()
            .all(|&it| self.place_at(it) == self.place_at(last));
        is_one.then_some(last)
    }

    pub fn goal_missed(&self, call: usize) -> Option<Mistake> {
        let it = &self.all[call];
        let decider = || {
            self.decider(call)
                .filter(|_| it.result.is_some() && it.children.is_empty())
        };
        let culprit = self.goal_test(call).or_else(decider);
        let is_known = it.result == Some(false) || culprit.is_some();
        is_known.then(|| self.mistake_of(call, Kind::GoalMissed, culprit))
    }

    /// How and where the win of a call was lost.
    fn win_lost(&self, call: usize) -> Option<Mistake> {
        let made = self.maker(self.all[call].frame)?;
        let (site, frame) = (self.site_at(made)?, self.run.steps[made].frame);
        let statement = site.within.map_or(site, |it| self.site(it));
        let mut later = self.sites_run(frame).filter(|&(at, _)| at > made);
        let (fate, culprit) = match &statement.kind {
            SiteKind::Plain => (Fate::Dropped, made),
            SiteKind::Assign(name) => match later.find(|(_, it)| it.names(name)) {
                Some((at, it)) if it.sets(name) && it.text.matches(name).count() == 1 => {
                    (Fate::Overwritten, at)
                }
                Some(_) => (Fate::Outvoted, made),
                None => (Fate::Dropped, made),
            },
            _ => (Fate::Outvoted, made),
        };
        Some(self.mistake_of(
            self.all[call].parent?,
            Kind::WinLost(call, fate),
            Some(culprit),
        ))
    }
}
