//! Which solution counts for each exercise, where several files or languages hold one.

use std::cmp::Reverse;
use std::time::Instant;

use rowpuzzle_program::{Function, Language, Program};
use rowpuzzle_report::{FaultKind, Finding};

use super::candidates::Candidate;
use super::choice::choose;
use crate::options::Options;

/// How many of the other files a note names.
const NAMED: usize = 3;

/// The solution to one exercise.
pub struct Found<'a> {
    /// The files in its language.
    pub program: &'a Program,
    /// Its function.
    pub candidate: Candidate,
    /// The other files that hold a different solution to it.
    passed_over: Vec<&'a str>,
}

/// For each exercise, the fittest function in any language.
pub fn find<'a>(programs: &'a [Program], options: &Options) -> Vec<Found<'a>> {
    let in_program = |program: &'a Program| {
        let mut found = choose(program, options, |file| program.searched[file]);
        // The file that was named may hold only a program that imports the solution.
        if found.is_empty() && program.searched.contains(&false) {
            let mut files = program.outline.files.iter().zip(&program.searched);
            let imports = files
                .find(|(_, searched)| **searched)
                .map(|(file, _)| &file.imports);
            found = choose(program, options, |file| {
                imports.is_some_and(|imports| imports.contains(&file))
            });
        }
        found.into_iter().map(move |candidate| (program, candidate))
    };
    let mut all: Vec<_> = programs.iter().flat_map(in_program).collect();
    all.sort_by_key(|(_, candidate)| (candidate.kata, Reverse(candidate.rank)));
    let solution = |same: &[(&'a Program, Candidate)]| {
        let (program, candidate) = same[0].clone();
        let holders = same.iter().flat_map(|(program, one)| {
            let functions = one.other_versions.iter().chain([&one.function]);
            functions.map(|&id| program.source_of(id))
        });
        let others =
            holders.filter(|source| source.text != program.source_of(candidate.function).text);
        let mut passed_over: Vec<&str> = others.map(|source| source.name.as_str()).collect();
        passed_over.dedup();
        Found {
            program,
            candidate,
            passed_over,
        }
    };
    all.chunk_by(|one, other| one.1.kata == other.1.kata)
        .map(solution)
        .collect()
}

impl Found<'_> {
    /// The same solution without the other exercises that lie beside it, if there may be any.
    pub fn alone(&self, options: &Options, deadline: Instant) -> Option<(Program, Candidate)> {
        let program = Some(self.program)
            .filter(|program| program.sources.len() > 1 && options.call.is_none())?;
        let program = program.narrowed_to(self.candidate.function, deadline)?;
        let found = choose(&program, options, |file| program.searched[file]);
        let candidate = found
            .into_iter()
            .find(|one| one.kata == self.candidate.kata)?;
        Some((program, candidate))
    }

    /// What there is to say of how the solution and its exercise were chosen.
    pub fn notes(&self, options: &Options) -> impl Iterator<Item = Finding> {
        self.unclear_kata(options)
            .into_iter()
            .chain(self.other_files())
    }

    /// Python's own handout, which starts on square 0, has more rules than the others.
    fn unclear_kata(&self, options: &Options) -> Option<Finding> {
        let Candidate {
            function,
            kata,
            layouts,
            has_handout_name,
            ..
        } = &self.candidate;
        let Function { name, params, .. } = &self.program.outline.functions[*function];
        let is_unclear = options.kata.is_none()
            && !has_handout_name
            && kata.exercise().has_row()
            && self.program.language == Language::Python
            && layouts[0]
                .start
                .is_none_or(|at| params[at].default.is_some());
        let message = format!(
            "No handout names a function {name}, so it was held only to what they all ask. For the rules of yours, check again with --kata, as in --kata row-puzzle."
        );
        is_unclear.then(|| Finding::note(FaultKind::Signature, message))
    }

    fn other_files(&self) -> Option<Finding> {
        let others = &self.passed_over;
        let mut named = others[..others.len().min(NAMED)].join(", ");
        if others.len() > NAMED {
            named += &format!(" and {} more", others.len() - NAMED);
        }
        let checked = &self.program.source_of(self.candidate.function).name;
        let message = format!(
            "The solution in {checked} was checked. There is another in {named}; check each file alone to have them all judged."
        );
        (!others.is_empty()).then(|| Finding::note(FaultKind::SeveralSolutions, message))
    }
}
