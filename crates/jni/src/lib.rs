//! The native methods of `rowpuzzle.Native`, which documents their arguments.
//!
//! This crate is internal: what is public is the Java class `rowpuzzle.RowPuzzle`.

mod answers;
mod arrays;
mod compare;
mod failure;
mod row_text;
mod solvable;
mod table;
