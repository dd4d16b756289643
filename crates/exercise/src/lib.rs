//! An exercise as a value, and the only source of right answers.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod answers;
mod board;
mod case;
mod choices;
mod evidence;
mod exercise;
mod explain;
mod kata;
mod rows;
mod variant;

pub use answers::MOST_SQUARES_COUNTED;
pub use board::Board;
pub use case::{Answer, Case};
pub use choices::{AnswerType, Edges, Goal};
pub use evidence::{Band, Cell, Coverage, Detail, Stage, Tally};
pub use exercise::{Exercise, Parameter};
pub use kata::{Kata, Rule};
pub use variant::Variant;
