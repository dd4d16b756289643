//! Sudoku by recursive backtracking. This crate is internal.
//!
//! There are two searches: [`solve`] is quick on any grid, and [`replay`] records the plain one
//! that the handout's applet makes.

mod applet;
mod grid;
mod search;
mod table;
mod text;

pub use applet::{Step, replay};
pub use grid::{Cell, Grid};
pub use search::{Solutions, solve};
