//! A function in progress, and what its names mean.

use std::collections::{BTreeMap, BTreeSet};

use rowpuzzle_program::{CallSite, Construct, FunctionId, Language, Parsed, numbers_in, words};
use tree_sitter::Node;

use crate::function::Usage;

/// A variable: its function, if it is local to one, and its name.
pub(super) type Variable = (Option<FunctionId>, String);

#[derive(Clone)]
pub(super) struct Frame<'a> {
    pub usage: Usage<'a>,
    /// The variables of its caller that its parameters stand for.
    pub aliases: BTreeMap<String, Variable>,
    /// The file, which for a global's initialiser need not be the function's.
    pub file: usize,
    pub is_top_level: bool,
}

impl<'a> Frame<'a> {
    pub fn new(usage: Usage<'a>) -> Self {
        Self {
            usage,
            aliases: BTreeMap::new(),
            file: usage.function().file,
            is_top_level: usage.function().span.is_empty(),
        }
    }

    pub fn language(&self) -> Language {
        self.usage.program.language
    }

    pub fn parsed(&self) -> &'a Parsed {
        &self.usage.program.trees[self.file]
    }

    pub fn body(&self) -> Node<'a> {
        match self.is_top_level {
            true => self.parsed().root(),
            false => self.usage.program.body_of(self.usage.id),
        }
    }

    pub fn text(&self, node: Node<'_>) -> &'a str {
        self.parsed().text(node)
    }

    pub fn construct(&self, node: Node<'a>) -> Option<Construct<'a>> {
        (self.language().grammar().construct)(node)
    }

    /// The numbers of a list that is written out.
    pub fn numbers(&self, node: Node<'_>) -> Option<Vec<i32>> {
        numbers_in(self.language().grammar(), self.parsed(), node)
    }

    /// Whether a call is made for what it does, which is not to print.
    pub fn may_fill(&self, call: &CallSite) -> bool {
        call.dropped && !self.language().grammar().printers.contains(&&*call.name)
    }

    pub fn variable(&self, name: &str) -> Variable {
        let is_local = !self.is_top_level && self.usage.function().body.locals.contains(name);
        let own = (is_local.then_some(self.usage.id), name.to_owned());
        self.aliases.get(name).cloned().unwrap_or(own)
    }

    /// The variable that an expression is, or is the address of.
    pub fn named(&self, node: Node<'_>) -> Option<Variable> {
        let (text, graph) = (self.parsed().compact(node), self.usage.graph);
        let name = text.trim_start_matches(['&', '*']);
        let is_class = |name: &str| name.starts_with(char::is_uppercase);
        let name = match name.split_once('.') {
            Some(("this", field)) => field,
            Some((owner, field)) if is_class(owner) && graph.global(field).is_some() => field,
            _ => name,
        };
        (words(name).next() == Some(name) && !name.starts_with(|c: char| c.is_ascii_digit()))
            .then(|| self.variable(name))
    }

    /// Whether a macro takes a size. It would measure our pointer, and not the program's array.
    pub fn measures(&self, name: &str) -> bool {
        let constant = self.usage.graph.constant(name);
        constant.is_some_and(|it| it.words.contains("sizeof"))
    }

    /// Every variable in an expression.
    pub fn reads(&self, node: Node<'_>) -> BTreeSet<Variable> {
        words(self.text(node)).map(|it| self.variable(it)).collect()
    }

    /// The variables that a change to an expression changes: those outside its brackets.
    pub fn changed(&self, node: Node<'_>) -> Vec<Variable> {
        let parts = self.text(node).split(',');
        let parts = parts.map(|it| it.trim_start_matches(['(', '[', ' ']));
        let outside = parts.filter_map(|it| it.split(['[', '(', '+']).next());
        Vec::from_iter(outside.flat_map(words).map(|it| self.variable(it)))
    }

    /// The student's functions that a call may mean.
    pub fn callees(&self, name: &str) -> BTreeSet<FunctionId> {
        let Usage { graph, id, .. } = self.usage;
        let sites = graph.body(id).calls.iter().filter(|it| it.name == name);
        let all = sites.flat_map(|site| graph.callees(id, site));
        all.filter(|&callee| graph.runs(id, callee)).collect()
    }
}
