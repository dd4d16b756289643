//! Deciding what to call and with what. Nothing outside this folder decides anything about a call.

mod arguments;
mod call;
mod candidates;
mod choice;
pub(crate) mod names;
mod set_up;

pub(crate) use call::{Argument, CallPlan, Container};
pub(crate) use candidates::Candidate;
pub(crate) use choice::choose;
pub(crate) use set_up::{field_left_filled, missing_set_up};
