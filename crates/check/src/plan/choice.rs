//! Choosing among the functions that could be the solution.

use rowpuzzle_exercise::Kata;

use super::call::Argument;
use super::candidates::{Candidate, Finder, JUMPS};
use super::names;
use crate::options::Options;
use crate::syntax::{CallGraph, Function, FunctionId};

/// No solution has more parameters, and no submission more functions that could be it.
const MOST_PARAMS: usize = 12;
const MOST_CANDIDATES: usize = 40;
/// Each costs another build and run when a solution fails.
const MOST_FALLBACKS: usize = 2;

/// The best function for each kata found, or for the one kata asked for.
/// `may_hold` says which files to look in.
pub(crate) fn choose(
    graph: &CallGraph<'_>,
    options: &Options,
    may_hold: impl Fn(usize) -> bool,
) -> Vec<Candidate> {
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
    let candidates = |make: &dyn Fn(FunctionId) -> Option<Candidate>| -> Vec<Candidate> {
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

impl Finder<'_> {
    fn calls(&self, from: &Candidate, to: &Candidate) -> bool {
        self.graph.reach(from.function).contains(&to.function)
    }

    /// Whether `outer` is the way in to `inner`, so that `inner` is only its helper.
    fn wraps(&self, outer: &Candidate, inner: &Candidate) -> bool {
        let (outer_name, inner_name) = (
            &self.graph.function(outer.function).name,
            &self.graph.function(inner.function).name,
        );
        if outer.function == inner.function
            || !self.calls(outer, inner)
            || self.is_scaffolding(outer.function)
        {
            return false;
        }
        let exact = |name: &str| names::handout_kata(name).is_some_and(|it| it != Kata::AnyZero);
        let loses_start = outer.kata.exercise().any_start()
            && inner.has(Argument::Start)
            && !outer.has(Argument::Start);
        match () {
            () if self.calls(inner, outer) => false,
            () if self.graph.reaches_recursion(outer.function)
                && !self.graph.reaches_recursion(inner.function) =>
            {
                true
            }
            () if loses_start => inner.extras() > 0 && !exact(inner_name),
            () if exact(inner_name) && !exact(outer_name) => {
                let is_the_way_in = outer.kata.exercise().any_start()
                    && outer.extras() == 0
                    && self.main_calls(outer.function)
                    && !self.main_calls(inner.function);
                is_the_way_in
                    || outer.extras() < inner.extras()
                    || outer.kata == Kata::RowPuzzle && inner.has(Argument::Start)
            }
            () => outer.extras() <= inner.extras(),
        }
    }

    /// The fittest outermost candidate, and any other that is named for a different kata.
    fn choose(&self, candidates: Vec<Candidate>) -> Vec<Candidate> {
        let is_helper = |inner: &Candidate| candidates.iter().any(|outer| self.wraps(outer, inner));
        let mut outermost: Vec<&Candidate> = candidates
            .iter()
            .filter(|candidate| !is_helper(candidate))
            .collect();
        // Of two definitions in one Python file, the later counts.
        outermost.sort_by_key(|candidate| {
            let function = self.graph.function(candidate.function);
            (
                -candidate.fitness,
                function.file,
                std::cmp::Reverse(function.line),
            )
        });
        let mut chosen: Vec<Candidate> = Vec::new();
        for &candidate in &outermost {
            let reach = self.graph.reach(candidate.function);
            let apart = |other: &Candidate| {
                other.kata != candidate.kata && reach.is_disjoint(&self.graph.reach(other.function))
            };
            let named = names::handout_kata(&self.graph.function(candidate.function).name)
                == Some(candidate.kata);
            if chosen.is_empty() || named && chosen.iter().all(apart) {
                let mut candidate = self.first_version(candidate, &outermost);
                candidate.fallbacks = self.fallbacks(&candidate, &candidates);
                chosen.push(candidate);
            }
        }
        chosen
    }

    /// A function that the handout or the user does not name is a guess: it may only show the
    /// solution's result, or be an abandoned attempt. The others that have the handout's parameters
    /// and as good a name are fallbacks. One that `chosen` wraps needs a better name, or a fault in the
    /// wrapper would pass.
    fn fallbacks(&self, chosen: &Candidate, all: &[Candidate]) -> Vec<(Candidate, bool)> {
        let function = |candidate: &Candidate| self.graph.function(candidate.function);
        if self.options.entry.is_some() || names::handout_kata(&function(chosen).name).is_some() {
            return Vec::new();
        }
        let name_score =
            |candidate: &Candidate| names::name_score(&function(candidate).name, candidate.kata);
        let is_wrapped =
            |other: &Candidate| self.calls(chosen, other) && !self.calls(other, chosen);
        let could_be_it = |other: &&Candidate| {
            let is_abandoned = self.main_calls(chosen.function)
                && !self.main_calls(other.function)
                && !self.calls(chosen, other);
            other.function != chosen.function
                && !is_abandoned
                && name_score(other) >= name_score(chosen) + u8::from(is_wrapped(other))
                && function(other).file == function(chosen).file
                && (other.kata == chosen.kata
                    || other.kata.exercise().any_start() && chosen.kata.exercise().any_start())
                && other.has(Argument::Start) == other.kata.exercise().any_start()
                && other.extras() + other.doubts() == 0
        };
        let mut others: Vec<&Candidate> = all.iter().filter(could_be_it).collect();
        others.sort_by_key(|other| -other.fitness);
        let fallback = |other: &Candidate| (other.clone(), is_wrapped(other));
        others
            .into_iter()
            .take(MOST_FALLBACKS)
            .map(fallback)
            .collect()
    }

    /// Of the files that each have a function like `best`, the first counts. A starter file's stub
    /// fits too poorly to be like it.
    fn first_version(&self, best: &Candidate, all: &[&Candidate]) -> Candidate {
        let function = |candidate: &Candidate| self.graph.function(candidate.function);
        let is_version = |other: &&Candidate| {
            other.kata == best.kata
                && function(other)
                    .name
                    .eq_ignore_ascii_case(&function(best).name)
                && other.fitness > best.fitness - JUMPS
        };
        let mut versions: Vec<&Candidate> = all.iter().copied().filter(is_version).collect();
        versions.sort_by_key(|version| function(version).file);
        Candidate {
            other_versions: versions[1..].iter().map(|one| one.function).collect(),
            ..versions[0].clone()
        }
    }
}
