//! What the compiler says of the solution's own lines. It is asked only once the solution has failed.

use rowpuzzle_report::{FaultKind, Finding};

use super::trial::Trial;
use crate::worker::protocol::capped;

const WARNINGS_SHOWN: usize = 3;

pub(super) fn warnings(trial: &Trial<'_>) -> Vec<Finding> {
    let (job, output) = (trial.job, trial.language.warnings(trial.job, trial.plan));
    let reach = job.graph.reach(trial.plan.function);
    let is_own = |name: &str, line: u32| {
        reach
            .iter()
            .map(|&id| job.graph.function(id))
            .any(|function| {
                let source = &job.sources[function.file];
                let last = || source.text[..function.span.end].lines().count() as u32;
                source.name == name && (function.line..=last()).contains(&line)
            })
    };
    let mut found: Vec<(&str, u32, &str)> = Vec::new();
    for (place, message) in output
        .lines()
        .filter_map(|line| line.split_once(": warning: "))
    {
        let place = format!("/{}", place.replace('\\', "/"));
        let at = trial.program.file_names.iter().find_map(|(ours, theirs)| {
            let line = place
                .split_once(&format!("/{ours}:"))?
                .1
                .split(':')
                .next()?;
            Some((theirs.as_str(), line.parse().ok()?))
        });
        if let Some((file, line)) = at.filter(|&(file, line)| is_own(file, line))
            && found.iter().all(|&(.., other)| other != message)
        {
            found.push((file, line, message));
        }
    }
    // Nearly every right solution in C++ has this one too.
    found.sort_by_key(|(.., message)| message.contains("-Wsign-compare"));
    let note = |(file, line, message)| {
        let message = format!("The compiler warns: {}", capped(message));
        Finding::note(FaultKind::Warning, message).at(file, line)
    };
    found.into_iter().take(WARNINGS_SHOWN).map(note).collect()
}
