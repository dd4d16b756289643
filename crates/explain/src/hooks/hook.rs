//! What a language must say for hooks to be put in its source, and a file that gets them.

use std::cmp::Reverse;

use tree_sitter::Node;

use rowpuzzle_program::{Construct, Function, FunctionId, Parsed, Shape, Solution, line_of};

use crate::record::Place;

/// A function or a lambda, as it is written.
pub(crate) struct Definition<'t> {
    /// Its parameters' names.
    pub params: Vec<String>,
    pub body: Node<'t>,
    /// Whether the body is one expression, whose value it returns.
    pub is_expression: bool,
}

/// Something for the code to report or to try. A number is that of a routine, a site or an edit.
#[derive(Clone, Copy)]
pub(crate) enum Hook<'a, 't> {
    /// This statement comes before the node while the edit is chosen.
    Also(usize, &'a str),
    /// The statement is skipped while the edit is chosen.
    Skip(usize),
    /// This definition is entered and left.
    Routine(usize, &'a Definition<'t>),
    /// This statement, which lies in that node, begins.
    Statement(usize, Node<'t>),
    /// This expression, which is a lambda's body, begins.
    Body(usize),
    /// The value of this expression is returned by that definition, of that shape.
    Result(Node<'t>, Shape),
    /// This expression begins, and is true or false.
    Test(usize),
    /// This text stands in for the expression while the edit is chosen.
    Instead(usize, &'a str),
}

/// A node, and the text to put before it and after it.
pub(crate) type Wrapping<'t> = (Node<'t>, String, String);

/// How one language's code is made to report what it does. The text calls that language's recorder.
pub(crate) struct Hooking {
    /// The definition that a node is, if it is one that can be hooked.
    pub definition: for<'t> fn(&Parsed, Node<'t>) -> Option<Definition<'t>>,
    /// Whether hooks inside a node could change what it means.
    pub is_closed: fn(&Parsed, Node<'_>) -> bool,
    /// `None` where the hook cannot be put.
    pub wrap: for<'t> fn(&Parsed, Node<'t>, Hook<'_, 't>) -> Option<Wrapping<'t>>,
    /// The files of the recorder, which defines what the hooks call.
    pub files: &'static [(&'static str, &'static str)],
    /// The statement that begins a case, given the placeholders of its start and its row.
    pub begin: fn(&str, Option<&str>) -> String,
}

/// One source file, and the hooks that it has been given so far.
pub(super) struct HookedFile<'a> {
    pub hooking: &'static Hooking,
    pub solution: &'a Solution<'a>,
    pub parsed: &'a Parsed,
    index: usize,
    /// Of two round the same bytes, the one with the lower number is the outer.
    wrappings: Vec<(Wrapping<'a>, u8)>,
}

impl<'a> HookedFile<'a> {
    pub fn new(hooking: &'static Hooking, solution: &'a Solution<'a>, index: usize) -> Self {
        Self {
            hooking,
            solution,
            parsed: &solution.program.trees[index],
            index,
            wrappings: Vec::new(),
        }
    }

    /// The solution's functions in this file.
    pub fn functions(&self) -> impl Iterator<Item = (FunctionId, &'a Function)> {
        let all = self.solution.functions.iter();
        let all = all.map(|&id| (id, self.solution.graph.function(id)));
        all.filter(|(_, it)| it.file == self.index)
    }

    pub fn construct(&self, node: Node<'a>) -> Option<Construct<'a>> {
        (self.solution.program.language.grammar().construct)(node)
    }

    pub fn place(&self, node: Node<'_>) -> Place {
        Place {
            file: self.index,
            line: line_of(node),
        }
    }

    /// Says whether the hook could be put there.
    pub fn wrap(&mut self, node: Node<'a>, hook: Hook<'_, 'a>) -> bool {
        let layer = match hook {
            Hook::Also(..) => 0,
            Hook::Skip(_) => 1,
            _ => 2,
        };
        let wrapping = (self.hooking.wrap)(self.parsed, node, hook);
        let is_put = wrapping.is_some();
        self.wrappings.extend(wrapping.map(|it| (it, layer)));
        is_put
    }

    /// In the order for those at one byte: inner ends, outer ends, then beginnings from the outside in.
    pub fn insertions(self) -> Vec<(usize, String)> {
        let mut all = self.wrappings;
        all.sort_by_key(|((node, ..), layer)| {
            (node.start_byte(), Reverse(node.end_byte()), *layer)
        });
        let (before, after): (Vec<_>, Vec<_>) = (all.into_iter())
            .map(|((node, before, after), _)| {
                ((node.start_byte(), before), (node.end_byte(), after))
            })
            .unzip();
        after.into_iter().rev().chain(before).collect()
    }
}
