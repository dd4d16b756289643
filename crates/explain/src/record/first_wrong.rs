//! Finding the first step that goes wrong, by holding each call against the exercise.

use super::calls::Calls;
use super::code::Value;
use super::log::Event;
use super::mistake::{Kind, Mistake, Symptom};
use super::test_roles::{LEFT, Roles};

impl Calls<'_> {
    /// The first wrong step behind a symptom, if the record shows one.
    pub fn mistake(&self, roles: &Roles, symptom: Symptom) -> Option<Mistake> {
        let mistake = match symptom {
            Symptom::Changed(square) => self.write_to(square),
            Symptom::Printed(byte) => self.print_of(byte),
            _ if !self.has_squares() => None,
            Symptom::Endless => self.endless(roles),
            _ if self.run.is_cut => None,
            Symptom::Crashed => self.crash(),
            Symptom::NotBool => self.stand_in(),
            Symptom::Won => self.false_win(roles),
            Symptom::Lost => self.wrong_number().or_else(|| self.false_loss(roles)),
            Symptom::Other => self.wrong_number().or_else(|| self.first_illegal(roles)),
        };
        Some(self.traced_back(mistake?))
    }

    fn first_illegal(&self, roles: &Roles) -> Option<Mistake> {
        (0..self.all.len()).find_map(|call| self.illegal_call(roles, call))
    }

    fn crash(&self) -> Option<Mistake> {
        let step = (self.run.steps.iter()).rposition(|it| it.event != Event::Left)?;
        let crash = self.at_step(step, Kind::Crashed)?;
        let guard = (self.on_row(crash.call).is_none()).then(|| self.guard_of_move(crash.call));
        Some(match guard.flatten() {
            Some(place) => Mistake {
                place: Some(place),
                kind: Kind::OffRow,
                ..crash
            },
            None => crash,
        })
    }

    /// The call from which the `None` or the text was handed up.
    fn stand_in(&self) -> Option<Mistake> {
        let source = |&call: &usize| {
            let last = self.all[call].children.last().copied();
            let has_returned = self.return_of(self.all[call].frame).is_some();
            last.filter(|&it| has_returned && self.all[it].stand_in.is_some())
        };
        let call = std::iter::successors(Some(0), source).last()?;
        self.all[call].stand_in?;
        let returned = self.return_of(self.all[call].frame).map(|(step, _)| step);
        Some(self.at_return(call, Kind::NotBool, returned))
    }

    fn write_to(&self, square: usize) -> Option<Mistake> {
        let (step, value) = self.last_write(square, self.run.steps.len())?;
        self.at_step(step, Kind::Wrote(square, value))
    }

    fn print_of(&self, byte: usize) -> Option<Mistake> {
        let mut steps = self.run.steps.iter();
        let step = steps.position(|it| matches!(it.event, Event::Printed(end) if end > byte))?;
        self.at_step(step, Kind::Printed)
    }

    fn false_win(&self, roles: &Roles) -> Option<Mistake> {
        let winner = |&call: &usize| {
            let mut children = self.all[call].children.iter().copied();
            children.rfind(|&child| self.all[child].result == Some(true))
        };
        let mut last = std::iter::successors(Some(0), winner).last()?;
        let mut decider = self.decider(self.all[last].frame);
        // Where a flag is set in one call and returned by another, the one that set it won.
        let setter = decider.and_then(|step| self.owners[self.run.steps[step].frame]);
        let is_flag = decider
            .and_then(|it| self.site_at(it))
            .is_some_and(|it| matches!(it.value, Value::Constant(_)));
        if let Some(setter) = setter.filter(|&it| it > last || it == last && is_flag) {
            last = setter;
        } else if !self.search.has_results && !self.all[last].children.is_empty() {
            return self.first_illegal(roles);
        }
        let chain = Vec::from_iter(std::iter::successors(Some(last), |&it| self.all[it].parent));
        if let Some(illegal) = chain
            .iter()
            .rev()
            .find_map(|&it| self.illegal_call(roles, it))
        {
            return Some(illegal);
        }
        match self.on_row(last) {
            None if self.is_illegal(last) => return self.illegal_move(last),
            // Python reads a square off the left end from the right end, and finds the goal's 0 there.
            None if self.all[last].square < 0 && self.first_element(last).is_some() => {
                return Some(self.off_row(roles, last));
            }
            // It took for the goal a 0 that it had written itself.
            Some(square) if self.case.row()[square] != 0 => {
                let write = self.last_write(square, decider.unwrap_or(0));
                if let Some((step, Some(0))) = write {
                    decider = Some(step);
                }
            }
            _ => {}
        }
        // A variable that is handed back was set elsewhere, and the record does not show where.
        decider.take_if(|&mut step| self.returns_variable(step));
        Some(self.at_return(last, Kind::FalseWin, decider))
    }

    fn returns_variable(&self, step: usize) -> bool {
        let site = self.site_at(step).filter(|it| !it.is_test());
        site.is_some_and(|it| matches!(it.value, Value::Variable(_)))
    }

    fn false_loss(&self, roles: &Roles) -> Option<Mistake> {
        let calls = || 0..self.all.len();
        let lost = calls().filter(|&call| {
            let parent = self.all[call].parent.map(|it| self.all[it].result);
            self.all[call].result == Some(true) && parent == Some(Some(false))
        });
        let end = |&call: &usize| self.run.frames[self.all[call].frame].steps.end;
        if let Some(call) = lost
            .filter(|&it| self.way_from(it).is_some())
            .min_by_key(end)
        {
            return self.win_lost(call);
        }
        if let [only] = self.all[0].children[..]
            && self.is_first_of_a_wrapper(only)
            && self.is_illegal(only)
        {
            return self.illegal_move(only);
        }
        // The nearest that it came to the goal, and there the call that did the most.
        let ranked = calls().filter_map(|call| {
            let way = self.way_from(call)?;
            let effort = std::cmp::Reverse(self.all[call].children.len());
            Some(((way.len(), self.is_wrapper(call), effort, call), way))
        });
        let ((.., call), way) = ranked.min()?;
        let Some(&to) = way.get(1) else {
            return self.goal_missed(call);
        };
        let board = self.board();
        let way = board.moves(way[0]).iter().position(|&it| it == Some(to))?;
        let mut illegal = self.all[call].children.iter().filter(|&&child| {
            let site = self.run.frames[self.all[child].frame].from;
            let may_be_it = site.is_none_or(|site| self.may_go(roles, site, way));
            // To stay put instead of moving only leaves the move untried.
            let stays = self.all[child].square == self.all[call].square;
            self.is_illegal(child) && !stays && (may_be_it || self.on_row(child).is_some())
        });
        if let Some(&child) = illegal.next() {
            return self.illegal_move(child);
        }
        let illegal = (0..call).find_map(|call| self.illegal_call(roles, call));
        if illegal.is_some() && self.all[call].children.is_empty() {
            return illegal;
        }
        let looks_ahead = board.is_goal(to) && roles.looks_ahead && !roles.lands_on_goal;
        // What stops the first round of a loop is about the first move, and must not stop the second.
        let is_second = roles.left_first != (way == LEFT);
        let culprit = (self.goal_test(call).filter(|_| looks_ahead))
            .or_else(|| self.loop_exit(call).filter(|_| is_second))
            .or_else(|| self.blocker(roles, call, way))
            .or_else(|| self.loop_exit(call));
        let mut mistake = self.at_return(call, Kind::Untried(way, to), culprit);
        if culprit.is_none() {
            mistake.place = self.lone_move(call);
        }
        Some(mistake)
    }

    pub(crate) fn goal_missed(&self, call: usize) -> Option<Mistake> {
        let it = &self.all[call];
        let decider = || {
            self.decider(it.frame)
                .filter(|_| it.result.is_some() && it.children.is_empty())
        };
        let culprit = self.goal_test(call).or_else(decider);
        let is_known = it.result == Some(false) || culprit.is_some();
        is_known.then(|| self.at_return(call, Kind::GoalMissed, culprit))
    }

    fn win_lost(&self, call: usize) -> Option<Mistake> {
        let (fate, place) = self.fate(call)?;
        Some(Mistake {
            place,
            ..self.at_return(self.all[call].parent?, Kind::WinLost(call, fate), None)
        })
    }
}
