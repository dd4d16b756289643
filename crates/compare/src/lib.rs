//! Holds a hand-written solution against an exercise: which cases to try, how to shorten a failing
//! one, and what the failure means. It does no I/O; the caller supplies a [`Solution`] to ask.
//!
//! Internal to rowpuzzle: this API may change in any release.

pub mod side_by_side;

mod cases;
mod crash;
mod describe;
mod fault;
mod finding;
mod hazards;
mod in_process;
mod misconception;
mod named_tests;
mod notation;
mod scope;
mod search;
mod solution;

pub use cases::{prepare_cases, short_cases};
pub use crash::{Crash, CrashKind, Frame};
pub use fault::Fault;
pub use finding::Finding;
pub use in_process::{Agreement, Reply, agreement, in_process};
pub use misconception::{MISCONCEPTIONS, Misconception, STATE_BETWEEN_CALLS};
pub use named_tests::{NamedTest, named_tests};
pub use notation::Notation;
pub use rowpuzzle_exercise::{Answer, Case, Kata, Rule};
pub use scope::{Ending, MUST_FINISH_UP_TO, Scope};
pub use search::{Comparison, compare};
pub use solution::{COSTLY_CALLS, Observation, Outcome, Patience, Returned, Solution, Stopped};
