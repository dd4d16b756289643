//! The variable through which one call changes the next.

use rowpuzzle_program::{Language, Solution};

use crate::record::{Calls, Place};
use crate::watch::Watched;

/// A value may be read a few steps before it makes a difference, as in a helper.
const STEPS_BACK: usize = 4;

/// The variables of a solution that outlive a call, and where each is declared.
fn lasting<'a>(solution: &Solution<'a>) -> Vec<(&'a str, Place)> {
    let mut found = Vec::new();
    for function in (solution.functions.iter()).map(|&id| solution.graph.function(id)) {
        let defaults = function.params.iter().filter_map(|param| {
            let default = param.default.as_ref().filter(|it| it.mutable)?;
            Some((&param.name, default.line))
        });
        let statics = (function.body.statics.iter()).map(|(name, &line)| (name, line));
        let file = function.file;
        let own = defaults.chain(statics);
        found.extend(own.map(|(name, line)| (name.as_str(), Place { file, line })));
    }
    for (file, outline) in solution.graph.outline.files.iter().enumerate() {
        let globals = (outline.globals.iter())
            .filter(|(name, it)| !it.constant && it.line > 0 && solution.uses(name));
        let place = |line| Place { file, line };
        found.extend(globals.map(|(name, it)| (name.as_str(), place(it.line))));
    }
    found
}

/// Whether anything of its own can outlive a call. If not, it is a library that remembers, as one
/// of random numbers does. Python can keep state on any object.
pub(crate) fn may_leak(solution: &Solution<'_>) -> bool {
    solution.program.language == Language::Python || !lasting(solution).is_empty()
}

/// The lasting variable that is read where a run parts from the same run in a new process. It may be
/// read under a parameter's name, so failing that it is the only one, or the first that is changed.
pub(crate) fn leak<'a>(
    solution: &Solution<'a>,
    calls: &Calls<'_>,
    watched: &Watched,
) -> Option<(&'a str, Place)> {
    let lasting = lasting(solution);
    let sites = watched.run.sites_back_from(watched.alone.as_ref()?);
    let is_changed = |name: &str| solution.bodies().any(|it| it.may_change(name));
    let mut suspects = lasting
        .iter()
        .filter(|it| lasting.len() == 1 || is_changed(it.0));
    let read = (sites.take(STEPS_BACK))
        .find_map(|site| suspects.clone().find(|it| calls.site(site).names(it.0)));
    read.or_else(|| suspects.next()).copied()
}
