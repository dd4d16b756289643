//! Changing a Python program so that its top level can be run up to a call of the solution.

use std::io;

use super::compile::copy_of;
use crate::job::Job;
use crate::language::edits::Edits;
use crate::plan::{Argument, CallPlan};

/// Writes the changed copies, and the settings that run_main.py reads.
pub(super) fn write(job: &Job<'_>, plan: &CallPlan) -> io::Result<()> {
    let Some(main) = &plan.set_up.main else {
        return Ok(());
    };
    let path = |file: usize| {
        job.build_folder()
            .join(copy_of(&job.sources[file].name))
            .display()
            .to_string()
    };
    let globals = if main.renews_globals { "renew" } else { "keep" };
    let mut settings = vec![
        path(job.graph.function(main.function).file),
        globals.to_owned(),
    ];
    for (file, source) in job.sources.iter().enumerate() {
        for (id, function) in plan.stopping_at(job.graph, file) {
            settings.push(format!(
                "{}\t{}\t{id}\t{}",
                path(file),
                function.line,
                function.params.len()
            ));
        }
        let literals = plan.replaced_literals(job.graph, file);
        let mut edits = Edits::default();
        for (span, meaning) in &literals {
            let new = match meaning {
                Argument::Length => "rowpuzzle_length()",
                Argument::Last => "(rowpuzzle_length() - 1)",
                _ if source.text[span.start..].starts_with('[') => "rowpuzzle_row()",
                _ => "tuple(rowpuzzle_row())",
            };
            // Any line breaks that the literal had stay inside the brackets.
            edits.replace(span.start..span.end - 1, format!("({new}"));
            edits.replace(span.end - 1..span.end, ")");
        }
        if !literals.is_empty() {
            job.write(copy_of(&source.name), &edits.apply(&source.text))?;
        }
    }
    job.write("run_main.txt", &settings.join("\n")).map(drop)
}
