//! Python.

mod compile;
mod interpreter;
mod judge_imports;

use rowpuzzle_program::{Call, Placeholder, Solution};

use crate::build::Built;
use crate::diagnostics::{Copies, copy_of, supplied_imports};
use crate::job::Job;
use crate::obstacle::Obstacle;
use compile::compile;
use interpreter::{compiler, worker};

pub(crate) fn check_syntax(job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
    compile(job, [file].into()).map(drop)
}

pub(crate) fn build(job: &Job<'_>, solution: &Solution<'_>) -> Result<Built, Obstacle> {
    let (function, ids) = (solution.function(), solution.functions.iter());
    let left_out = compile(job, ids.map(|&id| job.graph.function(id).file).collect())?;
    let mut findings = Vec::from_iter(left_out.findings());

    let parsed = Some(&job.program.trees[function.file]).filter(|_| job.exercise.from_online_judge);
    let (names, mut imports): (Vec<_>, Vec<_>) =
        parsed.into_iter().flat_map(judge_imports::missing).unzip();
    findings.extend((!names.is_empty()).then(|| supplied_imports(&names.join(", "))));
    for (name, text) in job.hook_files() {
        job.write(name, text)?;
        imports.push(format!("__import__({:?})", name.trim_end_matches(".py")));
    }
    job.write("supplied.py", &imports.join("\n"))?;

    let Call { statements, answer } = solution.call.with_variables();
    let length = Placeholder::Length.variable();
    let fitted = (solution.fitted.iter())
        .map(|it| format!("{} = {length} - {}", it.name, u8::from(it.is_last)));
    let lines = Vec::from_iter(fitted.chain(statements).chain([answer]));
    job.write("call.txt", &lines.join("\n"))?;

    let launch = worker(job)?.args([job
        .build_folder()
        .join(copy_of(&job.sources[function.file]))]);
    let launch = launch.args([&function.name]);
    Ok(Built {
        counter: Some(launch.clone()),
        launch,
        counts_library: false,
        post_mortem: |_| None,
        copies: Copies::of(job.sources),
        findings,
        changes: Vec::from_iter(left_out.change()),
    })
}

pub(crate) fn warnings(job: &Job<'_>, solution: &Solution<'_>) -> String {
    let copy = copy_of(&job.sources[solution.function().file]);
    let lister = compiler(job, include_str!("list_warnings.py"));
    let ran = lister
        .ok()
        .and_then(|it| it.args([copy]).run(job.deadline()).ok()?);
    ran.map(|(_, output)| output).unwrap_or_default()
}
