//! Finding the first step that goes wrong, by holding each call against the exercise.

use crate::calls::Calls;
use crate::code::Place;
use crate::habits::{Habits, LEFT, RIGHT};
use crate::log::Event;
use crate::loss::Loss;

/// What is wrong with a run as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// It said that the marker can win, which it cannot.
    Won,
    /// It said that the marker cannot win, which it can.
    Lost,
    /// Its answer is wrong in some other way, or it crashed.
    Other,
    /// It left this square changed.
    Changed(usize),
    /// It did not end.
    Endless,
    /// It printed text that is wrong from this byte on.
    Printed(usize),
}

/// The first wrong step.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// The call that took it.
    pub call: usize,
    /// The line to look at, if the record singles one out.
    pub place: Option<Place>,
    pub(crate) kind: Kind,
    /// The step at which it has gone wrong.
    pub(crate) moment: usize,
    /// The step that is to blame, if one is.
    pub(crate) culprit: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// It made this call, which is no legal move.
    IllegalMove(usize),
    /// It went on although it is off the row.
    OffRow,
    /// It won, with no winning call beneath it.
    FalseWin,
    /// It did not win on the goal.
    GoalMissed,
    /// This call won, and it did not.
    WinLost(usize, Loss),
    /// It never moved in this direction, to this square.
    Untried(usize, usize),
    /// It moved back to the square of this earlier call, and began the round again.
    Repeats(usize),
    /// It wrote to this square.
    Wrote(usize, Option<i64>),
    Printed,
}

impl Calls<'_> {
    /// The first wrong step behind a symptom, if the record shows one.
    pub fn mistake(&self, habits: &Habits, symptom: Symptom) -> Option<Mistake> {
        match symptom {
            Symptom::Changed(square) => self.write_to(square),
            Symptom::Printed(byte) => self.print_of(byte),
            _ if !self.has_squares() => None,
            Symptom::Endless => self.endless(habits),
            _ if self.run.is_cut => None,
            Symptom::Won => self.false_win(habits),
            Symptom::Lost => self.false_loss(habits),
            Symptom::Other => (0..self.all.len()).find_map(|call| self.stray(habits, call)),
        }
    }

    /// A mistake that shows as a call returns.
    fn at_return(&self, call: usize, kind: Kind, culprit: Option<usize>) -> Mistake {
        Mistake {
            call,
            place: culprit.and_then(|step| self.place_at(step)),
            kind,
            moment: self.run.frames[self.all[call].frame]
                .steps
                .end
                .saturating_sub(1),
            culprit,
        }
    }

    /// A mistake that shows as the call `next` begins.
    fn at_entry(&self, call: usize, kind: Kind, next: usize, place: Option<Place>) -> Mistake {
        Mistake {
            call,
            place,
            kind,
            moment: self.entry(next),
            culprit: None,
        }
    }

    fn at_step(&self, step: usize, kind: Kind) -> Option<Mistake> {
        let call = self.owners[self.run.steps[step].frame]?;
        Some(Mistake {
            moment: step,
            ..self.at_return(call, kind, Some(step))
        })
    }

    fn entry(&self, call: usize) -> usize {
        self.run.frames[self.all[call].frame].steps.start
    }

    /// The square of a call, if it is on the row.
    pub(crate) fn on_row(&self, call: usize) -> Option<usize> {
        self.board().land(self.all[call].square)
    }

    /// The squares of a shortest way from a call's square to a goal.
    fn way_from(&self, call: usize) -> Option<Vec<usize>> {
        self.board().search(self.on_row(call)?).ok()
    }

    fn write_to(&self, square: usize) -> Option<Mistake> {
        let (step, value) = self.last_write(square, self.run.steps.len())?;
        self.at_step(step, Kind::Wrote(square, value))
    }

    fn print_of(&self, byte: usize) -> Option<Mistake> {
        let mut steps = self.run.steps.iter();
        let step = steps.position(|it| matches!(it.event, Event::Wrote(end, _) if end > byte))?;
        self.at_step(step, Kind::Printed)
    }

    fn is_illegal(&self, call: usize) -> bool {
        let Some(parent) = self.all[call].parent else {
            return false;
        };
        let arguments = |call: usize| &self.run.frames[self.all[call].frame].arguments;
        // A call on the same square with other arguments may be for its other move.
        let stays = self.all[call].square == self.all[parent].square;
        self.on_row(parent).is_some()
            && !self.hands_on(call)
            && !self.ways(call).contains(&true)
            && (!stays || arguments(call) == arguments(parent))
    }

    /// A call that is no legal move, or that goes on from off the row.
    fn stray(&self, habits: &Habits, call: usize) -> Option<Mistake> {
        if self.on_row(call).is_some() {
            self.is_illegal(call).then(|| self.illegal_move(call))?
        } else {
            (!self.all[call].children.is_empty()).then(|| self.off_row(habits, call))
        }
    }

    fn illegal_move(&self, call: usize) -> Option<Mistake> {
        let parent = self.all[call].parent?;
        let from = self.on_row(parent)?;
        // A move by what was written over the square's number is that write's doing.
        let length = self.all[call].square.abs_diff(self.all[parent].square);
        let write = self.last_write(from, self.entry(call));
        let place = match write.filter(|&(_, value)| value.map(i64::unsigned_abs) == Some(length)) {
            Some((step, value)) if value.map(i64::abs) != Some(self.case.row()[from].into()) => {
                self.place_at(step)
            }
            _ => self.worked_out_at(call),
        };
        Some(self.at_entry(parent, Kind::IllegalMove(call), call, place))
    }

    /// The test that should have caught it is the one that catches others. With none, the move
    /// needed one.
    fn off_row(&self, habits: &Habits, call: usize) -> Mistake {
        let side = if self.all[call].square < 0 {
            LEFT
        } else {
            RIGHT
        };
        let test = habits.edge_tests[side].or(habits.edge_tests[1 - side]);
        let place = test.or_else(|| self.made_at(self.all[call].frame));
        self.at_entry(call, Kind::OffRow, call, place)
    }

    fn false_win(&self, habits: &Habits) -> Option<Mistake> {
        let winner = |&call: &usize| {
            let mut children = self.all[call].children.iter().copied();
            children.rfind(|&child| self.all[child].result == Some(true))
        };
        let mut last = std::iter::successors(Some(0), winner).last()?;
        let mut decider = self.decider(self.all[last].frame);
        // Where a flag is set in one call and returned by another, the one that set it won.
        let setter = decider.and_then(|step| self.owners[self.run.steps[step].frame]);
        if let Some(setter) = setter.filter(|&it| it > last) {
            last = setter;
        } else if !self.search.has_results && !self.all[last].children.is_empty() {
            return (0..self.all.len()).find_map(|call| self.stray(habits, call));
        }
        let chain = Vec::from_iter(std::iter::successors(Some(last), |&it| self.all[it].parent));
        if let Some(stray) = chain.iter().rev().find_map(|&it| self.stray(habits, it)) {
            return Some(stray);
        }
        match self.on_row(last) {
            None if self.is_illegal(last) => return self.illegal_move(last),
            None if self.all[last].square < 0 && self.reads_the_row(decider) => {
                return Some(self.off_row(habits, last));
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
        Some(self.at_return(last, Kind::FalseWin, decider))
    }

    /// Python reads a square off the left end from the right end, and finds the goal's 0 there.
    fn reads_the_row(&self, step: Option<usize>) -> bool {
        step.and_then(|step| self.site_at(step))
            .is_some_and(|site| site.indexes)
    }

    fn false_loss(&self, habits: &Habits) -> Option<Mistake> {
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
            let may_be_it = site.is_none_or(|site| self.may_go(habits, site, way));
            self.is_illegal(child) && (may_be_it || self.on_row(child).is_some())
        });
        if let Some(&child) = illegal.next() {
            return self.illegal_move(child);
        }
        let stray = (0..call).find_map(|call| self.stray(habits, call));
        if stray.is_some() && self.all[call].children.is_empty() {
            return stray;
        }
        let looks_ahead = board.is_goal(to) && habits.looks_ahead && !habits.lands_on_goal;
        let culprit = (self.goal_test(call).filter(|_| looks_ahead))
            .or_else(|| self.blocker(habits, call, way));
        let mut mistake = self.at_return(call, Kind::Untried(way, to), culprit);
        if culprit.is_none() {
            mistake.place = self.lone_move(call, way);
        }
        Some(mistake)
    }

    fn endless(&self, habits: &Habits) -> Option<Mistake> {
        let last = self.all.len() - 1;
        let mut stack =
            Vec::from_iter(std::iter::successors(Some(last), |&it| self.all[it].parent));
        stack.reverse();
        if stack.len() < 2 * self.case.size() + 2 {
            return None;
        } else if let Some(stray) = stack.iter().find_map(|&it| self.stray(habits, it)) {
            return Some(stray);
        }
        // An early return to a square may have been harmless. The round is what it ends in.
        let square = |&call: &usize| self.all[call].square;
        let tail = Vec::from_iter(stack[stack.len() / 2..stack.len() - 1].iter().map(square));
        let is_before = |call: &usize| !tail.contains(&square(call)) || self.is_wrapper(*call);
        let begins = stack[..stack.len() / 2]
            .iter()
            .rposition(is_before)
            .map_or(0, |at| at + 1);
        let round = &stack[begins..];
        round.iter().enumerate().find_map(|(at, &call)| {
            let first = round[..at].iter().find(|it| square(it) == square(&call))?;
            let place = self.made_at(self.all[call].frame);
            Some(self.at_entry(round[at - 1], Kind::Repeats(*first), call, place))
        })
    }

    fn is_wrapper(&self, call: usize) -> bool {
        self.all[call].children.iter().any(|&it| self.hands_on(it))
    }

    fn goal_missed(&self, call: usize) -> Option<Mistake> {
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
        let (loss, place) = self.loss(call)?;
        Some(Mistake {
            place,
            ..self.at_return(self.all[call].parent?, Kind::WinLost(call, loss), None)
        })
    }
}
