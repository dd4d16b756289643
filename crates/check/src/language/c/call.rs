//! Telling adapter.c which function to call, and with what.

use rowpuzzle_exercise::AnswerType;

use super::run_main;
use crate::job::Job;
use crate::plan::{Argument, CallPlan};
use crate::syntax::{Function, Param, Shape};

/// What stands before the arguments in a call.
pub(super) fn callee(function: &Function) -> String {
    match function.needs_object {
        true => format!("{}().{}", function.owners.join("::"), function.name),
        false => function.qualified("::"),
    }
}

/// The `&` that a container needs where the parameter is a pointer to it.
pub(super) fn address(param: &Param) -> &'static str {
    if param.declared.ends_with('*') && !param.is_array {
        "&"
    } else {
        ""
    }
}

/// The macro that takes the function's answer. C has no list, so a path ends at -1, or comes with
/// its length through one more array parameter.
fn answer(function: &Function, plan: &CallPlan) -> String {
    let mut params = function.params.iter().zip(&plan.arguments);
    let spare = params
        .rposition(|(param, argument)| param.is_array && matches!(argument, Argument::Numbers(_)));
    match (function.returns, spare) {
        (Shape::Numbers, _) if !function.returns_pointer => "RETURNS_CONTAINER".to_owned(),
        (Shape::Numbers, None) => "RETURNS_ENDED_ARRAY".to_owned(),
        (Shape::Numbers, Some(size)) => format!("RETURNS_SIZED_ARRAY({size})"),
        (Shape::Number, Some(path)) if plan.exercise.answer == AnswerType::Path => {
            format!("FILLS_ARRAY({path})")
        }
        _ => "RETURNS_NUMBER".to_owned(),
    }
}

/// The text of call.h. It is the same for all the plans that pass the row to the same parameter.
pub(super) fn header(job: &Job<'_>, plan: &CallPlan) -> String {
    let function = job.graph.function(plan.function);
    let (mut declarations, mut arguments) = (Vec::new(), Vec::new());
    // Where the program makes the call, its example follows the arguments, and may be the only row.
    let (runs_main, mut row_at, mut row) = (plan.set_up.main.is_some(), 0, String::new());
    if runs_main {
        row_at = plan.arguments.len();
        row = format!("EXAMPLE({row_at})");
    }
    let last = plan
        .arguments
        .iter()
        .rposition(|&one| one != Argument::Default);
    let passed = function.params.iter().zip(&plan.arguments).enumerate();
    for (index, (param, &argument)) in passed.take(last.map_or(0, |last| last + 1)) {
        let kind = match param.shape {
            _ if argument == Argument::Default => {
                arguments.extend(param.default.as_ref().map(|default| default.text.clone()));
                continue;
            }
            _ if argument == Argument::Given => {
                arguments.push(param.name.clone());
                continue;
            }
            _ if argument == Argument::Null => "NULL",
            Shape::Stream if param.is_array => "FILE",
            Shape::Stream => "STREAM",
            Shape::Numbers | Shape::Flags if param.is_array => "ARRAY",
            Shape::Numbers | Shape::Flags => "CONTAINER",
            Shape::Collection | Shape::Text => "EMPTY",
            _ => "NUMBER",
        };
        let declared = param.declared.trim_end_matches('*');
        declarations.push(format!("ROWPUZZLE_{kind}({index}, {declared})"));
        arguments.push(format!("{}rowpuzzle_{index}", address(param)));
        if argument == Argument::Row {
            (row_at, row) = (index, format!("{kind}({index})"));
        }
    }
    for (index, (name, value)) in (plan.arguments.len()..).zip(&plan.set_up.assigned) {
        let kind = match value {
            Argument::Row | Argument::Numbers(_) | Argument::Flags(_) => "NUMBERS",
            Argument::Empty(_) => "EMPTY",
            _ => "NUMBER",
        };
        declarations.push(format!("ROWPUZZLE_ASSIGN_{kind}({index}, {name})"));
        if *value == Argument::Row {
            (row_at, row) = (index, format!("GLOBAL({index}, {name})"));
        }
    }
    let mut bodies = job.graph.reached_bodies(plan.function);
    let mode = match function.returns {
        _ if plan.exercise.has_row() => "SOLVES",
        Shape::Text if bodies.all(|body| body.prints.is_none()) => "RETURNS_SQUARES",
        _ => "PRINTS_SQUARES",
    };
    let callee = if runs_main {
        function.name.clone()
    } else {
        callee(function)
    };
    let definitions = [
        (mode, String::new()),
        ("ARITY", plan.all_arguments().count().to_string()),
        ("ARGUMENTS", declarations.join(" ")),
        ("CALL", format!("{callee}({})", arguments.join(", "))),
        ("ANSWER", format!("ROWPUZZLE_{}", answer(function, plan))),
        ("ROW_AT", row_at.to_string()),
        ("WATCH_ROW", format!("ROWPUZZLE_WATCH_{row}")),
        ("KEEP_ROW", format!("ROWPUZZLE_KEEP_{row}")),
    ];
    let mut definitions =
        Vec::from_iter(definitions.map(|(name, meaning)| (name.to_owned(), meaning)));
    if runs_main {
        definitions.push((
            "WATCHES".to_owned(),
            u8::from(plan.is_watching()).to_string(),
        ));
    }
    for (id, function) in plan.stopping_at(job.graph, function.file) {
        definitions.push((format!("STOP_AT_{id}"), run_main::hook(plan, id, function)));
    }
    let lines = definitions
        .iter()
        .map(|(name, meaning)| format!("#define ROWPUZZLE_{name} {meaning}\n"));
    lines.collect()
}
