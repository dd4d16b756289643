//! `rowpuzzle grade`, from a download to its reports.

mod assignments;
mod downloads;
mod isolation;
mod layouts;
mod marks;
mod overrides;
mod refusals;
mod reports;
mod resuming;
mod same_code;
mod uploads;
mod worksheet;
