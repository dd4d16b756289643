//! Where a solution's own functions lie, and a fingerprint of them that names, comments and layout
//! do not change.

use std::collections::BTreeMap;

use rowpuzzle_report::{Code, Lines};
use sha2::{Digest, Sha256};
use tree_sitter::Node;

use crate::program::Program;
use crate::syntax::{CallGraph, FunctionId, Parsed, children};

/// The code of `entry` and all that it calls.
pub fn code(program: &Program, graph: &CallGraph<'_>, entry: FunctionId) -> Code {
    let mut print = Fingerprint {
        graph,
        functions: in_order_of_use(graph, entry),
        numbers: BTreeMap::new(),
        digest: Sha256::new(),
    };
    let mut functions = Vec::new();
    for id in print.functions.clone() {
        let function = graph.function(id);
        print.function(id, &program.trees[function.file], program.body_of(id));
        functions.push(Lines {
            file: program.source_of(id).name.clone(),
            first: function.line,
            last: function.last_line,
        });
    }
    let digest = print.digest.finalize();
    let digits = digest.iter().take(12).map(|byte| format!("{byte:02x}"));
    Code {
        functions,
        fingerprint: digits.collect(),
    }
}

/// The order in which functions stand in their files is layout; that of their first calls is not.
fn in_order_of_use(graph: &CallGraph<'_>, entry: FunctionId) -> Vec<FunctionId> {
    let (mut order, mut rest) = (vec![entry], graph.reach(entry));
    rest.remove(&entry);
    let mut next = 0;
    while let Some(&caller) = order.get(next) {
        for call in &graph.function(caller).body.calls {
            order.extend((graph.callees(caller, call).into_iter()).filter(|id| rest.remove(id)));
        }
        next += 1;
    }
    order.extend(rest);
    order
}

struct Fingerprint<'a> {
    graph: &'a CallGraph<'a>,
    functions: Vec<FunctionId>,
    /// A number for each of the student's own names, under the function that it is local to.
    numbers: BTreeMap<(Option<FunctionId>, String), usize>,
    digest: Sha256,
}

impl Fingerprint<'_> {
    fn add(&mut self, word: &str) {
        self.digest.update(word);
        self.digest.update([0]);
    }

    fn add_name(&mut self, scope: Option<FunctionId>, name: &str) {
        let next = self.numbers.len();
        let number = *self.numbers.entry((scope, name.to_owned())).or_insert(next);
        self.add(&format!("#{number}"));
    }

    fn function(&mut self, id: FunctionId, parsed: &Parsed, body: Node<'_>) {
        let function = self.graph.function(id);
        self.add_name(None, &function.name);
        for param in &function.params {
            self.add_name(Some(id), &param.name);
            let text = param.default.as_ref().map_or("", |it| &it.text);
            let default = text.split_whitespace();
            self.add(&String::from_iter(default));
        }
        let all = self.graph.outline.functions.iter();
        let nested = Vec::from_iter(all.filter(|other| other.parent == Some(id)));
        parsed.walk(body, |node, _| {
            let is_nested = (node.child_by_field_name("body"))
                .is_some_and(|body| nested.iter().any(|other| other.span == body.byte_range()));
            if is_nested || is_comment(node) {
                return false;
            }
            if node.kind().ends_with("identifier") && node.child_count() == 0 {
                self.name(id, parsed, node);
            } else {
                self.construct(parsed, node);
            }
            true
        });
    }

    /// A node's kind, with its keywords and operators in their places among its parts.
    fn construct(&mut self, parsed: &Parsed, node: Node<'_>) {
        let wrappers = ["block", "compound_statement", "parenthesized_expression"];
        let parts = children(node).into_iter().filter(|&it| !is_comment(it));
        if wrappers.contains(&node.kind()) && parts.count() == 1 {
            return;
        }
        self.add(node.kind());
        if node.child_count() == 0 {
            self.add(&parsed.text(node).replace('\'', "\""));
        }
        for child in node.children(&mut node.walk()) {
            if !is_comment(child) && child.kind() != ";" {
                self.add(if child.is_named() { "_" } else { child.kind() });
            }
        }
    }

    /// The student's own names become numbers. Those of the language and its library stay.
    fn name(&mut self, id: FunctionId, parsed: &Parsed, node: Node<'_>) {
        let (graph, name) = (self.graph, parsed.text(node));
        let is = |node: Option<Node<'_>>, kind| node.is_some_and(|it| it.kind() == kind);
        let before = node.prev_sibling();
        let dot = before.filter(|_| is(before, ".") || is(before, "->"));
        let object = dot.and_then(|dot| dot.prev_sibling());
        let is_keyword = is(node.next_sibling(), "=") && is(node.parent(), "keyword_argument");
        let functions = || self.functions.iter().map(|&id| graph.function(id));
        let is_function =
            functions().any(|it| it.name == name || it.owners.iter().any(|it| it == name));
        if is_keyword {
            let place = functions().find_map(|it| it.params.iter().position(|it| it.name == name));
            return self.add(&place.map_or(name.to_owned(), |place| place.to_string()));
        }
        let mut scopes = graph.scopes(id);
        let scope = scopes.find(|&id| graph.body(id).locals.contains(name));
        let is_own = match object.map(|object| parsed.text(object)) {
            Some(object) => is_function || ["self", "this"].contains(&object),
            None => scope.is_some() || is_function || graph.global(name).is_some(),
        };
        if is_own {
            self.add_name(scope.filter(|_| object.is_none()), name);
        } else {
            self.add(name);
        }
    }
}

/// A comment, or a string that stands alone as Python's docstrings do.
fn is_comment(node: Node<'_>) -> bool {
    node.is_extra() && !node.is_error()
        || node.kind() == "expression_statement"
            && node.child_count() == 1
            && node.child(0).is_some_and(|it| it.kind() == "string")
}
