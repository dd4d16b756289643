//! Calls that should not have been made: illegal moves, calls from off the row, and endless rounds.

use super::calls::Calls;
use super::mistake::{Kind, Mistake};

impl Calls<'_> {
    /// The first of these calls that is no legal move, or that goes on from off the row.
    pub fn first_illegal(&self, calls: impl IntoIterator<Item = usize>) -> Option<Mistake> {
        calls.into_iter().find_map(|call| {
            let goes_on = self.on_row(call).is_none() && !self.all[call].children.is_empty();
            (self.illegal_move(call)).or_else(|| goes_on.then(|| self.off_row(call)))
        })
    }

    fn illegal_move(&self, call: usize) -> Option<Mistake> {
        let parent = self.all[call].parent?;
        let frame = |call: usize| &self.run.frames[self.all[call].frame];
        // A call on the same square with other arguments may be for its other move.
        let stays = self.all[call].square == self.all[parent].square;
        let is_for_other = stays && frame(call).arguments != frame(parent).arguments;
        let is_legal = self.hands_on(call) || self.ways(call).contains(&true) || is_for_other;
        (self.on_row(parent).is_some() && !is_legal)
            .then(|| self.mistake_of(parent, Kind::IllegalMove(call), self.worked_out(call)))
    }

    /// With no test that let it through, the reading of the square needed one.
    pub fn off_row(&self, call: usize) -> Mistake {
        let culprit = self.bounds_test(call).or_else(|| self.first_element(call));
        self.mistake_of(call, Kind::OffRow, culprit)
    }

    /// The step at which a call first uses an element of an array.
    pub fn first_element(&self, call: usize) -> Option<usize> {
        let mut own = self.sites_run(self.all[call].frame);
        own.find(|(_, it)| it.indexes()).map(|(step, _)| step)
    }

    pub fn endless(&self) -> Option<Mistake> {
        let stack = self.stack(self.all.len() - 1);
        if stack.len() < 2 * self.case.size() + 2 {
            return None;
        } else if let Some(illegal) = self.first_illegal(stack.iter().copied()) {
            return Some(illegal);
        }
        let is_on_goal = |&&call: &&usize| {
            !self.is_wrapper(call) && self.on_row(call).is_some_and(|it| self.board().is_goal(it))
        };
        if let Some(&call) = stack[..stack.len() - 1].iter().find(is_on_goal) {
            return self.goal_missed(call);
        }
        // An early return to a square may have been harmless. The round is what it ends in.
        let square = |&call: &usize| self.all[call].square;
        let (early, late) = stack.split_at(stack.len() / 2);
        let is_before = |call: &usize| {
            late.iter().all(|it| square(it) != square(call)) || self.is_wrapper(*call)
        };
        let round = &stack[early.iter().rposition(is_before).map_or(0, |at| at + 1)..];
        round.iter().enumerate().find_map(|(at, &call)| {
            let first = round[..at].iter().find(|it| square(it) == square(&call))?;
            let (caller, chain) = (round[at - 1], self.run.chain(self.all[call].frame));
            let outermost = chain
                .take_while(|&it| it != self.all[caller].frame)
                .last()?;
            Some(self.mistake_of(caller, Kind::Repeats(*first, call), self.maker(outermost)))
        })
    }
}
