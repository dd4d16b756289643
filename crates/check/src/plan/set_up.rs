//! What a function needs besides its arguments: an object, and globals that its program prepares.

use super::call::{Argument, CallPlan, SetUp};
use super::guesses::{Choices, combinations};
use super::usage::Usage;
use crate::syntax::{Body, CallGraph, Function, FunctionId, Param, Shape};

/// Unless the program's example is that long, a constant larger than this is a capacity.
const LONGEST_EXAMPLE: i64 = 20;

/// The set-up that makes a method's object, and nothing else.
pub(super) fn object(graph: &CallGraph<'_>, id: FunctionId, arguments: &[Argument]) -> SetUp {
    let has_row = arguments.contains(&Argument::Row);
    let argument = |param: &Param| match param.shape {
        Shape::Numbers if has_row => Argument::RowCopy,
        Shape::Numbers => Argument::Row,
        Shape::Number => Argument::Length,
        Shape::Bool => Argument::Truth(false),
        Shape::Text => Argument::Text,
        _ => Argument::Null,
    };
    // The simplest constructor is best, but the row must get in somehow.
    let constructor = (graph.constructors(id))
        .map(|id| {
            (
                id,
                Vec::from_iter(graph.function(id).params.iter().map(argument)),
            )
        })
        .min_by_key(|(_, arguments)| (!arguments.contains(&Argument::Row), arguments.len()));
    SetUp {
        constructor,
        ..SetUp::default()
    }
}

/// The globals by which a solution may know how long its row is. The handout's signature has no
/// room for a length, so in C it often stands in one.
pub(super) struct Lengths(Vec<Length>);

struct Length {
    name: String,
    choices: Choices,
    is_variable: bool,
    is_capacity: bool,
}

impl Lengths {
    pub fn of(usage: Usage<'_>) -> Self {
        let graph = usage.graph;
        let rows = || {
            graph
                .outline
                .files
                .iter()
                .flat_map(|file| &file.literals.rows)
        };
        let has_program = !graph.mains_running(usage.id).is_empty();
        let lengths = graph.globals().filter_map(|(name, global)| {
            let users = || {
                graph
                    .reach(usage.id)
                    .into_iter()
                    .filter(|&id| graph.function(id).body.uses(name))
                    .map(|id| Usage { graph, id })
            };
            let bounded = users().find(|user| user.is(name, |body| &body.bounds));
            let is_passed = || users().any(|user| user.function().body.hands_over(name));
            let fits_example =
                |less| rows().any(|(_, row)| Some(row.len() as i64 - less) == global.number);
            let is_changed = users().any(|user| {
                user.function().body.assigns(name) || user.function().body.updated.contains(name)
            });
            let mut choices = bounded.map_or_else(|| usage.bound(name), |user| user.bound(name));
            match (fits_example(0), fits_example(1)) {
                (true, false) => choices = vec![Argument::Length],
                (false, true) if has_program => choices = vec![Argument::Last],
                _ => {}
            }
            let all = graph.outline.functions.iter();
            let is_never_set = has_program
                && !global.has_value
                && all.filter(|it| it.body.uses(name)).count() == users().count();
            let is_length = global.replaceable
                && !is_never_set
                && !is_changed
                && (bounded.is_some() || global.constant && global.number.is_some() && is_passed())
                && global
                    .number
                    .is_none_or(|number| number >= 2 || !global.constant && bounded.is_some());
            is_length.then(|| Length {
                name: name.clone(),
                choices,
                is_variable: !global.constant && global.number.is_none_or(|number| number < 2),
                is_capacity: global.number > Some(LONGEST_EXAMPLE) && !fits_example(0)
                    || bounded.is_none() && !fits_example(0) && global.number.is_some(),
            })
        });
        Self(lengths.collect())
    }

    /// What to put in their place, likeliest first. Beside a row whose length is known, a fixed
    /// number is meant as it is written.
    pub fn readings(&self, knows_length: bool) -> Vec<Vec<(String, Argument)>> {
        self.among(|one| one.is_variable || !knows_length && !one.is_capacity)
    }

    /// The same with every one replaced, as if the program's arrays were all as long as the row.
    pub fn all_replaced(&self) -> Vec<(String, Argument)> {
        self.among(|_| true).swap_remove(0)
    }

    fn among(&self, wanted: impl Fn(&&Length) -> bool) -> Vec<Vec<(String, Argument)>> {
        let (names, choices): (Vec<_>, Vec<_>) = self
            .0
            .iter()
            .filter(wanted)
            .map(|one| (one.name.clone(), one.choices.clone()))
            .unzip();
        let named = |arguments| names.iter().cloned().zip(arguments).collect();
        combinations(&choices)
            .into_iter()
            .take(2)
            .map(named)
            .collect()
    }
}

/// A field of the object in which a method notes its visits, and which it never empties.
pub(crate) fn field_left_filled<'a>(graph: &CallGraph<'a>, plan: &CallPlan) -> Option<&'a str> {
    let bodies = || graph.reached_bodies(plan.function);
    let is_kept = |name: &str| {
        let is_filled = |body: &Body| body.uses(name) && body.may_change(name);
        let is_renewed = |body: &Body| {
            body.assigns(name) || body.methods_on(name).any(|method| method == "clear")
        };
        bodies().any(is_filled) && !bodies().any(is_renewed)
    };
    let mut fields = graph.outline.files[graph.function(plan.function).file]
        .globals
        .iter();
    let (name, _) = fields.find(|(name, field)| field.of_object && is_kept(name))?;
    plan.arguments.contains(&Argument::Row).then_some(name)
}

/// A global that the solution uses, and a function outside the solution that changes it.
pub(crate) fn prepared_elsewhere(
    graph: &CallGraph<'_>,
    id: FunctionId,
    again: bool,
) -> Option<(String, String)> {
    graph.globals().find_map(|(name, global)| {
        let needs = |body: &Body| {
            body.uses(name)
                && (body.indexed.contains(name)
                    || body.methods_on(name).next().is_some()
                    || body.bounds.contains(name)
                    || body.passes(name)
                    || !global.constant && (body.assigns(name) || body.updated.contains(name)))
        };
        graph.reached_bodies(id).any(needs).then_some(())?;
        Some((name.clone(), preparer(graph, id, name, again)?.name.clone()))
    })
}

/// A function outside the solution that changes a global. A module's top level has to make each of
/// its globals, so with `again` its first change does not count.
pub(super) fn preparer<'a>(
    graph: &CallGraph<'a>,
    id: FunctionId,
    name: &str,
    again: bool,
) -> Option<&'a Function> {
    let reach = graph.reach(id);
    let mut others = graph.outline.functions.iter().enumerate();
    let (_, function) = others.find(|(other, function)| {
        let body = &function.body;
        let is_first = again
            && function.is_main
            && function.span.is_empty()
            && body.copies.iter().filter(|(to, _)| to == name).count()
                + body.methods_on(name).count()
                < 2;
        !reach.contains(other)
            && !function.is_constructor
            && !is_first
            && body.uses(name)
            && (body.may_change(name) || body.passes(name))
    })?;
    Some(function)
}
