//! The comparison, tried on solutions written in Rust.

mod in_process;
mod rows;
mod text;
