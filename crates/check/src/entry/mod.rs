//! Finding the function to check, its kata and how to call it.

mod choice;
pub(crate) mod names;
mod roles;

use std::collections::BTreeSet;

use rowpuzzle_compare::Kata;

use crate::Options;
use crate::outline::{Body, CallGraph, Function, FunctionId, Shape};
use roles::Casting;

pub(crate) use roles::{Role, Value};

/// No solution has more parameters, and no submission more functions that could be it.
const MOST_PARAMS: usize = 12;
const MOST_CANDIDATES: usize = 40;

/// The most ways of calling a function that are tried.
const MOST_GUESSES: usize = 12;

/// What it adds to a function's fitness that it moves a position by a square's number.
const JUMPS: i32 = 50;

/// A function to check.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub function: FunctionId,
    pub kata: Kata,
    /// One for each parameter.
    pub roles: Vec<Role>,
    /// How well it fits, for choosing between functions.
    pub fitness: i32,
    /// The same solution as other files have it: earlier attempts, or other students'.
    pub rivals: Vec<FunctionId>,
    pub stand_bys: Vec<choice::StandBy>,
}

impl Entry {
    fn new(function: FunctionId, kata: Kata, roles: Vec<Role>) -> Self {
        Self {
            function,
            kata,
            roles,
            fitness: 0,
            rivals: Vec::new(),
            stand_bys: Vec::new(),
        }
    }

    pub fn has(&self, role: &Role) -> bool {
        self.roles.contains(role)
    }

    fn extras(&self) -> usize {
        self.roles.iter().filter(|role| role.is_extra()).count()
    }

    /// How many numbers it takes whose meaning is unclear.
    fn doubts(&self) -> usize {
        let is_unclear = |role: &&Role| matches!(role, Role::Number(values) if values.len() > 1);
        self.roles.iter().filter(is_unclear).count()
    }

    /// Each way of filling in the parameters, likeliest first.
    pub fn guesses(&self) -> Vec<Vec<Value>> {
        self.roles.iter().fold(vec![Vec::new()], |guesses, role| {
            let longer = guesses.iter().flat_map(|guess| {
                role.values()
                    .iter()
                    .map(move |&value| [guess.as_slice(), &[value]].concat())
            });
            longer.take(MOST_GUESSES).collect()
        })
    }
}

/// The best function for each kata found, or for the one kata asked for.
/// `may_hold` says which files to look in.
pub(crate) fn find(
    graph: &CallGraph<'_>,
    options: &Options,
    may_hold: impl Fn(usize) -> bool,
) -> Vec<Entry> {
    let functions = graph.outline.functions.iter().enumerate();
    let mut callable: Vec<(FunctionId, &Function)> = functions
        .filter(|(_, function)| {
            function.parent.is_none()
                && function.params.len() <= MOST_PARAMS
                && may_hold(function.file)
        })
        .filter(|(_, function)| {
            options
                .entry
                .as_ref()
                .map_or(function.name != "main", |name| is_named(function, name))
        })
        .collect();
    callable.sort_by_key(|(_, function)| {
        (
            names::hinted_kata(&function.name).is_none(),
            function.body.stepped.is_empty(),
        )
    });
    let finder = Finder { graph, options };
    let candidates = |make: &dyn Fn(FunctionId) -> Option<Entry>| -> Vec<Entry> {
        callable
            .iter()
            .filter_map(|&(id, _)| make(id))
            .take(MOST_CANDIDATES)
            .collect()
    };
    let mut entries = Vec::new();
    if options.kata != Some(Kata::Squares) {
        entries = finder.choose(candidates(&|id| finder.puzzle(id)));
    }
    if options.kata.is_none_or(|kata| kata == Kata::Squares) {
        let beside_puzzle = !entries.is_empty();
        let squares = finder.choose(candidates(&|id| finder.squares(id, beside_puzzle)));
        entries.extend(
            squares
                .into_iter()
                .filter(|_| !(beside_puzzle && options.entry.is_some())),
        );
    }
    entries
}

fn is_named(function: &Function, name: &str) -> bool {
    let name = name.split('(').next().unwrap_or(name).replace("::", ".");
    let qualified = function.qualified(".");
    qualified == name
        || qualified.ends_with(&format!(".{name}"))
        || name.ends_with(&format!(".{qualified}"))
}

/// Whether a body passes on both `at+step` and `at-step`, wherever the step comes from.
fn goes_both_ways(body: &Body) -> bool {
    let args = body
        .calls
        .iter()
        .flat_map(|call| call.args.iter().flatten());
    let texts: BTreeSet<&str> = args.map(|arg| arg.text.as_str()).collect();
    texts
        .iter()
        .filter_map(|text| text.split_once('+'))
        .any(|(at, step)| {
            step.starts_with(char::is_alphabetic) && texts.contains(format!("{at}-{step}").as_str())
        })
}

struct Finder<'a> {
    graph: &'a CallGraph<'a>,
    options: &'a Options,
}

impl Finder<'_> {
    /// Whether a function is there to try the solution out, or to print what it answers.
    fn is_scaffolding(&self, id: FunctionId) -> bool {
        let function = self.graph.function(id);
        let only_shows = function.returns == Shape::Unknown
            && !function.body.returns_value
            && !self.graph.may_recurse(id)
            && names::handout_kata(&function.name).is_none()
            && !self.graph.reached_bodies(id).any(|body| body.squares);
        only_shows || names::is_scaffolding(&function.name)
    }

    fn main_calls(&self, id: FunctionId) -> bool {
        let mut callers = self.graph.calls_to(id).into_iter();
        callers.any(|(caller, _)| self.graph.function(caller).name == "main")
    }

    fn puzzle(&self, id: FunctionId) -> Option<Entry> {
        let function = self.graph.function(id);
        if !matches!(
            function.returns,
            Shape::Bool | Shape::Number | Shape::Unknown
        ) {
            return None;
        }
        // Adding up an array also adds an element to a variable, but not to the index.
        let jumps = self
            .graph
            .reached_bodies(id)
            .any(|body| !body.stepped.is_disjoint(&body.positions));
        let hinted = names::hinted_kata(&function.name).filter(|&kata| kata != Kata::Squares);
        let likely = names::is_solver(&function.name) && self.graph.reaches_recursion(id);
        // An untyped `n` would pass for a row, so a function that is named could be either kata's.
        let may_be_squares =
            self.options.kata.is_none() && self.graph.reached_bodies(id).any(|body| body.squares);
        let asked_for = self.options.entry.is_some() && !may_be_squares;
        // The jump may be split between this function and a `jumpLeft` that calls it back.
        let shares_the_jump = self.graph.may_recurse(id)
            && self.graph.reach(id).into_iter().any(|other| {
                names::hinted_kata(&self.graph.function(other).name) == Some(Kata::Jump)
            });
        let is_backed =
            || self.options.kata.is_some() || self.graph.reached_bodies(id).any(goes_both_ways);
        let is_named = asked_for || hinted.is_some() || likely && is_backed();
        if !(is_named || jumps || shares_the_jump) {
            return None;
        }
        let mut roles = Casting::new(self.graph, id).puzzle()?;
        let start = roles.iter().position(|role| *role == Role::Start);
        let kata = self
            .options
            .kata
            .unwrap_or_else(|| puzzle_kata(function, hinted, &roles));
        if let Some(start) = start.filter(|&start| {
            !kata.exercise().any_start() && function.params[start].default.is_some()
        }) {
            roles[start] = Role::Omitted;
        }
        let mut entry = Entry::new(id, kata, roles);
        let exact = names::handout_kata(&function.name).filter(|&kata| kata != Kata::Squares);
        entry.fitness = 60 * i32::from(exact.is_some())
            + 40 * i32::from(exact == Some(kata))
            + 30 * i32::from(hinted.is_some())
            + 10 * i32::from(names::is_solver(&function.name))
            + JUMPS * i32::from(jumps)
            + 25 * i32::from(start.is_some() || !kata.exercise().any_start())
            + i32::from((start == Some(0)) == (kata == Kata::Solvable))
            - 10 * entry.extras() as i32
            + 42 * i32::from(jumps && self.main_calls(id))
            - 42 * entry.doubts() as i32
            - 35 * i32::from(function.returns == Shape::Number)
            - 100 * i32::from(self.is_scaffolding(id));
        Some(entry)
    }

    fn squares(&self, id: FunctionId, beside_puzzle: bool) -> Option<Entry> {
        let function = self.graph.function(id);
        let prints = self
            .graph
            .reached_bodies(id)
            .any(|body| body.prints.is_some());
        let squares = self.graph.reached_bodies(id).any(|body| body.squares);
        let exact = names::handout_kata(&function.name) == Some(Kata::Squares);
        let hinted = names::hinted_kata(&function.name) == Some(Kata::Squares);
        let gives_text = matches!(function.returns, Shape::Text | Shape::Unknown)
            && (hinted || self.options.kata.is_some());
        let found = match () {
            () if self.options.entry.is_some() => true,
            () if exact && !beside_puzzle => matches!(
                function.returns,
                Shape::Nothing | Shape::Number | Shape::Text | Shape::Unknown
            ),
            // Labs hold many small exercises, and a false find would fail a right submission.
            () if self.options.kata.is_none() && !hinted => {
                squares && prints && self.graph.reaches_recursion(id)
            }
            () => squares && (prints || gives_text),
        };
        if !found {
            return None;
        }
        let roles = Casting::new(self.graph, id).squares()?;
        let mut entry = Entry::new(id, Kata::Squares, roles);
        let extras = entry
            .roles
            .iter()
            .filter(|role| matches!(role, Role::Number(_)))
            .count();
        entry.fitness = 60 * i32::from(exact)
            + 30 * i32::from(hinted)
            + 30 * i32::from(prints)
            + 20 * i32::from(squares)
            - 40 * extras as i32
            - 100 * i32::from(names::is_scaffolding(&function.name));
        Some(entry).filter(|entry| entry.fitness > 10 || self.options.entry.is_some())
    }
}

/// The kata that a function's name and parameters point to.
fn puzzle_kata(function: &Function, hinted: Option<Kata>, roles: &[Role]) -> Kata {
    let place = |wanted: Role| roles.iter().position(|role| *role == wanted);
    let (row, start) = (place(Role::Row), place(Role::Start));
    let untyped = function.returns == Shape::Unknown;
    let needs_start = start.is_some_and(|start| function.params[start].default.is_none());
    match hinted {
        Some(Kata::RowPuzzle) if untyped || start.is_none() => Kata::RowPuzzle,
        Some(kata @ (Kata::Solvable | Kata::Jump)) if !untyped || needs_start => kata,
        Some(Kata::Jump) if start.is_some() => Kata::Jump,
        _ if untyped && !needs_start => Kata::RowPuzzle,
        _ if row.is_some() && start.is_some() && row < start => Kata::Jump,
        _ => Kata::Solvable,
    }
}
