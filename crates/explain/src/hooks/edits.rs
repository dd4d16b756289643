//! The small edits that might mend a solution. One copy holds them all, and a number picks one.
//!
//! Most are an expression that stands in for another. It must compile wherever that one does, so
//! arithmetic is tried only on what the source itself treats as a number.

use std::collections::BTreeSet;
use std::ops::Range;

use rowpuzzle_program::{Construct, Language, Shape, children};
use tree_sitter::Node;

use super::forms::{Form, assignments, form, is_tested, ungrouped};
use super::hook::{Hook, HookedFile};
use super::statement_edits;
use crate::record::Place;

/// A solution with more is too large to be searched.
const MOST_EDITS: usize = 1000;

/// What is written for one another: on any values, and on numbers.
const ALIKE: &[(&str, &[&str])] = &[
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("None", &["False"]),
    ("min", &["max"]),
    ("max", &["min"]),
];
const ALIKE_ON_NUMBERS: &[(&str, &[&str])] = &[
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

/// One edit.
pub(crate) struct Edit {
    /// The line that is changed, and the one at which the change is made. They differ for a move.
    pub places: [Place; 2],
    pub rank: Rank,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rank {
    /// It only corrects something that is written.
    Correction,
    /// It adds or removes something, which can as well make up for a slip elsewhere.
    Addition,
}

/// Adds the edits of one file. `None` if there are too many.
pub(super) fn list(file: &mut HookedFile<'_>, all: &mut Vec<Edit>) -> Option<()> {
    let (parsed, numbers) = (file.parsed, Numbers::of(file));
    parsed.walk(parsed.root(), |node, above| {
        let is_open = !(file.hooking.is_closed)(parsed, node) && all.len() <= MOST_EDITS;
        if is_open && (file.functions()).any(|(_, it)| it.span.contains(&node.start_byte())) {
            let numbers = &numbers;
            let editor = Editor { file, numbers };
            let corrections = editor.corrections(node, above).into_iter();
            let additions = editor.additions(node, above).into_iter();
            let texts = (corrections.map(|it| (it, Rank::Correction)))
                .chain(additions.map(|it| ((it, node), Rank::Addition)));
            for ((text, differs), rank) in texts {
                file.wrap(node, Hook::Instead(all.len(), &text));
                let places = [file.place(differs); 2];
                all.push(Edit { places, rank });
            }
            if matches!(file.construct(node), Some(Construct::Block)) {
                statement_edits::list(file, node, all);
            }
        }
        is_open
    });
    (all.len() <= MOST_EDITS).then_some(())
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

/// What a file treats as a number.
struct Numbers<'a> {
    /// What it subtracts, orders, uses as an index or declares as a parameter of that type.
    texts: BTreeSet<String>,
    /// Each such variable, with the bytes in which it has a value and the lambda that it belongs to.
    variables: Vec<(String, Range<usize>, Option<Node<'a>>)>,
}

impl<'a> Numbers<'a> {
    fn of(file: &HookedFile<'a>) -> Self {
        let params = file.functions().flat_map(|(_, it)| &it.params);
        let params = params.filter(|it| it.shape == Shape::Number && !it.declared.contains('*'));
        let mut texts = BTreeSet::from_iter(params.map(|it| it.name.clone()));
        let (mut variables, parsed) = (Vec::new(), file.parsed);
        parsed.walk(parsed.root(), |node, above| {
            if let Some(definition) = (file.hooking.definition)(parsed, node) {
                let scope = |name| (name, definition.body.byte_range(), owner(node));
                variables.extend(definition.params.iter().cloned().map(scope));
            }
            match (file.construct(node), above.last()) {
                (Some(Construct::Element(_, index)), _) => texts.extend([parsed.compact(index)]),
                (Some(Construct::Operation(left, operator, right)), _)
                    if matches!(operator.kind(), "-" | "<" | "<=" | ">" | ">=") =>
                {
                    texts.extend([left, right].map(|it| parsed.compact(it)));
                }
                (_, Some(&block)) if matches!(file.construct(block), Some(Construct::Block)) => {
                    let set = assignments(file, node).into_iter();
                    let set = set.map(|[to, _]| parsed.compact(to));
                    let set =
                        set.filter(|it| matches!(form(node), Form::Statement) && !it.contains('['));
                    let scope = node.end_byte()..block.end_byte();
                    variables.extend(set.map(|it| (it, scope.clone(), owner(node))));
                }
                _ => {}
            }
            true
        });
        variables.retain(|(name, ..)| texts.contains(name));
        Self { texts, variables }
    }
}

struct Editor<'f, 'a> {
    file: &'f HookedFile<'a>,
    numbers: &'f Numbers<'a>,
}

impl<'a> Editor<'_, 'a> {
    fn text(&self, node: Node<'_>) -> &'a str {
        self.file.parsed.text(node)
    }

    fn is_python(&self) -> bool {
        self.file.solution.program.language == Language::Python
    }

    fn is_length(&self, node: Node<'a>) -> bool {
        matches!(
            self.file.construct(node),
            Some(Construct::Member(_, name) | Construct::Call(_, name, _))
                if matches!(self.text(name), "len" | "length" | "size")
        )
    }

    /// Whether a node is a call of one of the solution's functions that may return a number, or is
    /// what such a function returns.
    fn is_count(&self, node: Node<'a>) -> bool {
        let is_returned = node
            .parent()
            .is_some_and(|it| matches!(form(it), Form::Return(_)));
        let called = match self.file.construct(node) {
            Some(Construct::Call(_, name, _)) => self.text(name),
            _ => "",
        };
        self.file.functions().any(|(_, it)| {
            let is_inside = it.span.contains(&node.start_byte()) && owner(node).is_none();
            (it.returns == Shape::Number || self.is_python())
                && (it.name == called || is_returned && is_inside)
        })
    }

    /// In a sum, the first term tells: the others may be added to text, or to a pointer.
    fn is_number(&self, node: Node<'a>) -> bool {
        let first_term = |&sum: &Node<'a>| match self.file.construct(ungrouped(sum)) {
            Some(Construct::Operation(left, ..)) => Some(left),
            _ => None,
        };
        let first = std::iter::successors(Some(node), first_term).last();
        let first = ungrouped(first.unwrap_or(node));
        let text = self.file.parsed.compact(first);
        let is_known = self.numbers.texts.contains(&text) || text.parse::<i32>().is_ok();
        !self.text(node).contains('"')
            && (is_known || self.is_length(first) || self.is_count(first))
    }

    /// Whether a node is only read, and need not be a constant.
    fn is_read(&self, node: Node<'a>, above: &[Node<'a>]) -> bool {
        let &[.., outer, parent] = above else {
            return false;
        };
        match (self.file.construct(parent), form(parent)) {
            (Some(Construct::Operation(left, ..)), _) => {
                left != node || !parent.kind().contains("assignment")
            }
            (Some(Construct::Assignment(_, value)), _) => {
                let is_constant = self.text(outer).starts_with("const ");
                value == node && !(is_constant && node.named_child_count() == 0)
            }
            (Some(Construct::Element(_, value) | Construct::NamedArgument(_, value)), _) => {
                value == node
            }
            (_, Form::Group(_)) => !matches!(self.file.construct(outer), Some(Construct::Loop)),
            (_, Form::Return(_) | Form::Choice(_) | Form::Logic) => true,
            _ => matches!(
                parent.kind(),
                "argument_list" | "subscript_argument_list" | "dimensions_expr" | "list" | "tuple"
            ),
        }
    }

    /// The node's text, with a part of it replaced.
    fn with(&self, node: Node<'_>, part: Range<usize>, new: &str) -> String {
        let (mut text, start) = (self.text(node).to_owned(), node.start_byte());
        text.replace_range(part.start - start..part.end - start, new);
        text
    }

    /// The node's text, with two parts of it in each other's place.
    fn swapped(&self, node: Node<'_>, one: Node<'_>, other: Node<'_>) -> String {
        let start = node.start_byte();
        let between = &self.text(node)[one.end_byte() - start..other.start_byte() - start];
        let new = format!("({}){between}({})", self.text(other), self.text(one));
        self.with(node, one.start_byte()..other.end_byte(), &new)
    }

    /// What may have been meant instead of a node, each with the part that differs.
    fn corrections(&self, node: Node<'a>, above: &[Node<'a>]) -> Vec<(String, Node<'a>)> {
        let text = self.file.parsed.compact(node);
        let mut found = match (self.file.construct(node), form(node)) {
            (_, Form::Not(inner)) => vec![format!("({}) != (0 == 1)", self.text(inner))],
            (_, Form::Group(_)) => Vec::new(),
            _ if !self.is_read(node, above) => Vec::new(),
            _ if text.parse::<i16>().is_ok() => vec![format!("{text} + 1"), format!("{text} - 1")],
            _ if text.starts_with('-') && node.kind().contains("unary") => {
                vec![text[1..].to_owned()]
            }
            (Some(Construct::Increment(name)), _) => {
                vec![format!(
                    "{} {} 1",
                    self.text(name),
                    if text.contains('+') { '+' } else { '-' }
                )]
            }
            (Some(Construct::Operation(left, operator, right)), _)
                if operator.kind() == "-" && self.is_number(right) =>
            {
                vec![self.swapped(node, left, right)]
            }
            (Some(Construct::Call(receiver, name, arguments)), _) => {
                let mut calls = self.other_orders(node, arguments);
                let names = others(ALIKE, self.text(name)).iter();
                calls.extend(names.map(|it| self.with(node, name.byte_range(), it)));
                // In Python, a method that changes its object returns None.
                let itself = receiver.filter(|_| self.is_python());
                calls.extend(itself.map(|it| format!("{} or {}", self.text(node), self.text(it))));
                calls
            }
            (Some(Construct::Name | Construct::Element(..)), _) if self.is_number(node) => {
                let (at, lambda) = (node.start_byte(), owner(node));
                let in_scope = (self.numbers.variables.iter()).filter(|(name, scope, its)| {
                    scope.contains(&at) && *its == lambda && *name != text
                });
                Vec::from_iter(BTreeSet::from_iter(in_scope.map(|it| it.0.clone())))
            }
            _ => Vec::from_iter(others(ALIKE, &text).iter().map(ToString::to_string)),
        };
        found.extend(self.as_in_mathematics(node));
        let of_whole = found.drain(..).map(|it| (it, node));
        of_whole.chain(self.other_operators(node, above)).collect()
    }

    /// `0 <= at < n` as two comparisons, which only Python makes of it.
    fn as_in_mathematics(&self, node: Node<'a>) -> Option<String> {
        let ordered = |node: Node<'a>| match self.file.construct(node)? {
            Construct::Operation(left, operator, right) => {
                matches!(operator.kind(), "<" | "<=" | ">" | ">=").then_some((left, right))
            }
            _ => None,
        };
        let middle = ordered(ordered(node)?.0)?.1;
        Some(self.with(
            node,
            middle.byte_range(),
            &format!("{0} && {0}", self.text(middle)),
        ))
    }

    /// A call with two neighbouring arguments swapped.
    fn other_orders(&self, call: Node<'a>, list: Option<Node<'a>>) -> Vec<String> {
        let may_move = |&it: &Node<'a>| {
            self.is_number(it)
                || self.is_python() && matches!(self.file.construct(it), Some(Construct::Name))
        };
        let arguments = list.map(children).unwrap_or_default();
        let pairs = arguments.windows(2).filter(|it| it.iter().all(may_move));
        pairs.map(|it| self.swapped(call, it[0], it[1])).collect()
    }

    fn other_operators(&self, node: Node<'a>, above: &[Node<'a>]) -> Vec<(String, Node<'a>)> {
        let (is_assignment, has_numbers) = match (self.file.construct(node), form(node)) {
            (Some(Construct::Assignment(..)), _) if is_tested(node, above) => (true, false),
            (Some(Construct::Operation(left, ..)), _) => (false, self.is_number(left)),
            (_, Form::Logic) => (false, false),
            _ => return Vec::new(),
        };
        let has_numbers = has_numbers && !self.text(node).contains('"');
        let mut found = Vec::new();
        for operator in node.children(&mut node.walk()).filter(|it| !it.is_named()) {
            let of_numbers = others(ALIKE_ON_NUMBERS, operator.kind()).iter();
            let all = (others(ALIKE, operator.kind()).iter())
                .chain(of_numbers.filter(|_| has_numbers))
                .chain(is_assignment.then_some(&"=="));
            let edited = all.map(|new| self.with(node, operator.byte_range(), &format!(" {new} ")));
            found.extend(edited.map(|text| (text, operator)));
        }
        found
    }

    /// A test that is turned round, always holds or never does; a number that is off by one.
    fn additions(&self, node: Node<'a>, above: &[Node<'a>]) -> Vec<String> {
        let (text, parent) = (self.text(node), above.last());
        let is_operand = matches!(
            parent.and_then(|&it| self.file.construct(it)),
            Some(Construct::Operation(..) | Construct::Return)
        );
        let is_name = matches!(self.file.construct(node), Some(Construct::Name));
        if is_tested(node, above) && !matches!(form(node), Form::Group(_) | Form::Not(_)) {
            let turned = format!("({text}) == (0 == 1)");
            vec!["0 == 0".to_owned(), "0 == 1".to_owned(), turned]
        } else if self.is_read(node, above)
            && (self.is_length(node)
                || is_operand && (is_name && self.is_number(node) || self.is_count(node)))
        {
            vec![format!("{text} + 1"), format!("{text} - 1")]
        } else {
            Vec::new()
        }
    }
}
