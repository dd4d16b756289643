//! Which solution counts for each exercise, where several files or languages hold one.

use std::cmp::Reverse;

use rowpuzzle_report::{FaultKind, Finding};

use crate::job::Run;
use crate::options::Options;
use crate::parse::LanguageSources;
use crate::plan::{self, Candidate};
use crate::syntax::CallGraph;

/// How many of the other files a note names.
const NAMED: usize = 3;

/// The solution to one exercise.
pub(crate) struct Solution<'a> {
    pub part: &'a LanguageSources,
    pub candidate: Candidate,
    /// The other files that hold a different solution to it.
    passed_over: Vec<&'a str>,
}

/// For each exercise, the fittest function in any language.
pub(crate) fn solutions<'a>(parts: &'a [LanguageSources], options: &Options) -> Vec<Solution<'a>> {
    let in_part = |part: &'a LanguageSources| {
        let graph = CallGraph::new(&part.outline);
        let mut found = plan::choose(&graph, options, |file| part.searched[file]);
        // The file that was named may hold only a program that imports the solution.
        if found.is_empty() && part.searched.contains(&false) {
            let mut files = part.outline.files.iter().zip(&part.searched);
            let imports = files
                .find(|(_, searched)| **searched)
                .map(|(file, _)| &file.imports);
            found = plan::choose(&graph, options, |file| {
                imports.is_some_and(|imports| imports.contains(&file))
            });
        }
        found.into_iter().map(move |candidate| (part, candidate))
    };
    let mut all: Vec<_> = parts.iter().flat_map(in_part).collect();
    all.sort_by_key(|(_, candidate)| (candidate.kata, Reverse(candidate.rank)));
    let solution = |same: &[(&'a LanguageSources, Candidate)]| {
        let (part, candidate) = same[0].clone();
        let holders = same.iter().flat_map(|(part, one)| {
            let functions = one.other_versions.iter().chain([&one.function]);
            functions.map(|&id| part.source_of(id))
        });
        let others =
            holders.filter(|source| source.text != part.source_of(candidate.function).text);
        let mut passed_over: Vec<&str> = others.map(|source| source.name.as_str()).collect();
        passed_over.dedup();
        Solution {
            part,
            candidate,
            passed_over,
        }
    };
    all.chunk_by(|one, other| one.1.kata == other.1.kata)
        .map(solution)
        .collect()
}

impl Solution<'_> {
    /// The same solution without the other exercises that lie beside it, if there may be any.
    pub fn alone(&self, run: &Run<'_>) -> Option<(LanguageSources, Candidate)> {
        let part = Some(self.part).filter(|part| part.sources.len() > 1)?;
        let part = part.narrowed_to(self.candidate.function, run.deadline.get())?;
        let found = plan::choose(&CallGraph::new(&part.outline), run.options, |file| {
            part.searched[file]
        });
        let candidate = found
            .into_iter()
            .find(|one| one.kata == self.candidate.kata)?;
        Some((part, candidate))
    }

    /// A note on the files that were passed over, if any were.
    pub fn note(&self) -> Option<Finding> {
        let others = &self.passed_over;
        let mut named = others[..others.len().min(NAMED)].join(", ");
        if others.len() > NAMED {
            named += &format!(" and {} more", others.len() - NAMED);
        }
        let checked = &self.part.source_of(self.candidate.function).name;
        let message = format!(
            "The solution in {checked} was checked. There is another in {named}; check each file alone to have them all judged."
        );
        (!others.is_empty()).then(|| Finding::note(FaultKind::SeveralSolutions, message))
    }
}
