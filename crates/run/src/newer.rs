//! Code that our grammar reads, in a later version of the language than the toolchain here knows.
//!
//! Each language has a query, `newer.scm`, for the syntax that came after its oldest supported
//! version. A capture is named for the version that brought it: `@v21`, `@v312`, `@v2023`.

use tree_sitter::{Node, Query, QueryCapture, QueryCursor, StreamingIterator};

use rowpuzzle_program::Language;

use crate::diagnostics::{Diagnostic, Problem};
use crate::job::Job;

/// What to install for a version of a language.
pub(crate) fn toolchain(language: Language, version: u32) -> Problem {
    Problem::TooNew(match language {
        Language::Java => format!("a newer JDK, version {version} or later"),
        Language::Python => format!("Python 3.{} or later", version % 100),
        Language::C => format!("a compiler for C{}", version % 100),
        Language::Cpp => format!("a compiler for C++{}", version % 100),
    })
}

/// Marks the errors of one compilation that stand in syntax which came after the `installed` version.
pub(crate) fn mark(job: &Job<'_>, installed: u32, errors: &mut [Diagnostic<'_>]) {
    let language = job.program.language;
    let query = match language {
        Language::Java => include_str!("java/newer.scm"),
        Language::Python => include_str!("python/newer.scm"),
        Language::C => include_str!("c/newer_c.scm"),
        Language::Cpp => include_str!("c/newer_cpp.scm"),
    };
    let query = Query::new(&language.parser(), query).expect("our queries fit our grammars");
    for errors in errors.chunk_by_mut(|one, next| one.file == next.file) {
        let (text, root) = (
            &errors[0].source.text,
            job.program.trees[errors[0].file].root(),
        );
        let mut cursor = QueryCursor::new();
        let mut found = cursor.captures(&query, root, text.as_bytes());
        while let Some((matched, index)) = found.next() {
            let QueryCapture { node, index } = matched.captures()[*index];
            let version = query.capture_names()[index as usize][1..]
                .parse()
                .unwrap_or(0);
            // Round a mistake, the parser may see anything.
            let is_new = version > installed && !whole(node).unwrap_or(root).has_error();
            let rows = node.start_position().row..=node.end_position().row;
            for error in errors.iter_mut().filter(|_| is_new) {
                if rows.contains(&(error.line.saturating_sub(1) as usize)) {
                    error.problem = toolchain(language, version);
                }
            }
        }
    }
}

/// The statement, declaration or definition that a node is in.
fn whole(node: Node<'_>) -> Option<Node<'_>> {
    let endings = ["statement", "declaration", "definition"];
    let mut above = std::iter::successors(Some(node), Node::parent);
    above.find(|node| endings.iter().any(|it| node.kind().ends_with(it)))
}
