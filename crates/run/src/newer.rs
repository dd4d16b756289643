//! Code that our grammar reads, in a later version of the language than the toolchain here knows.
//!
//! Each language has a query, `newer.scm`, for the syntax that came after its oldest supported
//! version. A capture is named for the version that brought it: `@v21`, `@v312`, `@v2023`.

use tree_sitter::{Node, Query, QueryCursor, StreamingIterator};

use super::diagnostics::{Diagnostic, Problem};
use crate::job::Job;

/// A toolchain, and the syntax that it may lack.
pub(crate) struct Versions {
    pub query: &'static str,
    pub installed: u32,
    /// What to install for a version.
    pub name: fn(u32) -> String,
}

impl Versions {
    /// Marks the errors of one compilation that stand in such syntax.
    pub fn mark(&self, job: &Job<'_>, errors: &mut [Diagnostic<'_>]) {
        let query = Query::new(&job.program.language.parser(), self.query)
            .expect("our queries fit our grammars");
        for errors in errors.chunk_by_mut(|one, next| one.source.name == next.source.name) {
            let (source, parsed) = (errors[0].source, &job.program.trees[errors[0].file]);
            let (mut cursor, text) = (QueryCursor::new(), source.text.as_bytes());
            let mut found = cursor.captures(&query, parsed.root(), text);
            while let Some((matched, index)) = found.next() {
                let capture = matched.captures()[*index];
                let version = query.capture_names()[capture.index as usize][1..].parse();
                let Some(version) = version.ok().filter(|&version| version > self.installed) else {
                    continue;
                };
                // Round a mistake, the parser may see anything.
                let mut above = std::iter::successors(Some(capture.node), Node::parent);
                let is_whole = |kind: &str| {
                    ["statement", "declaration", "definition"]
                        .iter()
                        .any(|it| kind.ends_with(it))
                };
                if above
                    .find(|it| is_whole(it.kind()))
                    .unwrap_or(parsed.root())
                    .has_error()
                {
                    continue;
                }
                let rows = capture.node.start_position().row..=capture.node.end_position().row;
                for error in &mut *errors {
                    if rows.contains(&(error.line.saturating_sub(1) as usize)) {
                        error.problem = Problem::TooNew((self.name)(version));
                    }
                }
            }
        }
    }
}
