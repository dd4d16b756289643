//! Asking the compiler for its warnings about the code as it was written.

use std::collections::BTreeSet;

use rowpuzzle_program::Solution;

use super::compiler::Compiler;
use super::headers::SEARCH_FLAGS;
use crate::diagnostics::copy_of;
use crate::job::Job;
use crate::obstacle::Obstacle;

/// Some warnings come only as the code is generated, so it goes as far as assembly.
const FLAGS: &[&str] = &[
    "-Wall",
    "-Wextra",
    "-Wno-unused-parameter",
    "-fno-sanitize=all",
    "-S",
];

/// The worker is built by now, so our copies can be replaced.
pub(crate) fn warnings(job: &Job<'_>, solution: &Solution<'_>) -> Result<String, Obstacle> {
    for source in job.sources {
        job.write(copy_of(source), &source.text)?;
    }
    let reach = solution.functions.iter().copied();
    let files =
        BTreeSet::from_iter(reach.map(|id| copy_of(&job.sources[job.graph.function(id).file])));
    let compiler = Compiler::of(job)?;
    let compiler = (compiler.launch(&job.build_folder()))
        .args([compiler.standard()])
        .args(SEARCH_FLAGS)
        .args(FLAGS)
        .args(files);
    Ok(compiler
        .run(job.deadline())?
        .map(|(_, output)| output)
        .unwrap_or_default())
}
