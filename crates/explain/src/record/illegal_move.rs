//! Calls that should not have been made: illegal moves, calls from off the row, and endless rounds.

use super::calls::Calls;
use super::code::Place;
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
        let step = wrong_value(self.entry(parent)).or_else(|| wrong_value(self.entry(call)));
        let place = step.map_or_else(|| self.worked_out_at(call), |step| self.place_at(step));
        Some(self.at_entry(parent, Kind::IllegalMove(call), call, place))
    }

    /// The test that should have caught it is the one that catches others. With none, the
    /// reading of the square needed one.
    pub(crate) fn off_row(&self, roles: &Roles, call: usize) -> Mistake {
        let side = if self.all[call].square < 0 {
            LEFT
        } else {
            RIGHT
        };
        let test = roles.edge_tests[side].or(roles.edge_tests[1 - side]);
        let place = test.or_else(|| self.first_element(call));
        self.at_entry(call, Kind::OffRow, call, place)
    }

    /// Where a call first uses an element of an array.
    pub(crate) fn first_element(&self, call: usize) -> Option<Place> {
        let mut own = self.run.own(self.all[call].frame);
        own.find_map(|(at, _)| Some(self.site_at(at).filter(|it| it.indexes)?.place))
    }

    /// The caller's test of where a move would land, which let this call through.
    pub(crate) fn guard_of_move(&self, call: usize) -> Option<Place> {
        let frame = self.all[call].frame;
        let made = self.site(self.run.frames[frame].from?);
        let params = &self.search.code.routines[made.routine].params;
        let passed = &self.invocation(frame)?.arguments;
        let is_landing = |name| passed.contains(name) && !params.contains(name);
        let mut guards = self.search.code.sites.iter().filter(|it| {
            it.decides(made) && it.orders && (it.indexes || it.names.iter().any(is_landing))
        });
        let only = guards.next()?.place;
        guards.all(|it| it.place == only).then_some(only)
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
        let is_on_goal = |&&call: &&usize| {
            !self.is_wrapper(call) && self.on_row(call).is_some_and(|it| self.board().is_goal(it))
        };
        if let Some(&call) = stack[..stack.len() - 1].iter().find(is_on_goal) {
            return self.goal_missed(call);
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
            // A test that never goes the other way may be a guard that some other line has broken.
            let mut own = self.run.own(self.all[round[at - 1]].frame);
            let has_dead_test = own.any(|(_, it)| {
                let outcomes = it.site.and_then(|site| roles.outcomes.get(&site));
                outcomes.is_some_and(|it| it.contains(&false))
            });
            let place = self
                .made_at(self.all[call].frame)
                .filter(|_| !has_dead_test);
            Some(self.at_entry(round[at - 1], Kind::Repeats(*first), call, place))
        })
    }

    pub(crate) fn is_wrapper(&self, call: usize) -> bool {
        self.all[call].children.iter().any(|&it| self.hands_on(it))
    }
}
