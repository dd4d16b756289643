//! Tests that drive the built command.

mod docs;
mod shell;
mod solve;
mod support;
