//! Tests that drive the built command.

mod docs;
mod generate;
mod shell;
mod solve;
mod squares;
mod sudoku;
mod support;
mod tests;
mod trace;
