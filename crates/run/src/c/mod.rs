//! C and C++.

mod compile;
mod compiler;
mod copy;
mod headers;
pub(crate) mod post_mortem;

use rowpuzzle_program::{Call, Placeholder, Solution};
use rowpuzzle_sandbox::{Launch, Purpose};

use crate::build::Built;
use crate::diagnostics::Copies;
use crate::job::Job;
use crate::obstacle::Obstacle;
use compile::Compilation;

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
    let text = format!("{}\nROWPUZZLE_{take}({answer})\n", call.preparation());
    job.write("ours/call.h", &text)?;
    let mut compilation = Compilation::new(job, solution.function().file)?;
    let [row, list] = [Placeholder::Row, Placeholder::List].map(|it| solution.call.uses(it));
    let macros = [
        row.then_some("-DROWPUZZLE_ROW"),
        list.then_some("-DROWPUZZLE_LIST"),
        (list && solution.takes_course_vector()).then_some("-DROWPUZZLE_COURSE_VECTOR"),
        (!job.exercise.has_row()).then_some("-DROWPUZZLE_PRINTS"),
    ];
    compilation.macros = macros.into_iter().flatten().collect();
    compilation.run()?;
    let launch = |name| {
        let program = compilation.program(name);
        Launch::new(Purpose::Worker, &program, &job.run_folder())
            .reading(&compilation.compiler.readable)
    };
    Ok(Built {
        launch: launch("worker"),
        counter: compilation.counted.as_ref().map(|_| launch("counter")),
        counts_library: compilation.compiler.counts_library,
        post_mortem: post_mortem::read,
        copies: Copies::of(job.sources),
        findings: compilation.notes(),
        changes: Vec::from_iter(compilation.left_out.change()),
        warnings: compilation
            .counted
            .unwrap_or_default()
            .replace(copy::RENAMED, ""),
    })
}
