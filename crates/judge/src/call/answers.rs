//! Guesses at how a function says "solvable", where that is not with true or false.

use std::collections::BTreeSet;

use rowpuzzle_program::{Language, Program, Shape};
use rowpuzzle_report::Basis;

use super::Proposal;
use crate::function::Usage;

/// The call as it is, if its value is a truth value. Otherwise one guess for each way to read that.
pub(super) fn read(program: &Program, usage: Usage<'_>, proposal: Proposal) -> Vec<Proposal> {
    let (function, value) = (usage.function(), &proposal.call.answer);
    let guess = |statements: &[String], answer: String| {
        let mut guess = Proposal {
            basis: Basis::Guessed,
            ..proposal.clone()
        };
        guess.call.statements.extend_from_slice(statements);
        guess.call.answer = answer;
        guess
    };
    let guesses =
        match function.body.returns_value {
            true => Vec::from_iter(
                tests(program.language, usage)
                    .iter()
                    .map(|it| guess(&[], it.replace('@', value))),
            ),
            false => {
                let no = program
                    .language
                    .notation()
                    .answer(&rowpuzzle_exercise::Answer::Truth(false));
                let no = if program.language == Language::C {
                    "0"
                } else {
                    &no
                };
                let kept = usage.graph.globals().filter(|(name, _)| {
                    let mut bodies = usage.graph.reached_bodies(usage.id);
                    bodies.any(|body| !body.locals.contains(*name) && body.assigns(name))
                });
                Vec::from_iter(kept.map(|(name, _)| {
                    guess(&[format!("{name} = {no}"), value.clone()], name.clone())
                }))
            }
        };
    if guesses.is_empty() {
        vec![proposal]
    } else {
        guesses
    }
}

/// What a function returns, and what those return whose value it may hand on as it is.
fn results(usage: Usage<'_>) -> BTreeSet<&str> {
    let (graph, mut results, mut done) = (usage.graph, BTreeSet::new(), BTreeSet::new());
    let mut waiting = vec![usage.id];
    while let Some(id) = waiting.pop() {
        let body = &graph.function(id).body;
        results.extend(body.results.iter().map(String::as_str));
        let is_handed_on = |name: &str| {
            body.results.iter().any(|it| {
                let called = it.split('(').next().unwrap_or(it).rsplit('.').next();
                body.locals.contains(it) || it.ends_with(')') && called == Some(name)
            })
        };
        let sites = body.calls.iter().filter(|it| is_handed_on(&it.name));
        waiting.extend(
            sites
                .flat_map(|it| graph.callees(id, it))
                .filter(|&it| done.insert(it)),
        );
    }
    results
}

/// Each has `@` for the function's value.
fn tests(language: Language, usage: Usage<'_>) -> Vec<String> {
    let (function, results) = (usage.function(), results(usage));
    let has = |text: &str| results.contains(text);
    let starts = |texts: &[&str]| {
        results.iter().any(|it| {
            texts
                .iter()
                .any(|text| it.trim_start_matches('(').starts_with(text))
        })
    };
    let words = results
        .iter()
        .flat_map(|it| it.split(['"', '\'']).skip(1).step_by(2))
        .take(2);
    let equals = |test: fn(&str) -> String| Vec::from_iter(words.clone().map(test));
    let listed = |tests: &[&str]| Vec::from_iter(tests.iter().map(ToString::to_string));
    match (function.returns, language) {
        (Shape::Number | Shape::Unknown, _) if has("-1") && has("1") => {
            listed(&["@ == 1", "@ != -1"])
        }
        (Shape::Bool | Shape::Number, _) => Vec::new(),
        (Shape::Unknown, _) if starts(&["True,", "False,"]) => listed(&["@[0]"]),
        (Shape::Unknown, _) if has("True") || has("False") => Vec::new(),
        (Shape::Unknown, _) if starts(&["\"", "'"]) => equals(|word| format!("@ == {word:?}")),
        (Shape::Unknown, _) if starts(&["["]) => listed(&["bool(@)", "@ is not None"]),
        (Shape::Unknown, _) => Vec::new(),
        (Shape::Text, Language::Java) => [
            equals(|word| format!("{word:?}.equals(@)")),
            listed(&["@ != null"]),
        ]
        .concat(),
        (_, Language::Java) => listed(&["@ != null", "!@.isEmpty()", "@.length > 0"]),
        (Shape::Text, _) => equals(|word| format!("@ == {word:?}")),
        (Shape::Numbers | Shape::Collection, _) if !function.returns_pointer => {
            listed(&["@.size() > 0"])
        }
        _ => listed(&["!!@"]),
    }
}
