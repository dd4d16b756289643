//! The misconceptions that a mistake shows, and those that it rules out.

use super::calls::{Calls, LEFT, RIGHT};
use super::code::Site;
use super::mistake::{Fate, Kind, Mistake};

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

impl Calls<'_> {
    /// The cause of a mistake: the one that the answers suggest, unless the mistake rules it out,
    /// or else one that the mistake shows by itself.
    pub fn cause<'n>(&self, mistake: &Mistake, suggested: Option<&'n str>) -> Option<&'n str> {
        let is_allowed = |name: &&str| !CAUSES.contains(name) || self.support(mistake, name).0;
        let is_shown = |name: &&str| self.support(mistake, name) == (true, true);
        (suggested.filter(is_allowed)).or_else(|| CAUSES.iter().copied().find(is_shown))
    }

    /// Whether a mistake allows a cause, and whether it then shows it.
    fn support(&self, mistake: &Mistake, cause: &str) -> (bool, bool) {
        let (call, row) = (&self.all[mistake.call], self.case.row());
        let (square, len) = (self.on_row(mistake.call), row.len() as i64);
        let value = square.map(|at| row[at]);
        let near = square.map_or([None; 2], |at| self.board().moves(at));
        let test = (mistake.culprit.and_then(|step| self.site_at(step))).filter(|it| it.is_test());
        match (cause, mistake.kind) {
            ("result-dropped", Kind::WinLost(_, fate)) => (fate != Fate::Outvoted, true),
            ("equal-means-cycle", Kind::Untried(..)) => {
                let before = call.parent.filter(|_| !self.hands_on(mistake.call));
                let mut met = near
                    .into_iter()
                    .chain([before.and_then(|it| self.on_row(it))]);
                let equates =
                    |it: &Site| it.indexes() && (it.text.contains("==") || it.text.contains("!="));
                (
                    met.any(|at| at.map(|at| row[at]) == value),
                    test.is_some_and(equates),
                )
            }
            ("any-zero-wins", Kind::FalseWin) => {
                let is_next = near.into_iter().flatten().any(|at| row[at] == 0);
                let is_read = test.is_some_and(Site::indexes);
                (value == Some(0) || is_next, value == Some(0) && is_read)
            }
            ("overshoot-wins", Kind::FalseWin) => {
                let looks_ahead = test.is_some_and(Site::orders)
                    && self.search.moves.values().any(|it| it[RIGHT]);
                let next = call.square + i64::from(value.unwrap_or(0));
                let is_past = call.square >= len;
                (
                    is_past || next >= len && looks_ahead,
                    is_past && test.is_some(),
                )
            }
            ("negative-index-wraps", Kind::OffRow) => (call.square < 0, !call.children.is_empty()),
            ("negative-index-wraps", Kind::FalseWin | Kind::IllegalMove(_)) => {
                (near[LEFT].is_none(), false)
            }
            ("ignores-start", _) => (self.case.start() != 0, false),
            ("right-only", Kind::Untried(LEFT, _)) => (true, false),
            ("no-backtracking", Kind::Untried(way, _)) => {
                let lost = call.children.iter().any(|&it| self.ways(it)[1 - way]);
                let is_written = !self.blockers(mistake.call, way).is_empty();
                (
                    lost,
                    is_written && mistake.culprit.is_some() && test.is_none(),
                )
            }
            ("skips-square-zero", Kind::Untried(_, to)) => (to == 0 || square == Some(0), false),
            ("skips-square-zero", Kind::GoalMissed) => (square == Some(0), false),
            ("visited-by-value", Kind::Untried(..)) | ("out-of-range", Kind::OffRow) => {
                (true, false)
            }
            ("endless-cycle", Kind::Repeats(..)) => (true, true),
            // On a square, it may have read ahead or have an array that is too short.
            ("out-of-range", Kind::Crashed) => (near.contains(&None), false),
            _ => (false, false),
        }
    }
}
