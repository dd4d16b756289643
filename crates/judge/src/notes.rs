//! Remarks on how a solution was called and run. None of them fails it.

use rowpuzzle_compare::Scope;
use rowpuzzle_program::{Body, Placeholder, Solution};
use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_sandbox::confinement_gaps;

pub(crate) fn notes(solution: &Solution<'_>, scope: &Scope) -> Vec<Finding> {
    let about_call = [
        parameters(solution, scope),
        room(scope),
        written_length(solution),
        field(solution),
    ];
    let (file, line) = (solution.file_name(), solution.function().line);
    let at_function = |message| Finding::note(FaultKind::Signature, message).at(file, line);
    let mut notes = Vec::from_iter(about_call.into_iter().flatten().map(at_function));
    notes.extend(printing(solution).filter(|_| scope.exercise.has_row()));
    notes.extend(unprotected());
    notes
}

fn parameters(solution: &Solution<'_>, scope: &Scope) -> Option<String> {
    let (exercise, params) = (scope.exercise, &solution.function().params);
    let asked = exercise.signature();
    if exercise.any_start() && !solution.call.uses(Placeholder::Start) {
        return Some(format!(
            "The handout asks for {asked}, but this call starts only on square 0. Your function was tried from there alone."
        ));
    }
    // A C array comes with its length, and a solution for `rowpuzzle_compare` with a context.
    let allowed = exercise.parameters.len() + usize::from(params.iter().any(|it| it.lacks_length));
    let needed = solution.function().required();
    let needed = needed.filter(|it| it.declared != "void*");
    (needed.count() > allowed || !solution.call.statements.is_empty()).then(|| format!(
        "The handout asks for {asked}, but your function needs more, which the call above gives it. A test that follows the handout would not. A small function with the handout's parameters could call yours."
    ))
}

fn room(scope: &Scope) -> Option<String> {
    let longest = Some(scope.longest).filter(|&it| it < usize::MAX)?;
    Some(format!(
        "The arrays that your program prepares have room for rows of {longest} squares, so no longer ones were tried. Make them as long as the row."
    ))
}

fn written_length(solution: &Solution<'_>) -> Option<String> {
    let length = solution.written_length()?;
    Some(format!(
        "Your function compares a position with a fixed number, which suits only rows of {length} squares. Use the row's own length there; in C, pass it as a parameter."
    ))
}

/// Each call gets a new object, which hides what an object would keep for its next puzzle.
fn field(solution: &Solution<'_>) -> Option<String> {
    let bodies = || solution.bodies();
    let is_kept = |name: &str| {
        let is_renewed =
            |body: &Body| body.assigns(name) || body.methods_on(name).any(|it| it == "clear");
        bodies().any(|it| it.uses(name) && it.may_change(name)) && !bodies().any(is_renewed)
    };
    let mut fields = solution.graph.file_of(solution.entry).globals.iter();
    let (name, _) = fields.find(|(name, field)| field.of_object && is_kept(name))?;
    (solution.call.statements.is_empty() && solution.call.answer.contains("().")).then(|| format!(
        "Your method notes its visits in the field {name}, and each call was given a new object. If one object is to solve two puzzles, see that the first leaves nothing in {name}."
    ))
}

fn printing(solution: &Solution<'_>) -> Option<Finding> {
    let mut functions = solution.functions.iter();
    let (id, line) = functions.find_map(|&id| Some((id, solution.graph.body(id).prints?)))?;
    let message = "Your function has code that prints. Only what it returns was judged.";
    let file = &solution.program.source_of(id).name;
    Some(Finding::note(FaultKind::DebugOutput, message).at(file, line))
}

fn unprotected() -> Option<Finding> {
    let gaps = confinement_gaps().join(", ");
    let message = format!(
        "This system cannot keep a program from {gaps}. Check only code that you would run yourself."
    );
    (!gaps.is_empty()).then(|| Finding::note(FaultKind::Unprotected, message))
}
