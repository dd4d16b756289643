//! Java.

mod bytecode;
mod call;
mod compile;
mod jdk;
mod server;
mod unit;

use std::{env, io};

use rowpuzzle_program::Solution;
use rowpuzzle_report::{FaultKind, Finding};

use crate::build::Built;
use crate::diagnostics::supplied_imports;
use crate::job::{Job, Mode};
use crate::obstacle::Obstacle;
use compile::{compile, copies, units};
use jdk::Jdk;

pub(crate) fn check_syntax(job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
    compile(job, &units(job, file)).map(drop)
}

pub(crate) fn build(job: &Job<'_>, solution: &Solution<'_>) -> Result<Built, Obstacle> {
    let mut units = units(job, solution.function().file);
    let (mut compiled, mut findings) = (compile(job, &units), Vec::new());
    let has_errors = match &compiled {
        Ok((_, left_out)) => left_out.failure.is_some(),
        Err(obstacle) => matches!(obstacle, Obstacle::CompileError(_)),
    };
    if job.exercise.from_online_judge && has_errors {
        units[0].imports_supplied = true;
        compiled = compile(job, &units);
        findings.push(supplied_imports("java.util.* and its packages"));
    }
    let (ours, left_out) = compiled?;
    // A call of `assertAgrees` is what the manual asks for, and needs no remark.
    let uses_engine = units.iter().any(unit::Unit::uses_engine);
    let is_told = |it: &Finding| !uses_engine || it.fault != FaultKind::Portability;
    findings.extend(left_out.findings().filter(is_told));

    let (jdk, class) = (Jdk::of(job)?, call::class_name(solution, &units[0]));
    let [classes, counted] = ["classes", "counted"].map(|it| job.build_folder().join(it));
    let is_counted = matches!(job.mode, Mode::Judging)
        && bytecode::count_all(&classes, &counted, &mut 0).is_ok();
    let class_path = env::join_paths([&ours, &classes]).map_err(io::Error::other)?;
    let java = jdk.worker(&job.run_folder(), job.memory_bytes());
    let java = (java
        .args(bytecode::OPTIONS)
        .args(["-cp"])
        .args([class_path]))
    .args(["rowpuzzle.check.Worker", &class])
    .args([&classes, &counted])
    .reading([ours, classes, counted]);
    let is_skipped = |unit: &unit::Unit<'_>| unit.skip_initialisers(job, &mut Default::default());
    let skipped = "the initialisers that read input or exit were set aside".to_owned();
    Ok(Built {
        counter: is_counted.then(|| java.clone()),
        launch: java,
        counts_library: false,
        warnings: job.read("request.warnings"),
        post_mortem: |_| None,
        copies: copies(&units),
        findings,
        changes: (units.iter().any(is_skipped).then_some(skipped).into_iter())
            .chain(left_out.change())
            .collect(),
    })
}
