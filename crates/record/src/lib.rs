//! Reads what a solution did on one row, call by call, and holds each call against the exercise.
//! It does no I/O and knows no language: the caller supplies the [`Code`] and the log of a [`Run`].
//!
//! Internal to rowpuzzle: this API may change in any release.

mod calls;
mod code;
mod log;
mod search;

pub use calls::{Call, Calls};
pub use code::{Code, Invocation, Place, Routine, Site, SiteKind, Value};
pub use log::{Count, Run};
pub use search::Search;
