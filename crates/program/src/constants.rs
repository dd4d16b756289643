//! The constants that stand for the row's length. The handouts' parameters have no room for a
//! length, so a C program often writes its example's into a macro.

use crate::call::Placeholder;
use crate::solution::Solution;
use crate::syntax::{Body, CallSite, Fact, Global, has_word};

/// Unless the program's example is that long, a larger constant is the capacity of an array.
pub const LONGEST_EXAMPLE: i64 = 20;
/// The length of the row that the handouts begin with.
const HANDOUT_EXAMPLE: usize = 10;

/// A constant that takes its value from each row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fitted {
    /// Its name.
    pub name: String,
    /// Whether it is the last position, which is one less than the length.
    pub is_last: bool,
}

/// Whether the solution is given the length, or asks the row for it. Beside that, a fixed number is
/// meant as it is written.
fn knows_length(solution: &Solution<'_>) -> bool {
    let measures = |body: &Body| {
        let (mut calls, mut rows) = (body.calls.iter(), body.step_sources.iter());
        calls.any(|it| it.name == "len" || it.name == "size")
            || rows.any(|row| body.members_of.contains_key(row))
    };
    let mut arguments = solution.call.answer.split(['(', ',']);
    arguments.any(|it| it.trim().starts_with(Placeholder::Length.text()))
        || solution.call.uses(Placeholder::N)
        || solution.graph.reached_bodies(solution.entry).any(measures)
}

impl Solution<'_> {
    /// The length of the program's example, or the handouts', if the solution has that or its last
    /// position as a plain number for a bound. No call can fit such a solution to another row.
    pub fn written_length(&self) -> Option<usize> {
        let is_bound =
            |number: usize| number > 2 && is(self, &number.to_string(), |body| &body.bounds);
        let examples = self.program.examples().map(Vec::len);
        let mut lengths = examples.chain([HANDOUT_EXAMPLE]);
        let is_open = self.fitted.is_empty() && !knows_length(self);
        lengths.find(|&it| is_open && (is_bound(it) || is_bound(it - 1)))
    }
}

pub(crate) fn fitted(solution: &Solution<'_>) -> Vec<Fitted> {
    let Solution { program, graph, .. } = solution;
    let bodies = || graph.reached_bodies(solution.entry);
    let is_run = || !graph.mains_running(solution.entry).is_empty();
    if knows_length(solution) {
        return Vec::new();
    }
    let has_example = |length: i64| program.examples().any(|row| row.len() as i64 == length);
    let fit = |(name, global): (&String, &Global)| {
        let value = global.number.filter(|&it| it >= 2)?;
        let mut all = graph.outline.functions.iter().map(|it| &it.body);
        let is_constant =
            global.constant || !all.any(|it| !it.locals.contains(name) && it.may_change(name));
        let is = |fact| is(solution, name, fact);
        let is_last = match program.examples().next() {
            _ if !is_constant || !is(|body| &body.bounds) => return None,
            Some(_) if has_example(value) => false,
            Some(_) => has_example(value + 1).then_some(true)?,
            None if value > LONGEST_EXAMPLE && !is(|body| &body.ends) => return None,
            // With no example, only C's need for a length speaks for it.
            None if !program.language.is_c_family() && !is_run() => return None,
            None => bodies().any(|it| it.goals.contains(name) && !it.lengths.contains(name)),
        };
        let name = name.clone();
        Some(Fitted { name, is_last })
    };
    graph.globals().filter_map(fit).collect()
}

/// Whether a fact holds of a constant, or of a variable or parameter that is worked out from it. A
/// macro's body is not read, so any that holds the constant counts.
fn is(solution: &Solution<'_>, name: &str, fact: Fact) -> bool {
    let graph = solution.graph;
    let is_derived = |text: &str| has_word(text, name) && !text.contains('[');
    let holds_it = |it: &Global| it.constant && it.number.is_none() && it.words.contains(name);
    graph.reach(solution.entry).into_iter().any(|id| {
        let body = graph.body(id);
        let mut derived = body.copies.iter().filter(|(_, from)| is_derived(from));
        let in_callee = |site: &CallSite| {
            graph.callees(id, site).into_iter().any(|callee| {
                let mut pairs = graph.function(callee).params.iter().zip(site.texts());
                pairs.any(|(it, text)| is_derived(text) && graph.flows_into(callee, &it.name, fact))
            })
        };
        let mut macros = graph.globals().filter(|(_, it)| holds_it(it));
        body.words.contains(name)
            && !body.locals.contains(name)
            && (graph.flows_into(id, name, fact)
                || derived.any(|(to, _)| graph.flows_into(id, to, fact))
                || body.calls.iter().any(in_callee))
            || macros.any(|(it, _)| body.words.contains(it))
    })
}
