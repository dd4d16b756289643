//! The report on a submission in which no function was found.

use rowpuzzle_exercise::{DetailKind, Kata};
use rowpuzzle_judge::Options;
use rowpuzzle_program::{CallGraph, Program};
use rowpuzzle_report::{FaultKind, Finding, Report};
use rowpuzzle_run::{Context, check_syntax};

use crate::reporting::stopped;

/// How many files with errors are compiled, and how many functions are named.
const COMPILED: usize = 3;
const NAMED: usize = 6;

/// With no function in sight, a file that does not compile is the likelier story.
pub(crate) fn not_found(
    name: &str,
    programs: &[Program],
    context: &Context<'_>,
    options: &Options,
) -> Report {
    let mut report = Report::blank(name, options.kata);
    let files = programs
        .iter()
        .flat_map(|program| (0..program.sources.len()).map(move |file| (program, file)));
    let suspects = files.filter(|&(program, file)| {
        program.searched[file] && program.outline.files[file].has_errors
    });
    for (program, file) in suspects.take(COMPILED) {
        let graph = CallGraph::new(&program.outline);
        if let Err(obstacle) = check_syntax(context, program, &graph, file) {
            report.language = Some(program.language.name().to_owned());
            report.kata = report.kata.or(named_kata(&program.sources[file].text));
            return stopped(report, obstacle, options);
        }
    }
    let wanted = match (&options.entry, options.kata) {
        _ if options.call.is_some() => "The call names no function of this submission.".to_owned(),
        (Some(name), _) => {
            format!("No function named {name} that takes the exercise's arguments was found.")
        }
        (None, Some(kata)) => format!(
            "No function like {} was found.",
            options.exercise(kata).signature()
        ),
        (None, None) => {
            "No function was found that solves the row puzzle or prints the squares.".to_owned()
        }
    };
    let mut finding = Finding::failure(FaultKind::NotFound, wanted);
    let found = programs.iter().flat_map(|program| {
        let functions = program.outline.functions.iter();
        functions.filter(|function| program.searched[function.file] && !function.is_main)
    });
    let names: Vec<&str> = found.take(NAMED).map(|function| &*function.name).collect();
    if !names.is_empty() {
        finding = finding.with(DetailKind::Found, names.join(", "));
    }
    let hint = "A puzzle function takes the row as a parameter (a plain array, list or vector of whole numbers) and returns its answer. If yours does, see that it is not commented out, or say how to call it with --call and --kata.";
    if let [program] = programs {
        report.language = Some(program.language.name().to_owned());
    }
    report.findings.push(finding.with(DetailKind::Hint, hint));
    report
}

/// The kata whose handout's name a file has, outside its comments.
fn named_kata(text: &str) -> Option<Kata> {
    let code = text
        .lines()
        .filter(|line| !line.trim_start().starts_with(['/', '*', '#']));
    let called = code
        .flat_map(|line| line.split('(').rev().skip(1))
        .filter_map(|before| before.split_whitespace().last());
    called.filter_map(rowpuzzle_judge::handout_kata).min()
}
