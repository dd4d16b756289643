//! The forms of condition and statement, which the three grammars name nearly alike.

use tree_sitter::Node;

use rowpuzzle_program::{Construct, children};

use super::hook::HookedFile;

/// What matters about a node to the flow of control.
pub(super) enum Form<'t> {
    /// Parentheses round this.
    Group(Node<'t>),
    Not(Node<'t>),
    /// `and` or `or`.
    Logic,
    /// A conditional expression with this condition.
    Choice(Node<'t>),
    If(Node<'t>),
    Return(Option<Node<'t>>),
    Leave,
    /// An expression or a declaration that stands as a statement.
    Statement,
    Other,
}

pub(super) fn form(node: Node<'_>) -> Form<'_> {
    let field = |name| node.child_by_field_name(name);
    let nth = |at: usize| children(node).get(at).copied();
    let operator = || field("operator").map_or("", |operator| operator.kind());
    let found = match node.kind() {
        "parenthesized_expression" => nth(0).map(Form::Group),
        "condition_clause" => field("value").map(Form::Group),
        "not_operator" => nth(0).map(Form::Not),
        "unary_expression" if matches!(operator(), "!" | "not") => nth(0).map(Form::Not),
        "binary_expression" | "boolean_operator" => {
            matches!(operator(), "&&" | "||" | "and" | "or").then_some(Form::Logic)
        }
        // Python's has no fields, and its condition in the middle.
        "conditional_expression" | "ternary_expression" => {
            field("condition").or_else(|| nth(1)).map(Form::Choice)
        }
        "if_statement" | "elif_clause" | "if_clause" => {
            field("condition").or_else(|| nth(0)).map(Form::If)
        }
        "return_statement" => Some(Form::Return(nth(0))),
        "break_statement" | "continue_statement" => Some(Form::Leave),
        "expression_statement" | "declaration" | "local_variable_declaration" => {
            Some(Form::Statement)
        }
        _ => None,
    };
    found.unwrap_or(Form::Other)
}

pub(super) fn ungrouped(mut node: Node<'_>) -> Node<'_> {
    while let Form::Group(inner) = form(node) {
        node = inner;
    }
    node
}

/// Whether a node, under those `above` it, is a condition or an operand of `and` or `or`.
pub(super) fn is_tested<'t>(node: Node<'t>, above: &[Node<'t>]) -> bool {
    let mut inner = node;
    for &outer in above.iter().rev() {
        match form(outer) {
            Form::Group(it) | Form::Not(it) if it == inner => inner = outer,
            Form::If(condition) | Form::Choice(condition) => return condition == inner,
            other => return matches!(other, Form::Logic) && !node.is_extra(),
        }
    }
    false
}

/// Each target that a statement sets, with the value.
pub(super) fn assignments<'t>(file: &HookedFile<'t>, statement: Node<'t>) -> Vec<[Node<'t>; 2]> {
    let of_part = |part: Node<'t>| match file.construct(part) {
        Some(Construct::Assignment(to, values)) => match file.construct(to) {
            Some(Construct::Tuple) => {
                let pairs = children(to).into_iter().zip(children(values));
                pairs.map(Into::into).collect()
            }
            _ => vec![[to, values]],
        },
        Some(Construct::Operation(to, ..)) if part.kind().contains("assignment") => {
            vec![[to, part]]
        }
        _ => Vec::new(),
    };
    children(statement).into_iter().flat_map(of_part).collect()
}
