//! Deciding what to call and with what. Nothing outside this folder decides anything about a call.

mod assigned;
mod call;
mod candidates;
mod choice;
mod guesses;
pub(crate) mod names;
mod observed;
mod planner;
mod set_up;
mod usage;

pub(crate) use call::{Argument, CallPlan, Container, Main};
pub(crate) use candidates::Candidate;
pub(crate) use choice::choose;
pub(crate) use observed::SeenCall;
pub(crate) use planner::Planner;
pub(crate) use set_up::{field_left_filled, prepared_elsewhere};
