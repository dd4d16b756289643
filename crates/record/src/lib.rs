//! Reads what a solution did on one row, call by call, and holds each call against the exercise.
//! It does no I/O and knows no language: the caller supplies the [`Code`] and the log of a [`Run`].
//!
//! Internal to rowpuzzle: this API may change in any release.

mod blame;
mod calls;
mod cause;
mod code;
mod first_wrong;
mod guards;
mod habits;
mod log;
mod loss;
mod misled;
mod mistake;
mod playback;
mod search;
mod strays;
mod untried;
mod words;
mod wrong_number;

pub use calls::{Call, Calls};
pub use cause::cause;
pub use code::{Code, Entry, Invocation, Place, Routine, Site, SiteKind, Value};
pub use habits::Habits;
pub use log::{Count, Run};
pub use mistake::{Mistake, Symptom};
pub use playback::{Moment, Playback, PlayedCall, SourceText, WrongStep};
pub use search::Search;
pub use words::Spelling;
