//! Functions that rely on their caller to prepare a variable outside them.
//!
//! A program whose `main` does that may be right as a whole, but we never run `main`. Its failures
//! say nothing, so it is unchecked.

use rowpuzzle_exercise::Answer;

use super::{Evidence, Trial};
use crate::entry::names;
use crate::job::Obstacle;
use crate::outline::{Body, Shape};
use crate::{FaultKind, Finding, Severity, Witness};

/// A function that lacks its set-up fails at once, on a row of no more squares than this.
const AT_ONCE: usize = 2;

/// What gives a container its size.
const SIZERS: &[&str] = &["resize", "assign", "push_back"];

/// The evidence, or only the reason to disregard it.
pub(super) fn weigh(trial: &Trial<'_>, evidence: Evidence) -> Evidence {
    let fails_at_once = evidence.findings.iter().any(|finding| {
        finding.severity == Severity::Failure
            && matches!(&finding.witness, Some(Witness { case, earlier, got, expected: Answer::Truth(true), .. })
                if case.size() <= AT_ONCE && earlier.is_empty() && *got != Some(Answer::Truth(true)))
    });
    match fails_at_once.then(|| left_to_others(trial)).flatten() {
        Some((variable, function)) => Evidence {
            obstacle: Some(Obstacle::NeedsSetUp { variable, function }),
            ..Evidence::default()
        },
        None => evidence,
    }
}

/// Each call gets a new object, which hides marks that an object would keep for its next puzzle.
pub(super) fn object_note(trial: &Trial<'_>) -> Option<Finding> {
    let (graph, function) = (trial.job.graph, trial.function());
    let bodies = || graph.reached_bodies(trial.entry.function);
    let is_kept = |name: &str| {
        let is_filled = |body: &Body| {
            body.uses(name)
                && (body.indexed.contains(name) || calls_any(body, name, &["add", "put"]))
        };
        let is_renewed = |body: &Body| calls_any(body, name, &["clear"]) || body.assigns(name);
        names::is_marks(name) && bodies().any(is_filled) && !bodies().any(is_renewed)
    };
    let mut fields = graph.outline.files[function.file].globals.iter();
    let (name, _) = fields.find(|(name, field)| field.of_object && is_kept(name))?;
    let message = format!(
        "Your method keeps its marks in the field {name}, and each call was given a new object. If one object is to solve two puzzles, see that the first leaves nothing in {name}."
    );
    (!function.object_takes_row)
        .then(|| trial.at_function(Finding::note(FaultKind::Signature, message)))
}

/// A global array, object or length that the solution uses and never sets, and a function that
/// may set it.
fn left_to_others(trial: &Trial<'_>) -> Option<(String, String)> {
    let graph = trial.job.graph;
    let reach = graph.reach(trial.entry.function);
    let bodies = || graph.reached_bodies(trial.entry.function);
    let globals = graph.outline.files.iter().flat_map(|file| &file.globals);
    let mut unset = globals.filter(|(name, global)| {
        let needs = |body: &Body| {
            body.uses(name)
                && (body.indexed.contains(*name)
                    || body.methods_on(name).next().is_some()
                    || names::is_length(name)
                    || names::is_last(name))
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

fn calls_any(body: &Body, name: &str, methods: &[&str]) -> bool {
    body.methods_on(name)
        .any(|method| methods.contains(&method))
}

fn sets(body: &Body, name: &str) -> bool {
    body.uses(name) && (calls_any(body, name, SIZERS) || body.assigns(name))
}
