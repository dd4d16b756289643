//! Reads a file, folder or zip into named files. Internal to `rowpuzzle`; no API is promised.
//!
//! Nothing is unpacked under its own name: what a zip holds goes into one nameless temporary file,
//! so no entry can land elsewhere, nothing is left behind by a kill, and memory holds names only.

mod archive;
mod budget;
mod error;
mod folder;
mod gather;
mod listing;
mod names;
mod reader;
mod source;
mod spool;
mod submission;

pub use error::Error;
pub use gather::Gathered;
pub use listing::{Entry, Listing, Scope};
pub use names::{as_copy, file_name, safe_path};
pub use reader::Reader;
pub use source::{Source, invisible_name};
pub use submission::{MAX_SOURCE_BYTES, SourceFile, Submission};
