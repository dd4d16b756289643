//! What a submission's syntax trees say, in terms that every language shares.

mod construct;
mod graph;
mod hooking;
mod literals;
mod outline;
mod scan;
mod tree;

pub(crate) use construct::{Construct, Grammar};
pub(crate) use graph::CallGraph;
pub(crate) use hooking::{Definition, Hook, Hooking, Wrapping};
pub(crate) use literals::literals;
pub(crate) use outline::{
    Body, DefaultValue, FileOutline, Function, FunctionId, Global, Loop, Outline, Param, Shape,
    words,
};
pub(crate) use scan::scan;
pub(crate) use tree::{Parsed, children, line_of};
