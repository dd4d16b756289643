//! An exercise as a value, and the only source of right answers.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod answers;
mod board;
mod case;
mod choices;
mod coverage;
mod detail;
mod exercise;
mod explain;
mod kata;
mod rows;
mod test;
mod variant;

pub use answers::MOST_SQUARES_COUNTED;
pub use board::Board;
pub use case::{Answer, Case};
pub use choices::{AnswerType, Edges, Goal};
pub use coverage::{Band, Cell, Coverage, Stage, Tally};
pub use detail::{Detail, DetailKind};
pub use exercise::{Exercise, Parameter};
pub use kata::{Kata, Rule};
pub use test::{Group, Test, TestResult};
pub use variant::Variant;
