//! The small edits that might mend a solution. One copy holds them all, and a number picks one.
//!
//! Each edit is an expression that stands in for another. It must compile wherever that one does,
//! so arithmetic is tried only on what the source itself treats as a number.

use std::collections::BTreeSet;
use std::ops::Range;

use rowpuzzle_program::{Construct, Grammar, Parsed, Solution, children, line_of};
use rowpuzzle_run::Hooks;
use tree_sitter::Node;

use super::forms::{Form, assignments, form, ungrouped};
use super::hook::{Hook, Hooking, Insertions};
use super::hooking;
use crate::record::Place;

/// A solution with more is too large to be searched.
const MOST_EDITS: usize = 1000;

/// What is written for one another: operators, operators on numbers, and constants.
const OPERATORS: &[(&str, &[&str])] = &[
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("==", &["!="]),
    ("!=", &["=="]),
];
const NUMBER_OPERATORS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">", "=="]),
    ("<=", &["<", ">=", "=="]),
    (">", &[">=", "<", "=="]),
    (">=", &[">", "<=", "=="]),
    ("==", &[">=", "<=", ">", "<"]),
    ("!=", &[">", "<"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["*"]),
    ("//", &["*"]),
];
const CONSTANTS: &[(&str, &[&str])] = &[
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("None", &["False"]),
];

/// One edit.
pub(crate) struct Edit {
    pub place: Place,
    /// Whether it only corrects something that is written. One that adds to it can as well make up
    /// for a slip elsewhere.
    pub is_correction: bool,
}

/// The edits of one solution, in the order of their numbers, and the hooks that make them.
pub(crate) fn edits(solution: &Solution<'_>) -> Option<(Vec<Edit>, Hooks)> {
    let (language, graph) = (solution.program.language, solution.graph);
    let (mut all, mut hooks, hooking) = (Vec::new(), Hooks::default(), hooking(language));
    hooks.files = hooking.files;
    for (file, parsed) in solution.program.trees.iter().enumerate() {
        let functions = Vec::from_iter(solution.functions.iter().map(|&id| graph.function(id)));
        let is_ours = |at| (functions.iter()).any(|it| it.file == file && it.span.contains(&at));
        let editor = Editor::new(language.grammar(), hooking, parsed);
        let mut insertions = Insertions::default();
        parsed.walk(parsed.root(), |node, _| {
            let is_open = !(hooking.is_closed)(parsed, node) && all.len() <= MOST_EDITS;
            if is_open && is_ours(node.start_byte()) {
                let corrections = editor.corrections(node).into_iter().map(|it| (it, true));
                let additions = editor.additions(node).into_iter();
                let additions = additions.map(|it| ((it, line_of(node)), false));
                for ((text, line), is_correction) in corrections.chain(additions) {
                    insertions.wrap((hooking.wrap)(parsed, node, Hook::Edit(all.len(), &text)));
                    all.push(Edit {
                        place: Place { file, line },
                        is_correction,
                    });
                }
            }
            is_open
        });
        hooks.insertions.insert(file, insertions.into_list());
    }
    (all.len() <= MOST_EDITS).then_some((all, hooks))
}

fn others(table: &[(&str, &'static [&'static str])], text: &str) -> &'static [&'static str] {
    let found = table.iter().find(|(one, _)| *one == text);
    found.map_or(&[], |(_, others)| others)
}

/// The lambda that a node is in. It may not be able to use the variables round it.
fn owner(node: Node<'_>) -> Option<Node<'_>> {
    let mut outward = std::iter::successors(Some(node), Node::parent);
    outward.find(|it| it.kind().starts_with("lambda"))
}

struct Editor<'a> {
    grammar: &'a Grammar,
    parsed: &'a Parsed,
    /// What the file subtracts, orders or uses as an index.
    numbers: BTreeSet<String>,
    /// Each variable, with the bytes in which it has a value and the lambda that it belongs to.
    variables: Vec<(String, Range<usize>, Option<Node<'a>>)>,
}

impl<'a> Editor<'a> {
    fn new(grammar: &'a Grammar, hooking: &Hooking, parsed: &'a Parsed) -> Self {
        let (mut numbers, mut variables) = (BTreeSet::new(), Vec::new());
        parsed.walk(parsed.root(), |node, _| {
            if let Some(definition) = (hooking.definition)(parsed, node) {
                let scope = |name| (name, definition.body.byte_range(), owner(node));
                variables.extend(definition.params.iter().cloned().map(scope));
            }
            match (grammar.construct)(node) {
                Some(Construct::Element(_, index)) => numbers.extend([parsed.compact(index)]),
                Some(Construct::Operation(left, operator, right))
                    if matches!(operator.kind(), "-" | "<" | "<=" | ">" | ">=") =>
                {
                    numbers.extend([left, right].map(|it| parsed.compact(it)));
                }
                Some(Construct::Block) => {
                    for statement in children(node) {
                        let set = assignments(grammar, parsed, children(statement)).into_iter();
                        let scope = statement.end_byte()..node.end_byte();
                        let set = set.filter(|it| {
                            matches!(form(statement), Form::Statement) && !it.0.contains('[')
                        });
                        variables.extend(set.map(|it| (it.0, scope.clone(), owner(node))));
                    }
                }
                _ => {}
            }
            true
        });
        variables.retain(|(name, ..)| numbers.contains(name));
        Self {
            grammar,
            parsed,
            numbers,
            variables,
        }
    }

    fn construct(&self, node: Node<'a>) -> Option<Construct<'a>> {
        (self.grammar.construct)(node)
    }

    fn is_length(&self, node: Node<'a>) -> bool {
        matches!(
            self.construct(node),
            Some(Construct::Member(_, name) | Construct::Call { name, .. })
                if matches!(self.parsed.text(name), "len" | "length" | "size")
        )
    }

    /// In a sum, the first term tells: the others may be added to text, or to a pointer.
    fn is_number(&self, node: Node<'a>) -> bool {
        let first_term = |&sum: &Node<'a>| match self.construct(ungrouped(sum)) {
            Some(Construct::Operation(left, ..)) => Some(left),
            _ => None,
        };
        let first = std::iter::successors(Some(node), first_term).last();
        let first = ungrouped(first.unwrap_or(node));
        let text = self.parsed.compact(first);
        !self.parsed.text(node).contains('"')
            && (self.numbers.contains(&text)
                || self.is_length(first)
                || text.parse::<i32>().is_ok())
    }

    /// Whether a node is only read, and need not be a constant.
    fn is_read(&self, node: Node<'a>) -> bool {
        let Some((parent, outer)) = node.parent().and_then(|it| Some((it, it.parent()?))) else {
            return false;
        };
        match (self.construct(parent), form(parent)) {
            (Some(Construct::Operation(left, ..)), _) => {
                left != node || !parent.kind().contains("assignment")
            }
            (Some(Construct::Assignment(_, value)), _) => {
                let is_constant = self.parsed.text(outer).starts_with("const ");
                value == node && !(is_constant && node.named_child_count() == 0)
            }
            (Some(Construct::Element(_, value) | Construct::NamedArgument(_, value)), _) => {
                value == node
            }
            (_, Form::Group(_)) => !matches!(self.construct(outer), Some(Construct::Loop)),
            (_, Form::Return(_) | Form::Choice(..)) => true,
            _ => matches!(
                parent.kind(),
                "argument_list" | "subscript_argument_list" | "dimensions_expr" | "list" | "tuple"
            ),
        }
    }

    /// The node's text, with a part of it replaced.
    fn with(&self, node: Node<'_>, part: Range<usize>, new: &str) -> String {
        let (mut text, start) = (self.parsed.text(node).to_owned(), node.start_byte());
        text.replace_range(part.start - start..part.end - start, new);
        text
    }

    /// What may have been meant instead of a node, each with the line that differs.
    fn corrections(&self, node: Node<'a>) -> Vec<(String, u32)> {
        let (construct, text) = (self.construct(node), self.parsed.compact(node));
        let mut found = self.other_operators(node);
        let mut add = |text: String| found.push((text, line_of(node)));
        if let Form::Not(inner) = form(node) {
            add(format!("({}) != (0 == 1)", self.parsed.text(inner)));
        }
        if let Some(Construct::Call {
            arguments: Some(list),
            ..
        }) = construct
            && self.is_read(node)
        {
            for pair in children(list).windows(2) {
                let [one, other] = [pair[0], pair[1]].map(|it| self.parsed.text(it));
                if pair.iter().all(|&it| self.is_number(it)) {
                    let both = pair[0].start_byte()..pair[1].end_byte();
                    add(self.with(node, both, &format!("{other}, {one}")));
                }
            }
        }
        if !self.is_read(node) || matches!(form(node), Form::Group(_)) {
            return found;
        } else if let Ok(number) = text.parse::<i16>().map(i32::from) {
            add((number + 1).to_string());
            add((number - 1).to_string());
        } else if text.starts_with('-') && node.kind().contains("unary") {
            add(self.parsed.text(node)[1..].to_owned());
        } else if matches!(construct, Some(Construct::Name | Construct::Element(..)))
            && self.numbers.contains(&text)
        {
            let (at, lambda) = (node.start_byte(), owner(node));
            let in_scope = (self.variables.iter()).filter(|(name, scope, its)| {
                scope.contains(&at) && *its == lambda && *name != text
            });
            BTreeSet::from_iter(in_scope.map(|(name, ..)| name.clone()))
                .into_iter()
                .for_each(add);
        } else {
            others(CONSTANTS, &text)
                .iter()
                .for_each(|&it| add(it.to_owned()));
        }
        found
    }

    fn other_operators(&self, node: Node<'a>) -> Vec<(String, u32)> {
        let is_tested = node.parent().map(form);
        let is_tested = matches!(is_tested, Some(Form::Group(_) | Form::Logic(_)));
        let (is_assignment, has_numbers) = match (self.construct(node), form(node)) {
            (Some(Construct::Assignment(..)), _) if is_tested => (true, false),
            (Some(Construct::Operation(left, ..)), _) => (false, self.is_number(left)),
            (_, Form::Logic(_)) => (false, false),
            _ => return Vec::new(),
        };
        let has_numbers = has_numbers && !self.parsed.text(node).contains('"');
        let mut found = Vec::new();
        for operator in node.children(&mut node.walk()).filter(|it| !it.is_named()) {
            let of_numbers = others(NUMBER_OPERATORS, operator.kind()).iter();
            let all = (others(OPERATORS, operator.kind()).iter())
                .chain(of_numbers.filter(|_| has_numbers))
                .chain(is_assignment.then_some(&"=="));
            let edited = all.map(|new| self.with(node, operator.byte_range(), &format!(" {new} ")));
            found.extend(edited.map(|text| (text, line_of(operator))));
        }
        found
    }

    /// A test that is turned round, always holds or never does; a number that is off by one.
    fn additions(&self, node: Node<'a>) -> Vec<String> {
        let (text, mut outward) = (
            self.parsed.text(node),
            std::iter::successors(node.parent(), Node::parent),
        );
        let Some(parent) = outward.find(|&it| !matches!(form(it), Form::Group(_))) else {
            return Vec::new();
        };
        let is_test = match form(parent) {
            Form::If { condition, .. } | Form::Choice(condition, _) => ungrouped(condition) == node,
            Form::Logic(both) => both.map(ungrouped).contains(&node),
            _ => false,
        };
        let is_operand = matches!(
            self.construct(parent),
            Some(Construct::Operation(..) | Construct::Return)
        );
        let is_name = matches!(self.construct(node), Some(Construct::Name));
        if is_test {
            let turned = format!("({text}) == (0 == 1)");
            vec!["0 == 0".to_owned(), "0 == 1".to_owned(), turned]
        } else if self.is_read(node)
            && (self.is_length(node) || is_operand && is_name && self.is_number(node))
        {
            vec![format!("{text} + 1"), format!("{text} - 1")]
        } else {
            Vec::new()
        }
    }
}
