//! The variable through which one call changes the next.

use crate::record::Place;

use rowpuzzle_program::{Function, Solution, words};

/// Moves the blame from a line that reads what an earlier call left to the variable's declaration, if there
/// is one such variable, and adds that to the words for the step.
pub(super) fn blame_leak(
    solution: &Solution<'_>,
    reader: Option<Place>,
    place: &mut Option<Place>,
    step: &mut String,
) {
    if let Some(reader) = reader
        && let Some((name, declared)) = lasting_variable(solution, reader)
    {
        *step += &format!(
            " Line {} reads {name}, which has outlived the earlier call.",
            reader.line
        );
        *place = Some(declared);
    }
}

/// The one variable in a line that outlives a call, and where it is declared.
fn lasting_variable<'a>(solution: &Solution<'a>, reader: Place) -> Option<(&'a str, Place)> {
    let (graph, source) = (solution.graph, &solution.program.sources[reader.file]);
    let functions = graph
        .reach(solution.entry)
        .into_iter()
        .map(|id| graph.function(id));
    let functions = Vec::from_iter(functions.filter(|it| it.file == reader.file));
    let default = |name: &str| {
        let mut params = functions
            .iter()
            .flat_map(|it| &it.params)
            .filter(|it| it.name == name);
        params.find_map(|it| Some(it.default.as_ref().filter(|it| it.mutable)?.line))
    };
    let global = |name: &str| {
        let global = graph.outline.files[reader.file].globals.get(name)?;
        let is_used = !global.constant && functions.iter().any(|it| it.body.uses(name));
        is_used.then_some(global.line).filter(|&line| line > 0)
    };
    let local = |name: &str| {
        functions
            .iter()
            .find_map(|it| it.body.statics.get(name).copied())
    };
    let lasting = |names: &[&'a str]| {
        let line = |name| {
            default(name)
                .or_else(|| local(name))
                .or_else(|| global(name))
        };
        Vec::from_iter(names.iter().filter_map(|&it| Some((it, line(it)?))))
    };
    let names = Vec::from_iter(words(source.code.lines().nth(reader.line as usize - 1)?));
    let mut found = lasting(&names);
    if found.is_empty() {
        found = lasting(&passed_for(&functions, &names));
    }
    found.sort_unstable();
    found.dedup();
    let [(name, line)] = found[..] else {
        return None;
    };
    Some((name, Place { line, ..reader }))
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
