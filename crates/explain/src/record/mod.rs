//! Reads what a solution did on one row, call by call, and holds each call against the exercise.
//! It does no I/O and knows no language: the caller supplies the [`Code`] and the log of a [`Run`].

mod blame;
mod calls;
mod cause;
mod code;
mod first_wrong;
mod illegal_move;
mod log;
mod mistake;
mod playback;
mod search;
mod words;

#[cfg(test)]
mod tests;

pub(crate) use calls::Calls;
pub(crate) use code::{Code, Place, Routine, Site, SiteKind, Value};
pub(crate) use log::Run;
pub(crate) use mistake::{Kind, Mistake, Symptom};
pub use playback::Playback;
pub(crate) use playback::SourceText;
pub(crate) use search::Search;
