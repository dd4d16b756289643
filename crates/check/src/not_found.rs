//! The report on a submission in which no function was found.

use rowpuzzle_exercise::Kata;
use rowpuzzle_report::{FaultKind, Finding, Report};

use crate::job::{Job, Run};
use crate::parse::LanguageSources;
use crate::plan::names;
use crate::syntax::CallGraph;
use crate::verdict::Results;

/// How many files with errors are compiled, and how many functions are named.
const COMPILED: usize = 3;
const NAMED: usize = 6;

/// With no function in sight, a file that does not compile is the likelier story.
pub(crate) fn not_found(name: &str, parts: &[LanguageSources], run: &Run<'_>) -> Report {
    let options = run.options;
    let mut report = Report::blank(name, options.kata);
    let files = parts
        .iter()
        .flat_map(|part| (0..part.sources.len()).map(move |file| (part, file)));
    let suspects =
        files.filter(|&(part, file)| part.searched[file] && part.outline.files[file].has_errors);
    for (part, file) in suspects.take(COMPILED) {
        let graph = CallGraph::new(&part.outline);
        let job = Job::new(&part.sources, &graph, run);
        if let Err(obstacle) = job.and_then(|job| part.language.check_syntax(&job, file)) {
            report.language = Some(part.language.name().to_owned());
            report.kata = report.kata.or(hinted_kata(&part.sources[file].text));
            return Results::from(obstacle).conclude(report, options.limits);
        }
    }
    let wanted = match (&options.entry, options.kata) {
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
    let found = parts.iter().flat_map(|part| {
        let functions = part.outline.functions.iter();
        functions.filter(|function| part.searched[function.file] && !function.is_main)
    });
    let names: Vec<&str> = found.take(NAMED).map(|function| &*function.name).collect();
    if !names.is_empty() {
        finding = finding.with("Found", names.join(", "));
    }
    let hint = "A puzzle function takes the row as a parameter (a plain array, list or vector of whole numbers) and returns its answer. If yours does, see that it is not commented out, or name it with --entry and --kata.";
    if let [part] = parts {
        report.language = Some(part.language.name().to_owned());
    }
    report.findings.push(finding.with("Hint", hint));
    report
}

/// The kata that the words of a file allude to, outside its comments.
fn hinted_kata(text: &str) -> Option<Kata> {
    let code = text
        .lines()
        .filter(|line| !line.trim_start().starts_with(['/', '*', '#']));
    let called = code
        .flat_map(|line| line.split('(').rev().skip(1))
        .filter_map(|before| before.split_whitespace().last());
    called.filter_map(names::hinted_kata).min()
}
