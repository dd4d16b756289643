//! `rowpuzzle grade`, from a download to its reports.

mod isolation;
mod layouts;
mod marks;
mod refusals;
mod reports;
mod resuming;
