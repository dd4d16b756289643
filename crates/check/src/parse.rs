//! Parsing a submission's sources, language by language.

use std::time::Instant;

use rowpuzzle_submission::{Source, Submission};

use crate::imports;
use crate::language::{self, Language};
use crate::sources::sources;
use crate::syntax::{CallGraph, FunctionId, Outline, Parsed};

/// No solution comes near this. It bounds the time that any submission can take to read.
const MOST_FUNCTIONS: usize = 2000;
const TOO_MUCH: &str = "Hand in only the files of your solution.";

/// A submission's files in one language.
pub(crate) struct LanguageSources {
    pub language: &'static dyn Language,
    pub sources: Vec<Source>,
    pub outline: Outline,
    /// For each source, whether the function may be in it.
    pub searched: Vec<bool>,
}

/// The submission in each of its languages, or the reason why it cannot be read and what to do.
pub(crate) fn parse(
    submission: &Submission,
    deadline: Instant,
) -> Result<Vec<LanguageSources>, String> {
    let mut all = sources(submission)?;
    for source in &mut all {
        let language = language::ALL
            .iter()
            .find(|it| it.has_extension(&source.name));
        if let Some(parsed) = language.and_then(|it| Parsed::new(source, &it.grammar(), deadline)) {
            source.code = parsed.without_comments();
        }
    }
    let mut parts = Vec::new();
    for language in language::ALL {
        let is_own = |source: &&Source| {
            language.has_extension(&source.name) && language.claims(source, &all)
        };
        let sources: Vec<Source> = all.iter().filter(is_own).cloned().collect();
        let is_searched = |source: &Source| submission.main.iter().all(|main| *main == source.name);
        let searched: Vec<bool> = sources.iter().map(is_searched).collect();
        if searched.contains(&true) {
            parts.push(LanguageSources::new(language, sources, searched, deadline)?);
        }
    }
    Ok(parts)
}

impl LanguageSources {
    fn new(
        language: &'static dyn Language,
        sources: Vec<Source>,
        searched: Vec<bool>,
        deadline: Instant,
    ) -> Result<Self, String> {
        let (mut outline, mut wanted) = (Outline::default(), Vec::new());
        let read = |source: &Source| {
            Parsed::new(source, &language.grammar(), deadline)
                .filter(|_| Instant::now() < deadline)
                .ok_or_else(|| format!("{} took too long to read. {TOO_MUCH}", source.name))
        };
        let mut headers = Outline::default();
        for source in sources.iter().filter(|it| language.is_header(it)) {
            language.outline(&read(source)?, &mut headers);
        }
        outline.type_names = headers
            .files
            .into_iter()
            .flat_map(|it| it.type_names)
            .collect();
        for source in &sources {
            let parsed = read(source)?;
            language.outline(&parsed, &mut outline);
            wanted.push(language.companions(&parsed));
        }
        for (file, source) in outline.files.iter_mut().zip(&sources) {
            file.is_header = language.is_header(source);
        }
        imports::resolve(&sources, &wanted, &mut outline);
        if outline.functions.len() > MOST_FUNCTIONS {
            return Err(format!(
                "The submission has over {MOST_FUNCTIONS} functions. {TOO_MUCH}"
            ));
        }
        Ok(Self {
            language,
            sources,
            outline,
            searched,
        })
    }

    /// The same without the files that are no part of the solution or of its program.
    pub fn narrowed_to(&self, solution: FunctionId, deadline: Instant) -> Option<Self> {
        let kept = imports::files_of(&CallGraph::new(&self.outline), solution);
        let own = self.outline.functions[solution].file;
        let (sources, searched) = kept
            .iter()
            .map(|&file| (self.sources[file].clone(), file == own))
            .unzip();
        Self::new(self.language, sources, searched, deadline).ok()
    }

    pub fn source_of(&self, function: FunctionId) -> &Source {
        &self.sources[self.outline.functions[function].file]
    }
}
