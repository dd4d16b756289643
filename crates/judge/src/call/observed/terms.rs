//! The student's code in terms of the placeholders: the example's row, start and length give way.

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_program::{Construct, Language, Role, Shape, words};
use tree_sitter::Node;

use super::frame::{Frame, Variable};
use super::step::Step;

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
            return frame.text(node).to_owned();
        }
        let replaced = self.replacement(frame, node);
        let text = replaced.unwrap_or_else(|| self.joined(frame, node, None));
        let lengths = ["@.length", "@.size()", "len(@)"].map(|it| it.replace('@', &self.row));
        match lengths.contains(&text) {
            true => "{length}".to_owned(),
            false => text.replace("{length}-1", "{length} - 1"),
        }
    }

    /// A node's parts up to `end`, with one space where the source has any.
    pub fn joined<'a>(&self, frame: &Frame<'a>, node: Node<'a>, end: Option<Node<'a>>) -> String {
        if node.child_count() == 0 {
            return frame.text(node).to_owned();
        }
        let (mut text, mut done, mut cursor) = (String::new(), node.start_byte(), node.walk());
        let parts = node.children(&mut cursor).take_while(|&it| Some(it) != end);
        for child in parts.filter(|it| !it.is_extra()) {
            text += if child.start_byte() > done { " " } else { "" };
            text += &self.text(frame, child);
            done = child.end_byte();
        }
        text
    }

    fn replacement<'a>(&self, frame: &Frame<'a>, node: Node<'a>) -> Option<String> {
        let parent = node.parent()?;
        let operator = match frame.construct(parent) {
            Some(Construct::Operation(_, operator, _)) => frame.text(operator),
            Some(Construct::Member(_, name) | Construct::NamedArgument(name, _))
                if name == node =>
            {
                return None;
            }
            _ => "",
        };
        let is_tight = ["*", "/", "%", "-"].contains(&operator);
        let bracketed = |text: String| match is_tight && text.contains(' ') {
            true => format!("({text})"),
            false => text,
        };
        let variable = frame.named(node);
        let number = match (frame.construct(node), &variable) {
            _ if self.replaces_examples && is_example(frame, node) => {
                return Some(self.row.clone());
            }
            (_, Some(it)) if self.rows.contains(it) => return Some(self.row.clone()),
            (_, Some(it)) if self.numbers.contains_key(it) => {
                return Some(bracketed(self.numbers[it].clone()));
            }
            (Some(Construct::Name), Some((None, name))) => {
                frame.usage.graph.constant(name).and_then(|it| it.number)
            }
            (Some(Construct::Name), Some((_, name))) => return Some(name.clone()),
            _ if self.size(frame, node).is_some() => return self.size(frame, node),
            _ if self.is_start(frame, node, parent) => return Some("{start}".to_owned()),
            // Arithmetic and lists have too many other uses for a number, as have those under 3.
            _ if frame.numbers(parent).is_some() || ["+", "-", "/", "%"].contains(&operator) => {
                None
            }
            _ => frame.text(node).parse().ok().filter(|&it| it >= 3),
        };
        let own = variable.filter(|_| node.child_count() == 0).map(|it| it.1);
        let fitted = number.and_then(|it| self.for_number(it));
        fitted.map(bracketed).or(own)
    }

    /// What an expression is if it takes the size of the row, as C does.
    fn size<'a>(&self, frame: &Frame<'a>, node: Node<'a>) -> Option<String> {
        let is_sizeof = |node: Node<'a>| node.kind() == "sizeof_expression";
        let divides = frame.text(node).contains('/');
        let size = match frame.construct(node) {
            Some(Construct::Operation(left, ..)) if is_sizeof(left) && divides => "{length}",
            Some(Construct::Call(_, name, _)) if frame.measures(frame.text(name)) => "{length}",
            _ if is_sizeof(node) => "({length} * sizeof(int))",
            _ => return None,
        };
        (!frame.reads(node).is_disjoint(&self.rows)).then(|| size.to_owned())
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
        let outer = parent.parent().and_then(|it| frame.construct(it));
        let is_repeated = matches!(outer, Some(Construct::Operation(..)));
        self.start.as_deref() == Some(frame.text(node))
            && (is_index || self.is_start_everywhere && is_alone && !is_repeated)
    }

    /// A step as a statement.
    pub fn statement(&self, step: &Step<'_>) -> String {
        let (frame, text) = (&step.frame, self.text(&step.frame, step.node));
        let Role::Declaration(kind, name) = &step.role else {
            return text;
        };
        let target = step.node.child_by_field_name("declarator");
        let array = target.filter(|it| it.kind() == "array_declarator");
        let is_static = kind.starts_with("static ");
        let kind = kind.trim_start_matches("static ");
        let is_blank = |value| words(frame.text(value)).all(|it| it == "0" || it == "false");
        match (step.value(), array) {
            (Some(value), _) if value == step.node => {
                format!("{kind} {name} = {text}").trim().to_owned()
            }
            // An array of C's cannot have both first values and a size that varies.
            (Some(value), Some(array)) if is_blank(value) => {
                let size = array.child_by_field_name("size");
                let size = size.map_or("{length}".to_owned(), |it| self.text(frame, it));
                format!("{kind} {name}[{size}]; {}", cleared(name))
            }
            (Some(value), Some(array)) => {
                format!("{kind} {} = {}", frame.text(array), self.text(frame, value))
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
        let is_made = step.value().is_some_and(|it| it.kind() == "argument_list");
        let value = step.value().map(|it| self.text(frame, it));
        Some(match (value, frame.language()) {
            (_, Language::C | Language::Cpp) if global.is_fixed_array => cleared(name),
            (value, Language::Java) if global.is_fixed_array => {
                format!("System.arraycopy({}, 0, {name}, 0, {{length}})", value?)
            }
            (Some(value), Language::Cpp) if is_made => format!("{name} = decltype({name}){value}"),
            (Some(value), _) => format!("{name} = {value}"),
            (None, Language::Cpp) => format!("{name} = {{}}"),
            (None, Language::C) => format!("{name} = 0"),
            (None, _) if global.shape == Shape::Number => format!("{name} = 0"),
            (None, _) => return None,
        })
    }
}

/// Sets all of a C array to 0, with no header.
fn cleared(name: &str) -> String {
    format!("__builtin_memset({name}, 0, sizeof {name})")
}

/// The list in Java's `new int[] {1, 0}`, or else the expression itself.
pub(super) fn values_of(node: Node<'_>) -> Node<'_> {
    let is_new = node.kind() == "array_creation_expression";
    let list = node.child_by_field_name("value").filter(|_| is_new);
    list.unwrap_or(node)
}

/// Whether an expression is a row that is written out, and no part of a struct's first values.
pub(super) fn is_example<'a>(frame: &Frame<'a>, node: Node<'a>) -> bool {
    let numbers = frame.numbers(values_of(node));
    numbers.is_some_and(|it| rowpuzzle_program::is_example(&it))
        && node.kind() != "argument_list"
        && node.parent().map(|it| it.kind()) != Some("initializer_list")
}
