//! An exercise as a value, and the only source of right answers.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod board;
mod case;
mod evidence;
mod exercise;
mod explain;
mod kata;

pub use board::{Board, Edges, Goal};
pub use case::{Answer, Case};
pub use evidence::{Band, Cell, Coverage, Detail, Stage};
pub use exercise::{AnswerType, Exercise, Parameter};
pub use kata::{Kata, Rule};
