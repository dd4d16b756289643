//! Writing our copies of Python files, and having the interpreter read them without running them.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;

use rowpuzzle_report::Finding;
use rowpuzzle_submission::{Source, safe_path};

use super::interpreter::{self, Interpreter};
use crate::job::Job;
use crate::language::diagnostics;
use crate::language::edits::Edits;
use crate::language::newer::Versions;
use crate::language::stubs::StubbedFunctions;
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;
use crate::worker::LEFT_OUT;

pub(super) fn copy_of(name: &str) -> String {
    format!("src/{}", safe_path(name))
}

/// Copies all the sources, and checks the syntax of `files`. Returns what was found wrong in code
/// that the plan does not reach.
pub(super) fn compile(
    job: &Job<'_>,
    files: BTreeSet<usize>,
    plan: Option<&CallPlan>,
) -> Result<Vec<Finding>, Obstacle> {
    let files = files.into_iter().map(|file| &job.sources[file]);
    let copies: Vec<_> = files
        .map(|source| (copy_of(&source.name), source))
        .collect();
    let is_used = |name: &str| {
        let mut bodies = plan
            .into_iter()
            .flat_map(|plan| job.graph.reached_bodies(plan.function));
        bodies.any(|body| body.uses(name) && !body.locals.contains(name))
    };
    let mut stubs = StubbedFunctions::new(job, plan, false);
    loop {
        let syntax = include_str!("syntax.py");
        let mut compiler = interpreter::compiler(job, syntax)?;
        for source in job.sources {
            let mut edits = Edits::default();
            stubs.edit(
                source,
                &format!("raise SystemError({LEFT_OUT:?})"),
                &mut edits,
            );
            let text = edits.apply(&source.text);
            let copy = job.write(copy_of(&source.name), &text)?;
            if text == source.text && str::from_utf8(&source.bytes).is_err() {
                fs::write(copy.with_extension("saved"), &source.bytes)?;
                compiler = compiler.args([copy.with_extension("saved")]);
            }
        }
        let Some(output) = job.compile(&compiler.args(copies.iter().map(|(copy, _)| copy)))? else {
            return Ok(stubs.findings().collect());
        };
        let mut errors = diagnostics::parse(&output, &copies);
        let versions = Versions {
            grammar: tree_sitter_python::LANGUAGE.into(),
            query: include_str!("newer.scm"),
            installed: Interpreter::of(job)?.version,
            name: |version| format!("Python 3.{} or later", version % 100),
        };
        versions.mark(job, &mut errors);
        stubs.leave_out(errors, &output, &|source, line| {
            statement(source, line)
                .filter(|span| !names_set(&source.code[span.clone()]).any(is_used))
        })?;
    }
}

/// The top-level statement that holds a line. It goes by indentation, since the file does not parse.
fn statement(source: &Source, line: u32) -> Option<Range<usize>> {
    let (mut span, mut end) = (0..source.text.len(), 0);
    for (number, text) in (1..).zip(source.text.split_inclusive('\n')) {
        let goes_on =
            ["else", "elif", "except", "finally"].contains(&words(text).next().unwrap_or_default());
        if text.starts_with(|c: char| c.is_alphabetic() || c == '_') && !goes_on {
            if number > line {
                return Some(span.start..end);
            }
            span.start = end;
        }
        end += text.len();
    }
    Some(span)
}

/// The names that a statement may give a value.
fn names_set(statement: &str) -> impl Iterator<Item = &str> {
    statement.lines().flat_map(|line| {
        words(match words(line).next() {
            Some("import" | "from" | "class") => line,
            Some("def") => line.split('(').next().unwrap_or(line),
            Some("if" | "elif" | "while" | "print" | "assert") => "",
            _ => line.split_once('=').map_or("", |(targets, _)| targets),
        })
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    parts.filter(|word| !word.is_empty())
}
