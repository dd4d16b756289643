//! Judges one submission exactly as it was handed in.
//!
//! Internal to rowpuzzle: this API may change in any release.
#![allow(dead_code)]

mod options;
mod report;
mod submission;
mod text;

pub use options::{Limits, Options};
pub use report::{FaultKind, Finding, Report, Severity, SquaresCall, Verdict, Witness};
pub use submission::{MAX_SOURCE_BYTES, SourceFile, Submission};
