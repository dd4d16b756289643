//! Explains a failure after the verdict, from a copy of the solution that has hooks.
//!
//! `repair` tries small edits in that copy, to find the line that is to blame. `watch` has it report
//! each step, and `record` finds the first wrong one in its log. No verdict and no mark depends on
//! this crate.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod explanation;
mod hooks;
mod leak;
mod record;
mod repair;
mod replay;
mod warnings;
mod watch;

#[cfg(test)]
mod tests;

#[cfg(feature = "fuzzing")]
pub mod fuzzing;

pub use explanation::{Explanation, explain};
pub use record::Playback;
pub use replay::playbacks;
pub use warnings::warnings;
pub use watch::Subject;
