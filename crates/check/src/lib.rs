//! Judges one submission exactly as it was handed in.
//!
//! `checker.rs` takes it through the four steps: read the `program`, `judge` it by a call that `run`
//! builds, and only then `explain` a failure.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod assignment;
mod checker;
mod findings;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod measure;
mod not_found;
mod reporting;
mod settings;
mod stock_solution;

pub use assignment::Assignment;
pub use checker::{Checked, Checker, katas_in};
pub use rowpuzzle_judge::Options;
pub use rowpuzzle_program::{Language, companions, is_source};
pub use rowpuzzle_report::{FaultKind, Finding, Report, Severity, Verdict, Witness};
pub use rowpuzzle_run::Limits;
pub use rowpuzzle_submission::{MAX_SOURCE_BYTES, SourceFile, Submission};
pub use settings::Settings;

/// Reads submissions in the languages that can be checked.
pub const READER: rowpuzzle_submission::Reader = rowpuzzle_submission::Reader {
    is_source,
    companions,
    interrupted: rowpuzzle_sandbox::interrupted,
};
