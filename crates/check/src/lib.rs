//! Judges one submission exactly as it was handed in.
//!
//! A submission flows one way. `parse` turns its files into `syntax`; `plan` decides what to call;
//! its `language` builds a `worker`; `judge` compares the worker's answers and applies the `rules`;
//! `verdict` makes the findings into a report.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod assignment;
mod checker;
mod code;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod hooks;
mod imports;
mod job;
mod judge;
mod language;
mod last_year;
mod not_found;
mod obstacle;
mod options;
mod parse;
mod plan;
mod prebuilt;
mod recorder;
mod rules;
mod settings;
mod solutions;
mod sources;
mod syntax;
#[cfg(test)]
mod tests;
mod toolchains;
mod trace_command;
mod verdict;
mod worker;

pub use assignment::Assignment;
pub use checker::{Checker, katas_in};
pub use language::{LanguageFacts, companions, is_source, languages};
pub use options::{Limits, Options};
pub use rowpuzzle_report::{FaultKind, Finding, Report, Severity, Verdict, Witness};
pub use rowpuzzle_submission::{MAX_SOURCE_BYTES, SourceFile, Submission};
pub use settings::Settings;
pub use trace_command::aim_trace_commands;

/// Reads submissions in the languages that can be checked.
pub const READER: rowpuzzle_submission::Reader = rowpuzzle_submission::Reader {
    is_source,
    companions,
    interrupted: rowpuzzle_sandbox::interrupted,
};
