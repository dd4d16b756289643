//! Judges one submission exactly as it was handed in.
//!
//! A submission flows one way. `survey` parses its files into an `outline` and finds the `entry`;
//! its `language` builds a `worker`, which runs as a confined `process`; `judge` questions the
//! worker and applies the `rules`; `checker` makes the findings into a [`Report`].
//!
//! Internal to rowpuzzle: this API may change in any release.

mod checker;
mod entry;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod job;
mod judge;
mod language;
mod options;
mod outline;
mod process;
mod report;
mod rules;
mod source;
mod submission;
mod survey;
mod text;
mod worker;

pub use checker::{Checker, katas_in};
pub use language::{companions, is_source};
pub use options::{Limits, Options};
pub use process::{interrupt, interrupted};
pub use report::{FaultKind, Finding, Report, Severity, SquaresCall, Verdict, Witness};
pub use submission::{MAX_SOURCE_BYTES, SourceFile, Submission};
