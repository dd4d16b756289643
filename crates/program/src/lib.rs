//! Reads a student's source: its functions, who calls whom, and the rules that show in the text.
//! It runs nothing.
//!
//! Internal to rowpuzzle: this API may change in any release.

mod call;
mod constants;
mod fingerprint;
mod imports;
mod language;
mod program;
mod rules;
mod solution;
mod sources;
mod syntax;

pub use call::{Call, Placeholder};
pub use constants::{Fitted, LONGEST_EXAMPLE};
pub use fingerprint::code;
pub use language::{Language, c, companions, is_source, java};
pub use program::{Program, parse};
pub use rules::Inspection;
pub use solution::Solution;
pub use syntax::{
    Body, CallGraph, CallSite, Construct, Fact, Function, FunctionId, Global, Grammar, Outline,
    Param, Parsed, Role, Shape, Statement, children, has_word, is_example, line_of, numbers_in,
    statements, words,
};
