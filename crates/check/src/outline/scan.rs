//! Reading a function's body, given the names that a grammar has for things.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::{Argument, Body, Call, Loop, Parsed, children, line_of};

/// Methods and functions that give one element of a container.
const GETTERS: &[&str] = &["get", "at", "elementAt"];
/// Those that give a container's length, or a copy of it.
const MEASURES: &[&str] = &["len", "size", "isEmpty", "empty"];
const COPIERS: &[&str] = &["clone", "copy", "copyOf", "list", "tuple", "deepcopy"];

/// A call's receiver, its name and its argument list.
type CallParts<'t> = (Option<Node<'t>>, Node<'t>, Option<Node<'t>>);

/// One grammar's node kinds and field names.
pub(crate) struct Syntax {
    /// Whether a node is a function of its own, and so no part of the body around it.
    pub is_function: fn(Node<'_>) -> bool,
    /// Splits a node that is a call.
    pub call: for<'t> fn(Node<'t>) -> Option<CallParts<'t>>,
    /// Splits an element access into the container and the index.
    pub subscript: for<'t> fn(Node<'t>) -> Option<(Node<'t>, Node<'t>)>,
    /// The kind of a member access, and the field that holds its object.
    pub member: (&'static str, &'static str),
    /// Kinds that set a variable, with the fields for the variable and the value.
    pub assignments: &'static [(&'static str, &'static str, &'static str)],
    /// Kinds that declare local variables, with the field that holds them.
    pub declarations: &'static [(&'static str, &'static str)],
    pub loops: &'static [&'static str],
    pub comprehensions: &'static [&'static str],
    pub array_literal: &'static str,
    /// Functions and streams whose use means printing.
    pub printers: &'static [&'static str],
}

struct Scan<'a> {
    syntax: &'a Syntax,
    parsed: &'a Parsed,
    body: Body,
    /// The variables that hold an element of a container, each with that container.
    elements: BTreeMap<String, String>,
    /// Nodes that name a function or a member, not a variable.
    not_variables: BTreeSet<usize>,
}

impl Syntax {
    /// Reads `body`, leaving out the functions nested in it.
    pub fn scan(&self, parsed: &Parsed, body: Node<'_>) -> Body {
        let mut scan = Scan {
            syntax: self,
            parsed,
            body: Body::default(),
            elements: BTreeMap::new(),
            not_variables: BTreeSet::new(),
        };
        parsed.walk(body, |node, above| {
            let nested = !above.is_empty() && (self.is_function)(node);
            if !nested {
                scan.visit(node, above.last().copied());
            }
            !nested
        });
        scan.body
    }
}

impl Scan<'_> {
    fn visit(&mut self, node: Node<'_>, parent: Option<Node<'_>>) {
        let (syntax, kind, line) = (self.syntax, node.kind(), line_of(node));
        if let Some((receiver, name, args)) = (syntax.call)(node) {
            let dropped = parent.is_some_and(|parent| parent.kind() == "expression_statement");
            self.call(receiver, name, args, dropped);
        }
        if let Some((container, index)) = self.element_parts(node) {
            self.body.indexed.insert(self.name_in(container));
            self.body.positions.insert(self.name_in(index));
        }
        if let Some(&(_, target, value)) = syntax.assignments.iter().find(|entry| entry.0 == kind) {
            self.assignment(
                node.child_by_field_name(target),
                node.child_by_field_name(value),
            );
        }
        if let Some(&(_, field)) = syntax.declarations.iter().find(|entry| entry.0 == kind) {
            for declared in node.children_by_field_name(field, &mut node.walk()) {
                self.declare(declared);
            }
        }
        if syntax.loops.contains(&kind) || syntax.comprehensions.contains(&kind) {
            self.body.loops.push(Loop {
                line,
                doubtful: syntax.comprehensions.contains(&kind),
            });
        }
        // A lambda's body is its value.
        self.body.returns_value |= kind == "return_statement" && node.named_child(0).is_some()
            || parent.is_none() && kind != "block";
        if kind == syntax.array_literal {
            self.body.literal_lengths.insert(children(node).len());
        } else if kind == syntax.member.0 {
            self.member(node);
        } else if kind == "keyword_argument" {
            self.not_variables
                .extend(node.child_by_field_name("name").map(|name| name.id()));
        } else if kind == "identifier" {
            self.identifier(node);
        }
        self.arithmetic(node);
    }

    fn identifier(&mut self, node: Node<'_>) {
        let name = self.parsed.text(node);
        if self.not_variables.remove(&node.id()) {
            return;
        }
        if name == "cout" {
            self.body.prints.get_or_insert(line_of(node));
        }
        self.body
            .mentions
            .entry(name.to_owned())
            .or_insert(line_of(node));
    }

    fn member(&mut self, node: Node<'_>) {
        let (Some(object), Some(&member)) = (
            node.child_by_field_name(self.syntax.member.1),
            children(node).last(),
        ) else {
            return;
        };
        // A method that is called is in the set already.
        if self.not_variables.insert(member.id()) {
            self.body
                .members_of
                .entry(self.parsed.compact(object))
                .or_insert(line_of(node));
        }
    }

    fn call(
        &mut self,
        receiver: Option<Node<'_>>,
        name_node: Node<'_>,
        args: Option<Node<'_>>,
        dropped: bool,
    ) {
        self.not_variables.insert(name_node.id());
        let name = self.parsed.compact(name_node);
        let args = args.map(children);
        if self.syntax.printers.contains(&name.as_str()) {
            self.body.prints.get_or_insert(line_of(name_node));
        }
        if MEASURES.contains(&name.as_str()) {
            let measured = receiver.or(args.as_ref().and_then(|args| args.first().copied()));
            self.body
                .indexed
                .extend(measured.map(|node| self.parsed.compact(node)));
        }
        self.body.squares |= name == "pow";
        let argument = |node: &Node<'_>| match node
            .child_by_field_name("value")
            .filter(|_| node.kind() == "keyword_argument")
        {
            Some(value) => Argument {
                text: self.parsed.compact(value),
                keyword: Some(self.parsed.field(*node, "name").to_owned()),
            },
            None => Argument {
                text: self.parsed.compact(*node),
                keyword: None,
            },
        };
        let args = args.map(|args| args.iter().map(argument).collect());
        self.body.calls.push(Call {
            name,
            receiver: receiver.map(|node| self.parsed.compact(node)),
            args,
            dropped,
        });
    }

    /// The container and the index of `row[i]` or `row.get(i)`.
    fn element_parts<'t>(&self, node: Node<'t>) -> Option<(Node<'t>, Node<'t>)> {
        (self.syntax.subscript)(node).or_else(|| {
            let (receiver, name, args) = (self.syntax.call)(node)?;
            GETTERS
                .contains(&self.parsed.text(name))
                .then_some((receiver?, args?.named_child(0)?))
        })
    }

    /// A variable's name without the brackets, stars and `self.` around it.
    fn name_in(&self, node: Node<'_>) -> String {
        let text = self.parsed.compact(node);
        let bare = text.trim_matches(['(', ')', '*', '&', '[', ']']);
        bare.strip_prefix("self.")
            .or(bare.strip_prefix("this."))
            .unwrap_or(bare)
            .to_owned()
    }

    /// The container of which an expression holds an element.
    fn container_behind(&self, node: Node<'_>) -> Option<String> {
        self.parsed
            .glance(node)
            .into_iter()
            .find_map(|node| match self.element_parts(node) {
                Some((container, _)) => Some(self.name_in(container)),
                None if node.kind() == "identifier" => {
                    self.elements.get(self.parsed.text(node)).cloned()
                }
                None => None,
            })
    }

    fn assignment(&mut self, target: Option<Node<'_>>, value: Option<Node<'_>>) {
        let (Some(target), Some(value)) = (target, value) else {
            return;
        };
        let pairs = match (children(target), children(value)) {
            (targets, values)
                if target.kind() == "pattern_list" && targets.len() == values.len() =>
            {
                targets.into_iter().zip(values).collect()
            }
            _ => vec![(target, value)],
        };
        for (target, value) in pairs {
            let name = self.name_in(target);
            if let Some(container) = self.container_behind(value) {
                self.elements.entry(name.clone()).or_insert(container);
            }
            let original = match (self.syntax.call)(value) {
                Some((receiver, copier, args)) if COPIERS.contains(&self.parsed.text(copier)) => {
                    args.and_then(|args| args.named_child(0)).or(receiver)
                }
                _ => Some(value),
            };
            let original =
                original.map(|node| self.parsed.compact(node).trim_end_matches("[:]").to_owned());
            self.body
                .copies
                .extend(original.map(|original| (name, original)));
        }
    }

    /// Notes the variables in a declarator or a pattern, but not those in its initial value.
    fn declare(&mut self, declared: Node<'_>) {
        let mut pending = vec![declared];
        while let Some(node) = pending.pop() {
            if node.kind() == "identifier" {
                self.body.locals.insert(self.parsed.text(node).to_owned());
            } else if let Some(inner) = node
                .child_by_field_name("declarator")
                .or(node.child_by_field_name("name"))
            {
                pending.push(inner);
            } else if node.kind() != self.syntax.member.0 && (self.syntax.subscript)(node).is_none()
            {
                pending.extend(children(node));
            }
        }
    }

    /// Looks for a jump, `at + row[at]` in any of its spellings, and for `n * n`.
    fn arithmetic(&mut self, node: Node<'_>) {
        let (Some(left), Some(right)) = (
            node.child_by_field_name("left"),
            node.child_by_field_name("right"),
        ) else {
            return;
        };
        match self.parsed.field(node, "operator") {
            "+" | "-" | "+=" | "-=" => {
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
            "*" | "*=" => {
                self.body.squares |= self
                    .parsed
                    .compact(left)
                    .ends_with(&self.parsed.compact(right))
            }
            "**" | "^" => self.body.squares |= self.parsed.text(right) == "2",
            _ => {}
        }
    }
}
