//! C and C++.

mod compile;
mod compiler;
mod copy;
mod headers;
pub(crate) mod post_mortem;
mod warnings;

use rowpuzzle_program::{Call, Placeholder, Solution};
use rowpuzzle_sandbox::{Launch, Purpose};

use crate::build::Built;
use crate::diagnostics::Copies;
use crate::job::Job;
use crate::obstacle::Obstacle;
use compile::Compilation;
pub(crate) use warnings::warnings;

pub(crate) fn check_syntax(job: &Job<'_>, file: usize) -> Result<(), Obstacle> {
    Compilation::new(job, file)?.run()
}

pub(crate) fn build(job: &Job<'_>, solution: &Solution<'_>) -> Result<Built, Obstacle> {
    let call @ Call { answer, .. } = &solution.call.with_variables();
    let take = match () {
        () if job.exercise.has_row() => "ANSWER",
        () if solution.returns_its_text() => "PRINT",
        () => "RUN",
    };
    job.write(
        "ours/call.h",
        &format!("{}\nROWPUZZLE_{take}({answer})\n", call.preparation()),
    )?;
    let mut compilation = Compilation::new(job, solution.function().file)?;
    let list = solution.call.uses(Placeholder::List);
    let wanted = [
        ("-DROWPUZZLE_ROW", solution.call.uses(Placeholder::Row)),
        ("-DROWPUZZLE_LIST", list),
        (
            "-DROWPUZZLE_COURSE_VECTOR",
            list && solution.takes_course_vector(),
        ),
        ("-DROWPUZZLE_PRINTS", !job.exercise.has_row()),
    ];
    compilation.macros = wanted
        .into_iter()
        .filter(|it| it.1)
        .map(|it| it.0)
        .collect();
    compilation.run()?;
    let launch = |name| {
        Launch::new(
            Purpose::Worker,
            &compilation.program(name),
            &job.run_folder(),
        )
        .reading(&compilation.compiler.readable)
    };
    Ok(Built {
        launch: launch("worker"),
        counter: compilation
            .program("counter")
            .exists()
            .then(|| launch("counter")),
        counts_library: compilation.compiler.counts_library,
        post_mortem: post_mortem::read,
        copies: Copies::of(job.sources),
        findings: compilation.notes(),
        changes: Vec::from_iter(compilation.left_out.change()),
    })
}
