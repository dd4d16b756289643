//! What a teacher prepares with: traces to show, new rows to set, and test files to hand out.
//!
//! This crate is internal. It makes text, and leaves reading and writing to the command.

pub mod generate;
pub mod page;
pub mod testfile;
pub mod trace;
