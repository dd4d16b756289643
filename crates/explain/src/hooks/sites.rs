//! Listing the sites of one file, with the text that makes each report when it runs.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::record::{Code, Entry, Invocation, Place, Routine, Site, SiteKind, Value};
use tree_sitter::Node;

use super::forms::{Form, assignments, entry, equates, form, is_or, reach, value};
use super::hook::{Definition, Hook, Hooking, Insertions};
use rowpuzzle_program::{Construct, Grammar, Parsed, Shape, children, line_of};

/// What the outline knows of a named function.
#[derive(Clone)]
pub(super) struct Known {
    pub name: String,
    pub returns: Shape,
    pub is_reached: bool,
    pub may_recurse: bool,
}

/// Where a node lies.
#[derive(Clone)]
struct Context<'t> {
    parent: Node<'t>,
    /// The routine, its definition and the shape of its result.
    routine: Option<(usize, Node<'t>, Shape)>,
    site: Option<usize>,
    /// If the node is a condition or an operand of one, the bytes that it decides on.
    decides: Option<Range<usize>>,
    in_index: bool,
    /// Whether it is an operand of `or`, with nothing but parentheses between.
    in_or: bool,
    /// The first byte of the innermost loop.
    in_loop: Option<usize>,
    /// Whether it is in the condition of a conditional expression.
    in_choice: bool,
}

impl<'t> Context<'t> {
    fn new(parent: Node<'t>, routine: Option<(usize, Node<'t>, Shape)>) -> Self {
        Self {
            parent,
            routine,
            site: None,
            decides: None,
            in_index: false,
            in_or: false,
            in_loop: None,
            in_choice: false,
        }
    }
}

pub(super) struct Lister<'a> {
    pub hooking: &'a Hooking,
    pub grammar: &'a Grammar,
    pub parsed: &'a Parsed,
    pub file: usize,
    /// By the first byte of the body. Each that gets its hooks is taken out.
    pub known: &'a mut BTreeMap<usize, Known>,
    pub code: &'a mut Code,
    pub insertions: Insertions,
}

impl<'a> Lister<'a> {
    /// The file's insertions.
    pub fn list(mut self) -> Vec<(usize, String)> {
        let root = self.parsed.root();
        let mut pending = vec![(root, Context::new(root, None))];
        while let Some((node, context)) = pending.pop() {
            pending.extend(self.visit(node, context).into_iter().rev());
        }
        self.insertions.into_list()
    }

    fn wrap(&mut self, node: Node<'a>, hook: Hook<'_, 'a>) -> bool {
        (self.insertions).wrap((self.hooking.wrap)(self.parsed, node, hook))
    }

    fn place(&self, node: Node<'_>) -> Place {
        Place {
            file: self.file,
            line: line_of(node),
        }
    }

    fn value(&self, node: Node<'_>) -> Value {
        value(self.grammar, self.parsed, node)
    }

    fn add(
        &mut self,
        node: Node<'_>,
        context: &Context<'_>,
        kind: SiteKind,
        value: Value,
    ) -> usize {
        self.code.sites.push(Site {
            routine: context.routine.map_or(0, |(routine, ..)| routine),
            place: self.place(node),
            span: node.byte_range(),
            kind,
            within: context.site,
            in_loop: context.in_loop,
            value,
            ..Site::default()
        });
        self.code.sites.len() - 1
    }

    /// Hooks one node. Returns the nodes to visit next.
    fn visit(&mut self, node: Node<'a>, mut context: Context<'a>) -> Vec<(Node<'a>, Context<'a>)> {
        if (self.hooking.is_closed)(self.parsed, node) {
            return Vec::new();
        } else if let Some(definition) = (self.hooking.definition)(self.parsed, node) {
            return Vec::from_iter(self.routine(node, &definition, &context));
        }
        let parent = std::mem::replace(&mut context.parent, node);
        let decides = context.decides.take();
        let inside = |nodes: &[Node<'a>], context: &Context<'a>, decides: Option<Range<usize>>| {
            let context = Context {
                decides,
                ..context.clone()
            };
            Vec::from_iter(nodes.iter().map(|&node| (node, context.clone())))
        };
        let Some((_, definition, returns)) = context.routine else {
            return inside(&children(node), &context, None);
        };
        let form = form(node);
        context.in_or = match form {
            Form::Logic(_) => is_or(node),
            Form::Group(_) => context.in_or,
            Form::Not(_) => false,
            _ => context.in_or && decides.is_some(),
        };
        if matches!((self.grammar.construct)(node), Some(Construct::Loop)) {
            context.in_loop = Some(node.start_byte());
        }
        match (form, decides) {
            (Form::Group(inner) | Form::Not(inner), decides) => inside(&[inner], &context, decides),
            (Form::Logic(both), decides) => {
                inside(&both, &context, decides.or(Some(node.byte_range())))
            }
            (_, Some(decides)) => {
                context.site = self.test(node, &context, decides).or(context.site);
                vec![(node, context)]
            }
            (Form::Choice(condition, branches), None) => self.choice(condition, branches, context),
            (
                Form::If {
                    condition,
                    is_clause,
                },
                None,
            ) => {
                let extent = if is_clause { parent } else { node };
                let mut next = inside(&children(node), &context, None);
                for (_, context) in next.iter_mut().filter(|(it, _)| *it == condition) {
                    context.decides = Some(reach(self.parsed, extent));
                }
                next
            }
            (Form::Other, None) => self.expression(node, context),
            (statement, None) => {
                let (kind, value) = self.statement(node, &statement);
                if self.wrap(node, Hook::Statement(self.code.sites.len(), parent)) {
                    context.site = Some(self.add(node, &context, kind, value));
                }
                if let Form::Return(Some(result)) = statement {
                    self.wrap(result, Hook::Result(definition, returns));
                }
                inside(&children(node), &context, None)
            }
        }
    }

    fn routine(
        &mut self,
        node: Node<'a>,
        definition: &Definition<'a>,
        context: &Context<'a>,
    ) -> Option<(Node<'a>, Context<'a>)> {
        let (body, index) = (definition.body, self.code.routines.len());
        let known = self.known.get(&body.start_byte()).cloned();
        let is_wanted = context.routine.is_some() || known.as_ref().is_none_or(|it| it.is_reached);
        if !is_wanted || node.has_error() || !self.wrap(node, Hook::Routine(index, definition)) {
            return None;
        }
        self.known.remove(&body.start_byte());
        let holder = match (self.grammar.construct)(context.parent) {
            Some(Construct::Assignment(target, _)) => self.parsed.compact(target),
            _ => String::new(),
        };
        self.code.routines.push(Routine {
            name: known.as_ref().map_or(holder, |it| it.name.clone()),
            params: definition.params.clone(),
            indices: Vec::new(),
            place: self.place(node),
            last_line: body.end_position().row as u32 + 1,
            may_recurse: known.as_ref().is_some_and(|it| it.may_recurse),
        });
        let returns = known.map_or(Shape::Unknown, |it| it.returns);
        let mut inner = Context::new(node, Some((index, node, returns)));
        if definition.is_expression && self.wrap(body, Hook::Body(self.code.sites.len())) {
            inner.site = Some(self.add(body, &inner, SiteKind::Return, self.value(body)));
            self.wrap(body, Hook::Result(node, returns));
        }
        Some((body, inner))
    }

    fn test(
        &mut self,
        node: Node<'a>,
        context: &Context<'a>,
        decides: Range<usize>,
    ) -> Option<usize> {
        let value = self.value(node);
        let is_hooked = !matches!(value, Value::Constant(_))
            && self.wrap(node, Hook::Test(self.code.sites.len()));
        let within = context.site.map(|site| &self.code.sites[site]);
        let is_alternative = context.in_or
            && !context.in_choice
            && within.is_some_and(|it| it.kind == SiteKind::Return);
        let site = is_hooked.then(|| self.add(node, context, SiteKind::Test { decides }, value))?;
        self.code.sites[site].equates = equates(self.grammar, self.parsed, node);
        self.code.sites[site].orders = self.parsed.compact(node).contains(['<', '>']);
        self.code.sites[site].is_alternative = is_alternative;
        Some(site)
    }

    /// Each branch does what the statement round it does, with a value of its own.
    fn choice(
        &mut self,
        condition: Node<'a>,
        branches: [Node<'a>; 2],
        context: Context<'a>,
    ) -> Vec<(Node<'a>, Context<'a>)> {
        let is_hooked = self.wrap(condition, Hook::Choice(self.code.sites.len()));
        let kind = match context.site.map(|site| &self.code.sites[site].kind) {
            Some(SiteKind::Test { .. }) | None => SiteKind::Assign(Vec::new()),
            Some(kind) => kind.clone(),
        };
        let decides = Some(context.parent.byte_range());
        let mut next = vec![(
            condition,
            Context {
                in_choice: true,
                decides,
                ..context.clone()
            },
        )];
        for branch in branches {
            let site =
                is_hooked.then(|| self.add(branch, &context, kind.clone(), self.value(branch)));
            let site = site.or(context.site);
            next.push((
                branch,
                Context {
                    site,
                    ..context.clone()
                },
            ));
        }
        next
    }

    fn statement(&self, node: Node<'_>, form: &Form<'_>) -> (SiteKind, Value) {
        let set = assignments(self.grammar, self.parsed, children(node));
        match (form, set.last()) {
            (Form::Return(result), _) => (
                SiteKind::Return,
                result.map_or(Value::Nothing, |it| self.value(it)),
            ),
            (Form::Leave, _) => (SiteKind::Leave, Value::Nothing),
            (_, Some(&(_, _, last))) => {
                let pairs = set.into_iter().map(|(target, text, _)| (target, text));
                (SiteKind::Assign(pairs.collect()), self.value(last))
            }
            (_, None) => (SiteKind::Plain, Value::Nothing),
        }
    }

    /// Notes the calls and the names in an expression.
    fn expression(&mut self, node: Node<'a>, context: Context<'a>) -> Vec<(Node<'a>, Context<'a>)> {
        let (parsed, mut index) = (self.parsed, None);
        if let Some((site, [container, key])) = context.site.zip(entry(self.grammar, node)) {
            let site = &mut self.code.sites[site];
            site.entry.get_or_insert_with(|| Entry {
                container: parsed.compact(container),
                key: parsed.compact(key),
            });
        }
        match ((self.grammar.construct)(node), context.site) {
            (
                Some(Construct::Call {
                    receiver,
                    name,
                    arguments,
                }),
                Some(site),
            ) => {
                let arguments = arguments.into_iter().flat_map(children);
                self.code.sites[site].calls.push(Invocation {
                    name: parsed.compact(name),
                    receiver: receiver.map(|it| parsed.compact(it)).unwrap_or_default(),
                    line: line_of(name),
                    arguments: arguments.map(|it| parsed.compact(it)).collect(),
                });
            }
            (Some(Construct::Name), site) => {
                let name = parsed.compact(node);
                if let Some((routine, ..)) = context.routine.filter(|_| context.in_index) {
                    self.code.routines[routine].indices.push(name.clone());
                }
                if let Some(site) = site {
                    self.code.sites[site].names.push(name);
                }
            }
            (Some(Construct::Element(_, at)), site) => {
                index = Some(at.byte_range());
                site.into_iter()
                    .for_each(|site| self.code.sites[site].indexes = true);
            }
            _ => {}
        }
        let next = children(node).into_iter().map(|child| {
            let holds_index = index.as_ref().is_some_and(|at| child.end_byte() > at.start);
            let in_index = context.in_index || holds_index;
            (
                child,
                Context {
                    in_index,
                    ..context.clone()
                },
            )
        });
        next.collect()
    }
}
