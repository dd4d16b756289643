//! The statements that a program runs on its way to one of its calls.

use std::collections::BTreeMap;
use std::rc::Rc;

use rowpuzzle_program::{
    Construct, FunctionId, Program, Role, Statement, children, numbers_in, statements,
};
use tree_sitter::Node;

use super::step::{Frame, Step};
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
pub(super) fn sites<'a>(program: &'a Program, usage: Usage<'a>) -> Vec<Site<'a>> {
    let (graph, inside) = (usage.graph, usage.graph.reach(usage.id));
    let mut calls = graph.calls_to(usage.id);
    calls.retain(|(id, _)| !inside.contains(id));
    calls.sort_by_cached_key(|&(id, _)| graph.mains_running(id).is_empty());
    calls.dedup_by_key(|(id, call)| (*id, call.args.as_ref().map(Vec::len)));
    let mut found = Vec::new();
    for (id, call) in calls.into_iter().take(MOST_SITES) {
        let frame = Frame::new(program, Usage { graph, id });
        frame.parsed().walk(program.body_of(id), |node, above| {
            match frame.construct(node) {
                Some(Construct::Definition) => above.is_empty(),
                Some(Construct::Call {
                    receiver,
                    name,
                    arguments: Some(list),
                }) if frame.parsed().text(name) == call.name
                    && call.args.as_ref().map(Vec::len) == Some(children(list).len()) =>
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
            }
        });
    }
    found
}

fn steps_of<'a>(frame: &Frame<'a>) -> Vec<Step<'a>> {
    let body = match frame.is_top_level {
        true => frame.parsed().root(),
        false => frame.program.body_of(frame.usage.id),
    };
    let all = statements(frame.grammar(), frame.parsed(), body)
        .into_iter()
        .take(MOST_STEPS);
    let mut steps = Vec::from_iter(all.map(|it| Step::new(frame, it)));
    for at in (0..steps.len()).filter(|_| frame.is_top_level) {
        let is_first = steps[..at]
            .iter()
            .all(|it| it.writes.is_disjoint(&steps[at].writes));
        let step = &mut steps[at];
        step.is_initialiser = is_first
            && step.around.is_empty()
            && (step.assigns.is_some() || matches!(step.role, Role::Declaration(..)));
    }
    steps
}

/// Every statement that lies in none of the functions `except`.
pub(super) fn all_steps<'a>(
    program: &'a Program,
    usage: Usage<'a>,
    except: impl Fn(FunctionId) -> bool,
) -> Vec<Step<'a>> {
    let (graph, functions) = (usage.graph, &usage.graph.outline.functions);
    let ids = (0..functions.len()).filter(|&id| !except(id));
    ids.take(MOST_STEPS)
        .flat_map(|id| steps_of(&Frame::new(program, Usage { graph, id })))
        .collect()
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
        let Frame { program, usage, .. } = site.frame;
        let is_called = depth > 0 && !site.frame.is_top_level;
        let mut callers = if is_called {
            sites(program, usage)
        } else {
            Vec::new()
        };
        // Of one function's calls, the last follows all that is done between two puzzles.
        let first = callers.first().map(|it| it.frame.usage.id);
        callers.retain(|it| Some(it.frame.usage.id) == first);
        let mut before = Vec::new();
        match callers.pop().map(|it| Self::within(it, depth - 1)) {
            Some(outer) => {
                before = outer.before;
                site.frame = entered(
                    &outer.site.frame,
                    usage.id,
                    &outer.site.arguments,
                    &mut before,
                );
            }
            None => {
                let files = (0..program.sources.len())
                    .filter(|&file| !(site.frame.is_top_level && file == site.frame.file));
                let tops = files.map(|file| Frame {
                    file,
                    is_top_level: true,
                    ..site.frame.clone()
                });
                before.extend(
                    tops.flat_map(|it| steps_of(&it))
                        .filter(|it| it.is_initialiser),
                );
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
    let call = step.assigns.as_ref().map_or(step.node, |it| it.1);
    if let (Some(Construct::Call { arguments, .. }), [id]) =
        (step.frame.construct(call), &step.calls[..])
        && depth > 0
        && steps.len() < MOST_STEPS
        && (step.reads_input || has_example(&step.frame, *id))
        && !step.frame.usage.graph.function(*id).is_constructor
    {
        let frame = entered(
            &step.frame,
            *id,
            &arguments.map(children).unwrap_or_default(),
            steps,
        );
        for mut inner in steps_of(&frame) {
            inner.around.splice(..0, step.around.clone());
            add(inner, depth - 1, steps);
        }
        step.writes = step.assigns.iter().map(|it| it.0.clone()).collect();
        step.reads_input = true;
    }
    steps.push(step);
}

fn has_example(frame: &Frame<'_>, id: FunctionId) -> bool {
    let parsed = &frame.program.trees[frame.usage.graph.function(id).file];
    let mut found = false;
    parsed.walk(frame.program.body_of(id), |node, _| {
        found |= numbers_in(frame.grammar(), parsed, node)
            .is_some_and(|it| matches!(it[..], [first, .., 0] if first > 0));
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
    let mut frame = Frame::new(caller.program, Usage { id, ..caller.usage });
    let mut aliases = BTreeMap::new();
    for (param, &node) in frame.usage.function().params.iter().zip(arguments) {
        if let Some(variable) = caller.named(node) {
            aliases.insert(param.name.clone(), variable);
            continue;
        }
        let step = Step::new(
            caller,
            Statement {
                node,
                role: Role::Head,
                around: Vec::new(),
            },
        );
        let variable = frame.variable(&param.name);
        steps.push(Step {
            role: Role::Declaration(param.declared.clone(), param.name.clone()),
            writes: [variable.clone()].into(),
            assigns: Some((variable, node)),
            ..step
        });
    }
    frame.aliases = Rc::new(aliases);
    frame
}
