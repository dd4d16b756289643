//! Reading source, with no compiler.

mod call;
mod graph;
mod rules;
mod support;
