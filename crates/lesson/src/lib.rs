//! What a teacher prepares with: traces to show, new rows to set, and assignments to hand out.
//!
//! This crate is internal. It makes text, and leaves reading and writing to the command.

pub mod generate;
pub mod handout;
pub mod page;
mod template;
pub mod testfile;
pub mod trace;

pub use rowpuzzle_compare::Notation;
