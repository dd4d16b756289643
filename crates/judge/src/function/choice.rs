//! Choosing among the functions that could be the solution.

use std::cmp::Reverse;

use rowpuzzle_exercise::{Kata, Rule};
use rowpuzzle_program::{Call, CallGraph, Function, FunctionId, Placeholder, Program};

use super::candidates::{Candidate, Finder};
use super::names;
use crate::options::Options;

/// No solution has more parameters, and no submission more functions that could be it.
const MOST_PARAMS: usize = 12;
const MOST_CANDIDATES: usize = 40;
/// Each costs another build and run when a solution fails.
const MOST_RIVALS: usize = 2;

/// The best function for each kata found, or for the one kata asked for.
/// `may_hold` says which files to look in.
pub(super) fn choose(
    program: &Program,
    options: &Options,
    may_hold: impl Fn(usize) -> bool,
) -> Vec<Candidate> {
    let graph = &CallGraph::new(&program.outline);
    let functions = || graph.outline.functions.iter().enumerate();
    let mains = functions().filter(|(_, function)| function.is_main);
    let used = mains.flat_map(|(id, _)| graph.reach(id)).collect();
    let finder = Finder {
        program,
        graph,
        options,
        used,
    };
    let text = options.call.as_deref();
    let call = text.and_then(|it| Call::typed(it, program.language).ok());
    if let Some(call) = call
        && let Some(id) = call.entry(program, graph)
    {
        return vec![finder.called(id, call.uses(Placeholder::N))];
    }
    let entry = options.entry.as_ref();
    let is_callable = |(_, function): &(FunctionId, &Function)| {
        function.parent.is_none()
            && !function.is_constructor
            && function.params.len() <= MOST_PARAMS
            && may_hold(function.file)
            && entry.map_or(!function.is_main, |name| is_named(function, name))
    };
    let mut callable = Vec::from_iter(functions().filter(is_callable));
    callable.sort_by_key(|(_, Function { name, body, .. })| {
        let alludes = names::alludes_to_puzzle(name) || names::alludes_to_squares(name);
        (!alludes, body.stepped.is_empty())
    });
    let best = |make: &dyn Fn(FunctionId) -> Option<Candidate>| {
        let all = callable.iter().filter_map(|&(id, _)| make(id));
        let (finder, all) = (&finder, all.take(MOST_CANDIDATES).collect());
        Choice { finder, all }.best()
    };
    let mut chosen = Vec::new();
    if options.kata != Some(Kata::Squares) {
        chosen = best(&|id| finder.puzzle(id));
    }
    let beside_puzzle = !chosen.is_empty();
    if options.kata.is_none_or(|kata| kata == Kata::Squares)
        && !(beside_puzzle && options.names_the_function())
    {
        chosen.extend(best(&|id| finder.squares(id, beside_puzzle)));
    }
    chosen
}

fn is_named(function: &Function, name: &str) -> bool {
    let name = name.split('(').next().unwrap_or(name).replace("::", ".");
    let qualified = function.qualified(".");
    qualified == name
        || qualified.ends_with(&format!(".{name}"))
        || name.ends_with(&format!(".{qualified}"))
}

struct Choice<'a> {
    finder: &'a Finder<'a>,
    all: Vec<Candidate>,
}

impl Choice<'_> {
    fn function(&self, candidate: &Candidate) -> &Function {
        self.finder.graph.function(candidate.function)
    }

    fn recurses(&self, candidate: &Candidate) -> bool {
        self.finder.graph.reaches_recursion(candidate.function)
    }

    /// Whether `outer` runs `inner`, and not the other way round too.
    fn is_around(&self, outer: &Candidate, inner: &Candidate) -> bool {
        let graph = self.finder.graph;
        graph.runs(outer.function, inner.function) && !graph.runs(inner.function, outer.function)
    }

    /// Whether the program calls it itself, not through another candidate.
    fn is_called_by_program(&self, candidate: &Candidate) -> bool {
        let mut callers = self.finder.graph.calls_to(candidate.function).into_iter();
        callers.any(|(id, _)| {
            self.finder.used.contains(&id) && self.all.iter().all(|other| other.function != id)
        })
    }

    /// Whether `outer` is the way in to `inner`, so that `inner` is only its helper.
    fn wraps(&self, outer: &Candidate, inner: &Candidate) -> bool {
        let (outer_extras, inner_extras) = (outer.rank.extras.0, inner.rank.extras.0);
        match () {
            () if !self.is_around(outer, inner) => false,
            () if self.recurses(outer) && !self.recurses(inner) => true,
            () if !outer.rank.may_answer && inner.rank.may_answer => {
                inner_extras > 0 && outer_extras == 0
            }
            // What takes no row tries examples, and is a part of the program.
            () if inner.rank.has_row && !outer.rank.has_row => false,
            // A helper need not work from a square that its wrapper never starts it on.
            () if inner.rank.has_start && !outer.rank.has_start => {
                !inner.has_handout_name
                    && outer_extras <= inner_extras
                    && (inner_extras > 0 || !self.is_called_by_program(inner))
            }
            () if outer_extras != inner_extras => outer_extras < inner_extras,
            () if outer.has_handout_name => true,
            () if inner.has_handout_name => {
                outer.kata == Kata::RowPuzzle
                    && inner.layouts[0].start.is_some()
                    && outer.layouts[0].start.is_none()
                    || outer.kata.exercise().any_start()
                        && self.is_called_by_program(outer)
                        && !self.is_called_by_program(inner)
            }
            () => outer.rank.is_used || !inner.rank.is_used,
        }
    }

    /// Whether it is the looping version that some courses ask for beside the recursive one.
    fn is_looping_twin(&self, candidate: &Candidate) -> bool {
        let is_twin = |other: &Candidate| {
            other.rank.does_the_work
                && self.recurses(other)
                && other.rank.is_used >= candidate.rank.is_used
                && other.rank.extras >= candidate.rank.extras
                && (self.function(other).file == self.function(candidate).file
                    || other.has_handout_name >= candidate.has_handout_name)
        };
        let rules = self.finder.options.rules(candidate.kata);
        rules.contains(&Rule::Recursive)
            && candidate.rank.does_the_work
            && !self.recurses(candidate)
            && self.all.iter().any(is_twin)
    }

    /// The best outermost candidate, and any other that is named for a different kata.
    fn best(&self) -> Vec<Candidate> {
        let is_helper = |inner: &Candidate| self.all.iter().any(|outer| self.wraps(outer, inner));
        let mut outermost = Vec::from_iter(&self.all);
        outermost.retain(|one| !is_helper(one) && !self.is_looping_twin(one));
        // Of two definitions in one Python file, the later counts.
        outermost.sort_by_key(|one| {
            let Function { file, line, .. } = self.function(one);
            (Reverse(one.rank), file, Reverse(line))
        });
        let mut chosen: Vec<Candidate> = Vec::new();
        for &candidate in &outermost {
            let reach = self.finder.graph.reach(candidate.function);
            let is_apart = |other: &Candidate| {
                other.kata != candidate.kata
                    && reach.is_disjoint(&self.finder.graph.reach(other.function))
            };
            if chosen.is_empty() || candidate.rank.named_for_kata && chosen.iter().all(is_apart) {
                let version = self.first_version(candidate, &outermost);
                chosen.push(self.with_rivals(version, &outermost));
            }
        }
        chosen
    }

    /// Of the files that each have a function like `best`, the first counts, unless a program in
    /// another file runs `best`. A starter file's stub is not like it.
    fn first_version(&self, best: &Candidate, all: &[&Candidate]) -> Candidate {
        let (graph, own) = (self.finder.graph, self.function(best));
        let is_version = |other: &&Candidate| {
            other.kata == best.kata
                && (other.function == best.function || self.function(other).file != own.file)
                && other.rank.does_the_work == best.rank.does_the_work
                && self.function(other).name.eq_ignore_ascii_case(&own.name)
        };
        let is_imported = |one: &Candidate| {
            let main = graph.mains_running(one.function).first().copied();
            main.is_some_and(|main| graph.function(main).file != self.function(one).file)
        };
        let mut versions: Vec<&Candidate> = all.iter().copied().filter(is_version).collect();
        versions.sort_by_cached_key(|version| (!is_imported(version), self.function(version).file));
        Candidate {
            other_versions: versions[1..].iter().map(|one| one.function).collect(),
            ..versions[0].clone()
        }
    }

    /// A function that neither the handout nor the user names is a guess. It may be an abandoned
    /// attempt or, for `squares`, only put a label round what the solution prints.
    fn with_rivals(&self, mut chosen: Candidate, outermost: &[&Candidate]) -> Candidate {
        if self.finder.options.entry.is_some() || chosen.has_handout_name {
            return chosen;
        }
        let could_be_it = |other: &&Candidate| {
            let (exercise, other_exercise) = (chosen.kata.exercise(), other.kata.exercise());
            other.function != chosen.function
                && self.function(other).file == self.function(&chosen).file
                && self.function(other).name != self.function(&chosen).name
                && (other.kata == chosen.kata || exercise.any_start() && other_exercise.any_start())
                && other.rank.does_the_work
                && other.rank.has_start
                && other.rank.may_answer
                && other.rank.is_used >= chosen.rank.is_used
                && other.rank.extras >= chosen.rank.extras
        };
        let beside = outermost.iter().copied().filter(could_be_it);
        let beside = beside.filter(|other| !self.is_around(&chosen, other));
        let inside = self.all.iter().filter(could_be_it).filter(|other| {
            other.kata == Kata::Squares && self.is_around(&chosen, other) && self.recurses(other)
        });
        chosen.rivals = beside.chain(inside).take(MOST_RIVALS).cloned().collect();
        chosen
    }
}
