//! Our copies of C and C++ sources, changed so that they can be called and watched.

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_compare::Kata;

use super::types::Types;
use crate::entry::{Entry, Role, names};
use crate::language::edits::Edits;
use crate::outline::{CallGraph, Function, Parsed, Shape};

/// Added to the name of a global that the system's headers also declare.
pub(super) const RENAMED: &str = "_rowpuzzle";

/// Names that students give to globals, and that some standard libraries declare and others not.
const CLASHING: &[&str] = &[
    "index", "count", "size", "data", "left", "right", "next", "prev", "distance", "begin", "end",
    "time", "link", "move", "array", "rank", "find", "search", "max", "min", "y0", "y1", "j0",
    "j1", "byte",
];

/// A constant larger than this is a capacity, not the length of the student's own example.
const LONGEST_EXAMPLE: i64 = 20;
/// What such a length becomes where it sizes an array. It holds any row that we try.
const CAPACITY: &str = "128";

pub(super) struct Copies<'a> {
    graph: &'a CallGraph<'a>,
    entry: Option<&'a Entry>,
    /// The solution's functions.
    reached: Vec<(usize, &'a Function)>,
    /// The globals that stand for the row's length or last position, with what to put instead.
    pub lengths: BTreeMap<&'a str, &'static str>,
}

impl<'a> Copies<'a> {
    pub fn new(graph: &'a CallGraph<'a>, entry: Option<&'a Entry>) -> Self {
        let reach = entry
            .into_iter()
            .flat_map(|entry| graph.reach(entry.function));
        let mut copies = Self {
            graph,
            entry,
            reached: reach.map(|id| (id, graph.function(id))).collect(),
            lengths: BTreeMap::new(),
        };
        if let Some(entry) = entry.filter(|entry| has_no_length(entry)) {
            copies.find_lengths(takes_array(graph.function(entry.function), entry));
        }
        copies
    }

    /// The handout's signature has no room for a length, so in C it often stands in a global.
    /// A container knows its own, so beside one a fixed number is meant as it is written.
    fn find_lengths(&mut self, is_array: bool) {
        let globals = self
            .graph
            .outline
            .files
            .iter()
            .flat_map(|file| &file.globals);
        let may_be_length = |number| is_array && number <= LONGEST_EXAMPLE;
        for (name, global) in globals.filter(|(_, global)| global.number.is_none_or(may_be_length))
        {
            let bodies = || {
                self.reached
                    .iter()
                    .map(|(_, function)| &function.body)
                    .filter(|body| !body.locals.contains(name))
            };
            let only_read = bodies().any(|body| body.mentions.contains_key(name))
                && !bodies().any(|body| body.assigns(name));
            let is_length = names::is_length(name)
                || global.number.is_some() && ["MAX", "SQUARES", "COUNT"].contains(&name.as_str());
            if only_read && (is_length || names::is_last(name)) {
                self.lengths.insert(
                    name,
                    if is_length {
                        "rowpuzzle_length"
                    } else {
                        "(rowpuzzle_length - 1)"
                    },
                );
            }
        }
    }

    /// The text to compile for one file, with `edits` made too. `lenient` also renames the globals
    /// that may clash.
    pub fn text(
        &self,
        file: usize,
        text: &str,
        parsed: &Parsed,
        lenient: bool,
        mut edits: Edits,
    ) -> String {
        let here: Vec<_> = self
            .reached
            .iter()
            .filter(|(_, function)| function.file == file)
            .collect();
        for &&(id, function) in &here {
            if matches!(function.returns, Shape::Bool | Shape::Number)
                && text[function.span.clone()].ends_with('}')
                && function.name != "main"
            {
                edits.insert(
                    function.span.end - 1,
                    if self.result_is_used(id) {
                        "ROWPUZZLE_NO_RETURN"
                    } else {
                        "ROWPUZZLE_ANY_RETURN"
                    },
                );
            }
        }
        let globals = self
            .graph
            .outline
            .files
            .iter()
            .flat_map(|file| &file.globals);
        let is_macro = |name: &str| text.contains(&format!("define {name}"));
        let clashing: BTreeSet<&str> = globals
            .map(|(name, _)| name.as_str())
            .filter(|name| lenient && CLASHING.contains(name) && !is_macro(name))
            .collect();
        if self.lengths.is_empty() && clashing.is_empty() {
            return edits.apply(text);
        }
        parsed.walk(parsed.root(), |node, above| {
            let (name, Some(parent)) = (
                parsed.text(node),
                above.last().filter(|_| node.kind() == "identifier"),
            ) else {
                return true;
            };
            let sizes_array = above.iter().rev().take(3).any(|up| {
                up.child_by_field_name("size")
                    .is_some_and(|size| size.byte_range().contains(&node.start_byte()))
            });
            let in_solution = here.iter().any(|(_, function)| {
                function.span.contains(&node.start_byte()) && !function.body.locals.contains(name)
            });
            match self.lengths.get(name) {
                Some(_) if sizes_array => edits.replace(node.byte_range(), CAPACITY),
                Some(length) if in_solution => edits.replace(node.byte_range(), *length),
                _ if clashing.contains(name)
                    && !matches!(parent.kind(), "qualified_identifier" | "call_expression") =>
                {
                    edits.insert(node.end_byte(), RENAMED)
                }
                _ => {}
            }
            true
        });
        edits.apply(text)
    }

    /// Running off the end of a function gives whatever a register holds, which is often the right
    /// answer by luck. Where the result matters, we make it an error instead.
    fn result_is_used(&self, id: usize) -> bool {
        let Some(entry) = self.entry.filter(|entry| entry.kata != Kata::Squares) else {
            return false;
        };
        id == entry.function
            || self
                .graph
                .calls_to(id)
                .iter()
                .any(|(_, call)| !call.dropped)
    }
}

fn has_no_length(entry: &Entry) -> bool {
    let is_length = |role: &Role| matches!(role, Role::Number(_)) && !role.is_extra();
    entry.has(&Role::Row) && !entry.roles.iter().any(is_length)
}

fn takes_array(function: &Function, entry: &Entry) -> bool {
    let mut params = function.params.iter().zip(&entry.roles);
    params.any(|(param, role)| *role == Role::Row && Types::is_array(&param.declared))
}
