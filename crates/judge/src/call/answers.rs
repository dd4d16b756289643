//! Guesses at how a function says "solvable", where that is not with true or false.

use std::collections::BTreeSet;

use rowpuzzle_program::{Language, Shape};

use super::Proposal;
use super::arguments::truth;
use crate::function::{Usage, handout_kata, is_for_fewest_moves};

/// The call as it is, if its value is a truth value. Otherwise one guess for each way to read that.
pub(super) fn read(usage: Usage<'_>, proposal: Proposal) -> Vec<Proposal> {
    let (language, value) = (usage.program.language, &proposal.call.answer);
    let guess = |statements: &[String], answer: String| {
        let mut guess = proposal.clone().guessed(proposal.standing);
        guess.call.statements.extend_from_slice(statements);
        guess.call.answer = answer;
        guess
    };
    let is_ignored = is_ignored(usage);
    let guesses: Vec<_> = if usage.function().body.returns_value && !is_ignored {
        let tests = tests(language, usage).into_iter();
        tests.map(|it| guess(&[], it.replace('@', value))).collect()
    } else {
        let kept = usage.graph.globals().filter(|(name, _)| {
            let mut bodies = usage.bodies();
            bodies.any(|body| !body.locals.contains(*name) && body.assigns(name))
        });
        let no = truth(language, false);
        kept.map(|(name, _)| guess(&[format!("{name} = {no}"), value.clone()], name.clone()))
            .collect()
    };
    match guesses[..] {
        [] if is_ignored => vec![guess(&[], value.clone())],
        [] => vec![proposal],
        _ => guesses,
    }
}

/// Whether a function that no handout names always gives the same value, which its program drops.
fn is_ignored(usage: Usage<'_>) -> bool {
    let (results, calls) = (results(usage), usage.graph.calls_to(usage.id));
    handout_kata(&usage.function().name).is_none()
        && results.len() <= 1
        && results.iter().all(|it| ["0", "1", "None"].contains(it))
        && calls.iter().any(|it| it.0 != usage.id)
        && calls.iter().all(|it| it.1.dropped)
}

/// What a function returns, and what those return whose value it may hand on as it is.
fn results(usage: Usage<'_>) -> BTreeSet<&str> {
    let (graph, mut results, mut done) = (usage.graph, BTreeSet::new(), BTreeSet::new());
    let mut waiting = vec![usage.id];
    while let Some(id) = waiting.pop() {
        let body = graph.body(id);
        results.extend(body.results.iter().map(String::as_str));
        let is_handed_on = |name: &str| {
            body.results.iter().any(|it| {
                let called = it.split('(').next().unwrap_or(it).rsplit('.').next();
                body.locals.contains(it) || it.ends_with(')') && called == Some(name)
            })
        };
        let sites = body.calls.iter().filter(|it| is_handed_on(&it.name));
        let callees = sites.flat_map(|it| graph.callees(id, it));
        waiting.extend(callees.filter(|&it| done.insert(it)));
    }
    results
}

/// Each has `@` for the function's value.
fn tests(language: Language, usage: Usage<'_>) -> Vec<String> {
    let (function, results) = (usage.function(), results(usage));
    let has = |text: &str| results.contains(text);
    let bare = || results.iter().map(|it| it.trim_start_matches('('));
    let starts = |text: &str| bare().any(|it| it.starts_with(text));
    let words = bare().flat_map(|it| it.split(['"', '\'']).skip(1).step_by(2));
    let equals = |test: fn(&str) -> String| Vec::from_iter(words.clone().take(2).map(test));
    let listed = |tests: &[&str]| Vec::from_iter(tests.iter().map(ToString::to_string));
    // Such as -1 or NO_WAY, which the language would take for true.
    let is_code = |text: &&&str| {
        let constant = usage.graph.constant(text);
        let number = constant.map_or(text.parse().ok(), |it| it.number.or(Some(i64::MAX)));
        number.is_some_and(|it| it != 0 && it != 1)
            && !["true", "false"].contains(&&*text.to_lowercase())
    };
    let codes = Vec::from_iter(results.iter().filter(is_code));
    match (function.returns, language) {
        // It answers another handout, which the comparison will name.
        (Shape::Number | Shape::Unknown, _) if is_for_fewest_moves(&function.name) => Vec::new(),
        (Shape::Number | Shape::Unknown, _) if has("-1") && has("1") => {
            listed(&["@ == 1", "@ != -1"])
        }
        (Shape::Number | Shape::Unknown, _) if !codes.is_empty() && !has("True") => {
            let tests = |code| ["!=", "==", "<"].map(|sign| format!("@ {sign} {code}"));
            codes.into_iter().flat_map(tests).collect()
        }
        (Shape::Bool | Shape::Number, _) => Vec::new(),
        (Shape::Unknown, _) if starts("True,") || starts("False,") => listed(&["@[0]"]),
        (Shape::Unknown, _) if has("True") || has("False") => Vec::new(),
        (Shape::Unknown, _) if starts("\"") || starts("'") => equals(|it| format!("@ == {it:?}")),
        (Shape::Unknown, _) if starts("[") => listed(&["bool(@)", "@ is not None"]),
        (Shape::Unknown, _) => Vec::new(),
        (Shape::Text, Language::Java) => {
            let words = equals(|word| format!("{word:?}.equals(@)"));
            [words, listed(&["@ != null"])].concat()
        }
        (_, Language::Java) => listed(&["@ != null", "!@.isEmpty()", "@.length > 0"]),
        (Shape::Text, _) => equals(|word| format!("@ == {word:?}")),
        (Shape::Numbers | Shape::Collection, _) if !function.returns_pointer => {
            listed(&["@.size() > 0"])
        }
        _ => listed(&["!!@"]),
    }
}
