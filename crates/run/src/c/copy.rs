//! Our copy of a C or C++ file.

use rowpuzzle_program::{FunctionId, Shape, Solution};

use crate::edits::Edits;
use crate::fitting::fit;
use crate::job::Job;

/// Added to the name of a global that the system's headers also declare.
pub(super) const RENAMED: &str = "_rowpuzzle";

/// Names that students give to globals, and that some standard libraries declare and others not.
const CLASHING: &[&str] = &[
    "index", "count", "size", "data", "left", "right", "next", "prev", "distance", "begin", "end",
    "time", "link", "move", "array", "rank", "find", "search", "max", "min", "y0", "y1", "j0",
    "j1", "byte",
];

/// The text to compile for one file, with `edits` made too. `lenient` also renames the globals that
/// may clash.
pub(super) fn text(job: &Job<'_>, file: usize, lenient: bool, mut edits: Edits) -> String {
    let (source, parsed) = (&job.sources[file], &job.program.trees[file]);
    if let Some(solution) = &job.solution {
        fit(solution, file, "rowpuzzle_length", &mut edits);
        for &id in &solution.functions {
            let function = job.graph.function(id);
            let has_value = matches!(
                function.returns,
                Shape::Bool | Shape::Number | Shape::Numbers
            );
            // In a body with an error, a compiler would quote our ending for the student's brace.
            if function.file == file
                && has_value
                && !function.is_main
                && !job.program.body_of(id).has_error()
            {
                let ending = match job.exercise.has_row() && result_is_used(solution, id) {
                    true => "ROWPUZZLE_NO_RETURN",
                    false => "ROWPUZZLE_ANY_RETURN",
                };
                edits.insert(function.span.end - 1, ending);
            }
        }
    }
    let clashes = |name: &str| {
        CLASHING.contains(&name)
            && job.graph.global(name).is_some()
            && !source.code.contains(&format!("define {name}"))
    };
    parsed.walk(parsed.root(), |node, above| {
        let is_variable = above
            .last()
            .is_some_and(|up| !matches!(up.kind(), "qualified_identifier" | "call_expression"));
        if node.kind() == "identifier" && is_variable && clashes(parsed.text(node)) {
            edits.insert(node.end_byte(), RENAMED);
        }
        lenient
    });
    edits.apply(&source.text)
}

/// Running off the end of a function gives whatever a register holds, which is often the right
/// answer by luck. No sanitizer catches that in C, so where the result matters our copy stops there.
fn result_is_used(solution: &Solution<'_>, id: FunctionId) -> bool {
    id == solution.entry || solution.graph.calls_to(id).iter().any(|it| !it.1.dropped)
}
