//! Remarks on how a solution was called and run. None of them fails it.

use rowpuzzle_compare::Fault;
use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_sandbox::confinement_gaps;

use super::trial::Trial;
use crate::plan::{Argument, field_left_filled};

pub(super) fn notes(trial: &Trial<'_>) -> impl Iterator<Item = Finding> {
    let about_call = [
        program(trial).or_else(|| parameters(trial)),
        assigned(trial),
        field(trial),
    ]
    .into_iter()
    .flatten()
    .chain(globals(trial));
    let at_function = |message| {
        Finding::note(FaultKind::Signature, message).at(trial.file(), trial.function().line)
    };
    about_call
        .map(at_function)
        .chain(printing(trial))
        .chain(unprotected())
}

fn parameters(trial: &Trial<'_>) -> Option<String> {
    let (plan, exercise) = (trial.plan, trial.plan.exercise);
    let takes_row_alone = exercise.has_row() && !exercise.any_start();
    let is_extra = |argument: Argument| {
        argument.is_extra()
            || takes_row_alone && matches!(argument, Argument::Start | Argument::Length)
    };
    let params = trial.function().params.iter().zip(&plan.arguments);
    let extras: Vec<&str> = params
        .filter(|&(_, &argument)| is_extra(argument))
        .map(|(param, _)| &*param.name)
        .collect();
    let asked = exercise.signature();
    if exercise.any_start() && !plan.passes_start() {
        return Some(format!(
            "The handout asks for {asked}, but your program starts only on square 0. Your function was tried from there alone."
        ));
    }
    if plan.passes(Argument::StartFromOne) {
        return Some("The handout counts positions from 0, but your program counts them from 1. Your function was called as your program calls it.".to_owned());
    }
    (!extras.is_empty()).then(|| format!(
        "The handout asks for {asked}, but your function also needs {}. The checker supplied that; a test that follows the handout would not. A small function with the handout's parameters could call yours.",
        extras.join(" and ")
    ))
}

fn program(trial: &Trial<'_>) -> Option<String> {
    let (plan, asked) = (trial.plan, trial.plan.exercise.signature());
    let main = &trial
        .job
        .graph
        .function(plan.set_up.main.as_ref()?.function)
        .name;
    let mut message = format!(
        "Your function relies on what {main} prepares, so {main} was run for each row. A test that only calls {asked} would not do that."
    );
    if plan.exercise.any_start() && !plan.passes_start() {
        message += " It was tried from square 0 only.";
    }
    if !plan.passes(Argument::Row) && trial.scope().forbids(Fault::ChangedRow) {
        message += " Changes to the row could not be seen.";
    }
    Some(message)
}

fn assigned(trial: &Trial<'_>) -> Option<String> {
    let names = trial.plan.assigned().join(" and ");
    (!names.is_empty()).then(|| format!(
        "Your function relies on what your program puts into {names}, so the checker did that for each row. A test that only calls {} would not.",
        trial.plan.exercise.signature()
    ))
}

/// Each call gets a new object, which hides what an object would keep for its next puzzle.
fn field(trial: &Trial<'_>) -> Option<String> {
    let name = field_left_filled(trial.job.graph, trial.plan)
        .filter(|name| !trial.plan.assigned().contains(name))?;
    Some(format!(
        "Your method notes its visits in the field {name}, and each call was given a new object. If one object is to solve two puzzles, see that the first leaves nothing in {name}."
    ))
}

fn globals(trial: &Trial<'_>) -> impl Iterator<Item = String> {
    trial.plan.set_up.globals.iter().map(|(name, _)| {
        format!("Your function takes the size of the row from {name}, so {name} was made to fit each row tried. A parameter would let one program solve rows of any length.")
    })
}

fn printing(trial: &Trial<'_>) -> Option<Finding> {
    let graph = trial.job.graph;
    let mut functions = graph
        .reach(trial.plan.function)
        .into_iter()
        .map(|id| graph.function(id));
    let (file, line) =
        functions.find_map(|function| Some((function.file, function.body.prints?)))?;
    let message = "Your function has code that prints. Only what it returns was judged.";
    let note = Finding::note(FaultKind::DebugOutput, message);
    (trial.plan.exercise.has_row()).then(|| note.at(&trial.job.sources[file].name, line))
}

fn unprotected() -> Option<Finding> {
    let gaps = confinement_gaps().join(", ");
    let message = format!(
        "This system cannot keep a program from {gaps}. Check only code that you would run yourself."
    );
    (!gaps.is_empty()).then(|| Finding::note(FaultKind::Unprotected, message))
}
