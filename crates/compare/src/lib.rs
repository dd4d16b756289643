//! Holds a hand-written solution against the engine: which rows to try, how to shorten a failing
//! one, and what the failure means. It does no I/O; the caller supplies a [`Solution`] to ask.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod case;
mod crash;
mod describe;
mod fault;
mod in_process;
mod kata;
mod misconception;
mod notation;
mod rows;
mod search;
mod solution;

pub use case::{Band, Case};
pub use crash::{Crash, CrashKind, Frame};
pub use describe::Detail;
pub use fault::{Fault, Sighting, Symptom};
pub use in_process::{Agreement, Call, in_process};
pub use kata::{Kata, Rule};
pub use misconception::{MISCONCEPTIONS, Misconception};
pub use notation::Notation;
pub use rows::short_cases;
pub use search::{Comparison, Coverage, Ending, MUST_FINISH_UP_TO, Plan, Stage, compare};
pub use solution::{Answer, Cell, Outcome, Patience, Solution, Stopped};
