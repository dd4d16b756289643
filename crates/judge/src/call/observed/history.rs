//! The statements that a program runs on its way to one of its calls.

use rowpuzzle_program::{Construct, FunctionId, Role, Statement, children, is_example, statements};
use tree_sitter::Node;

use super::frame::Frame;
use super::step::Step;
use crate::function::Usage;

/// How many callers are followed outward from a call, and how many helpers inward.
const DEPTH: usize = 3;
/// No program that is worth reading has more statements in a function, or more calls.
const MOST_STEPS: usize = 300;
const MOST_SITES: usize = 8;

/// A call in the student's program.
#[derive(Clone)]
pub(super) struct Site<'a> {
    pub frame: Frame<'a>,
    pub node: Node<'a>,
    pub receiver: Option<Node<'a>>,
    pub arguments: Vec<Node<'a>>,
}

/// The calls of a function that are not its own recursion, first those that a `main` reaches.
pub(super) fn sites(usage: Usage<'_>) -> Vec<Site<'_>> {
    let mut calls = usage.outside_calls();
    calls.sort_by_cached_key(|&(id, _)| usage.graph.mains_running(id).is_empty());
    calls.dedup_by_key(|(id, call)| (*id, call.args.as_ref().map(Vec::len)));
    let mut found = Vec::new();
    for (id, call) in calls.into_iter().take(MOST_SITES) {
        let (frame, count) = (Frame::new(usage.of(id)), call.args.as_ref().map(Vec::len));
        let (parsed, body) = (frame.parsed(), frame.body());
        parsed.walk(body, |node, above| match frame.construct(node) {
            Some(Construct::Definition) => above.is_empty(),
            Some(Construct::Call(receiver, name, Some(list)))
                if frame.text(name) == call.name && count == Some(children(list).len()) =>
            {
                found.push(Site {
                    frame: frame.clone(),
                    node,
                    receiver,
                    arguments: children(list),
                });
                false
            }
            _ => found.len() < MOST_SITES,
        });
    }
    found
}

fn steps_of<'a>(frame: &Frame<'a>) -> Vec<Step<'a>> {
    let mut steps: Vec<Step<'a>> = Vec::new();
    let all = statements(frame.language().grammar(), frame.parsed(), frame.body());
    for statement in all.into_iter().take(MOST_STEPS) {
        let mut step = Step::new(frame, statement);
        step.is_initialiser = frame.is_top_level
            && step.around.is_empty()
            && (step.assigns.is_some() || matches!(step.role, Role::Declaration(..)))
            && !steps.iter().any(|it| it.writes_any(&step.writes));
        steps.push(step);
    }
    steps
}

/// The statements of these functions.
pub(super) fn all_steps(usage: Usage<'_>, ids: impl Iterator<Item = FunctionId>) -> Vec<Step<'_>> {
    let frames = ids.take(MOST_STEPS).map(|id| Frame::new(usage.of(id)));
    frames.flat_map(|it| steps_of(&it)).collect()
}

/// What a program does round one call.
pub(super) struct History<'a> {
    /// The call, in a frame that knows its caller's variables.
    pub site: Site<'a>,
    /// From the globals' initialisers up to the call.
    pub before: Vec<Step<'a>>,
    /// What follows the call in its function, which may prepare the next.
    pub after: Vec<Step<'a>>,
}

impl<'a> History<'a> {
    pub fn of(site: Site<'a>) -> Self {
        Self::within(site, DEPTH)
    }

    fn within(mut site: Site<'a>, depth: usize) -> Self {
        let usage = site.frame.usage;
        let is_called = depth > 0 && !site.frame.is_top_level;
        let mut callers = if is_called { sites(usage) } else { Vec::new() };
        // Of one function's calls, the last follows all that is done between two puzzles.
        let first = callers.first().map(|it| it.frame.usage.id);
        callers.retain(|it| Some(it.frame.usage.id) == first);
        let mut before = Vec::new();
        if let Some(outer) = callers.pop().map(|it| Self::within(it, depth - 1)) {
            let (caller, arguments) = (&outer.site.frame, &outer.site.arguments);
            before = outer.before;
            site.frame = entered(caller, usage.id, arguments, &mut before);
        } else {
            let mut top = site.frame.clone();
            let own = top.is_top_level.then_some(top.file);
            for file in (0..usage.program.sources.len()).filter(|&it| Some(it) != own) {
                (top.file, top.is_top_level) = (file, true);
                before.extend(steps_of(&top).into_iter().filter(|it| it.is_initialiser));
            }
        }
        let (at, mut after) = (site.node.start_byte(), Vec::new());
        for mut step in steps_of(&site.frame) {
            step.around.retain(|it| !it.byte_range().contains(&at));
            if step.node.end_byte() <= at {
                add(step, DEPTH, &mut before);
            } else if step.node.start_byte() > at {
                after.push(step);
            }
        }
        Self {
            site,
            before,
            after,
        }
    }
}

/// Adds a step. A helper that reads or spells out the row cannot be called as it is, so its own
/// steps come before the one that calls it, and that one keeps only what it assigns.
fn add<'a>(mut step: Step<'a>, depth: usize, steps: &mut Vec<Step<'a>>) {
    let call = step.frame.construct(step.value().unwrap_or(step.node));
    if let (Some(Construct::Call(_, _, arguments)), &[id]) = (call, &step.calls[..])
        && depth > 0
        && steps.len() < MOST_STEPS
        && (step.reads_input || has_example(step.frame.usage.of(id)))
        && !step.frame.usage.graph.function(id).is_constructor
    {
        let arguments = arguments.map(children).unwrap_or_default();
        let frame = entered(&step.frame, id, &arguments, steps);
        for mut inner in steps_of(&frame) {
            inner.around.splice(..0, step.around.clone());
            add(inner, depth - 1, steps);
        }
        step.writes = step.assigned().into_iter().cloned().collect();
        step.reads_input = true;
    }
    steps.push(step);
}

fn has_example(usage: Usage<'_>) -> bool {
    let (frame, mut found) = (Frame::new(usage), false);
    frame.parsed().walk(frame.body(), |node, _| {
        found |= frame.numbers(node).is_some_and(|it| is_example(&it));
        !found
    });
    found
}

/// The frame of a function that `caller` calls. An argument that is no variable becomes a step.
fn entered<'a>(
    caller: &Frame<'a>,
    id: FunctionId,
    arguments: &[Node<'a>],
    steps: &mut Vec<Step<'a>>,
) -> Frame<'a> {
    let mut frame = Frame::new(caller.usage.of(id));
    for (param, &node) in frame.usage.function().params.iter().zip(arguments) {
        if let Some(variable) = caller.named(node) {
            frame.aliases.insert(param.name.clone(), variable);
            continue;
        }
        let (role, around) = (Role::Head, Vec::new());
        let step = Step::new(caller, Statement { node, role, around });
        let variable = frame.variable(&param.name);
        steps.push(Step {
            role: Role::Declaration(param.declared.clone(), param.name.clone()),
            writes: [variable.clone()].into(),
            assigns: Some((variable, node)),
            ..step
        });
    }
    frame
}
