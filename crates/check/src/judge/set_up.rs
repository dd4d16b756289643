//! Functions that work only after `main` has prepared a global for them.
//!
//! Such a program may be right as a whole, but we never run `main`. Its failures say nothing, so it
//! is unchecked.

use super::{Evidence, Trial};
use crate::entry::names;
use crate::job::Obstacle;
use crate::outline::{Body, Shape};
use crate::{Severity, Witness};

/// A function that lacks its set-up fails at once, on a row of no more squares than this.
const AT_ONCE: usize = 2;

/// What gives a container its size.
const SIZERS: &[&str] = &["resize", "assign", "push_back", "add"];

/// The evidence, or only the reason to disregard it.
pub(super) fn weigh(trial: &Trial<'_>, evidence: Evidence) -> Evidence {
    let fails_at_once = evidence.findings.iter().any(|finding| {
        finding.severity == Severity::Failure
            && matches!(&finding.witness, Some(Witness::Row { row, earlier, got, expected: true, .. })
                if row.len() <= AT_ONCE && earlier.is_empty() && *got != Some(true))
    });
    match fails_at_once.then(|| left_to_others(trial)).flatten() {
        Some((variable, function)) => Evidence {
            obstacle: Some(Obstacle::NeedsSetUp { variable, function }),
            ..Evidence::default()
        },
        None => evidence,
    }
}

/// A global array or length that the solution uses and never sets, and a function that may set it.
fn left_to_others(trial: &Trial<'_>) -> Option<(String, String)> {
    let graph = trial.job.graph;
    let reach = graph.reach(trial.entry.function);
    let bodies = || graph.reached_bodies(trial.entry.function);
    let globals = graph.outline.files.iter().flat_map(|file| &file.globals);
    let mut unset = globals.filter(|(name, global)| {
        let needs = |body: &Body| {
            uses(body, name)
                && (body.indexed.contains(*name) || names::is_length(name) || names::is_last(name))
        };
        global.unset && bodies().any(needs) && !bodies().any(|body| sets(body, name))
    });
    unset.find_map(|(name, _)| {
        let mut others = graph.outline.functions.iter().enumerate();
        // A constructor, which returns no shape that we know, is run for each call.
        let (_, setter) = others.find(|(id, function)| {
            !reach.contains(id) && function.returns != Shape::Other && sets(&function.body, name)
        })?;
        Some((name.clone(), setter.name.clone()))
    })
}

fn uses(body: &Body, name: &str) -> bool {
    body.mentions.contains_key(name) && !body.locals.contains(name)
}

fn sets(body: &Body, name: &str) -> bool {
    let sizes = body
        .calls
        .iter()
        .any(|call| call.receiver.as_deref() == Some(name) && SIZERS.contains(&call.name.as_str()));
    uses(body, name) && (sizes || body.copies.iter().any(|(to, _)| to == name))
}
