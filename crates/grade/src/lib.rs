//! Grades a class: splits a download into students, checks and marks each, and writes the reports.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod autograder;
mod class;
mod error;
mod graded;
mod layout;
mod marks;
mod output;
pub mod reports;
mod run;
mod saved;
mod settings;
mod summary;
mod topic;

pub use autograder::{Language, autograder};
pub use class::Class;
pub use error::Error;
pub use graded::Graded;
#[cfg(feature = "fuzzing")]
pub use layout::fuzz_export;
pub use run::{Run, grade};
pub use settings::Settings;
pub use summary::Summary;
