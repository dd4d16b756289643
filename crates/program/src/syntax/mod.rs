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
    Body, CallSite, DefaultValue, FileOutline, Function, FunctionId, Global, Loop, Outline, Param,
    Shape, words,
};
pub use scan::scan;
pub use statement::{Role, Statement, examples, numbers_in, statements};
pub use tree::{Parsed, children, line_of};
