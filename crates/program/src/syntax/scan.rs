//! Reading what a function's body does.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::construct::{Construct, Grammar};
use super::outline::{Argument, Body, CallSite, FileOutline, Function, Loop, Param, words};
use super::statement::examples;
use super::tree::{Parsed, children, line_of};

/// Methods and functions that give one element of a container.
const GETTERS: &[&str] = &["get", "at", "elementAt"];
/// Those that give a container's length, or a copy of it.
const MEASURES: &[&str] = &["len", "size", "isEmpty", "empty"];
const COPIERS: &[&str] = &["clone", "copy", "copyOf", "list", "tuple", "deepcopy"];

const RESULT_CHARS: usize = 120;

struct Scan<'a> {
    grammar: &'a Grammar,
    parsed: &'a Parsed,
    body: Body,
    /// The variables that hold an element of a container, each with that container.
    elements: BTreeMap<String, String>,
    /// Nodes that name a function or a member, not a variable.
    not_variables: BTreeSet<usize>,
    /// The two sides of each sum and difference, with whether it is a sum.
    sums: BTreeSet<(String, String, bool)>,
    /// Each comparison, as one side, the operator and the other side. Elements are left out.
    comparisons: Vec<(String, String, String)>,
}

impl FileOutline {
    /// What is found out in the same way in every language.
    pub(crate) fn read(grammar: &Grammar, parsed: &Parsed) -> Self {
        Self {
            has_errors: parsed.root().has_error(),
            examples: examples(grammar, parsed),
            ..Self::default()
        }
    }
}

impl Function {
    /// What a function's body and parameters show in every language.
    pub(crate) fn read(grammar: &Grammar, parsed: &Parsed, code: Node, params: Vec<Param>) -> Self {
        let mut body = scan(grammar, parsed, code);
        body.locals.extend(params.iter().map(|it| it.name.clone()));
        Self {
            params,
            last_line: code.end_position().row as u32 + 1,
            span: code.byte_range(),
            body,
            ..Self::default()
        }
    }
}

/// Reads `code`, leaving out the functions nested in it.
pub fn scan(grammar: &Grammar, parsed: &Parsed, code: Node<'_>) -> Body {
    let mut scan = Scan {
        grammar,
        parsed,
        body: Body::default(),
        elements: BTreeMap::new(),
        not_variables: BTreeSet::new(),
        sums: BTreeSet::new(),
        comparisons: Vec::new(),
    };
    // A lambda's body is its value.
    scan.body.returns_value = !matches!((grammar.construct)(code), Some(Construct::Block));
    parsed.walk(code, |node, above| match (grammar.construct)(node) {
        Some(Construct::Definition) if !above.is_empty() => false,
        construct => {
            scan.visit(node, construct, above.last().copied());
            true
        }
    });
    scan.find_steps();
    scan.find_bounds();
    scan.body
}

impl Scan<'_> {
    fn construct<'t>(&self, node: Node<'t>) -> Option<Construct<'t>> {
        (self.grammar.construct)(node)
    }

    fn visit(&mut self, node: Node<'_>, construct: Option<Construct>, parent: Option<Node<'_>>) {
        let line = line_of(node);
        if node.child_count() == 0 && !node.is_extra() {
            self.body.words.insert(self.parsed.compact(node));
        }
        for name in (self.grammar.declared)(node) {
            let (name, text) = (self.parsed.text(name), self.parsed.text(node));
            self.body.locals.insert(name.to_owned());
            if text.starts_with("static ") && !text.starts_with("static const") {
                self.body.statics.insert(name.to_owned(), line);
            }
        }
        if let Some((container, index)) = self.element_parts(node) {
            self.body.indexed.insert(self.name_in(container));
            self.body.positions.insert(self.name_in(index));
        }
        match construct {
            Some(Construct::Call(receiver, name, arguments)) => {
                let around = parent.and_then(|parent| self.construct(parent));
                let dropped = matches!(around, Some(Construct::Statement));
                self.call(receiver, name, arguments, dropped);
            }
            Some(Construct::Name) if !self.not_variables.remove(&node.id()) => {
                let name = self.parsed.text(node);
                if self.grammar.stream == Some(name) {
                    self.body.prints.get_or_insert(line);
                }
                self.body.mentions.entry(name.to_owned()).or_insert(line);
            }
            // A method that is called is in the set already.
            Some(Construct::Member(object, name)) if self.not_variables.insert(name.id()) => {
                let object = self.parsed.compact(object);
                self.body.members_of.entry(object).or_insert(line);
            }
            Some(Construct::NamedArgument(name, _)) => drop(self.not_variables.insert(name.id())),
            Some(Construct::Assignment(target, value)) => self.assignment(target, value),
            Some(Construct::Operation(left, operator, right)) => {
                self.operation(left, self.parsed.text(operator), right);
            }
            Some(Construct::Increment(target)) => {
                self.body.counted.insert(self.name_in(target));
                self.body.updated.insert(self.name_in(target));
            }
            Some(Construct::Return) => {
                let start = |it| self.parsed.text(it).chars().take(RESULT_CHARS).collect();
                let results = children(node).into_iter().map(start);
                self.body.results.extend(results);
                self.body.returns_value |= !self.body.results.is_empty();
            }
            Some(kind @ (Construct::Loop | Construct::Comprehension)) => {
                let doubtful = matches!(kind, Construct::Comprehension);
                let whole = node.parent().filter(|_| doubtful).unwrap_or(node);
                let bytes = whole.byte_range();
                self.body.loops.push(Loop {
                    line,
                    bytes,
                    doubtful,
                });
            }
            _ => {}
        }
    }

    fn call(&mut self, receiver: Option<Node>, name: Node, args: Option<Node>, dropped: bool) {
        self.not_variables.insert(name.id());
        let (line, name) = (line_of(name), self.parsed.compact(name));
        let args = args.map(children);
        if self.grammar.printers.contains(&name.as_str()) {
            self.body.prints.get_or_insert(line);
        }
        if MEASURES.contains(&name.as_str()) {
            let measured = receiver.or(args.iter().flatten().next().copied());
            let measured = measured.map(|node| self.parsed.compact(node));
            self.body.indexed.extend(measured);
        }
        self.body.squares |= name == "pow";
        let argument = |node| {
            let (keyword, value) = match self.construct(node) {
                Some(Construct::NamedArgument(name, value)) => (Some(name), value),
                _ => (None, node),
            };
            Argument {
                text: self.parsed.compact(value),
                keyword: keyword.map(|name| self.parsed.text(name).to_owned()),
            }
        };
        let args = args.map(|args| args.into_iter().map(argument).collect());
        self.body.calls.push(CallSite {
            name,
            receiver: receiver.map(|node| self.parsed.compact(node)),
            args,
            dropped,
        });
    }

    /// The receiver and the first argument of a call to a function with one of the `names`.
    fn call_of<'t>(&self, node: Node<'t>, names: &[&str]) -> Option<[Option<Node<'t>>; 2]> {
        let Construct::Call(receiver, name, arguments) = self.construct(node)? else {
            return None;
        };
        let parts = || [receiver, arguments.and_then(|list| list.named_child(0))];
        names.contains(&self.parsed.text(name)).then(parts)
    }

    /// The container and the index of `row[i]` or `row.get(i)`.
    fn element_parts<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
        if let Some(Construct::Element(container, index)) = self.construct(node) {
            return Some((container, index));
        }
        let [container, index] = self.call_of(node, GETTERS)?;
        container.zip(index)
    }

    /// A variable's name without the brackets, stars and `self.` around it.
    fn name_in(&self, node: Node<'_>) -> String {
        let text = self.parsed.compact(node);
        let bare = text.trim_matches(['(', ')', '*', '&', '[', ']']);
        let member = bare.strip_prefix("self.").or(bare.strip_prefix("this."));
        member.unwrap_or(bare).to_owned()
    }

    /// The container of which an expression holds an element.
    fn container_behind(&self, node: Node<'_>) -> Option<String> {
        let container = |node| match (self.element_parts(node), self.construct(node)) {
            (Some((container, _)), _) => Some(self.name_in(container)),
            (_, Some(Construct::Name)) => self.elements.get(self.parsed.text(node)).cloned(),
            _ => None,
        };
        self.parsed.glance(node).into_iter().find_map(container)
    }

    fn assignment(&mut self, target: Node<'_>, value: Node<'_>) {
        let pairs = match (self.construct(target), children(target), children(value)) {
            (Some(Construct::Tuple), targets, values) if targets.len() == values.len() => {
                targets.into_iter().zip(values).collect()
            }
            _ => vec![(target, value)],
        };
        for (target, value) in pairs {
            let name = self.name_in(target);
            if let Some(container) = self.container_behind(value) {
                self.elements.entry(name.clone()).or_insert(container);
            }
            let copied = self.call_of(value, COPIERS);
            let original = copied.and_then(|[receiver, first]| first.or(receiver));
            let original = self.parsed.compact(original.unwrap_or(value));
            let original = original.trim_end_matches("[:]").to_owned();
            let is_member = matches!(self.construct(target), Some(Construct::Member(..)));
            if is_member || !self.body.locals.contains(&name) {
                self.body.kept.insert(original.clone());
            }
            self.body.copies.push((name, original));
        }
    }

    /// `at + step` beside `at - step` is a jump, wherever the step comes from.
    fn find_steps(&mut self) {
        for (at, step, is_sum) in &self.sums {
            let difference = (at.clone(), step.clone(), false);
            if *is_sum && step.starts_with(char::is_alphabetic) && self.sums.contains(&difference) {
                self.body.stepped.insert(at.clone());
                self.body.steps.insert(step.clone());
            }
        }
    }

    /// `at > n` says only that `n` is a bound: it suits a last position, and a length that is off by one.
    fn find_bounds(&mut self) {
        let body = &mut self.body;
        for (at, operator, bound) in &self.comparisons {
            let is_position = body.positions.contains(at) || body.stepped.contains(at);
            let is_counter = body.counted.contains(at);
            if !is_position && (is_counter || words(at).all(|word| word.parse::<i64>().is_ok())) {
                continue;
            }
            let bound = bound.trim_matches(['(', ')']);
            let name = bound.strip_suffix("-1").unwrap_or(bound);
            let is_shifted = name != bound || at.ends_with("+1") && operator.len() == 2;
            let is_equality = operator == "==" || operator == "!=";
            body.bounds.insert(name.to_owned());
            body.ends.extend(is_equality.then(|| name.to_owned()));
            if is_shifted || operator == "<" || operator == ">=" {
                body.lengths.insert(name.to_owned());
            } else if is_equality {
                body.goals.insert(name.to_owned());
            }
        }
    }

    /// Looks for a jump, `at + row[at]` in any of its spellings, and for `n * n`.
    fn operation(&mut self, left: Node<'_>, operator: &str, right: Node<'_>) {
        let text = |node| self.parsed.compact(node);
        if operator.ends_with('=') && !["<=", ">=", "==", "!="].contains(&operator) {
            self.body.updated.insert(self.name_in(left));
        }
        match operator {
            "<" | "<=" | ">" | ">=" | "==" | "!=" => {
                let is_element = |node| {
                    self.element_parts(node).is_some() || self.elements.contains_key(&text(node))
                };
                if !is_element(left) && !is_element(right) {
                    let mirrored = match operator.contains('<') {
                        true => operator.replace('<', ">"),
                        false => operator.replace('>', "<"),
                    };
                    let as_written = (text(left), operator.to_owned(), text(right));
                    self.comparisons.push(as_written);
                    self.comparisons.push((text(right), mirrored, text(left)));
                }
            }
            "+" | "-" | "+=" | "-=" => {
                let (at, by) = (self.name_in(left), self.name_in(right));
                match &*text(right) {
                    "1" => self.body.counted.insert(at),
                    _ => self.sums.insert((at, by, operator.starts_with('+'))),
                };
                for (position, step) in [(left, right), (right, left)] {
                    let name = self.name_in(position);
                    let is_variable = name.chars().all(|c| c.is_alphanumeric() || c == '_')
                        && !name.starts_with(|c: char| c.is_ascii_digit());
                    if let Some(container) = self.container_behind(step).filter(|_| is_variable) {
                        self.body.stepped.insert(name);
                        self.body.step_sources.insert(container);
                    }
                }
            }
            "*" | "*=" => self.body.squares |= text(left).ends_with(&text(right)),
            "**" | "^" => self.body.squares |= text(right) == "2",
            _ => {}
        }
    }
}
