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
mod rules;
mod settings;
mod survey;
mod toolchains;
mod worker;

use rowpuzzle_sandbox as process;
use rowpuzzle_submission as source;

pub use checker::{Checker, katas_in};
pub use language::{companions, is_source, languages};
pub use options::{Limits, Options};
pub use rowpuzzle_report::{FaultKind, Finding, Report, Severity, Verdict, Witness};
pub use rowpuzzle_submission::{MAX_SOURCE_BYTES, SourceFile, Submission};
pub use settings::Settings;

/// Reads submissions in the languages that can be checked.
pub const READER: rowpuzzle_submission::Reader = rowpuzzle_submission::Reader {
    is_source,
    companions,
    interrupted: rowpuzzle_sandbox::interrupted,
};
