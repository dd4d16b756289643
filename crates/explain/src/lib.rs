//! Explains a failure after the verdict: one more run, with hooks, on the row that shows it.
//!
//! `hooks` makes a copy of the solution report each step, `recorder` runs that copy, and `record`
//! finds the first wrong step in its log. No verdict and no mark depends on this crate.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod explanation;
mod hooks;
mod leak;
mod record;
mod recorder;
mod replay;
mod trace_command;
mod warnings;
mod watch;

#[cfg(feature = "fuzzing")]
pub mod fuzzing;

pub use explanation::{Explanation, explain};
pub use record::Playback;
pub use recorder::Subject;
pub use replay::playbacks;
pub use trace_command::{aim_trace_commands, trace_command};
pub use warnings::warnings;
