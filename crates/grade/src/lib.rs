//! Grades a class: splits a download into students, checks and marks each, and writes the reports.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod autograder;
mod checks;
mod class;
mod digest;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod history;
mod layout;
mod marked;
mod notices;
mod output;
mod overrides;
mod pasted;
mod report_folders;
mod reports;
mod run;
mod same_code;
mod saved;
mod summary;
mod table;
mod topic;
mod work;
mod worksheet;

pub use autograder::{autograder, handout_languages};
pub use class::Class;
pub use run::{Outcome, Run, grade};
