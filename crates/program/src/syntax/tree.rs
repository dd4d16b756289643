//! Parsing, and walking a tree without recursion: a submission can nest as deep as it likes.

use std::ops::ControlFlow;
use std::time::Instant;

use tree_sitter::{Language, Node, ParseOptions, Parser, Tree};

/// How much of an expression is looked at to tell what it is. Looking at all of every nested
/// expression would take quadratic time.
const GLANCE_NODES: usize = 48;
const GLANCE_BYTES: usize = 120;

/// A source file and its syntax tree.
#[derive(Clone)]
pub struct Parsed {
    text: String,
    tree: Tree,
}

impl Parsed {
    /// Returns `None` if the deadline passes first.
    pub fn new(text: String, grammar: &Language, deadline: Instant) -> Option<Self> {
        let mut parser = Parser::new();
        parser.set_language(grammar).ok()?;
        let mut in_time = |_: &_| match Instant::now() < deadline {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let options = ParseOptions::new().progress_callback(&mut in_time);
        let mut read = |offset: usize, _| text.as_bytes().get(offset..).unwrap_or_default();
        let tree = parser.parse_with_options(&mut read, None, Some(options))?;
        Some(Self { text, tree })
    }

    /// The node of the whole file.
    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// A node's text.
    pub fn text(&self, node: Node<'_>) -> &str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    /// The text with spaces for its comments. Every byte offset and line is kept.
    pub fn without_comments(&self) -> String {
        let mut bytes = self.text.clone().into_bytes();
        self.walk(self.root(), |node, _| {
            if node.is_extra() && !node.is_error() {
                let inside = bytes[node.byte_range()].iter_mut();
                inside.filter(|it| **it != b'\n').for_each(|it| *it = b' ');
            }
            true
        });
        String::from_utf8(bytes).unwrap_or_else(|_| self.text.clone())
    }

    /// The text of a node's field, or nothing.
    pub fn field(&self, node: Node<'_>, field: &str) -> &str {
        node.child_by_field_name(field)
            .map_or("", |child| self.text(child))
    }

    /// What stands before a node on its line.
    pub fn indent(&self, node: Node<'_>) -> &str {
        let start = node.start_byte();
        let line = start.saturating_sub(node.start_position().column)..start;
        self.text.get(line).unwrap_or_default()
    }

    /// The start of a node's text, without spaces.
    pub fn compact(&self, node: Node<'_>) -> String {
        let start = self.text(node).chars().take(GLANCE_BYTES);
        start.filter(|c| !c.is_whitespace()).collect()
    }

    /// Visits `node` and the named nodes under it in order, each with the nodes above it up to
    /// `node`. The visitor says whether to go into a node.
    pub fn walk<'t>(&self, node: Node<'t>, mut visit: impl FnMut(Node<'t>, &[Node<'t>]) -> bool) {
        let mut cursor = node.walk();
        let mut above = Vec::new();
        loop {
            let here = cursor.node();
            if here.is_named() && visit(here, &above) && cursor.goto_first_child() {
                above.push(here);
                continue;
            }
            while above.is_empty() || !cursor.goto_next_sibling() {
                if above.pop().is_none() {
                    return;
                }
                cursor.goto_parent();
            }
        }
    }

    /// The first few named nodes from `node` down.
    pub fn glance<'t>(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let mut nodes = vec![node];
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            let room = GLANCE_NODES - nodes.len();
            nodes.extend(node.named_children(&mut node.walk()).take(room));
            next += 1;
        }
        nodes
    }
}

/// A node's named children, less comments.
pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|child| !child.is_extra() || child.is_error())
        .collect()
}

/// The [`children`] of a node's field.
pub fn children_of<'t>(node: Node<'t>, field: &str) -> Vec<Node<'t>> {
    node.child_by_field_name(field).map_or(Vec::new(), children)
}

/// What a declaration of C's or Java's has for each name.
pub fn declarators(node: Node<'_>) -> Vec<Node<'_>> {
    Vec::from_iter(node.children_by_field_name("declarator", &mut node.walk()))
}

/// The line on which a node starts, from 1.
pub fn line_of(node: Node<'_>) -> u32 {
    node.start_position().row as u32 + 1
}
