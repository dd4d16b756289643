//! The variable through which one call misleads the next.

use rowpuzzle_record::Place;

use super::trial::Trial;
use crate::syntax::Function;

/// Moves the blame from a line that an earlier call misled to the variable's declaration, if there
/// is one such variable, and adds that to the words for the step.
pub(super) fn blame_leak(
    trial: &Trial<'_>,
    misled: Option<Place>,
    place: &mut Option<Place>,
    step: &mut String,
) {
    if let Some(misled) = misled
        && let Some((name, declared)) = lasting_variable(trial, misled)
    {
        *step += &format!(
            " Line {} reads {name}, which has outlived the earlier call.",
            misled.line
        );
        *place = Some(declared);
    }
}

/// The one variable in a misled line that outlives a call, and where it is declared.
fn lasting_variable<'a>(trial: &Trial<'a>, misled: Place) -> Option<(&'a str, Place)> {
    let (graph, source) = (trial.job.graph, &trial.job.sources[misled.file]);
    let functions = graph
        .reach(trial.plan.function)
        .into_iter()
        .map(|id| graph.function(id));
    let functions = Vec::from_iter(functions.filter(|it| it.file == misled.file));
    let default = |name: &str| {
        let mut params = functions
            .iter()
            .flat_map(|it| &it.params)
            .filter(|it| it.name == name);
        params.find_map(|it| Some(it.default.as_ref().filter(|it| it.mutable)?.line))
    };
    let global = |name: &str| {
        let global = graph.outline.files[misled.file].globals.get(name)?;
        let is_used = !global.constant && functions.iter().any(|it| it.body.uses(name));
        let is_outside = |start: usize| functions.iter().all(|it| !it.span.contains(&start));
        let mut start = 0;
        let first = source.text.split_inclusive('\n').position(|line| {
            start += line.len();
            is_outside(start - line.len()) && is_code(line) && words(line).any(|it| it == name)
        });
        Some(first.filter(|_| is_used)? as u32 + 1)
    };
    let local = |name: &str| {
        functions
            .iter()
            .find_map(|it| static_local(&source.text, it, name))
    };
    let lasting = |names: &[&'a str]| {
        let line = |name| {
            default(name)
                .or_else(|| local(name))
                .or_else(|| global(name))
        };
        Vec::from_iter(names.iter().filter_map(|&it| Some((it, line(it)?))))
    };
    let names = Vec::from_iter(words(source.line(misled.line)?));
    let mut found = lasting(&names);
    if found.is_empty() {
        found = lasting(&passed_for(&functions, &names));
    }
    found.sort_unstable();
    found.dedup();
    let [(name, line)] = found[..] else {
        return None;
    };
    Some((name, Place { line, ..misled }))
}

/// The line on which a function of C or C++ declares a variable `static`.
fn static_local(text: &str, function: &Function, name: &str) -> Option<u32> {
    let mut start = function.span.start;
    let mut parts = text
        .get(function.span.clone())?
        .split_inclusive([';', '{', '\n']);
    parts.find(|part| {
        start += part.len();
        let declared = part
            .split(',')
            .filter_map(|it| it.split('=').next())
            .flat_map(words);
        let has = |word| declared.clone().any(|it| it == word);
        is_code(part) && has("static") && has(name) && !has("const") && !has("constexpr")
    })?;
    Some(text[..start].trim_end().lines().count() as u32)
}

/// What the functions pass to each other for the parameters of these names.
fn passed_for<'a>(functions: &[&'a Function], names: &[&str]) -> Vec<&'a str> {
    let mut passed = Vec::new();
    for call in functions.iter().flat_map(|it| &it.body.calls) {
        for callee in functions.iter().filter(|it| it.name == call.name) {
            let pairs = callee.params.iter().zip(call.args.iter().flatten());
            let named = pairs.filter(|(param, _)| names.contains(&param.name.as_str()));
            passed.extend(named.map(|(_, it)| it.text.trim_start_matches('&')));
        }
    }
    passed
}

fn is_code(line: &str) -> bool {
    !line.trim_start().starts_with(['/', '*', '#'])
}

fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|it| !it.is_empty())
}
