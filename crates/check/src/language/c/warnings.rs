//! Asking the compiler for its warnings about the code as it was written.

use std::collections::BTreeSet;

use super::compiler::Compiler;
use super::dialect::{Dialect, copy_of};
use super::headers::SEARCH_FLAGS;
use crate::job::Job;
use crate::obstacle::Obstacle;
use crate::plan::CallPlan;

/// Some warnings come only as the code is generated, so it goes as far as assembly.
const FLAGS: &[&str] = &[
    "-Wall",
    "-Wextra",
    "-Wno-unused-parameter",
    "-fno-sanitize=all",
    "-S",
];

/// The worker is built by now, so our copies can be replaced.
pub(super) fn warnings(
    job: &Job<'_>,
    dialect: Dialect,
    plan: &CallPlan,
) -> Result<String, Obstacle> {
    for source in job.sources {
        job.write(copy_of(source), &source.text)?;
    }
    let reach = job.graph.reach(plan.function).into_iter();
    let files =
        BTreeSet::from_iter(reach.map(|id| copy_of(&job.sources[job.graph.function(id).file])));
    let mut compiler = Compiler::of(job, dialect)?.launch(&job.build_folder());
    compiler.args.retain(|flag| flag != "-w");
    let compiler = compiler
        .args([dialect.standard()])
        .args(SEARCH_FLAGS)
        .args(FLAGS)
        .args(files);
    Ok(compiler
        .run(job.deadline())?
        .map(|(_, output)| output)
        .unwrap_or_default())
}
