//! Which function calls which.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::{Argument, Body, Call, Function, FunctionId, Global, Outline, Param, Shape};

/// Calls are matched by name and number of arguments, and by type only as far as telling a row from
/// a number. So an edge may be too many but is seldom missing.
pub(crate) struct CallGraph<'a> {
    pub outline: &'a Outline,
    by_name: BTreeMap<&'a str, Vec<FunctionId>>,
    /// What each function may call, or passes on to be called.
    may_call: Vec<BTreeSet<FunctionId>>,
    /// The part of that which is called directly, not on an object of unknown class.
    does_call: Vec<BTreeSet<FunctionId>>,
}

impl<'a> CallGraph<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let mut by_name: BTreeMap<&str, Vec<FunctionId>> = BTreeMap::new();
        for (id, function) in outline.functions.iter().enumerate() {
            by_name.entry(&function.name).or_default().push(id);
        }
        let mut graph = Self {
            outline,
            by_name,
            may_call: Vec::new(),
            does_call: Vec::new(),
        };
        for (id, function) in outline.functions.iter().enumerate() {
            let (mut may, mut does) = (BTreeSet::new(), BTreeSet::new());
            let mut done = BTreeSet::new();
            for call in &function.body.calls {
                if done.insert((&call.name, &call.receiver, shapes(function, call))) {
                    let callees = graph.callees(id, call);
                    does.extend(
                        callees
                            .iter()
                            .filter(|&&callee| graph.is_direct(call, callee)),
                    );
                    may.extend(callees);
                }
            }
            let free = function
                .body
                .mentions
                .keys()
                .filter(|name| !function.body.locals.contains(*name));
            may.extend(free.flat_map(|name| graph.visible(id, name)));
            graph.may_call.push(may);
            graph.does_call.push(does);
        }
        graph
    }

    pub fn function(&self, id: FunctionId) -> &'a Function {
        &self.outline.functions[id]
    }

    /// The constructors of the class that a method belongs to.
    pub fn constructors(&self, method: FunctionId) -> impl Iterator<Item = FunctionId> {
        let method = self.function(method);
        (0..self.may_call.len()).filter(move |&id| {
            let other = self.function(id);
            method.needs_object
                && other.is_constructor
                && other.owners == method.owners
                && other.file == method.file
        })
    }

    /// The functions that `name` can mean inside `caller`: those in its own file, if there are any.
    pub fn visible(&self, caller: FunctionId, name: &str) -> Vec<FunctionId> {
        let named = self.by_name.get(name).map_or(&[][..], Vec::as_slice);
        let scopes: Vec<FunctionId> = self.scopes(caller).collect();
        let in_scope = |id: &FunctionId| {
            self.function(*id)
                .parent
                .is_none_or(|parent| scopes.contains(&parent))
        };
        let all: Vec<FunctionId> = named.iter().copied().filter(in_scope).collect();
        narrowed(all, |id| {
            self.function(id).file == self.function(caller).file
        })
    }

    /// A function and those that it is nested in, innermost first.
    pub fn scopes(&self, id: FunctionId) -> impl Iterator<Item = FunctionId> {
        std::iter::successors(Some(id), |&id| self.function(id).parent)
    }

    pub fn callees(&self, caller: FunctionId, call: &Call) -> Vec<FunctionId> {
        let shapes = shapes(self.function(caller), call);
        let fits = |id: &FunctionId| {
            let params = &self.function(*id).params;
            let required = params
                .iter()
                .filter(|param| param.default.is_none())
                .count();
            let clashes = |(&given, param): (&Shape, &Param)| {
                matches!(
                    (given, param.shape),
                    (Shape::Numbers, Shape::Number) | (Shape::Number, Shape::Numbers)
                )
            };
            shapes.as_ref().is_none_or(|shapes| {
                (required..=params.len()).contains(&shapes.len())
                    && !shapes.iter().zip(params).any(clashes)
            })
        };
        let named = match &call.receiver {
            Some(_) => self
                .by_name
                .get(call.name.as_str())
                .cloned()
                .unwrap_or_default(),
            None => self.visible(caller, &call.name),
        };
        // Defaults in a prototype, variable arguments and unpacking can all hide the true count.
        let fitting = match named.iter().copied().filter(fits).collect::<Vec<_>>() {
            fitting if fitting.is_empty() && call.receiver.is_none() => named,
            fitting => fitting,
        };
        narrowed(fitting, |id| {
            self.function(id).owners.last() == call.receiver.as_ref() && call.receiver.is_some()
        })
    }

    fn is_direct(&self, call: &Call, callee: FunctionId) -> bool {
        let callee = self.function(callee);
        match call.receiver.as_deref() {
            None => true,
            Some(receiver) => {
                ["self", "cls", "this"].contains(&receiver)
                    || callee.owners.iter().any(|owner| owner == receiver)
            }
        }
    }

    /// Every file's globals.
    pub fn globals(&self) -> impl Iterator<Item = (&'a String, &'a Global)> {
        self.outline.files.iter().flat_map(|file| &file.globals)
    }

    /// `id` and every function that may run because of it.
    pub fn reach(&self, id: FunctionId) -> BTreeSet<FunctionId> {
        closure(&self.may_call, [id])
    }

    pub fn reached_bodies(&self, id: FunctionId) -> impl Iterator<Item = &'a Body> {
        self.reach(id).into_iter().map(|id| &self.function(id).body)
    }

    pub fn may_recurse(&self, id: FunctionId) -> bool {
        closure(&self.may_call, self.may_call[id].iter().copied()).contains(&id)
    }

    /// Whether `id`, or any function that it may run, may recurse.
    pub fn reaches_recursion(&self, id: FunctionId) -> bool {
        self.reach(id).into_iter().any(|id| self.may_recurse(id))
    }

    pub fn does_recurse(&self, id: FunctionId) -> bool {
        closure(&self.does_call, self.does_call[id].iter().copied()).contains(&id)
    }

    /// Every call to `callee`, with the function that makes it.
    pub fn calls_to(&self, callee: FunctionId) -> Vec<(FunctionId, &'a Call)> {
        let callers =
            (0..self.may_call.len()).filter(|&caller| self.may_call[caller].contains(&callee));
        let calls = callers.flat_map(|caller| {
            self.function(caller)
                .body
                .calls
                .iter()
                .map(move |call| (caller, call))
        });
        calls
            .filter(|(caller, call)| {
                call.name == self.function(callee).name
                    && self.callees(*caller, call).contains(&callee)
            })
            .collect()
    }

    /// Whether the variable `name` of function `id` is in the set that `fact` picks from a body:
    /// there, or in any function that it is copied or passed on to.
    pub fn flows_into(
        &self,
        id: FunctionId,
        name: &str,
        fact: fn(&Body) -> &BTreeSet<String>,
    ) -> bool {
        /// Enough for any real solution, and a bound on the time for any other file.
        const MOST_STEPS: usize = 64;
        let mut found = vec![(id, name)];
        let mut next = 0;
        while let Some(&(id, name)) = found.get(next).filter(|_| next < MOST_STEPS) {
            let body = &self.function(id).body;
            if fact(body).contains(name) {
                return true;
            }
            let mut onward: Vec<_> = body
                .copies
                .iter()
                .filter(|(_, from)| from == name)
                .map(|(to, _)| (id, to.as_str()))
                .collect();
            let nested = self.may_call[id]
                .iter()
                .filter(|&&inner| self.function(inner).parent == Some(id));
            onward.extend(
                nested
                    .filter(|&&inner| !self.function(inner).body.locals.contains(name))
                    .map(|&inner| (inner, name)),
            );
            let passes = |text: &str| {
                text == name
                    || text
                        .split(['(', ')', '[', '.', ',', '&', '*'])
                        .any(|part| part == name)
                        && is_copy(text)
            };
            for call in body
                .calls
                .iter()
                .filter(|call| call.args.iter().flatten().any(|arg| passes(&arg.text)))
                .take(MOST_STEPS)
            {
                for callee in self.callees(id, call).into_iter().take(MOST_STEPS) {
                    let function = self.function(callee);
                    let given = (0..function.params.len())
                        .filter(|&index| call.argument(function, index).is_some_and(passes));
                    onward
                        .extend(given.map(|index| (callee, function.params[index].name.as_str())));
                }
            }
            for place in onward {
                if found.len() < MOST_STEPS && !found.contains(&place) {
                    found.push(place);
                }
            }
            next += 1;
        }
        false
    }
}

/// The shape of each argument of a call, which is known where it is a parameter of the caller.
fn shapes(caller: &Function, call: &Call) -> Option<Vec<Shape>> {
    let shape = |arg: &Argument| {
        let param = caller.params.iter().find(|param| param.name == arg.text);
        param.map_or(Shape::Unknown, |param| param.shape)
    };
    Some(call.args.as_ref()?.iter().map(shape).collect())
}

/// Whether an argument is a copy of a container, or its address, rather than something about it.
fn is_copy(text: &str) -> bool {
    text.starts_with(['&', '*'])
        || ["clone(", "copy", "list(", "tuple(", "[:]", ".data("]
            .iter()
            .any(|sign| text.contains(sign))
}

/// Those that are `preferred`, or all if none is.
fn narrowed(all: Vec<FunctionId>, preferred: impl Fn(FunctionId) -> bool) -> Vec<FunctionId> {
    let some: Vec<FunctionId> = all.iter().copied().filter(|&id| preferred(id)).collect();
    if some.is_empty() { all } else { some }
}

fn closure(
    edges: &[BTreeSet<FunctionId>],
    from: impl IntoIterator<Item = FunctionId>,
) -> BTreeSet<FunctionId> {
    let mut found = vec![false; edges.len()];
    let mut pending: Vec<FunctionId> = from.into_iter().collect();
    while let Some(id) = pending.pop() {
        if !std::mem::replace(&mut found[id], true) {
            pending.extend(edges[id].iter().filter(|&&next| !found[next]));
        }
    }
    (0..edges.len()).filter(|&id| found[id]).collect()
}
