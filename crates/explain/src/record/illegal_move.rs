//! Calls that should not have been made: illegal moves, calls from off the row, and endless rounds.

use super::calls::Calls;
use super::log::Event;
use super::mistake::{Kind, Mistake};
use super::test_roles::{LEFT, RIGHT, Roles};

impl Calls<'_> {
    pub(crate) fn is_illegal(&self, call: usize) -> bool {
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
    pub(crate) fn illegal_call(&self, roles: &Roles, call: usize) -> Option<Mistake> {
        if self.on_row(call).is_some() {
            self.is_illegal(call).then(|| self.illegal_move(call))?
        } else {
            (!self.all[call].children.is_empty()).then(|| self.off_row(roles, call))
        }
    }

    pub(crate) fn illegal_move(&self, call: usize) -> Option<Mistake> {
        let parent = self.all[call].parent?;
        let from = self.on_row(parent)?;
        let length = self.all[call].square.abs_diff(self.all[parent].square);
        // The write, before some step, of another number than the square's own that is this move's.
        let wrong_value = |before| {
            let (step, value) = self.last_write(from, before)?;
            let value = value?.unsigned_abs();
            (value == length && value != u64::from(self.case.row()[from].unsigned_abs()))
                .then_some(step)
        };
        let step = match wrong_value(self.entry(parent)) {
            // A mark was to stop this call. What was put back after one was to be the number.
            Some(write) if self.is_mark(from, write) => self.mark_test(parent).or(Some(write)),
            found => found.or_else(|| wrong_value(self.entry(call))),
        };
        let place = step.map_or_else(|| self.worked_out_at(call), |step| self.place_at(step));
        Some(self.at_entry(parent, Kind::IllegalMove(call), call, place))
    }

    /// Whether a write is the first of its call to that square, and of a number that no square has.
    fn is_mark(&self, square: usize, step: usize) -> bool {
        let mut own = self.run.own(self.run.steps[step].frame);
        matches!(self.run.steps[step].event, Event::Wrote(_, Some(..0)))
            && !own.any(|(at, it)| {
                at < step && matches!(it.event, Event::Wrote(to, _) if to == square)
            })
    }

    /// The test that should have caught it is the one that catches others. With none, the move
    /// needed one.
    pub(crate) fn off_row(&self, roles: &Roles, call: usize) -> Mistake {
        let side = if self.all[call].square < 0 {
            LEFT
        } else {
            RIGHT
        };
        let test = roles.edge_tests[side].or(roles.edge_tests[1 - side]);
        let test = test.or_else(|| self.place_at(self.edge_test(call)?));
        let place = test.or_else(|| self.made_at(self.all[call].frame));
        self.at_entry(call, Kind::OffRow, call, place)
    }

    pub(crate) fn endless(&self, roles: &Roles) -> Option<Mistake> {
        let last = self.all.len() - 1;
        let mut stack =
            Vec::from_iter(std::iter::successors(Some(last), |&it| self.all[it].parent));
        stack.reverse();
        if stack.len() < 2 * self.case.size() + 2 {
            return None;
        } else if let Some(illegal) = stack.iter().find_map(|&it| self.illegal_call(roles, it)) {
            return Some(illegal);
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

    pub(crate) fn is_wrapper(&self, call: usize) -> bool {
        self.all[call].children.iter().any(|&it| self.hands_on(it))
    }
}
