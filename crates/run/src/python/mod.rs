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
use interpreter::worker;

pub(crate) fn check_syntax(job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
    compile(job, [file].into()).map(drop)
}

pub(crate) fn build(job: &Job<'_>, solution: &Solution<'_>) -> Result<Built, Obstacle> {
    let function = solution.function();
    let left_out = compile(job, job.functions().map(|it| it.file).collect())?;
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

    let copy = job
        .build_folder()
        .join(copy_of(&job.sources[function.file]));
    let launch = worker(job)?.args([copy]).args([&function.name]);
    Ok(Built {
        counter: Some(launch.clone()),
        launch,
        counts_library: false,
        warnings: job.read("warnings"),
        post_mortem: |_| None,
        copies: Copies::of(job.sources),
        findings,
        changes: Vec::from_iter(left_out.change()),
    })
}
