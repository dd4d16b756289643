//! Tests that drive the built command.

mod check;
mod classes;
mod compare;
mod docs;
mod generate;
mod grade;
mod gradescope;
#[cfg(target_os = "linux")]
mod machine;
mod release;
mod shell;
mod solve;
mod squares;
mod sudoku;
mod support;
mod tests;
mod trace;
mod variants;
