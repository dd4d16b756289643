//! The comparison, tried on solutions written in Rust.

mod in_process;
mod rows;
mod side_by_side;
mod text;
