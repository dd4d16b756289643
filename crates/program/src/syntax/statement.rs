//! A body as a flat list of its simple statements, each with the loops and branches round it.

use tree_sitter::Node;

use super::construct::{Construct, Grammar};
use super::tree::{Parsed, children, declarators};

/// No example in a student's program is longer.
const MOST_SQUARES: usize = 64;
/// No program that is worth reading nests its statements deeper.
const DEEPEST: usize = 40;

/// A simple statement, one variable of a declaration, or a part of a compound statement's head.
#[derive(Clone)]
pub struct Statement<'t> {
    /// The expression, or the declarator.
    pub node: Node<'t>,
    /// Which of the three it is.
    pub role: Role,
    /// The loops and the branches that it lies in, outermost first.
    pub around: Vec<Node<'t>>,
}

/// What a [`Statement`] is.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// An expression that stands alone.
    Simple,
    /// A declarator, with its type and the name that it declares.
    Declaration(String, String),
    /// A condition, a loop's variable or step, or what is returned or asserted.
    Head,
}

/// The statements of `body`, in order, without those of the functions that are nested in it.
pub fn statements<'t>(grammar: &Grammar, parsed: &'t Parsed, body: Node<'t>) -> Vec<Statement<'t>> {
    let is_loop = |node| matches!((grammar.construct)(node), Some(Construct::Loop));
    let mut found = Vec::new();
    parsed.walk(body, |node, above| {
        let mut add = |part, role| {
            let path = Vec::from_iter(above.iter().copied().chain([node]));
            let around = path.windows(2).filter_map(|pair| match pair[0].kind() {
                _ if is_loop(pair[0]) => Some(pair[0]),
                "if_statement" | "case_statement" | "switch_block" | "match_statement"
                | "catch_clause" | "except_clause" => Some(pair[1]),
                _ => None,
            });
            let is_head_of = |up| is_loop(up) && up.child_by_field_name("body") != Some(node);
            let is_in_head = above.last().copied().is_some_and(is_head_of);
            found.push(Statement {
                node: part,
                role: if is_in_head { Role::Head } else { role },
                around: around.collect(),
            });
        };
        let (kind, declarators) = (node.kind(), declarators(node));
        match (grammar.construct)(node) {
            _ if above.is_empty() => return true,
            _ if node.is_extra() || above.len() > DEEPEST => {}
            Some(Construct::Definition) => {}
            Some(Construct::Statement) => children(node)
                .into_iter()
                .for_each(|it| add(it, Role::Simple)),
            _ if kind == "delete_statement" => add(node, Role::Simple),
            _ if kind.ends_with("declaration") && !declarators.is_empty() => {
                let written = &parsed.text(node)[..declarators[0].start_byte() - node.start_byte()];
                for declarator in declarators {
                    let parts = std::iter::successors(Some(declarator), |it| {
                        (it.child_by_field_name("declarator")).or_else(|| it.named_child(0))
                    });
                    let name = parts.last().map_or("", |it| parsed.text(it)).to_owned();
                    add(declarator, Role::Declaration(written.trim().into(), name));
                }
            }
            _ if COMPOUND.split(' ').any(|end| kind.ends_with(end)) => return true,
            _ => add(node, Role::Head),
        }
        false
    });
    found
}

/// How the grammars' names end for the nodes that hold statements.
const COMPOUND: &str = "_statement _clause _loop block _group switch_expression switch_rule \
    class_declaration class_body";

/// The numbers of a list that is written out, if it holds nothing else.
pub fn numbers_in(grammar: &Grammar, parsed: &Parsed, node: Node<'_>) -> Option<Vec<i32>> {
    let is_list = match node.parent().filter(|_| node.kind() == "argument_list") {
        Some(call) => ["asList", "of"].contains(&parsed.field(call, "name")),
        None => matches!((grammar.construct)(node), Some(Construct::ArrayLiteral)),
    };
    let items = (is_list && node.named_child_count() <= MOST_SQUARES).then(|| children(node))?;
    let number = |it| parsed.text(it).parse().ok();
    items.into_iter().map(number).collect()
}

/// Whether a list of numbers looks like a row.
pub fn is_example(numbers: &[i32]) -> bool {
    matches!(numbers, [first, .., 0] if *first > 0)
}

/// The rows that a file writes out.
pub fn examples(grammar: &Grammar, parsed: &Parsed) -> Vec<Vec<i32>> {
    let mut found = Vec::new();
    parsed.walk(parsed.root(), |node, above| {
        let numbers = numbers_in(grammar, parsed, node);
        found.extend(numbers.filter(|it| is_example(it)));
        above.len() < DEEPEST
    });
    found
}
