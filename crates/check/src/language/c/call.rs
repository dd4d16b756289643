//! Telling adapter.c which function to call, and with what.

use rowpuzzle_compare::Kata;

use super::copy_of;
use super::types::Types;
use crate::entry::{Entry, Role};
use crate::job::Job;
use crate::outline::{Function, Shape};

/// The text of call.h.
pub(super) fn header(job: &Job<'_>, entry: &Entry) -> String {
    let function: &Function = job.graph.function(entry.function);
    let (mut declarations, mut arguments, mut row) = (Vec::new(), Vec::new(), String::new());
    let passed = function.params.iter().zip(&entry.roles).enumerate();
    let count = entry
        .roles
        .iter()
        .rposition(|role| *role != Role::Omitted)
        .map_or(0, |last| last + 1);
    for (index, (param, role)) in passed.take(count) {
        let is_array = Types::is_array(&param.declared) && param.shape != Shape::Collection;
        let kind = match role {
            Role::Omitted => {
                arguments.extend(param.default.as_ref().map(|default| default.text.clone()));
                continue;
            }
            _ if param.shape == Shape::Context => {
                arguments.push("0".to_owned());
                continue;
            }
            Role::Row if is_array => "ROW_ARRAY",
            Role::Row => "ROW_CONTAINER",
            Role::Marks(_) if is_array => "MARKS_ARRAY",
            Role::Marks(_) if param.shape != Shape::Collection => "MARKS_CONTAINER",
            Role::Marks(_) | Role::Text => "EMPTY",
            Role::Output if is_array => "FILE",
            Role::Output => "STREAM",
            Role::Start | Role::Number(_) => "NUMBER",
        };
        declarations.push(format!(
            "ROWPUZZLE_{kind}({index}, {})",
            param.declared.trim_end_matches('*')
        ));
        let address = if param.declared.ends_with('*') && !is_array {
            "&"
        } else {
            ""
        };
        arguments.push(format!("{address}rowpuzzle_{index}"));
        if *role == Role::Row {
            row = format!("ROWPUZZLE_KEEP_{kind}({index})");
        }
    }
    let mode = match (entry.kata, function.returns) {
        (Kata::Squares, Shape::Text)
            if job
                .graph
                .reached_bodies(entry.function)
                .all(|body| body.prints.is_none()) =>
        {
            "RETURNS_SQUARES"
        }
        (Kata::Squares, _) => "PRINTS_SQUARES",
        _ => "SOLVES",
    };
    let definitions = [
        (mode, String::new()),
        (
            "SOURCE",
            format!("\"../{}\"", copy_of(&job.sources[function.file])),
        ),
        ("ARITY", function.params.len().to_string()),
        ("ARGUMENTS", declarations.join(" ")),
        (
            "CALL",
            format!("{}({})", super::callee(function), arguments.join(", ")),
        ),
        ("KEEP_ROW", row),
    ];
    definitions
        .iter()
        .map(|(name, meaning)| format!("#define ROWPUZZLE_{name} {meaning}\n"))
        .collect()
}
