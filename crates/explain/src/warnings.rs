//! What the compiler says of the solution's own lines. It is told only once the solution has failed.

use rowpuzzle_report::{FaultKind, Finding};
use rowpuzzle_run::{Build, capped};

const WARNINGS_SHOWN: usize = 3;

/// The first few warnings about the solution's own functions, as notes.
pub fn warnings(build: &Build<'_>) -> Vec<Finding> {
    let solution = build.solution();
    let mut found: Vec<(usize, u32, String)> = Vec::new();
    for (file, line, message) in build.warnings() {
        let mut functions = (solution.functions.iter()).map(|&id| solution.graph.function(id));
        if functions.any(|it| it.file == file && it.has_line(line))
            && found.iter().all(|it| it.2 != message)
        {
            found.push((file, line, message));
        }
    }
    // Nearly every right solution in C++ has this one too.
    found.sort_by_key(|(.., message)| message.contains("-Wsign-compare"));
    let note = |(file, line, message): (usize, u32, String)| {
        let message = format!("The compiler warns: {}", capped(&message));
        Finding::note(FaultKind::Warning, message).at(&solution.program.sources[file].name, line)
    };
    found.into_iter().take(WARNINGS_SHOWN).map(note).collect()
}
