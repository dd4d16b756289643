//! Our copies of C and C++ sources, changed so that they can be called and watched.

use std::collections::BTreeSet;

use rowpuzzle_submission::Source;

use super::run_main::{self, CAPACITY};
use crate::language::edits::Edits;
use crate::plan::{Argument, CallPlan};
use crate::syntax::{CallGraph, Function, Parsed, Shape};

/// Added to the name of a global that the system's headers also declare.
pub(super) const RENAMED: &str = "_rowpuzzle";

/// Names that students give to globals, and that some standard libraries declare and others not.
const CLASHING: &[&str] = &[
    "index", "count", "size", "data", "left", "right", "next", "prev", "distance", "begin", "end",
    "time", "link", "move", "array", "rank", "find", "search", "max", "min", "y0", "y1", "j0",
    "j1", "byte",
];

pub(super) struct SourceRewriter<'a> {
    graph: &'a CallGraph<'a>,
    plan: Option<&'a CallPlan>,
    /// The solution's functions.
    reached: Vec<(usize, &'a Function)>,
}

impl<'a> SourceRewriter<'a> {
    pub fn new(graph: &'a CallGraph<'a>, plan: Option<&'a CallPlan>) -> Self {
        let reach = plan.into_iter().flat_map(|plan| graph.reach(plan.function));
        let reached = reach.map(|id| (id, graph.function(id))).collect();
        Self {
            graph,
            plan,
            reached,
        }
    }

    /// The text to compile for one file, with `edits` made too. `lenient` also renames the globals
    /// that may clash.
    pub fn text(
        &self,
        file: usize,
        source: &Source,
        parsed: &Parsed,
        lenient: bool,
        mut edits: Edits,
    ) -> String {
        let text = source.text.as_str();
        if let Some(plan) = self.plan {
            run_main::edit(self.graph, plan, file, parsed, &mut edits);
        }
        let here: Vec<_> = self
            .reached
            .iter()
            .filter(|(_, function)| function.file == file)
            .collect();
        for &&(id, function) in &here {
            if matches!(
                function.returns,
                Shape::Bool | Shape::Number | Shape::Numbers
            ) && text[function.span.clone()].ends_with('}')
                && function.name != "main"
            {
                let ending = match self.result_is_used(id) {
                    true => "ROWPUZZLE_NO_RETURN",
                    false => "ROWPUZZLE_ANY_RETURN",
                };
                edits.insert(function.span.end - 1, ending);
            }
        }

        let is_macro = |name: &str| source.code.contains(&format!("define {name}"));
        let clashing: BTreeSet<&str> = self
            .graph
            .globals()
            .map(|(name, _)| name.as_str())
            .filter(|name| lenient && CLASHING.contains(name) && !is_macro(name))
            .collect();
        let lengths = self.plan.map_or(&[][..], |plan| &plan.set_up.globals);
        let assigned = self.plan.map_or_else(Vec::new, CallPlan::assigned);
        if lengths.is_empty() && clashing.is_empty() && assigned.is_empty() {
            return edits.apply(text);
        }
        parsed.walk(parsed.root(), |node, above| {
            let (name, Some(parent)) = (
                parsed.text(node),
                above.last().filter(|_| node.kind() == "identifier"),
            ) else {
                return true;
            };
            if assigned.contains(&name)
                && parent.kind() == "array_declarator"
                && parent.named_child(0) == Some(node)
                && above.iter().all(|up| up.kind() != "function_definition")
            {
                match parent.child_by_field_name("size") {
                    Some(size) => {
                        edits.insert(size.start_byte(), format!("{CAPACITY} + ("));
                        edits.insert(size.end_byte(), ")");
                    }
                    None => edits.insert(parent.end_byte() - 1, CAPACITY),
                }
            }
            let sizes_array = above.iter().rev().take(3).any(|up| {
                up.child_by_field_name("size")
                    .is_some_and(|size| size.byte_range().contains(&node.start_byte()))
            });
            // Where the program is run for each row, the length is each row's in all of it.
            let runs_main = self.plan.is_some_and(|plan| plan.set_up.main.is_some());
            let all = self
                .graph
                .outline
                .functions
                .iter()
                .filter(|it| runs_main && it.file == file);
            let is_target = parent.child_by_field_name("left") == Some(node)
                && parent.kind() == "assignment_expression"
                || parent.kind() == "pointer_expression";
            let in_solution = !is_target
                && here
                    .iter()
                    .map(|(_, function)| *function)
                    .chain(all)
                    .any(|function| {
                        function.span.contains(&node.start_byte())
                            && !function.body.locals.contains(name)
                    });
            match lengths.iter().find(|(global, _)| global == name) {
                Some(_) if sizes_array => edits.replace(node.byte_range(), CAPACITY),
                Some((_, Argument::Last)) if in_solution => {
                    edits.replace(node.byte_range(), "(rowpuzzle_length - 1)")
                }
                Some(_) if in_solution => edits.replace(node.byte_range(), "rowpuzzle_length"),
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
        let Some(plan) = self.plan.filter(|plan| plan.exercise.has_row()) else {
            return false;
        };
        id == plan.function
            || self
                .graph
                .calls_to(id)
                .iter()
                .any(|(_, call)| !call.dropped)
    }
}
