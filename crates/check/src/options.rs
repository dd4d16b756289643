//! How to judge.

use rowpuzzle_exercise::{Case, Exercise, Kata, Rule, Variant};
use serde::{Deserialize, Serialize};

/// The choices of whoever runs the check. Nothing in a submission can change them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The kata to hold the submission to, or `None` for each one found in it.
    pub kata: Option<Kata>,
    /// How the row puzzles are varied.
    #[serde(default, skip_serializing_if = "Variant::is_empty")]
    pub variant: Variant,
    /// The function to call, as `name` or `Class.name`, or `None` to find it.
    pub entry: Option<String>,
    /// Rules to add to the kata's own.
    pub require: Vec<Rule>,
    /// Rules to drop. This wins over `require`.
    pub waive: Vec<Rule>,
    /// Whether a doubtful breach of a rule fails the submission.
    pub strict: bool,
    /// Time and memory.
    pub limits: Limits,
    /// The rows on which the solution's calls are played back. If none, it is one that it fails.
    pub trace: Option<Vec<Case>>,
    /// Whether also to count and time each solution, for a side-by-side comparison.
    #[serde(skip)]
    pub measure: bool,
}

/// What a submission may use.
/// Its fields are the keys under `[limits]` in a settings file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Limits {
    /// The longest that one submission may take, building included, by the wall clock.
    pub seconds: u32,
    /// The processor time for one call on a row of 7 to 10 squares. Shorter rows get half.
    pub call_seconds: u32,
    /// The memory of the process that runs the submission.
    pub memory_mb: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            seconds: 30,
            call_seconds: 4,
            memory_mb: 512,
        }
    }
}

impl Options {
    /// The exercise that a solution to `kata` is held to.
    pub fn exercise(&self, kata: Kata) -> Exercise {
        self.variant.of(kata)
    }

    /// The rules whose breach fails a solution to `kata`.
    pub fn rules(&self, kata: Kata) -> Vec<Rule> {
        let asked =
            |rule: &Rule| kata.exercise().rules.contains(rule) || self.require.contains(rule);
        Rule::ALL
            .into_iter()
            .filter(|rule| asked(rule) && !self.waive.contains(rule))
            .collect()
    }
}
