//! Fitting a constant that stands for the row's length to each row, in a compiled language.

use rowpuzzle_program::{Fitted, Solution, words};
use tree_sitter::Node;

use crate::edits::Edits;

/// What such a constant is where the language needs a fixed size. It holds any row that we try.
const CAPACITY: &str = "128";

/// Puts `length` in place of each use that the solution makes of such a constant.
pub(crate) fn fit(solution: &Solution<'_>, file: usize, length: &str, edits: &mut Edits) {
    let (graph, parsed) = (solution.graph, &solution.program.trees[file]);
    let value = |name: &str| {
        let Fitted { is_last, .. } = solution.fitted.iter().find(|it| it.name == name)?;
        Some(format!("({length}{})", if *is_last { " - 1" } else { "" }))
    };
    parsed.walk(parsed.root(), |node, above| {
        let (text, at) = (parsed.text(node), node.start_byte());
        let is_expression_macro = |up: &Node<'_>| {
            (graph.global(parsed.field(*up, "name"))).is_some_and(|it| it.number.is_none())
        };
        if node.kind() == "preproc_arg" && above.last().is_some_and(is_expression_macro) {
            for (word, value) in words(text).filter_map(|word| Some((word, value(word)?))) {
                let at = at + word.as_ptr().addr() - text.as_ptr().addr();
                edits.replace(at..at + word.len(), value);
            }
        } else if let Some(value) = value(text).filter(|_| node.kind() == "identifier") {
            let mut functions = solution.functions.iter().map(|&id| graph.function(id));
            let user = functions.find(|it| it.file == file && it.span.contains(&at));
            let array = above.iter().rposition(|up| {
                up.kind() == "dimensions_expr"
                    || (up.child_by_field_name("size"))
                        .is_some_and(|it| it.byte_range().contains(&at))
            });
            // Only an array of a function's own, with no first values, may have a size that varies.
            let may_vary = |at: usize| {
                above[at].kind() == "dimensions_expr"
                    || above[at - 1].kind() == "declaration"
                        && !parsed.text(above[at - 1]).starts_with("static")
            };
            let is_member = above
                .last()
                .is_some_and(|up| up.child_by_field_name("field") == Some(node));
            let whole = above
                .last()
                .filter(|_| is_member)
                .unwrap_or(&node)
                .byte_range();
            match (user, array) {
                (Some(user), _) if user.body.locals.contains(text) => {}
                (Some(_), array) if array.is_none_or(may_vary) => edits.replace(whole, value),
                (_, Some(_)) => edits.replace(whole, CAPACITY),
                _ => {}
            }
        }
        !solution.fitted.is_empty()
    });
}
