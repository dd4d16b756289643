//! One statement of the student's program, with the variables that it reads and writes.

use std::collections::BTreeSet;

use rowpuzzle_program::{CallSite, Construct, FunctionId, Role, Shape, Statement, children, words};
use tree_sitter::Node;

use super::frame::{Frame, Variable};
use crate::function::Usage;

/// How the names begin of the library's functions whose result is not in the program's text.
const INPUTS: &str = "next hasnext read scanf fscanf input getline getint getch gets fgets \
    rand choice sample shuffle showinput";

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
        } else if step.is_set_by_loop() || node.kind() == "delete_statement" {
            step.writes.extend(frame.changed(node));
        }
        frame.parsed().walk(node, |inner, above| {
            step.visit(inner);
            above.len() < 12
        });
        step
    }

    pub fn text(&self) -> &'a str {
        self.frame.text(self.node)
    }

    pub fn compact(&self) -> String {
        self.frame.parsed().compact(self.node)
    }

    pub fn is_head(&self) -> bool {
        self.role == Role::Head
    }

    pub fn assigned(&self) -> Option<&Variable> {
        self.assigns.as_ref().map(|(variable, _)| variable)
    }

    pub fn value(&self) -> Option<Node<'a>> {
        self.assigns.as_ref().map(|&(_, value)| value)
    }

    pub fn writes_any(&self, variables: &BTreeSet<Variable>) -> bool {
        !self.writes.is_disjoint(variables)
    }

    /// The loops round it, outermost first.
    pub fn loops(&self) -> impl Iterator<Item = Node<'a>> {
        let around = self.around.iter().copied();
        around.filter(|&it| matches!(self.frame.construct(it), Some(Construct::Loop)))
    }

    /// Whether it is a loop's variable, or what that runs through by reference and so changes.
    fn is_set_by_loop(&self) -> bool {
        let Some(&place) = self.around.last().filter(|_| self.is_head()) else {
            return false;
        };
        let is = |field| place.child_by_field_name(field) == Some(self.node);
        let declarator = self.frame.parsed().field(place, "declarator");
        is("left") || is("name") || is("declarator") || is("right") && declarator.starts_with('&')
    }

    fn visit(&mut self, node: Node<'a>) {
        let frame = &self.frame;
        match frame.construct(node) {
            Some(Construct::Assignment(target, _) | Construct::Increment(target))
                if node != self.node || !matches!(self.role, Role::Declaration(..)) =>
            {
                self.writes.extend(frame.changed(target));
            }
            Some(Construct::Operation(left, operator, right)) => match frame.text(operator) {
                ">>" if self.assigns.is_none() => {
                    self.reads_input = true;
                    self.writes.extend(frame.changed(right));
                }
                "==" | "!=" | "<=" | ">=" => {}
                operator if operator.ends_with('=') => self.writes.extend(frame.changed(left)),
                _ => {}
            },
            Some(Construct::Call(receiver, name, arguments)) => {
                let arguments = arguments.map(children).unwrap_or_default();
                self.call(node, receiver, frame.text(name), &arguments);
            }
            _ => {}
        }
    }

    fn call(&mut self, node: Node<'a>, receiver: Option<Node>, name: &str, arguments: &[Node]) {
        let (frame, graph) = (&self.frame, self.frame.usage.graph);
        let (text, callees) = (|node| frame.text(node), frame.callees(name));
        let prints = frame.language().grammar().printers.contains(&name);
        let is_whole = node == self.node && self.role == Role::Simple && !prints;
        let mut changed = Vec::from_iter(receiver.filter(|_| is_whole));
        if callees.is_empty() {
            self.reads_input |= is_input(name);
            changed.extend(arguments.iter().filter(|&&it| text(it).starts_with('&')));
            // The library's functions fill their first argument, but for those that copy to a third.
            let is_class = |name: &str| name == "std" || name.starts_with(char::is_uppercase);
            let is_static = receiver.is_none_or(|it| words(text(it)).last().is_some_and(is_class));
            let target = arguments.get(if name.ends_with("copy") { 2 } else { 0 });
            changed.extend(target.filter(|_| is_whole && is_static && name != "assert"));
        }
        for callee in callees.iter().map(|&id| frame.usage.of(id)) {
            for inner in graph.reach(callee.id).into_iter().map(|id| callee.of(id)) {
                self.reads_input |= reads_input(inner);
                let globals = graph.globals().filter(|(name, global)| {
                    let is_made = inner.function().is_constructor && global.of_object;
                    !global.constant && !is_made && graph.body(inner.id).uses(name)
                });
                let written = globals.map(|it| it.0).filter(|name| changes(inner, name));
                self.writes.extend(written.map(|name| (None, name.clone())));
            }
            for (param, &argument) in callee.function().params.iter().zip(arguments) {
                if is_whole && param.shape != Shape::Number && changes(callee, &param.name) {
                    changed.push(argument);
                }
            }
        }
        let changed = changed.into_iter().flat_map(|it| frame.changed(it));
        self.writes.extend(changed);
        self.calls.extend(callees);
    }
}

fn is_input(name: &str) -> bool {
    words(INPUTS).any(|start| name.to_lowercase().starts_with(start))
}

/// Whether a function reads input, or draws random numbers, in its own body.
fn reads_input(Usage { graph, id, .. }: Usage<'_>) -> bool {
    let reads = |it: &CallSite| is_input(&it.name) && graph.callees(id, it).is_empty();
    graph.body(id).words.contains("cin") || graph.body(id).calls.iter().any(reads)
}

/// Whether a function may change a variable. What it hands to the library may be filled there.
fn changes(usage: Usage<'_>, name: &str) -> bool {
    let (frame, body) = (Frame::new(usage), &usage.function().body);
    let is_filled = |text: &str| {
        words(text).next() == Some(name)
            && (text.starts_with('&') || !usage.is(name, |body| &body.bounds))
    };
    let calls = body.calls.iter().filter(|it| frame.may_fill(it));
    body.may_change(name) || calls.flat_map(CallSite::texts).any(is_filled)
}
