//! How far a comparison goes, and why it ends.

use std::time::Duration;

use rowpuzzle_exercise::{Case, Exercise, Rule};

use crate::Fault;
use crate::cases::Cases;

/// Running out of time or memory is a fault on cases of up to this size. No handout asks for
/// speed, so on a larger case it only ends the lengthening.
pub const MUST_FINISH_UP_TO: usize = 10;

/// The size of the largest short case among the probes.
const PROBE_SIZE: usize = 4;

/// What to compare, and how hard to look.
#[derive(Clone, Debug)]
pub struct Scope {
    /// Whose cases and answers to use.
    pub exercise: Exercise,
    /// The rules in force. Breaches of the others are reported too, but not confirmed.
    pub rules: Vec<Rule>,
    /// Whether to try starts other than square 0. Some functions have no parameter for one.
    pub any_start: bool,
    /// The most squares that the solution has room for.
    pub longest: usize,
    /// Whether to go on to longer rows after a short one has failed, and to run the named tests.
    pub thorough: bool,
    /// Whether a call that hangs is the last. The short rows then go before the examples, so that
    /// it is the shortest too.
    pub hang_is_final: bool,
    /// The time in the solution after which the remaining six-square rows are left out.
    pub budget: Duration,
}

impl Scope {
    /// A thorough comparison with the usual budget.
    pub fn new(exercise: Exercise, rules: Vec<Rule>) -> Self {
        Self {
            exercise,
            rules,
            any_start: exercise.any_start(),
            longest: usize::MAX,
            thorough: true,
            hang_is_final: false,
            budget: Duration::from_secs(10),
        }
    }

    /// Whether the solution can be asked about the case.
    pub fn admits(&self, case: &Case) -> bool {
        (self.any_start || case.start() == 0) && case.size() <= self.longest
    }

    /// Whether a fault fails the solution.
    pub fn forbids(&self, fault: Fault) -> bool {
        fault.rule().is_none_or(|rule| self.rules.contains(&rule))
    }

    /// A few cases, easiest first, that tell one way of calling a function from another.
    pub fn probes(&self) -> Vec<&'static Case> {
        let cases = Cases::of(&self.exercise);
        let short = cases.short.iter();
        let short = short.take_while(|case| case.size() <= PROBE_SIZE);
        if !self.exercise.has_row() {
            return Vec::from_iter(short.last());
        }
        let admitted = short.filter(|case| self.admits(case));
        admitted.chain(&cases.examples).collect()
    }
}

/// Why a comparison ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// Nothing was left that could tell more.
    #[default]
    Finished,
    /// Calls became slow at this size.
    Slow(usize),
    /// The stack was too shallow for this many squares.
    Shallow(usize),
    /// The solution could not be asked any more.
    Stopped,
}

impl Ending {
    /// What to tell a student whose solution was not tried on the larger cases.
    pub fn note(self, exercise: &Exercise) -> Option<String> {
        Some(match self {
            Self::Slow(n) if !exercise.has_row() => format!(
                "Your function slows down at n = {n}, so no larger n was tried. The handout does not ask for speed."
            ),
            Self::Slow(len) => format!(
                "Your function slows down on rows of {len} squares, so not all the longer rows were tried. The handout does not ask for speed."
            ),
            Self::Shallow(len) => format!(
                "Your function ran out of stack on a row of {len} squares, so no longer ones were tried. The handout does not ask for depth."
            ),
            Self::Finished | Self::Stopped => return None,
        })
    }
}
