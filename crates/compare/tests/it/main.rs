//! The comparison, tried on solutions written in Rust.

mod in_process;
mod named_tests;
mod rows;
mod side_by_side;
mod text;
