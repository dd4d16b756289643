//! Explains a failure after the verdict, from copies of the solution that have hooks.
//!
//! `watch` runs a copy that reports each step, and `record` finds the first wrong one in its log.
//! `repair` tries small edits in another copy, to find the line that is to blame. No verdict and no
//! mark depends on this crate.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod explanation;
mod hooks;
mod leak;
mod record;
mod repair;
mod replay;
mod subject;
mod warnings;
mod watch;

#[cfg(test)]
mod tests;

#[cfg(feature = "fuzzing")]
pub mod fuzzing;

pub use explanation::{Explanation, explain};
pub use record::Playback;
pub use replay::playbacks;
pub use subject::Subject;
pub use warnings::warnings;
