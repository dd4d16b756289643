//! A call, and the part of a program that it reaches.

use std::collections::BTreeSet;

use crate::call::{Call, Placeholder};
use crate::constants::{Fitted, fitted};
use crate::program::Program;
use crate::syntax::{Body, CallGraph, CallSite, Function, FunctionId, Shape, has_word, scan};

/// What is judged. It depends on the call's text alone, and not on who wrote that.
#[derive(Clone)]
pub struct Solution<'a> {
    /// The program that it is a part of.
    pub program: &'a Program,
    /// That program's calls.
    pub graph: &'a CallGraph<'a>,
    /// The call.
    pub call: Call,
    /// The function that the report names. The call is compiled in its file, or its class.
    pub entry: FunctionId,
    /// Every function that may run because of the call.
    pub functions: BTreeSet<FunctionId>,
    /// The constants that stand for the row's length.
    pub fitted: Vec<Fitted>,
}

impl<'a> Solution<'a> {
    /// What a call of `entry` reaches.
    pub fn new(
        program: &'a Program,
        graph: &'a CallGraph<'a>,
        entry: FunctionId,
        call: Call,
    ) -> Self {
        let body = call.body(program);
        let sites = body.calls.iter();
        let called = sites.flat_map(|site| callees(graph, entry, site));
        let made = graph.constructors(entry).filter(|&id| {
            (graph.function(id).owners.last()).is_some_and(|class| body.words.contains(class))
        });
        let roots = called.chain(made).chain([entry]);
        let mut solution = Self {
            program,
            graph,
            entry,
            functions: roots.flat_map(|id| graph.reach(id)).collect(),
            call,
            fitted: Vec::new(),
        };
        solution.fitted = fitted(&solution);
        solution
    }

    /// The function that the report names.
    pub fn function(&self) -> &'a Function {
        self.graph.function(self.entry)
    }

    /// The student's name for that function's file.
    pub fn file_name(&self) -> &'a str {
        &self.program.source_of(self.entry).name
    }

    /// The bodies of all its functions.
    pub fn bodies(&self) -> impl Iterator<Item = &'a Body> {
        self.functions.iter().map(|&id| self.graph.body(id))
    }

    /// Whether the text shows any of its functions to call itself.
    pub fn may_recurse(&self) -> bool {
        self.functions.iter().any(|&id| self.graph.may_recurse(id))
    }

    /// Whether the call, or a function that it reaches, uses a variable from outside.
    pub fn uses(&self, name: &str) -> bool {
        self.bodies().any(|body| body.uses(name)) || has_word(&self.call.to_string(), name)
    }

    /// Whether `{list}` is the course library's `Vector` in C++, and not the standard one.
    pub fn takes_course_vector(&self) -> bool {
        let (graph, entry) = (self.graph, self.entry);
        let takers = [entry].into_iter().chain(graph.constructors(entry));
        let mut params = takers.flat_map(|id| &graph.function(id).params);
        let row = params.find(|it| it.shape == Shape::Numbers && it.declared.contains('<'));
        let code = &self.program.source_of(self.entry).code;
        row.map_or(code, |row| &row.declared).contains("Vector<")
    }

    /// Whether the text of `squares` is the value of the call, rather than what it prints.
    pub fn returns_its_text(&self) -> bool {
        self.function().returns == Shape::Text
            && self.bodies().all(|body| body.prints.is_none())
            && self.call.body(self.program).prints.is_none()
    }
}

impl Call {
    /// What its own text does.
    pub fn body(&self, program: &Program) -> Body {
        let Self { statements, answer } = self.with_variables();
        let text = format!("{};\n{answer};", statements.join(";\n"));
        let language = program.language;
        let parsed = language.parse_line(text.trim_start_matches(';'));
        parsed.map_or_else(Body::default, |it| scan(language.grammar(), &it, it.root()))
    }

    /// The function that the call is about: of those that it names, the last that does most.
    pub fn entry(&self, program: &Program, graph: &CallGraph<'_>) -> Option<FunctionId> {
        let body = self.body(program);
        let all = || graph.outline.functions.iter().enumerate();
        let named = body.calls.iter().flat_map(|site| {
            let is_named = |it: &Function| {
                it.name == site.name || it.is_constructor && it.owners.last() == Some(&site.name)
            };
            let namesakes = all().filter(move |(_, it)| is_named(it) && it.parent.is_none());
            namesakes.rev().flat_map(|(id, _)| callees(graph, id, site))
        });
        named.max_by_key(|&id| {
            let moves = |body: &Body| !body.stepped.is_empty() || body.squares;
            let function = graph.function(id);
            let works = graph.reached_bodies(id).any(moves);
            let is_searched = program.searched[function.file];
            let recurses = graph.reaches_recursion(id);
            (works, recurses, !function.is_constructor, is_searched)
        })
    }
}

/// The functions that a call's site may mean, where `scope` stands.
fn callees(graph: &CallGraph<'_>, scope: FunctionId, site: &CallSite) -> Vec<FunctionId> {
    let rows = [Placeholder::Row, Placeholder::List].map(Placeholder::variable);
    let mut found = graph.callees(scope, site);
    found.retain(|&id| {
        let mut pairs = graph.function(id).params.iter().zip(site.texts());
        !pairs.any(|(param, text)| param.shape == Shape::Number && rows.contains(&text))
    });
    found
}
