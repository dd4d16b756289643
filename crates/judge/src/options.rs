//! How to judge.

use rowpuzzle_exercise::{Case, Exercise, Kata, Rule, Variant};
use rowpuzzle_report::Feedback;
use rowpuzzle_run::Limits;

/// The choices of whoever runs the check. Nothing in a submission can change them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The kata to hold the submission to, or `None` for each one found in it.
    pub kata: Option<Kata>,
    /// How the row puzzles are varied.
    pub variant: Variant,
    /// The function to call, as `name` or `Class.name`, or `None` to find it.
    pub entry: Option<String>,
    /// The call to make, or `None` to work it out.
    pub call: Option<String>,
    /// Rules to add to the kata's own.
    pub require: Vec<Rule>,
    /// Rules to drop. This wins over `require`.
    pub waive: Vec<Rule>,
    /// Whether a doubtful breach of a rule fails the submission.
    pub strict: bool,
    /// Time and memory.
    pub limits: Limits,
    /// How much the student is shown.
    pub feedback: Feedback,
    /// The rows on which the solution's calls are played back. If none, it is one that it fails.
    pub trace: Option<Vec<Case>>,
    /// Whether also to count and time each solution, for a side-by-side comparison.
    pub measure: bool,
}

impl Options {
    /// The exercise that a solution to `kata` is held to.
    pub fn exercise(&self, kata: Kata) -> Exercise {
        self.variant.of(kata)
    }

    /// Whether the function is known, so that nothing need speak for it.
    pub(crate) fn names_the_function(&self) -> bool {
        self.entry.is_some() || self.call.is_some()
    }

    /// The rules whose breach fails a solution to `kata`.
    pub fn rules(&self, kata: Kata) -> Vec<Rule> {
        let asked =
            |rule: &Rule| kata.exercise().rules.contains(rule) || self.require.contains(rule);
        let binds = |rule: &Rule| asked(rule) && !self.waive.contains(rule);
        Rule::ALL.into_iter().filter(binds).collect()
    }
}
