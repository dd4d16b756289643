//! The student's code in terms of the placeholders: the example's row, start and length give way.

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_program::{Construct, Language, Role, Shape, numbers_in, words};
use tree_sitter::Node;

use super::step::{Frame, Step, Variable};

/// No expression that prepares a call is longer.
const MOST_BYTES: usize = 400;

/// What the program's variables and numbers stand for, at one point of its run.
#[derive(Default)]
pub(super) struct Terms {
    /// The variables that hold the row, and the text that stands for it.
    pub rows: BTreeSet<Variable>,
    pub row: String,
    /// Whether an example that is written out stands for the row too.
    pub replaces_examples: bool,
    /// The variables that hold the start, the length or a square's index, each with its text.
    pub numbers: BTreeMap<Variable, String>,
    /// The length of the example, if the program spells that out.
    pub length: Option<usize>,
    /// The start as the call writes it, if that is a number.
    pub start: Option<String>,
    /// Whether that number, alone in a list or a method's arguments, is the start too.
    pub is_start_everywhere: bool,
}

impl Terms {
    /// An expression, on one line. It is left as it is if it is too long to be one of ours.
    pub fn text<'a>(&self, frame: &Frame<'a>, node: Node<'a>) -> String {
        if node.byte_range().len() > MOST_BYTES || node.kind().contains("string") {
            return frame.parsed().text(node).to_owned();
        }
        let text = self
            .replacement(frame, node)
            .unwrap_or_else(|| self.joined(frame, node, None));
        let row = &self.row;
        let is_length = [
            format!("{row}.length"),
            format!("{row}.size()"),
            format!("len({row})"),
        ]
        .contains(&text);
        if is_length {
            "{length}".to_owned()
        } else {
            text.replace("{length}-1", "{length} - 1")
        }
    }

    /// A node's parts up to `end`, with one space where the source has any.
    pub fn joined<'a>(&self, frame: &Frame<'a>, node: Node<'a>, end: Option<Node<'a>>) -> String {
        if node.child_count() == 0 {
            return frame.parsed().text(node).to_owned();
        }
        let (mut text, mut done) = (String::new(), node.start_byte());
        for child in node
            .children(&mut node.walk())
            .take_while(|&it| Some(it) != end)
            .filter(|it| !it.is_extra())
        {
            text += if child.start_byte() > done { " " } else { "" };
            text += &self.text(frame, child);
            done = child.end_byte();
        }
        text
    }

    fn replacement<'a>(&self, frame: &Frame<'a>, node: Node<'a>) -> Option<String> {
        let (parsed, parent) = (frame.parsed(), node.parent()?);
        let operator = match frame.construct(parent) {
            Some(Construct::Operation(_, operator, _)) => parsed.text(operator),
            _ => "",
        };
        let bracketed =
            |text: String| match text.contains(' ') && ["*", "/", "%", "-"].contains(&operator) {
                true => format!("({text})"),
                false => text,
            };
        let is_member = matches!(frame.construct(parent), Some(Construct::Member(_, name) | Construct::NamedArgument(name, _)) if name == node);
        let mentions_row = || !frame.reads(node).is_disjoint(&self.rows);
        let number = match (frame.construct(node), frame.named(node)) {
            _ if is_member => return None,
            _ if self.replaces_examples && is_example(frame, node) => {
                return Some(self.row.clone());
            }
            (_, Some(variable)) if self.rows.contains(&variable) => return Some(self.row.clone()),
            (_, Some(variable)) if self.numbers.contains_key(&variable) => {
                return Some(bracketed(self.numbers[&variable].clone()));
            }
            (Some(Construct::Name), Some((None, name))) => frame
                .usage
                .graph
                .global(&name)
                .filter(|it| it.constant)
                .and_then(|it| it.number),
            (Some(Construct::Name), Some((_, name))) => return Some(name),
            (Some(Construct::Operation(left, ..)), _)
                if left.kind() == "sizeof_expression"
                    && mentions_row()
                    && parsed.text(node).contains('/') =>
            {
                return Some("{length}".to_owned());
            }
            (Some(Construct::Call { name, .. }), _)
                if mentions_row() && frame.measures(parsed.text(name)) =>
            {
                return Some("{length}".to_owned());
            }
            _ if node.kind() == "sizeof_expression" && mentions_row() => {
                return Some("({length} * sizeof(int))".to_owned());
            }
            _ if self.is_start(frame, node, parent) => return Some("{start}".to_owned()),
            // Arithmetic and lists have too many other uses for a number, as have those under 3.
            _ if numbers_in(frame.grammar(), parsed, parent).is_some() => None,
            _ if ["+", "-", "/", "%"].contains(&operator) => None,
            _ => parsed.text(node).parse().ok().filter(|&it| it >= 3),
        };
        let own = || {
            frame
                .named(node)
                .filter(|_| node.child_count() == 0)
                .map(|it| it.1)
        };
        number
            .and_then(|it| self.for_number(it))
            .map(bracketed)
            .or_else(own)
    }

    /// What a number is if it is the example's length, or its last position.
    pub fn for_number(&self, number: i64) -> Option<String> {
        match self.length? as i64 - number {
            0 => Some("{length}".to_owned()),
            1 => Some("{length} - 1".to_owned()),
            _ => None,
        }
    }

    fn is_start<'a>(&self, frame: &Frame<'a>, node: Node<'a>, parent: Node<'a>) -> bool {
        let is_index = parent.kind() == "subscript_argument_list"
            || matches!(frame.construct(parent), Some(Construct::Element(_, index)) if index == node);
        let is_alone = parent.named_child_count() == 1
            && ["argument_list", "list", "set", "tuple"].contains(&parent.kind());
        let is_repeated = parent
            .parent()
            .is_some_and(|it| matches!(frame.construct(it), Some(Construct::Operation(..))));
        self.start.as_deref() == Some(frame.parsed().text(node))
            && (is_index || self.is_start_everywhere && is_alone && !is_repeated)
    }

    /// A step as a statement.
    pub fn statement(&self, step: &Step<'_>) -> String {
        let (frame, text) = (&step.frame, self.text(&step.frame, step.node));
        let Role::Declaration(kind, name) = &step.role else {
            return text;
        };
        let is_c = frame.program.language.is_c_family();
        let value = step.assigns.as_ref().map(|it| it.1);
        let target = step
            .node
            .child_by_field_name("declarator")
            .filter(|it| it.kind() == "array_declarator");
        let is_static = kind.starts_with("static ");
        let kind = kind.trim_start_matches("static ");
        match (value, target) {
            (Some(value), _) if value == step.node => {
                format!("{kind} {name} = {text}").trim().to_owned()
            }
            // An array of C's cannot have both first values and a size that varies.
            (Some(value), Some(target)) if is_c => {
                let is_blank =
                    words(frame.parsed().text(value)).all(|it| it == "0" || it == "false");
                let size = target
                    .child_by_field_name("size")
                    .map_or("{length}".to_owned(), |it| self.text(frame, it));
                match is_blank {
                    true => format!("{kind} {name}[{size}]; {}", cleared(name)),
                    false => format!(
                        "{kind} {} = {}",
                        frame.parsed().text(target),
                        self.text(frame, value)
                    ),
                }
            }
            (None, _) if is_static && text.ends_with(']') => {
                format!("{kind} {text}; {}", cleared(name))
            }
            (None, _) if is_static && !kind.contains('<') => format!("{kind} {text} = 0"),
            _ => format!("{kind} {text}"),
        }
    }

    /// A statement that gives a global the value that its initialiser gave it, if one is needed.
    pub fn renewal(&self, step: &Step<'_>, name: &str) -> Option<String> {
        let (frame, global) = (&step.frame, step.frame.usage.graph.global(name)?);
        let language = frame.program.language;
        Some(match (&step.assigns, language) {
            (_, Language::C | Language::Cpp) if global.is_fixed_array => cleared(name),
            (_, Language::Java) if global.is_fixed_array => format!(
                "System.arraycopy({}, 0, {name}, 0, {{length}})",
                self.text(frame, step.assigns.as_ref()?.1)
            ),
            (Some((_, value)), Language::Cpp) if value.kind() == "argument_list" => {
                format!("{name} = decltype({name}){}", self.text(frame, *value))
            }
            (Some((_, value)), _) => format!("{name} = {}", self.text(frame, *value)),
            (None, Language::Cpp) => format!("{name} = {{}}"),
            (None, _) if global.shape == Shape::Number || language == Language::C => {
                format!("{name} = 0")
            }
            (None, _) => return None,
        })
    }
}

/// Sets all of a C array to 0, with no header.
fn cleared(name: &str) -> String {
    format!("__builtin_memset({name}, 0, sizeof {name})")
}

/// Whether an expression is a row that is written out, and no part of a struct's first values.
pub(super) fn is_example<'a>(frame: &Frame<'a>, node: Node<'a>) -> bool {
    let list = node
        .child_by_field_name("value")
        .filter(|_| node.kind() == "array_creation_expression");
    let numbers = numbers_in(frame.grammar(), frame.parsed(), list.unwrap_or(node));
    numbers.is_some_and(|it| matches!(it[..], [first, .., 0] if first > 0))
        && node.kind() != "argument_list"
        && node
            .parent()
            .is_none_or(|it| it.kind() != "initializer_list")
}
