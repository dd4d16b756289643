//! What a comparison finds.

use crate::{Case, CrashKind, Misconception, Outcome};

/// A way for a call to go wrong. A comparison looks for the shortest input that shows each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symptom {
    /// The answer is not the engine's.
    WrongAnswer,
    /// The call threw, crashed or exited.
    Crash(CrashKind),
    /// The call did not return in time.
    Timeout,
    /// The call left the row changed.
    ChangedRow,
    /// The answer is not a boolean.
    NotBool,
}

/// A call, and how it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    /// The input.
    pub case: Case,
    /// The result.
    pub outcome: Outcome,
}

/// One distinct thing that is wrong with a solution.
#[derive(Clone, Debug)]
pub struct Fault {
    /// How it shows.
    pub symptom: Symptom,
    /// The misconception that fits, if one does.
    pub cause: Option<&'static Misconception>,
    /// The shortest input found that shows it.
    pub witness: Sighting,
    /// A more natural input, where the witness is degenerate.
    pub natural: Option<Sighting>,
    /// The calls that must come first, in order.
    pub earlier: Vec<Case>,
    /// Whether the same calls sometimes go well.
    pub erratic: bool,
}

impl Symptom {
    /// Every symptom that an outcome shows, given the right answer.
    pub(crate) fn all_in(outcome: &Outcome, expected: bool) -> impl Iterator<Item = Self> + use<> {
        let symptoms = match outcome {
            Outcome::Answer(answer) => [
                (answer.value != expected).then_some(Self::WrongAnswer),
                answer.after.is_some().then_some(Self::ChangedRow),
                answer.not_bool.is_some().then_some(Self::NotBool),
            ],
            Outcome::Crash(crash) => [Some(Self::Crash(crash.kind)), None, None],
            Outcome::Timeout => [Some(Self::Timeout), None, None],
        };
        symptoms.into_iter().flatten()
    }

    pub(crate) fn shows(self, case: &Case, outcome: &Outcome) -> bool {
        Self::all_in(outcome, case.expected()).any(|symptom| symptom == self)
    }

    /// The symptom as it shows when the call is made again. Whether time or memory runs out first
    /// is chance, so either stands for the other.
    pub(crate) fn recurs_in(self, case: &Case, outcome: &Outcome) -> Option<Self> {
        let mut symptoms = Self::all_in(outcome, case.expected());
        symptoms.find(|&now| now == self || now.is_exhaustion() && self.is_exhaustion())
    }

    /// Whether the call used up its time, stack or memory, as going round a cycle does.
    pub(crate) fn is_exhaustion(self) -> bool {
        matches!(
            self,
            Self::Timeout | Self::Crash(CrashKind::StackOverflow | CrashKind::OutOfMemory)
        )
    }
}

impl Fault {
    /// A fault that one call shows, with the cause that the symptom itself gives away.
    pub(crate) fn new(symptom: Symptom, witness: Sighting) -> Self {
        let cause = Misconception::behind(symptom, &witness.case);
        Self {
            symptom,
            cause,
            witness,
            natural: None,
            earlier: Vec::new(),
            erratic: false,
        }
    }
}
