//! One statement of the student's program, with the variables that it reads and writes.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rowpuzzle_program::{
    Body, Construct, FunctionId, Grammar, Param, Parsed, Program, Role, Shape, Statement, children,
    words,
};
use tree_sitter::Node;

use crate::function::Usage;

/// How the names begin of the library's functions whose result is not in the program's text.
const INPUTS: &[&str] = &[
    "next",
    "hasnext",
    "read",
    "scanf",
    "fscanf",
    "input",
    "getline",
    "getint",
    "getch",
    "gets",
    "fgets",
    "rand",
    "choice",
    "sample",
    "shuffle",
    "showinput",
];

/// A variable: its function, if it is local to one, and its name.
pub(super) type Variable = (Option<FunctionId>, String);

/// A function in progress, and what its names mean.
#[derive(Clone)]
pub(super) struct Frame<'a> {
    pub program: &'a Program,
    /// The function, as a part of its program's call graph.
    pub usage: Usage<'a>,
    /// The variables of its caller that its parameters stand for.
    pub aliases: Rc<BTreeMap<String, Variable>>,
    /// The file, which for a global's initialiser need not be the function's.
    pub file: usize,
    pub is_top_level: bool,
}

impl<'a> Frame<'a> {
    pub fn new(program: &'a Program, usage: Usage<'a>) -> Self {
        let (file, is_top_level) = (usage.function().file, usage.function().span.is_empty());
        Self {
            program,
            usage,
            aliases: Rc::default(),
            file,
            is_top_level,
        }
    }

    pub fn parsed(&self) -> &'a Parsed {
        &self.program.trees[self.file]
    }

    pub fn grammar(&self) -> &'static Grammar {
        self.program.language.grammar()
    }

    pub fn construct(&self, node: Node<'a>) -> Option<Construct<'a>> {
        (self.grammar().construct)(node)
    }

    pub fn variable(&self, name: &str) -> Variable {
        let is_local = !self.is_top_level && self.usage.function().body.locals.contains(name);
        (self.aliases.get(name).cloned())
            .unwrap_or((is_local.then_some(self.usage.id), name.to_owned()))
    }

    /// The variable that an expression is, or is the address of.
    pub fn named(&self, node: Node<'_>) -> Option<Variable> {
        let text = self.parsed().compact(node);
        let name = text.trim_start_matches(['&', '*']);
        let name = match name.split_once('.') {
            Some((owner, field))
                if owner == "this"
                    || owner.starts_with(char::is_uppercase)
                        && self.usage.graph.global(field).is_some() =>
            {
                field
            }
            _ => name,
        };
        (words(name).next() == Some(name) && !name.starts_with(|c: char| c.is_ascii_digit()))
            .then(|| self.variable(name))
    }

    /// Whether a macro takes a size. It would measure our pointer, and not the program's array.
    pub fn measures(&self, name: &str) -> bool {
        let global = self.usage.graph.global(name);
        global.is_some_and(|it| it.constant && it.words.contains("sizeof"))
    }

    /// Every variable in an expression.
    pub fn reads(&self, node: Node<'_>) -> BTreeSet<Variable> {
        words(self.parsed().text(node))
            .map(|name| self.variable(name))
            .collect()
    }

    /// The variables that a change to an expression changes: those outside its brackets.
    fn changed(&self, node: Node<'_>) -> Vec<Variable> {
        let parts = self.parsed().text(node).split(',');
        let names = parts.flat_map(|it| {
            words(
                it.trim_start_matches(['(', '[', ' '])
                    .split(['[', '(', '+'])
                    .next()
                    .unwrap_or(it),
            )
        });
        names.map(|name| self.variable(name)).collect()
    }

    /// The student's functions that a call may mean.
    pub fn callees(&self, name: Node<'_>) -> Vec<FunctionId> {
        let (graph, name) = (self.usage.graph, self.parsed().text(name));
        let sites = self
            .usage
            .function()
            .body
            .calls
            .iter()
            .filter(|it| it.name == name);
        let mut all = Vec::from_iter(sites.flat_map(|site| graph.callees(self.usage.id, site)));
        all.retain(|id| graph.reach(self.usage.id).contains(id));
        all.sort_unstable();
        all.dedup();
        all
    }
}

pub(super) struct Step<'a> {
    pub frame: Frame<'a>,
    pub node: Node<'a>,
    pub role: Role,
    /// The loops and branches round it that are not round the call too.
    pub around: Vec<Node<'a>>,
    /// Whether it gives a global its first value, which happens once.
    pub is_initialiser: bool,
    /// The variable that it gives a whole new value, and that value.
    pub assigns: Option<(Variable, Node<'a>)>,
    pub writes: BTreeSet<Variable>,
    pub reads: BTreeSet<Variable>,
    /// Whether it reads input, or draws random numbers.
    pub reads_input: bool,
    /// The student's functions that it calls.
    pub calls: Vec<FunctionId>,
}

fn is_input(name: &str) -> bool {
    INPUTS
        .iter()
        .any(|start| name.to_lowercase().starts_with(start))
}

/// Whether a function reads input, or draws random numbers, in its own body.
fn reads_input(usage: Usage<'_>) -> bool {
    let Body { calls, words, .. } = &usage.function().body;
    words.contains("cin")
        || calls
            .iter()
            .any(|it| is_input(&it.name) && usage.graph.callees(usage.id, it).is_empty())
}

impl<'a> Step<'a> {
    pub fn new(frame: &Frame<'a>, Statement { node, role, around }: Statement<'a>) -> Self {
        let mut step = Self {
            frame: frame.clone(),
            node,
            role,
            around,
            is_initialiser: false,
            assigns: None,
            writes: BTreeSet::new(),
            reads: frame.reads(node),
            reads_input: false,
            calls: Vec::new(),
        };
        let assignment = match frame.construct(node) {
            Some(Construct::Assignment(target, value)) => Some((target, value)),
            _ => None,
        };
        if let Role::Declaration(_, name) = &step.role {
            step.writes.insert(frame.variable(name));
            step.assigns = assignment.map(|(_, value)| (frame.variable(name), value));
        } else if let Some((target, value)) = assignment {
            step.assigns = frame.named(target).map(|variable| (variable, value));
        } else if step.role == Role::Head
            && step.around.last().is_some_and(|it| {
                // What a loop runs through by reference is changed with its variable.
                let is_shared = frame.parsed().field(*it, "declarator").starts_with('&');
                is_shared && it.child_by_field_name("right") == Some(node)
                    || ["left", "name", "declarator"]
                        .iter()
                        .any(|field| it.child_by_field_name(field) == Some(node))
            })
            || node.kind() == "delete_statement"
        {
            step.writes.extend(frame.changed(node));
        }
        frame.parsed().walk(node, |inner, above| {
            step.visit(inner);
            above.len() < 12
        });
        step
    }

    fn visit(&mut self, node: Node<'a>) {
        let (frame, parsed) = (&self.frame, self.frame.parsed());
        let is_declarator = node == self.node && matches!(self.role, Role::Declaration(..));
        match frame.construct(node) {
            Some(Construct::Assignment(target, _) | Construct::Increment(target))
                if !is_declarator =>
            {
                self.writes.extend(frame.changed(target));
            }
            Some(Construct::Operation(left, operator, right)) => match parsed.text(operator) {
                ">>" if self.assigns.is_none() => {
                    self.reads_input = true;
                    self.writes.extend(frame.changed(right));
                }
                "==" | "!=" | "<=" | ">=" => {}
                operator if operator.ends_with('=') => self.writes.extend(frame.changed(left)),
                _ => {}
            },
            Some(Construct::Call {
                receiver,
                name,
                arguments,
            }) => {
                self.call(
                    node,
                    receiver,
                    name,
                    &arguments.map(children).unwrap_or_default(),
                );
            }
            _ => {}
        }
    }

    fn call(
        &mut self,
        node: Node<'a>,
        receiver: Option<Node<'a>>,
        name: Node<'a>,
        arguments: &[Node<'a>],
    ) {
        let (frame, graph) = (&self.frame, self.frame.usage.graph);
        let (text, callees) = (|node| frame.parsed().text(node), frame.callees(name));
        let is_whole = node == self.node
            && self.role == Role::Simple
            && !frame.grammar().printers.contains(&text(name));
        let mut changed = Vec::from_iter(
            arguments
                .iter()
                .filter(|&&it| text(it).starts_with('&') && callees.is_empty()),
        );
        changed.extend(receiver.iter().filter(|_| is_whole));
        if callees.is_empty() {
            self.reads_input |= is_input(text(name));
            // The library's functions fill their first argument, but for those that copy to a third.
            let is_class = |name: &str| name == "std" || name.starts_with(char::is_uppercase);
            let is_static = receiver.is_none_or(|it| words(text(it)).last().is_some_and(is_class));
            let target = arguments.get(if text(name).ends_with("copy") { 2 } else { 0 });
            changed.extend(target.filter(|_| is_whole && is_static && text(name) != "assert"));
        }
        for &id in &callees {
            let reach = || graph.reach(id).into_iter().map(|id| Usage { graph, id });
            // What it hands to the library may be filled there.
            let changes = |usage: Usage<'_>, name: &str| {
                let body = &usage.function().body;
                let mut dropped = body
                    .calls
                    .iter()
                    .filter(|it| it.dropped && !frame.grammar().printers.contains(&&*it.name));
                body.may_change(name)
                    || dropped.any(|it| {
                        it.args.iter().flatten().any(|arg| {
                            words(&arg.text).next() == Some(name)
                                && (arg.text.starts_with('&')
                                    || !usage.is(name, |body| &body.bounds))
                        })
                    })
            };
            self.reads_input |= reach().any(reads_input);
            let globals = graph.globals().filter(|(name, global)| {
                !global.constant
                    && reach().any(|it| {
                        !(it.function().is_constructor && global.of_object)
                            && it.function().body.uses(name)
                            && changes(it, name)
                    })
            });
            self.writes
                .extend(globals.map(|(name, _)| (None, name.clone())));
            let pairs = graph.function(id).params.iter().zip(arguments);
            let is_shared = |param: &Param| param.shape != Shape::Number;
            changed.extend(
                pairs
                    .filter(|(param, _)| {
                        is_whole && is_shared(param) && changes(Usage { graph, id }, &param.name)
                    })
                    .map(|it| it.1),
            );
        }
        let changed = Vec::from_iter(changed.into_iter().flat_map(|&it| frame.changed(it)));
        self.writes.extend(changed);
        self.calls.extend(callees);
    }
}
