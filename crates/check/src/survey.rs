//! Reading a submission without running it: its languages, its functions, and which to check.

use std::time::Instant;

use rowpuzzle_compare::Kata;

use crate::entry::{self, Entry, names};
use crate::language::{self, Language, has_extension_of, is_source};
use crate::outline::{CallGraph, FunctionId, Outline, Parsed};
use crate::source::{Source, file_name};
use crate::{MAX_SOURCE_BYTES, Options, SourceFile, Submission};

/// No solution comes near these. They bound the time that any submission can take to read.
const MOST_FILES: usize = 200;
const MOST_FUNCTIONS: usize = 2000;

/// A submission's files in one language.
pub(crate) struct Part {
    pub language: &'static dyn Language,
    pub sources: Vec<Source>,
    pub outline: Outline,
    /// For each source, whether the function may be in it.
    searched: Vec<bool>,
    pub entries: Vec<Entry>,
}

/// The parts of a submission, or the reason why it cannot be read and what to do.
pub(crate) fn survey(
    submission: &Submission,
    options: &Options,
    deadline: Instant,
) -> Result<Vec<Part>, String> {
    let sources = sources(submission)?;
    let mut parts = Vec::new();
    for language in language::ALL {
        let claimed = sources.iter().filter(|source| {
            has_extension_of(language, &source.name) && language.claims(source, &sources)
        });
        let sources: Vec<Source> = claimed.cloned().collect();
        let mut outline = Outline::default();
        for source in &sources {
            let parsed = Parsed::new(source, &language.grammar(), deadline)
                .filter(|_| Instant::now() < deadline);
            language.outline(
                &parsed.ok_or_else(|| {
                    format!(
                        "{} took too long to read. Hand in only the files of your solution.",
                        source.name
                    )
                })?,
                &mut outline,
            );
        }
        if outline.functions.len() > MOST_FUNCTIONS {
            return Err(format!(
                "The submission has over {MOST_FUNCTIONS} functions. Hand in only the files of your solution."
            ));
        }
        let searched: Vec<bool> = sources
            .iter()
            .map(|source| {
                submission
                    .main
                    .as_ref()
                    .is_none_or(|main| *main == source.name)
            })
            .collect();
        let entries = entry::find(&CallGraph::new(&outline), options, |file| searched[file]);
        if searched.contains(&true) {
            parts.push(Part {
                language,
                sources,
                outline,
                searched,
                entries,
            });
        }
    }
    Ok(parts)
}

fn sources(submission: &Submission) -> Result<Vec<Source>, String> {
    let mut files: Vec<&SourceFile> = submission
        .files
        .iter()
        .filter(|file| is_source(&file.name))
        .collect();
    // A student's own folder may be named for the course, too.
    if files.iter().any(|file| !file.is_in_library()) {
        files.retain(|file| !file.is_in_library());
    }
    if let Some(large) = files
        .iter()
        .find(|file| file.bytes.len() > MAX_SOURCE_BYTES)
    {
        return Err(format!(
            "{} is over 1 MB, which is too large for a source file. Hand in only the code of your solution.",
            large.name
        ));
    }
    if files.len() > MOST_FILES {
        return Err(format!(
            "The submission has over {MOST_FILES} source files. Hand in only the files of your solution."
        ));
    }
    if files.is_empty() {
        let names: Vec<&str> = submission
            .files
            .iter()
            .take(5)
            .map(|file| file_name(&file.name))
            .collect();
        let found = if names.is_empty() {
            "The submission is empty".to_owned()
        } else {
            format!("There is no source code here, only {}", names.join(", "))
        };
        return Err(format!(
            "{found}. Hand in the .java, .c, .cpp or .py file itself."
        ));
    }

    Ok(files.into_iter().map(Source::decode).collect())
}

/// For each kata, the fittest function in any language.
pub(crate) fn chosen(parts: &[Part]) -> Vec<(&Part, &Entry)> {
    let mut all: Vec<(&Part, &Entry)> = parts
        .iter()
        .flat_map(|part| part.entries.iter().map(move |entry| (part, entry)))
        .collect();
    all.sort_by_key(|(_, entry)| (entry.kata, -entry.fitness));
    all.dedup_by_key(|(_, entry)| entry.kata);
    all
}

/// The files, other than the entry's own, that hold a different solution to its kata.
pub(crate) fn passed_over<'a>(parts: &'a [Part], part: &Part, entry: &Entry) -> Vec<&'a str> {
    let checked = part.source_of(entry.function);
    let holders = |part: &'a Part| {
        let entries = part.entries.iter().filter(|one| one.kata == entry.kata);
        let functions = entries.flat_map(|one| one.rivals.iter().chain([&one.function]));
        functions.map(|&id| part.source_of(id))
    };
    let mut names: Vec<&str> = (parts.iter().flat_map(holders))
        .filter(|source| source.text != checked.text)
        .map(|source| source.name.as_str())
        .collect();
    names.dedup();
    names
}

impl Part {
    pub fn source_of(&self, function: FunctionId) -> &Source {
        &self.sources[self.outline.functions[function].file]
    }

    /// The files in which errors may have hidden the function from the parser.
    pub fn suspect_files(&self) -> impl Iterator<Item = usize> {
        (0..self.sources.len())
            .filter(|&file| self.searched[file] && self.outline.files[file].has_errors)
    }

    /// The kata that the words of such a file allude to, outside its comments.
    pub fn hinted_kata(&self, file: usize) -> Option<Kata> {
        let code = self.sources[file]
            .text
            .lines()
            .filter(|line| !line.trim_start().starts_with(['/', '*', '#']));
        let called = code
            .flat_map(|line| line.split('(').rev().skip(1))
            .filter_map(|before| before.split_whitespace().last());
        called.filter_map(names::hinted_kata).min()
    }

    /// A few functions' names, to show what was there instead.
    pub fn function_names(&self) -> Vec<&str> {
        let functions = self
            .outline
            .functions
            .iter()
            .filter(|function| self.searched[function.file] && function.name != "main");
        functions
            .take(6)
            .map(|function| function.name.as_str())
            .collect()
    }
}
