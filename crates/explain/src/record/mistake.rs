//! A step that goes wrong, and the kinds that there are.

use super::calls::Calls;
use super::code::Place;

/// What is wrong with a run as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symptom {
    /// It said that the marker can win, which it cannot.
    Won,
    /// It said that the marker cannot win, which it can.
    Lost,
    /// Its answer is wrong in some other way.
    Other,
    /// Its answer is no truth value.
    NotBool,
    /// It threw, crashed or exited.
    Crashed,
    /// It left this square changed.
    Changed(usize),
    /// It did not end.
    Endless,
    /// It printed text that is wrong from this byte on.
    Printed(usize),
}

/// The first wrong step.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    /// The call that took it.
    pub call: usize,
    pub kind: Kind,
    /// The step at which it has gone wrong.
    pub moment: usize,
    /// The step that is to blame, if the record singles one out, and its line.
    pub culprit: Option<usize>,
    pub place: Option<Place>,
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
    WinLost(usize, Fate),
    /// It never moved in this direction, to this square.
    Untried(usize, usize),
    /// It moved back to the square of the first of these calls, by the second, and began the round again.
    Repeats(usize, usize),
    /// It wrote to this square.
    Wrote(usize, Option<i64>),
    /// It handed back `None` or text.
    NotBool,
    Crashed,
    Printed,
}

/// What became of a winning answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// Nothing read it.
    Dropped,
    /// The variable that held it was given another value.
    Overwritten,
    /// It was read, and something else counted for more.
    Outvoted,
}

impl Calls<'_> {
    /// A call's mistake, which shows at the next call, at the step itself, or as the call returns.
    pub fn mistake_of(&self, call: usize, kind: Kind, culprit: Option<usize>) -> Mistake {
        let steps = |call: usize| &self.run.frames[self.all[call].frame].steps;
        let moment = match (kind, culprit) {
            (Kind::IllegalMove(next) | Kind::Repeats(_, next), _) => steps(next).start,
            (Kind::OffRow, _) => steps(call).start,
            (Kind::Wrote(..) | Kind::Crashed | Kind::Printed, Some(step)) => step,
            _ => steps(call).end.saturating_sub(1),
        };
        Mistake {
            call,
            kind,
            moment,
            culprit,
            place: culprit.and_then(|step| self.place_at(step)),
        }
    }
}
