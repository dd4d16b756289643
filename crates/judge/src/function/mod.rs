//! Finding the function to judge: the one that the program calls, or else the outermost.

mod across_files;
mod candidates;
mod choice;
mod names;
mod usage;

pub use across_files::{Found, find};
pub use candidates::Candidate;
pub use names::handout_kata;
pub(crate) use names::is_for_fewest_moves;
pub(crate) use usage::{Layout, Usage, member};
