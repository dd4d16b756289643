//! Which function calls which.

use std::collections::{BTreeMap, BTreeSet};

use super::outline::{
    Argument, Body, CallSite, Fact, FileOutline, Function, FunctionId, Global, Outline, Param,
    Shape, has_word,
};

/// Calls are matched by scope and imports, by the number of arguments, and by type as far as
/// telling a row from a number. So an edge may be too many but is seldom missing.
pub struct CallGraph<'a> {
    /// The functions and the files.
    pub outline: &'a Outline,
    by_name: BTreeMap<&'a str, Vec<FunctionId>>,
    /// What each function may call, or passes on to be called.
    may_call: Vec<BTreeSet<FunctionId>>,
    /// The part of that which is called directly, not on an object of unknown class.
    does_call: Vec<BTreeSet<FunctionId>>,
}

impl<'a> CallGraph<'a> {
    /// Matches every call in the outline.
    pub fn new(outline: &'a Outline) -> Self {
        let mut by_name: BTreeMap<&str, Vec<FunctionId>> = BTreeMap::new();
        for (id, function) in outline.functions.iter().enumerate() {
            let class = function.owners.last().filter(|_| function.is_constructor);
            (by_name.entry(class.unwrap_or(&function.name)).or_default()).push(id);
        }
        for (new, old) in outline.files.iter().flat_map(|file| &file.renamed) {
            let meant = by_name.get(old.as_str()).cloned().unwrap_or_default();
            by_name.entry(new).or_default().extend(meant);
        }
        let mut graph = Self {
            outline,
            by_name,
            may_call: Vec::new(),
            does_call: Vec::new(),
        };
        // The methods that a call on an object may mean, until the object's class is considered.
        let mut doubtful = Vec::new();
        for (id, function) in outline.functions.iter().enumerate() {
            let mut does = BTreeSet::new();
            let mut done = BTreeSet::new();
            for call in &function.body.calls {
                if done.insert((&call.name, &call.receiver, shapes(function, call))) {
                    let callees = graph.callees(id, call).into_iter();
                    let (direct, other): (Vec<_>, _) =
                        callees.partition(|&callee| graph.is_direct(function, call, callee));
                    does.extend(direct);
                    doubtful.extend((!other.is_empty()).then_some((id, other)));
                }
            }
            let body = &function.body;
            let free = body.mentions.keys().filter(|name| body.uses(name));
            let passed_on = free.flat_map(|name| graph.visible(id, name));
            let may = passed_on.chain(does.iter().copied()).collect();
            graph.may_call.push(may);
            graph.does_call.push(does);
        }
        graph.add_method_calls(doubtful);
        graph
    }

    /// A call on an object means a method only if the method's class is named nearby: in the
    /// caller, in a function that it calls, or in one that hands it its arguments.
    fn add_method_calls(&mut self, mut doubtful: Vec<(FunctionId, Vec<FunctionId>)>) {
        /// Each round finds the methods that are called by those found in the last.
        const ROUNDS: usize = 3;
        for _ in 0..ROUNDS {
            let mut callers = vec![BTreeSet::new(); self.may_call.len()];
            for (id, callees) in self.may_call.iter().enumerate() {
                // A program names the classes of all the exercises that it tries out.
                for &callee in callees.iter().filter(|_| !self.function(id).is_main) {
                    callers[callee].insert(id);
                }
            }
            for (id, methods) in &mut doubtful {
                let mut nearby = closure(&callers, [*id]);
                nearby.extend(&self.may_call[*id]);
                let is_named = |&method: &FunctionId| {
                    let class = self.function(method).owners.last();
                    class.is_some_and(|class| nearby.iter().any(|&id| self.names(id, class)))
                };
                let (named, others): (Vec<_>, _) = methods.iter().copied().partition(is_named);
                self.may_call[*id].extend(named);
                *methods = others;
            }
            doubtful.retain(|(_, methods)| !methods.is_empty());
        }
    }

    /// Whether a function belongs to a class, or has its name in its code or its variables' types.
    fn names(&self, id: FunctionId, class: &String) -> bool {
        let (function, words) = (self.function(id), &self.body(id).words);
        let mut types = function.params.iter().map(|it| &it.declared);
        let mut globals = self.file_of(id).globals.iter();
        function.owners.contains(class)
            || words.contains(class)
            || types.any(|it| has_word(it, class))
            || globals.any(|(name, it)| it.words.contains(class) && words.contains(name))
    }

    /// Every function's number.
    pub fn ids(&self) -> std::ops::Range<FunctionId> {
        0..self.outline.functions.len()
    }

    /// What a function does.
    pub fn body(&self, id: FunctionId) -> &'a Body {
        &self.function(id).body
    }

    /// What the file of a function declares.
    pub fn file_of(&self, id: FunctionId) -> &'a FileOutline {
        &self.outline.files[self.function(id).file]
    }

    /// The function with this number.
    pub fn function(&self, id: FunctionId) -> &'a Function {
        &self.outline.functions[id]
    }

    /// The constructors of the class that a method belongs to.
    pub fn constructors(&self, method: FunctionId) -> impl Iterator<Item = FunctionId> {
        let method = self.function(method);
        self.ids().filter(move |&id| {
            let other = self.function(id);
            method.needs_object
                && other.is_constructor
                && other.owners == method.owners
                && other.file == method.file
        })
    }

    /// The functions with a name that `caller` can reach at all: in its file, in one that it
    /// imports, or through the linker.
    fn imported(&self, caller: FunctionId, name: &str) -> Vec<FunctionId> {
        let (files, own) = (&self.outline.files, self.function(caller).file);
        let is_imported = |file| file == own || files[own].imports.contains(&file);
        let is_linked =
            (0..files.len()).any(|file| is_imported(file) && files[file].prototypes.contains(name));
        let named = self.by_name.get(name).into_iter().flatten().copied();
        let found = named.filter(|&id| is_linked || is_imported(self.function(id).file));
        let found = narrowed(found.collect(), |id| is_imported(self.function(id).file));
        // A file with a `main` of its own is another program.
        narrowed(found, |id| {
            self.function(id).file == own || self.main_in(self.function(id).file).is_none()
        })
    }

    fn main_in(&self, file: usize) -> Option<FunctionId> {
        let mut mains = self.by_name.get("main")?.iter().copied();
        mains.find(|&id| self.function(id).is_main && self.function(id).file == file)
    }

    /// The functions that `name` alone can mean inside `caller`: the nearest that there are.
    pub fn visible(&self, caller: FunctionId, name: &str) -> Vec<FunctionId> {
        let (scopes, from) = (Vec::from_iter(self.scopes(caller)), self.function(caller));
        let in_class = self.file_of(caller).implicit_receiver && !from.owners.is_empty();
        let mut all = self.imported(caller, name);
        all.retain(|&id| {
            let function = self.function(id);
            function.parent.is_none_or(|it| scopes.contains(&it))
                && (!function.needs_object || function.is_constructor || in_class)
        });
        let all = narrowed(all, |id| self.function(id).file == from.file);
        let is_sibling = |id| in_class && self.function(id).owners == from.owners;
        narrowed(all, is_sibling)
    }

    /// A function and those that it is nested in, innermost first.
    pub fn scopes(&self, id: FunctionId) -> impl Iterator<Item = FunctionId> {
        std::iter::successors(Some(id), |&id| self.function(id).parent)
    }

    /// The functions that a call in `caller` may mean.
    pub fn callees(&self, caller: FunctionId, call: &CallSite) -> Vec<FunctionId> {
        let shapes = shapes(self.function(caller), call);
        let fits = |id: &FunctionId| {
            let params = &self.function(*id).params;
            let required = self.function(*id).required().count();
            let clashes = |(&given, param): (&Shape, &Param)| {
                [given, param.shape] == [Shape::Numbers, Shape::Number]
                    || [given, param.shape] == [Shape::Number, Shape::Numbers]
            };
            shapes.as_ref().is_none_or(|shapes| {
                (required..=params.len()).contains(&shapes.len())
                    && !shapes.iter().zip(params).any(clashes)
            })
        };
        let named = match &call.receiver {
            Some(_) => self.imported(caller, &call.name),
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

    fn is_direct(&self, caller: &Function, call: &CallSite, callee: FunctionId) -> bool {
        let callee = self.function(callee);
        match call.receiver.as_deref() {
            None => true,
            Some("self" | "cls" | "this" | "super") => !callee.owners.is_empty(),
            // The name of a class, or of a module.
            Some(receiver) => match callee.owners.last() {
                Some(owner) => receiver == owner,
                None => callee.file != caller.file && !caller.body.locals.contains(receiver),
            },
        }
    }

    /// Every file's globals.
    pub fn globals(&self) -> impl Iterator<Item = (&'a String, &'a Global)> {
        self.outline.files.iter().flat_map(|file| &file.globals)
    }

    /// The global with this name, in any file.
    pub fn global(&self, name: &str) -> Option<&'a Global> {
        let mut files = self.outline.files.iter();
        files.find_map(|file| file.globals.get(name))
    }

    /// That global, if it is a constant.
    pub fn constant(&self, name: &str) -> Option<&'a Global> {
        self.global(name).filter(|it| it.constant)
    }

    /// Whether `other` is in the [`Self::reach`] of `id`.
    pub fn runs(&self, id: FunctionId, other: FunctionId) -> bool {
        self.reach(id).contains(&other)
    }

    /// `id` and every function that may run because of it.
    pub fn reach(&self, id: FunctionId) -> BTreeSet<FunctionId> {
        closure(&self.may_call, [id])
    }

    /// The places where a program starts that may run `id`, the nearest to it first.
    pub fn mains_running(&self, id: FunctionId) -> Vec<FunctionId> {
        let all = self.ids().filter(|&main| self.function(main).is_main);
        let mut mains = Vec::from_iter(all.filter(|&main| self.runs(main, id)));
        mains.sort_by_key(|&main| self.function(main).file != self.function(id).file);
        mains
    }

    /// The bodies of [`Self::reach`].
    pub fn reached_bodies(&self, id: FunctionId) -> impl Iterator<Item = &'a Body> {
        self.reach(id).into_iter().map(|id| self.body(id))
    }

    /// Whether a function may call itself, however indirectly.
    pub fn may_recurse(&self, id: FunctionId) -> bool {
        closure(&self.may_call, self.may_call[id].iter().copied()).contains(&id)
    }

    /// Whether `id`, or any function that it may run, may recurse.
    pub fn reaches_recursion(&self, id: FunctionId) -> bool {
        self.reach(id).into_iter().any(|id| self.may_recurse(id))
    }

    /// Whether it calls itself by calls that cannot mean another function.
    pub fn does_recurse(&self, id: FunctionId) -> bool {
        closure(&self.does_call, self.does_call[id].iter().copied()).contains(&id)
    }

    /// Every call to `callee`, with the function that makes it.
    pub fn calls_to(&self, callee: FunctionId) -> Vec<(FunctionId, &'a CallSite)> {
        let mut found = Vec::new();
        for caller in self.ids().filter(|&it| self.may_call[it].contains(&callee)) {
            let calls = self.body(caller).calls.iter().filter(|call| {
                let named = self.by_name.get(call.name.as_str());
                named.is_some_and(|named| named.contains(&callee))
                    && self.callees(caller, call).contains(&callee)
            });
            found.extend(calls.map(|call| (caller, call)));
        }
        found
    }

    /// Whether the variable `name` of function `id` is in the set that `fact` picks from a body:
    /// there, or in any function that it is copied or passed on to.
    pub fn flows_into(&self, id: FunctionId, name: &str, fact: Fact) -> bool {
        /// Enough for any real solution, and a bound on the time for any other file.
        const MOST_STEPS: usize = 64;
        let mut found = vec![(id, name)];
        let mut next = 0;
        while let Some(&(id, name)) = found.get(next).filter(|_| next < MOST_STEPS) {
            let body = self.body(id);
            if fact(body).contains(name) {
                return true;
            }
            let copies = body.copies.iter().filter(|(_, from)| from == name);
            let mut onward = Vec::from_iter(copies.map(|(to, _)| (id, to.as_str())));
            let nested = self.may_call[id].iter().filter(|&&inner| {
                self.function(inner).parent == Some(id) && !self.body(inner).locals.contains(name)
            });
            onward.extend(nested.map(|&inner| (inner, name)));
            let passes = |text: &str| {
                let mut parts = text.split(['(', ')', '[', '.', ',', '&', '*']);
                text == name || parts.any(|part| part == name) && is_copy(text)
            };
            let calls = body.calls.iter().filter(|call| call.texts().any(passes));
            for call in calls.take(MOST_STEPS) {
                for callee in self.callees(id, call).into_iter().take(MOST_STEPS) {
                    let function = self.function(callee);
                    let given = (0..function.params.len())
                        .filter(|&at| call.argument(function, at).is_some_and(passes));
                    onward.extend(given.map(|at| (callee, &*function.params[at].name)));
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
fn shapes(caller: &Function, call: &CallSite) -> Option<Vec<Shape>> {
    let shape = |arg: &Argument| {
        let param = caller.params.iter().find(|param| param.name == arg.text);
        param.map_or(Shape::Unknown, |param| param.shape)
    };
    Some(call.args.as_ref()?.iter().map(shape).collect())
}

/// Whether an argument is a copy of a container, or its address, rather than something about it.
fn is_copy(text: &str) -> bool {
    let signs = ["clone(", "copy", "list(", "tuple(", "[:]", ".data("];
    text.starts_with(['&', '*']) || signs.iter().any(|sign| text.contains(sign))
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
