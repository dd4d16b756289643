//! Reads what a solution did on one row, call by call, and holds each call against the exercise.
//! It does no I/O and knows no language: the caller supplies the [`Code`] and the log of a [`Run`].

mod blame;
mod calls;
mod cause;
mod code;
mod dropped_result;
mod first_wrong;
mod goal_test;
mod illegal_move;
mod log;
mod mistake;
mod playback;
mod search;
mod test_roles;
mod untried_move;
mod words;
mod wrong_mark;
mod wrong_number;

#[cfg(test)]
mod tests;

pub use calls::Calls;
pub use cause::cause;
pub use code::{Code, Entry, Invocation, Place, Routine, Site, SiteKind, Value};
pub use log::Run;
pub use mistake::{Mistake, Symptom};
pub use playback::{Playback, SourceText};
pub use search::Search;
pub use test_roles::Roles;
pub use words::Spelling;
