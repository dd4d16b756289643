//! Listing the routines and sites of one file, with the hooks that make each report when it runs.

use tree_sitter::Node;

use rowpuzzle_program::{Construct, Shape};

use super::forms::{Form, assignments, form, is_tested, ungrouped};
use super::hook::{Definition, Hook, HookedFile};
use crate::record::{Code, Routine, Site, SiteKind, Value};

/// How much of a site's text is kept. Keeping all of every nested one would take quadratic room.
const TEXT_CHARS: usize = 200;

/// A routine that the walk is in.
struct Open<'a> {
    routine: usize,
    node: Node<'a>,
    body: Node<'a>,
    returns: Shape,
    /// The last statement that began in it, and where that ends.
    statement: Option<(usize, usize)>,
}

pub(super) fn list<'a>(file: &mut HookedFile<'a>, code: &mut Code) {
    let (parsed, hooking) = (file.parsed, file.hooking);
    let mut open: Vec<Open<'a>> = Vec::new();
    parsed.walk(parsed.root(), |node, above| {
        open.retain(|it| node.start_byte() < it.node.end_byte());
        let (Some(&parent), false) = (above.last(), (hooking.is_closed)(parsed, node)) else {
            return above.is_empty();
        };
        let inside = (open.last_mut()).filter(|it| node.start_byte() >= it.body.start_byte());
        let is_nested = inside.is_some();
        if let Some(inside) = inside {
            site(file, code, inside, node, (parent, is_tested(node, above)));
        }
        let Some(definition) = (hooking.definition)(parsed, node) else {
            return true;
        };
        let before = open.len();
        open.extend(routine(file, code, (node, parent), &definition, is_nested));
        open.len() > before
    });
}

/// Hooks a function of the solution's, or a lambda.
fn routine<'a>(
    file: &mut HookedFile<'a>,
    code: &mut Code,
    (node, parent): (Node<'a>, Node<'a>),
    definition: &Definition<'a>,
    is_nested: bool,
) -> Option<Open<'a>> {
    let (body, graph, routine) = (definition.body, file.solution.graph, code.routines.len());
    let known = (file.functions()).find(|(_, it)| it.span.start == body.start_byte());
    let is_wanted =
        is_nested || known.map_or(node.kind().starts_with("lambda"), |it| !it.1.is_constructor);
    if !is_wanted || node.has_error() || !file.wrap(node, Hook::Routine(routine, definition)) {
        return None;
    }
    let name = match (known, file.construct(parent)) {
        (Some((_, function)), _) => function.name.clone(),
        (None, Some(Construct::Assignment(holder, _))) => file.parsed.compact(holder),
        (None, _) => String::new(),
    };
    code.routines.push(Routine {
        name,
        function: known.map(|(id, _)| id),
        params: definition.params.clone(),
        place: file.place(node),
        last_line: body.end_position().row as u32 + 1,
        may_recurse: known.is_some_and(|(id, _)| graph.reaches_recursion(id)),
    });
    let mut open = Open {
        routine,
        node,
        body,
        returns: known.map_or(Shape::Unknown, |(_, it)| it.returns),
        statement: None,
    };
    if definition.is_expression && file.wrap(body, Hook::Body(code.sites.len())) {
        add(file, code, &mut open, body, SiteKind::Return, Some(body));
        file.wrap(body, Hook::Result(node, open.returns));
    }
    Some(open)
}

/// Hooks a node, if it is a statement or a test.
fn site<'a>(
    file: &mut HookedFile<'a>,
    code: &mut Code,
    open: &mut Open<'a>,
    node: Node<'a>,
    (parent, is_tested): (Node<'a>, bool),
) {
    let number = code.sites.len();
    let (kind, expression) = match form(node) {
        Form::Group(_) | Form::Not(_) | Form::Logic => return,
        _ if is_tested => {
            let is_constant = matches!(value(file, node), Value::Constant(_));
            if !is_constant && file.wrap(node, Hook::Test(number)) {
                add(file, code, open, node, SiteKind::Test, Some(node));
            }
            return;
        }
        Form::Return(result) => (SiteKind::Return, result),
        Form::Leave => (SiteKind::Leave, None),
        Form::Statement => match assignments(file, node).last() {
            Some(&[to, value]) => (SiteKind::Assign(file.parsed.compact(to)), Some(value)),
            None => (SiteKind::Plain, None),
        },
        Form::If(_) | Form::Choice(_) | Form::Other => return,
    };
    let result = expression.filter(|_| kind == SiteKind::Return);
    if file.wrap(node, Hook::Statement(number, parent)) {
        add(file, code, open, node, kind, expression);
    }
    if let Some(result) = result {
        file.wrap(result, Hook::Result(open.node, open.returns));
    }
}

fn add<'a>(
    file: &HookedFile<'a>,
    code: &mut Code,
    open: &mut Open<'a>,
    node: Node<'a>,
    kind: SiteKind,
    expression: Option<Node<'a>>,
) {
    let within = open.statement.filter(|&(_, end)| node.start_byte() < end);
    if kind != SiteKind::Test {
        open.statement = Some((code.sites.len(), node.end_byte()));
    }
    code.sites.push(Site {
        routine: open.routine,
        place: file.place(node),
        kind,
        within: within.map(|(site, _)| site),
        value: expression.map_or(Value::Nothing, |it| value(file, it)),
        text: file.parsed.text(node).chars().take(TEXT_CHARS).collect(),
    });
}

fn value<'a>(file: &HookedFile<'a>, node: Node<'a>) -> Value {
    let node = ungrouped(node);
    let text = file.parsed.compact(node);
    match (text.to_lowercase().as_str(), file.construct(node)) {
        ("true", _) => Value::Constant(true),
        ("false" | "none" | "null", _) => Value::Constant(false),
        (_, Some(Construct::Name | Construct::Member(..))) => Value::Variable(text),
        (_, Some(Construct::Call(..))) => Value::Call,
        // A flag in an array of one stands for a variable where a lambda cannot set one.
        (_, Some(Construct::Element(..))) if text.ends_with("[0]") => Value::Variable(text),
        _ => (text.parse::<i64>()).map_or(Value::Other, |number| Value::Constant(number != 0)),
    }
}
