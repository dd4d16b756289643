//! The mistaken ideas behind wrong solutions, and how they are recognised.

mod fit;
mod model;
mod rows;
mod text;
mod walker;

pub(crate) use fit::{ENOUGH_ANSWERS, Fit};
pub use model::Misconception;
pub use rows::{MISCONCEPTIONS, STATE_BETWEEN_CALLS};
