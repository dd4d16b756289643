//! What a function needs besides its arguments: an object, and globals that its program prepares.

use super::call::{Argument, CallPlan, SetUp};
use super::names;
use crate::syntax::{Body, CallGraph, FunctionId, Param, Shape};

/// A constant larger than this is a capacity, not the length of the student's own example.
const LONGEST_EXAMPLE: i64 = 20;
/// What gives a container its size.
const SIZERS: &[&str] = &["resize", "assign", "push_back"];

pub(super) fn set_up(graph: &CallGraph<'_>, id: FunctionId, arguments: &[Argument]) -> SetUp {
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
        globals: length_globals(graph, id, arguments),
    }
}

/// The handout's signature has no room for a length, so in C it often stands in a global.
/// A container knows its own, so beside one a fixed number is meant as it is written.
fn length_globals(
    graph: &CallGraph,
    id: FunctionId,
    given: &[Argument],
) -> Vec<(String, Argument)> {
    let row = given.iter().position(|&given| given == Argument::Row);
    let Some(row) = row.filter(|_| !given.contains(&Argument::Length)) else {
        return Vec::new();
    };
    let lacks_length = graph.function(id).params[row].lacks_length;

    let lengths = graph.globals().filter_map(|(name, global)| {
        let users = || graph.reached_bodies(id).filter(|body| body.uses(name));
        let is_length = names::is_length(name)
            || global.number.is_some() && ["MAX", "SQUARES", "COUNT"].contains(&name.as_str());
        let fits = global.replaceable
            && global
                .number
                .is_none_or(|number| lacks_length && number <= LONGEST_EXAMPLE)
            && (is_length || names::is_last(name))
            && users().next().is_some()
            && !users().any(|body| body.assigns(name));
        fits.then(|| {
            (
                name.clone(),
                if is_length {
                    Argument::Length
                } else {
                    Argument::Last
                },
            )
        })
    });
    lengths.collect()
}

/// A field of the object in which a method notes its visits, and which it never empties.
pub(crate) fn field_left_filled<'a>(graph: &CallGraph<'a>, plan: &CallPlan) -> Option<&'a str> {
    let bodies = || graph.reached_bodies(plan.function);
    let is_kept = |name: &str| {
        let is_filled = |body: &Body| {
            body.uses(name)
                && (body.indexed.contains(name) || calls_any(body, name, &["add", "put"]))
        };
        let is_renewed = |body: &Body| calls_any(body, name, &["clear"]) || body.assigns(name);
        names::is_visited(name) && bodies().any(is_filled) && !bodies().any(is_renewed)
    };
    let mut fields = graph.outline.files[graph.function(plan.function).file]
        .globals
        .iter();
    let (name, _) = fields.find(|(name, field)| field.of_object && is_kept(name))?;
    plan.arguments.contains(&Argument::Row).then_some(name)
}

/// A global array, object or length that the solution uses and never sets, and a function that
/// may set it.
pub(crate) fn missing_set_up(graph: &CallGraph<'_>, plan: &CallPlan) -> Option<(String, String)> {
    let reach = graph.reach(plan.function);
    let bodies = || graph.reached_bodies(plan.function);

    let mut unset = graph.globals().filter(|(name, global)| {
        let needs = |body: &Body| {
            body.uses(name)
                && (body.indexed.contains(*name)
                    || body.methods_on(name).next().is_some()
                    || names::is_length(name)
                    || names::is_last(name))
        };
        global.unset && bodies().any(needs) && !bodies().any(|body| sets(body, name))
    });
    unset.find_map(|(name, _)| {
        let mut others = graph.outline.functions.iter().enumerate();
        let (_, setter) = others.find(|(id, function)| {
            !reach.contains(id) && !function.is_constructor && sets(&function.body, name)
        })?;
        Some((name.clone(), setter.name.clone()))
    })
}

fn calls_any(body: &Body, name: &str, methods: &[&str]) -> bool {
    body.methods_on(name)
        .any(|method| methods.contains(&method))
}

fn sets(body: &Body, name: &str) -> bool {
    body.uses(name) && (calls_any(body, name, SIZERS) || body.assigns(name))
}
