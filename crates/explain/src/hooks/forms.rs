//! The forms of condition and statement, which the three grammars name nearly alike.

use std::ops::Range;

use crate::record::Value;
use tree_sitter::Node;

use rowpuzzle_program::{Construct, Grammar, Parsed, children};

/// What matters about a node to the flow of control.
pub(super) enum Form<'t> {
    /// Parentheses round this.
    Group(Node<'t>),
    Not(Node<'t>),
    /// `and` or `or`.
    Logic([Node<'t>; 2]),
    /// A conditional expression: its condition, and the value if that holds and if not.
    Choice(Node<'t>, [Node<'t>; 2]),
    /// An `if` with this condition. If it is a clause, it decides on all of its parent too.
    If {
        condition: Node<'t>,
        is_clause: bool,
    },
    Return(Option<Node<'t>>),
    Leave,
    /// An expression or a declaration that stands as a statement.
    Statement,
    Other,
}

pub(super) fn form(node: Node<'_>) -> Form<'_> {
    let field = |name| node.child_by_field_name(name);
    let only = || children(node).first().copied();
    let operator = || field("operator").map_or("", |operator| operator.kind());
    let found = || {
        Some(match node.kind() {
            "parenthesized_expression" => Form::Group(only()?),
            "condition_clause" => Form::Group(field("value")?),
            "not_operator" => Form::Not(only()?),
            "unary_expression" if matches!(operator(), "!" | "not") => Form::Not(only()?),
            "binary_expression" | "boolean_operator"
                if matches!(operator(), "&&" | "||" | "and" | "or") =>
            {
                Form::Logic([field("left")?, field("right")?])
            }
            "conditional_expression" | "ternary_expression" => match field("condition") {
                Some(test) => Form::Choice(test, [field("consequence")?, field("alternative")?]),
                // Python's has no fields, and its condition in the middle.
                None => match children(node)[..] {
                    [yes, test, no] => Form::Choice(test, [yes, no]),
                    _ => return None,
                },
            },
            kind @ ("if_statement" | "elif_clause" | "if_clause") => Form::If {
                condition: field("condition").or_else(only)?,
                is_clause: kind != "if_statement",
            },
            "return_statement" => Form::Return(only()),
            "break_statement" | "continue_statement" => Form::Leave,
            "expression_statement" | "declaration" | "local_variable_declaration" => {
                Form::Statement
            }
            _ => return None,
        })
    };
    found().unwrap_or(Form::Other)
}

pub(super) fn ungrouped(mut node: Node<'_>) -> Node<'_> {
    while let Form::Group(inner) = form(node) {
        node = inner;
    }
    node
}

pub(super) fn value(grammar: &Grammar, parsed: &Parsed, node: Node<'_>) -> Value {
    let node = ungrouped(node);
    let text = parsed.compact(node);
    match (text.to_lowercase().as_str(), (grammar.construct)(node)) {
        ("true", _) => Value::Constant(true),
        ("false" | "none" | "null", _) => Value::Constant(false),
        (_, Some(Construct::Name | Construct::Member(..))) => Value::Variable(text),
        (_, Some(Construct::Call { .. })) => Value::Call,
        // A flag in an array of one stands for a variable where a lambda cannot set one.
        (_, Some(Construct::Element(..))) if text.ends_with("[0]") => Value::Variable(text),
        _ => text
            .parse::<i64>()
            .map_or(Value::Other, |number| Value::Constant(number != 0)),
    }
}

pub(super) fn is_or(node: Node<'_>) -> bool {
    let operator = node.child_by_field_name("operator");
    operator.is_some_and(|it| matches!(it.kind(), "||" | "or"))
}

/// Whether a test asks if two values, neither of them a constant, are equal.
pub(super) fn equates(grammar: &Grammar, parsed: &Parsed, node: Node<'_>) -> bool {
    let is_free = |side| !matches!(value(grammar, parsed, side), Value::Constant(_));
    let asks = |operator: Node<'_>| matches!(parsed.text(operator), "==" | "!=");
    node.child(1).is_some_and(asks) && children(node).into_iter().all(is_free)
        || parsed.field(node, "name") == "equals"
}

/// The bytes that an `if` decides on. With only a semicolon for a body, it was meant to decide on
/// the statement after it.
pub(super) fn reach(parsed: &Parsed, statement: Node<'_>) -> Range<usize> {
    let mut later = std::iter::successors(statement.next_named_sibling(), Node::next_named_sibling);
    let is_empty = parsed.field(statement, "consequence") == ";";
    let meant = is_empty.then(|| later.find(|it| !it.is_extra())).flatten();
    statement.start_byte()..meant.unwrap_or(statement).end_byte()
}

/// The container and the key, if a node is an element, a method's call or Python's `in`.
pub(super) fn entry<'t>(grammar: &Grammar, node: Node<'t>) -> Option<[Node<'t>; 2]> {
    match (grammar.construct)(node) {
        Some(Construct::Element(container, key)) if key.kind() == "subscript_argument_list" => {
            Some([container, key.named_child(0)?])
        }
        Some(Construct::Element(container, key)) => Some([container, key]),
        Some(Construct::Call {
            receiver,
            arguments,
            ..
        }) => Some([receiver?, *children(arguments?).first()?]),
        _ if node.kind() == "comparison_operator"
            && matches!(node.child(1)?.kind(), "in" | "not in") =>
        {
            Some([node.named_child(1)?, node.named_child(0)?])
        }
        _ => None,
    }
}

/// Each target that these parts of a statement set, with the value and that value's text.
pub(super) fn assignments<'t>(
    grammar: &Grammar,
    parsed: &Parsed,
    parts: Vec<Node<'t>>,
) -> Vec<(String, String, Node<'t>)> {
    let mut found = Vec::new();
    for part in parts {
        match (grammar.construct)(part) {
            Some(Construct::Assignment(targets, values)) => {
                let pairs = match (grammar.construct)(targets) {
                    Some(Construct::Tuple) => (children(targets), children(values)),
                    _ => (vec![targets], vec![values]),
                };
                let pairs = pairs.0.into_iter().zip(pairs.1);
                found.extend(pairs.map(|(to, it)| (parsed.compact(to), parsed.compact(it), it)));
            }
            Some(Construct::Operation(target, ..)) if part.kind().contains("assignment") => {
                found.push((parsed.compact(target), parsed.compact(part), part));
            }
            _ => {}
        }
    }
    found
}
