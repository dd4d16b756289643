//! Finding the function to judge: the one that the program calls, or else the outermost.

mod across_files;
mod candidates;
mod choice;
mod names;
mod usage;

pub use across_files::{Found, find};
pub use candidates::Candidate;
pub use names::hinted_kata;
pub(crate) use usage::{Layout, Usage};
