//! Tests that drive the built command.

mod shell;
mod support;
