//! Writing our copies of Python files, and having the interpreter read them without running them.

use std::collections::BTreeSet;
use std::fs;
use std::ops::Range;

use rowpuzzle_program::words;
use rowpuzzle_submission::Source;

use super::interpreter::{self, Interpreter};
use crate::diagnostics::{self, copy_of};
use crate::job::Job;
use crate::left_out::LeftOut;
use crate::newer;
use crate::obstacle::Obstacle;
use crate::worker::LEFT_OUT;

/// Copies all the sources, and checks the syntax of `files`. Returns what had to be left out.
pub(super) fn compile<'a>(
    job: &'a Job<'a>,
    files: BTreeSet<usize>,
) -> Result<LeftOut<'a>, Obstacle> {
    let copies = Vec::from_iter(files.into_iter().map(|file| copy_of(&job.sources[file])));
    let mut left_out = LeftOut::new(job, false);
    loop {
        let mut compiler = interpreter::compiler(job)?;
        for (file, source) in job.sources.iter().enumerate() {
            let (mut edits, stub) = (job.edits(file), format!("raise SystemError({LEFT_OUT:?})"));
            left_out.edit(file, &stub, &mut edits);
            let text = edits.apply(&source.text);
            let copy = job.write(copy_of(source), &text)?;
            if text == source.text && str::from_utf8(&source.bytes).is_err() {
                fs::write(copy.with_extension("saved"), &source.bytes)?;
                compiler = compiler.args([copy.with_extension("saved")]);
            }
        }
        let Some(output) = job.compile(&compiler.args(&copies))? else {
            return Ok(left_out);
        };
        let mut errors = diagnostics::parse(&output, job.sources);
        newer::mark(job, Interpreter::of(job)?.version, &mut errors);
        left_out.leave_out(errors, &output, &|source, line| {
            statement(source, line)
                .filter(|span| !names_set(&source.code[span.clone()]).any(|it| job.needs(it)))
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
