//! A step that goes wrong, and the kinds that there are.

use super::calls::Calls;
use super::code::Place;
use super::dropped_result::Fate;

/// What is wrong with a run as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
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
    /// Whether that step is a test that is right, and read a wrong mark.
    pub(crate) is_misled: bool,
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
    /// It moved back to the square of this earlier call, and began the round again.
    Repeats(usize),
    /// It returned the first number, where the second follows from its square and its calls.
    WrongNumber(i64, i64),
    /// It wrote to this square.
    Wrote(usize, Option<i64>),
    /// It handed back `None` or text.
    NotBool,
    Crashed,
    Printed,
}

impl Mistake {
    /// Whether it is only where the run crashed, which a stack trace tells more exactly.
    pub fn is_crash(&self) -> bool {
        self.kind == Kind::Crashed
    }
}

impl Calls<'_> {
    /// A mistake that shows as a call returns.
    pub(crate) fn at_return(&self, call: usize, kind: Kind, culprit: Option<usize>) -> Mistake {
        Mistake {
            call,
            place: culprit.and_then(|step| self.place_at(step)),
            kind,
            moment: self.run.frames[self.all[call].frame]
                .steps
                .end
                .saturating_sub(1),
            culprit,
            is_misled: false,
        }
    }

    /// A mistake that shows as the call `next` begins.
    pub(crate) fn at_entry(
        &self,
        call: usize,
        kind: Kind,
        next: usize,
        place: Option<Place>,
    ) -> Mistake {
        Mistake {
            call,
            place,
            kind,
            moment: self.entry(next),
            culprit: None,
            is_misled: false,
        }
    }

    pub(crate) fn at_step(&self, step: usize, kind: Kind) -> Option<Mistake> {
        let call = self.owners[self.run.steps[step].frame]?;
        Some(Mistake {
            moment: step,
            ..self.at_return(call, kind, Some(step))
        })
    }

    pub(crate) fn entry(&self, call: usize) -> usize {
        self.run.frames[self.all[call].frame].steps.start
    }

    /// The square of a call, if it is on the row.
    pub(crate) fn on_row(&self, call: usize) -> Option<usize> {
        self.board().land(self.all[call].square)
    }

    /// The squares of a shortest way from a call's square to a goal.
    pub(crate) fn way_from(&self, call: usize) -> Option<Vec<usize>> {
        self.board().search(self.on_row(call)?).ok()
    }
}
