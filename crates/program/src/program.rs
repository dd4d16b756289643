//! Parsing a submission's sources, language by language.

use std::time::Instant;

use rowpuzzle_submission::{Source, Submission};
use tree_sitter::Node;

use crate::imports;
use crate::language::Language;
use crate::sources::sources;
use crate::syntax::{CallGraph, Function, FunctionId, Outline, Parsed};

/// No solution comes near this. It bounds the time that any submission can take to read.
const MOST_FUNCTIONS: usize = 2000;
const TOO_MUCH: &str = "Hand in only the files of your solution.";

/// A submission's files in one language.
pub struct Program {
    /// The language.
    pub language: Language,
    /// The files.
    pub sources: Vec<Source>,
    /// Their syntax trees, in the same order.
    pub trees: Vec<Parsed>,
    /// Their functions and globals.
    pub outline: Outline,
    /// For each source, whether the function may be in it.
    pub searched: Vec<bool>,
}

/// The submission in each of its languages, or the reason why it cannot be read and what to do.
pub fn parse(submission: &Submission, deadline: Instant) -> Result<Vec<Program>, String> {
    let mut all = sources(submission)?;
    for source in &mut all {
        let language = Language::of_file(&source.name);
        if let Some(parsed) = language.and_then(|it| it.parse(source, deadline)) {
            source.code = parsed.without_comments();
        }
    }
    let mut parts = Vec::new();
    for language in Language::ALL {
        let is_own = |source: &&Source| language.claims(source, &all);
        let sources: Vec<Source> = all.iter().filter(is_own).cloned().collect();
        let is_searched = |source: &Source| submission.main.iter().all(|main| *main == source.name);
        let searched: Vec<bool> = sources.iter().map(is_searched).collect();
        if searched.contains(&true) {
            parts.push(Program::new(language, sources, searched, deadline)?);
        }
    }
    Ok(parts)
}

impl Program {
    fn new(
        language: Language,
        sources: Vec<Source>,
        searched: Vec<bool>,
        deadline: Instant,
    ) -> Result<Self, String> {
        let (mut outline, mut wanted) = (Outline::default(), Vec::new());
        let read = |source: &Source| {
            (language.parse(source, deadline))
                .filter(|_| Instant::now() < deadline)
                .ok_or_else(|| format!("{} took too long to read. {TOO_MUCH}", source.name))
        };
        let trees = Result::<Vec<_>, _>::from_iter(sources.iter().map(read))?;
        let mut headers = Outline::default();
        for (source, parsed) in sources.iter().zip(&trees) {
            if language.is_header(source) {
                language.outline(parsed, &mut headers);
            }
        }
        let type_names = headers.files.into_iter().flat_map(|it| it.type_names);
        outline.type_names = type_names.collect();
        for (file, parsed) in trees.iter().enumerate() {
            language.outline(parsed, &mut outline);
            outline.files[file].is_header = language.is_header(&sources[file]);
            wanted.push(language.companions(parsed));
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
            trees,
            outline,
            searched,
        })
    }

    /// The same without the files that are no part of the solution or of its program.
    pub fn narrowed_to(&self, solution: FunctionId, deadline: Instant) -> Option<Self> {
        let kept = imports::files_of(&CallGraph::new(&self.outline), solution);
        let own = self.outline.functions[solution].file;
        let source = |&file: &usize| (self.sources[file].clone(), file == own);
        let (sources, searched) = kept.iter().map(source).unzip();
        Self::new(self.language, sources, searched, deadline).ok()
    }

    /// The file that a function lies in.
    pub fn source_of(&self, function: FunctionId) -> &Source {
        &self.sources[self.outline.functions[function].file]
    }

    /// The node of a function's body, which for Python's top level is the whole file.
    pub fn body_of(&self, function: FunctionId) -> Node<'_> {
        let Function { file, span, .. } = &self.outline.functions[function];
        let root = self.trees[*file].root();
        let inner = root.named_descendant_for_byte_range(span.start, span.end);
        // A block of one statement has the bytes of that statement.
        let same =
            std::iter::successors(inner, Node::parent).take_while(|it| it.byte_range() == *span);
        same.last().filter(|_| !span.is_empty()).unwrap_or(root)
    }

    /// The rows that the files write out.
    pub fn examples(&self) -> impl Iterator<Item = &Vec<i32>> {
        self.outline.files.iter().flat_map(|file| &file.examples)
    }
}
