//! What a submission's syntax trees say, in terms that every language shares.

mod construct;
mod graph;
mod outline;
mod scan;
mod statement;
mod tree;

pub use construct::{Construct, Grammar};
pub use graph::CallGraph;
pub use outline::{
    Body, CallSite, DefaultValue, Fact, FileOutline, Function, FunctionId, Global, Loop, Outline,
    Param, Shape, has_word, words,
};
pub use scan::scan;
pub use statement::{Role, Statement, is_example, numbers_in, statements};
pub use tree::{Parsed, children, children_of, declarators, line_of};
