//! Grades a class: splits a download into students, checks and marks each, and writes the reports.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod autograder;
mod class;
mod layout;
mod output;
mod reports;
mod run;
mod saved;
mod summary;
mod topic;

pub use autograder::{autograder, handout_languages};
pub use class::Class;
#[cfg(feature = "fuzzing")]
pub use layout::fuzz_export;
pub use run::{Run, grade};
pub use summary::Summary;
