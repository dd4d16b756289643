//! The misconceptions that a mistake shows, and those that it rules out.

use super::calls::Calls;
use super::dropped_result::Fate;
use super::log::Event;
use super::mistake::{Kind, Mistake};
use super::test_roles::{LEFT, RIGHT, Roles};

/// The causes that a record can speak for or against, in the order in which they are tried.
const CAUSES: &[&str] = &[
    "result-dropped",
    "equal-means-cycle",
    "any-zero-wins",
    "overshoot-wins",
    "negative-index-wraps",
    "ignores-start",
    "right-only",
    "no-backtracking",
    "skips-square-zero",
    "visited-by-value",
    "endless-cycle",
    "out-of-range",
];

/// The first so many are told better by the record than by the answers.
const FROM_THE_RECORD: usize = 2;

/// What one mistake says of a cause.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Support {
    RulesOut,
    Allows,
    Shows,
}

/// The cause of a mistake, given the one that the answers suggest and the mistakes on other rows.
pub fn cause<'n>(
    (calls, mistake): (&Calls<'_>, &Mistake),
    others: &[(Calls<'_>, Mistake)],
    roles: &Roles,
    suggested: Option<&'n str>,
) -> Option<&'n str> {
    if suggested.is_some_and(|name| !CAUSES.contains(&name)) {
        return suggested;
    }
    let is_shown = |name: &&str| {
        let alike = others.iter().filter(|(_, other)| {
            let kinds = [other.kind, mistake.kind].map(|it| std::mem::discriminant(&it));
            other.place == mistake.place && kinds[0] == kinds[1]
        });
        let mut support = alike.map(|(calls, other)| calls.support(roles, other, name));
        calls.support(roles, mistake, name) == Support::Shows
            && support.all(|it| it > Support::RulesOut)
    };
    let shown = |count| CAUSES.iter().copied().take(count).find(is_shown);
    // What one row only allows may be chance, so the same test's other false wins must allow it too.
    let site = |calls: &Calls<'_>, it: &Mistake| calls.run.steps[it.culprit?].site;
    let allowed = suggested.filter(|name| match calls.support(roles, mistake, name) {
        Support::Allows if mistake.kind == Kind::FalseWin => {
            others.iter().all(|(theirs, other)| {
                (other.kind, site(theirs, other)) != (mistake.kind, site(calls, mistake))
                    || theirs.support(roles, other, name) > Support::RulesOut
            })
        }
        support => support > Support::RulesOut,
    });
    shown(FROM_THE_RECORD)
        .or(allowed)
        .or_else(|| shown(CAUSES.len()))
}

impl Calls<'_> {
    fn support(&self, roles: &Roles, mistake: &Mistake, cause: &str) -> Support {
        let (call, row) = (&self.all[mistake.call], self.case.row());
        let (square, len) = (self.on_row(mistake.call), row.len() as i64);
        let value = square.map(|at| row[at]);
        let near = square.map_or([None; 2], |at| self.board().moves(at));
        let test = mistake
            .culprit
            .and_then(|step| self.site_at(step))
            .filter(|it| it.is_test());
        let (allows, shows) = match (cause, mistake.kind) {
            ("result-dropped", Kind::WinLost(_, fate)) => (fate != Fate::Outvoted, true),
            ("equal-means-cycle", Kind::Untried(..)) => {
                let before = call.parent.filter(|_| !self.hands_on(mistake.call));
                let before = before.and_then(|parent| self.on_row(parent));
                let mut met = near.into_iter().chain([before]).flatten();
                (met.any(|at| Some(row[at]) == value), self.equates(mistake))
            }
            ("any-zero-wins", Kind::FalseWin) => {
                let is_next = near.into_iter().flatten().any(|at| row[at] == 0);
                (
                    value == Some(0) || is_next,
                    value == Some(0) && test.is_some_and(|it| it.indexes),
                )
            }
            ("overshoot-wins", Kind::FalseWin) => {
                let next = call.square + i64::from(value.unwrap_or(0));
                (next >= len, call.square >= len && test.is_some())
            }
            ("negative-index-wraps", Kind::OffRow) => (call.square < 0, true),
            ("negative-index-wraps", Kind::FalseWin) => {
                (call.square < 0 || near[LEFT].is_none(), false)
            }
            ("negative-index-wraps", Kind::IllegalMove(_)) => (near[LEFT].is_none(), false),
            ("ignores-start", Kind::IllegalMove(next)) => (
                mistake.call == 0 && self.case.start() != 0,
                self.all[next].square == 0 && call.children.len() == 1,
            ),
            ("ignores-start", _) => (self.case.start() != 0, false),
            ("right-only", Kind::Untried(LEFT, _)) => {
                let lacks_code = roles.moves[RIGHT] && !self.has_move(roles, mistake.call, LEFT);
                (!roles.moves[LEFT], lacks_code)
            }
            ("no-backtracking", Kind::Untried(way, _)) => {
                let lost = call.children.iter().any(|&it| self.ways(it)[1 - way]);
                let returns_it = mistake.culprit.is_some() && test.is_none();
                (lost, returns_it && self.has_move(roles, mistake.call, way))
            }
            ("skips-square-zero", Kind::Untried(_, to)) => (
                to == 0 || square == Some(0),
                to == 0 && !roles.passes_square_zero && test.is_some(),
            ),
            ("skips-square-zero", Kind::GoalMissed) => (square == Some(0), false),
            ("visited-by-value", Kind::Untried(..)) => (true, false),
            ("endless-cycle", Kind::Repeats(_)) => (true, true),
            ("out-of-range", Kind::OffRow) => (true, false),
            // On a square, it may have read ahead or have an array that is too short.
            ("out-of-range", Kind::Crashed) => (square.is_none() || near.contains(&None), false),
            _ => (false, false),
        };
        match (allows, shows) {
            (false, _) => Support::RulesOut,
            (true, false) => Support::Allows,
            (true, true) => Support::Shows,
        }
    }

    /// Whether the decision that is to blame asked if a square's number equals another.
    fn equates(&self, mistake: &Mistake) -> bool {
        let Some((step, site)) = mistake.culprit.and_then(|at| Some((at, self.site_at(at)?)))
        else {
            return false;
        };
        let tests = self.run.own(self.run.steps[step].frame);
        let tests = tests.filter(|(_, it)| matches!(it.event, Event::Tested(_)));
        let mut tests = tests.filter_map(|(at, _)| self.site_at(at));
        tests.any(|it| it.equates && it.decision() == site.decision())
    }
}
