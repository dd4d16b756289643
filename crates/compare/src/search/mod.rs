//! The comparison: sweep the rows in order of length, then turn what was seen into faults.

mod diagnose;
mod replay;
mod shrink;
mod sweep;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Band, Case, Fault, Kata, Patience, Rule, Solution, Symptom};
use diagnose::Diagnosis;
use sweep::Sweep;

/// Running out of time or memory is a fault on rows of up to this many squares. No handout asks
/// for speed, so on a longer row it only ends the lengthening.
pub const MUST_FINISH_UP_TO: usize = 10;

/// What to compare, and how hard to look.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Whose rows to use. It must be a puzzle kata.
    pub kata: Kata,
    /// The rules in force. Breaches of the others are reported too, but not confirmed.
    pub rules: Vec<Rule>,
    /// Whether to try starts other than square 0. Some functions have no parameter for one.
    pub any_start: bool,
    /// Whether to go on to longer rows after a short one has failed.
    pub thorough: bool,
    /// Whether a call that hangs is the last. The short rows then go before the examples, so that
    /// it is the shortest too.
    pub hang_is_final: bool,
    /// The time in the solution after which the remaining six-square rows are left out.
    pub budget: Duration,
}

impl Plan {
    /// A thorough comparison with the usual budget.
    pub fn new(kata: Kata, rules: Vec<Rule>) -> Self {
        Self {
            kata,
            rules,
            any_start: kata.any_start(),
            thorough: true,
            hang_is_final: false,
            budget: Duration::from_secs(10),
        }
    }

    fn admits(&self, case: &Case) -> bool {
        self.any_start || case.start == 0
    }

    /// Whether a symptom fails the solution.
    pub fn forbids(&self, symptom: Symptom) -> bool {
        match symptom {
            Symptom::ChangedRow => self.rules.contains(&Rule::Unchanged),
            Symptom::NotBool => self.rules.contains(&Rule::ReturnsBool),
            Symptom::WrongAnswer | Symptom::Crash(_) | Symptom::Timeout => true,
        }
    }
}

/// A part of the sweep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// The handout's examples.
    Examples,
    /// Every row of up to six squares.
    Short,
    /// Hard rows of 7 to 30 squares.
    Long,
}

/// Whether a solution answered one group of rows rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coverage {
    /// The part of the sweep.
    pub stage: Stage,
    /// The skill that the rows call for.
    pub band: Band,
    /// Whether every row of the group got the right answer.
    pub passed: bool,
}

/// Why a sweep ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing was left that could tell more.
    Finished,
    /// Calls became slow at this many squares.
    Slow(usize),
    /// The stack was too shallow for this many squares.
    Shallow(usize),
    /// The solution could not be asked any more.
    Stopped,
}

/// The result of [`compare`].
#[derive(Clone, Debug)]
pub struct Comparison {
    /// How many inputs the sweep ran.
    pub cases: usize,
    /// The distinct faults, shortest witness first.
    pub faults: Vec<Fault>,
    /// Each group of rows that was reached.
    pub coverage: Vec<Coverage>,
    /// Why the sweep ended.
    pub ending: Ending,
}

/// Holds a solution against the engine.
pub fn compare(solution: &mut dyn Solution, plan: &Plan) -> Comparison {
    // Waiting in full for every hang would be slow, so the first sweep only collects suspects.
    // If one of them turns out to finish, the rows skipped on its account need a second sweep.
    let (comparison, too_hasty) = attempt(solution, plan, Patience::Brief);
    if too_hasty && solution.restart() {
        return attempt(solution, plan, Patience::Full).0;
    }
    comparison
}

fn attempt(solution: &mut dyn Solution, plan: &Plan, patience: Patience) -> (Comparison, bool) {
    let record = Sweep::run(solution, plan, patience);
    let diagnosis = Diagnosis::of(solution, plan, &record);
    let doubtful = diagnosis.stopped || diagnosis.too_hasty;
    let comparison = Comparison {
        cases: record.asked.len(),
        faults: diagnosis.faults,
        coverage: record.coverage(),
        ending: if doubtful {
            Ending::Stopped
        } else {
            record.ending
        },
    };
    (comparison, diagnosis.too_hasty)
}
