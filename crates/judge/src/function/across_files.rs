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
            let named = program.searched.iter().position(|&it| it);
            let imports = named.map(|file| &program.outline.files[file].imports);
            let is_imported = |file| imports.is_some_and(|it| it.contains(&file));
            found = choose(program, options, is_imported);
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
    let by_kata = all.chunk_by(|one, other| one.1.kata == other.1.kata);
    by_kata.map(solution).collect()
}

impl Found<'_> {
    /// The same solution without the other exercises that lie beside it, if there may be any.
    pub fn alone(&self, options: &Options, deadline: Instant) -> Option<(Program, Candidate)> {
        (self.program.sources.len() > 1 && options.call.is_none()).then_some(())?;
        let Candidate { function, kata, .. } = self.candidate;
        let program = self.program.narrowed_to(function, deadline)?;
        let found = choose(&program, options, |file| program.searched[file]);
        Some((program, found.into_iter().find(|one| one.kata == kata)?))
    }

    /// What there is to say of how the solution and its exercise were chosen.
    pub fn notes(&self, options: &Options) -> impl Iterator<Item = Finding> {
        let notes = [self.unclear_kata(options), self.other_files()];
        notes.into_iter().flatten()
    }

    /// Python's own handout, which starts on square 0, has more rules than the others.
    fn unclear_kata(&self, options: &Options) -> Option<Finding> {
        let (candidate, start) = (&self.candidate, self.candidate.layouts[0].start);
        let Function { name, params, .. } = &self.program.outline.functions[candidate.function];
        let is_unclear = options.kata.is_none()
            && !candidate.has_handout_name
            && candidate.kata.exercise().has_row()
            && self.program.language == Language::Python
            && start.is_none_or(|at| params[at].default.is_some());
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
