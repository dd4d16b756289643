//! The variable through which one call misleads the next.

use rowpuzzle_record::Place;

use super::trial::Trial;

/// The one variable in a misled line that outlives a call, and where it is declared.
pub(super) fn lasting_variable<'a>(trial: &Trial<'a>, misled: Place) -> Option<(&'a str, Place)> {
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
        let is_code = |line: &str| !line.trim_start().starts_with(['/', '*', '#']);
        let is_outside = |start: usize| functions.iter().all(|it| !it.span.contains(&start));
        let mut start = 0;
        let first = source.text.split_inclusive('\n').position(|line| {
            start += line.len();
            is_outside(start - line.len()) && is_code(line) && words(line).any(|it| it == name)
        });
        Some(first.filter(|_| is_used)? as u32 + 1)
    };
    let names = words(source.line(misled.line)?);
    let mut found =
        Vec::from_iter(names.filter_map(|it| Some((it, default(it).or_else(|| global(it))?))));
    found.sort_unstable();
    found.dedup();
    let [(name, line)] = found[..] else {
        return None;
    };
    Some((name, Place { line, ..misled }))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_')
}
