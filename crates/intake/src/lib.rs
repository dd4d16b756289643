//! Reads a file, folder or zip into named files. Internal to `rowpuzzle`; no API is promised.
//!
//! Nothing is unpacked under its own name: what a zip holds goes into one nameless temporary file,
//! so no entry can land elsewhere, nothing is left behind by a kill, and memory holds names only.

mod archive;
mod budget;
mod error;
mod folder;
mod listing;
mod names;
mod spool;
mod submission;

pub use error::Error;
pub use listing::{Entry, Listing, Scope};
pub use names::printable;
pub use submission::{Gathered, read_submission};
