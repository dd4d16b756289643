//! The functions that could be the solution, and how well each fits.

use std::collections::BTreeSet;

use rowpuzzle_exercise::{AnswerType, Kata};
use rowpuzzle_report::Basis;

use super::arguments::{ArgumentInference, Choices};
use super::call::{Argument, CallPlan};
use super::names;
use super::set_up::set_up;
use crate::options::Options;
use crate::syntax::{Body, CallGraph, Function, FunctionId, Shape};

/// The most ways of calling a function that are tried.
const MOST_PLANS: usize = 12;
/// What it adds to a function's fitness that it moves a position by a square's number.
pub(super) const JUMPS: i32 = 50;

/// A function that could be the solution.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub function: FunctionId,
    pub kata: Kata,
    /// One for each parameter.
    pub(super) choices: Vec<Choices>,
    /// How well it fits, for choosing between functions.
    pub fitness: i32,
    /// The same solution as other files have it: earlier attempts, or other students'.
    pub other_versions: Vec<FunctionId>,
    /// The functions to try if this one gives wrong answers, each with whether this one wraps it.
    pub fallbacks: Vec<(Candidate, bool)>,
}

impl Candidate {
    fn new(function: FunctionId, kata: Kata, choices: Vec<Choices>) -> Self {
        Self {
            function,
            kata,
            choices,
            fitness: 0,
            other_versions: Vec::new(),
            fallbacks: Vec::new(),
        }
    }

    pub(super) fn has(&self, argument: Argument) -> bool {
        self.choices.iter().any(|choices| choices[0] == argument)
    }

    pub(super) fn extras(&self) -> usize {
        self.choices
            .iter()
            .filter(|choices| choices[0].is_extra())
            .count()
    }

    /// How many numbers it takes whose meaning is unclear.
    pub(super) fn doubts(&self) -> usize {
        let is_unclear = |choices: &&Choices| {
            choices.len() > 1 && ["number", "truth"].contains(&choices[0].type_name())
        };
        self.choices.iter().filter(is_unclear).count()
    }

    /// Each way of calling it, likeliest first.
    pub fn plans(&self, graph: &CallGraph<'_>, options: &Options) -> Vec<CallPlan> {
        let lists = self
            .choices
            .iter()
            .fold(vec![Vec::new()], |lists, choices| {
                let longer = lists.iter().flat_map(|list| {
                    choices
                        .iter()
                        .map(move |&argument| [list.as_slice(), &[argument]].concat())
                });
                longer.take(MOST_PLANS).collect()
            });
        let basis = match (lists.len(), &options.entry) {
            (1, Some(_)) => Basis::Declared,
            (1, None) if self.extras() == 0 => Basis::Handout,
            _ => Basis::Guessed,
        };
        let plan = |arguments: Vec<Argument>| CallPlan {
            exercise: options.exercise(self.kata),
            function: self.function,
            set_up: set_up(graph, self.function, &arguments),
            arguments,
            basis,
        };
        lists.into_iter().map(plan).collect()
    }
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

pub(super) struct Finder<'a> {
    pub graph: &'a CallGraph<'a>,
    pub options: &'a Options,
}

impl Finder<'_> {
    /// Whether a function is there to try the solution out, or to print what it answers.
    pub fn is_scaffolding(&self, id: FunctionId) -> bool {
        let function = self.graph.function(id);
        let only_shows = function.returns == Shape::Unknown
            && !function.body.returns_value
            && !self.graph.may_recurse(id)
            && names::handout_kata(&function.name).is_none()
            && !self.graph.reached_bodies(id).any(|body| body.squares);
        only_shows || names::is_scaffolding(&function.name)
    }

    pub fn main_calls(&self, id: FunctionId) -> bool {
        let mut callers = self.graph.calls_to(id).into_iter();
        callers.any(|(caller, _)| self.graph.function(caller).name == "main")
    }

    /// Whether no function that takes a row calls it, but for itself and scaffolding.
    fn is_outermost(&self, id: FunctionId) -> bool {
        self.graph.calls_to(id).into_iter().all(|(caller, _)| {
            self.graph.reach(id).contains(&caller)
                || self.is_scaffolding(caller)
                || ArgumentInference::new(self.graph, caller)
                    .puzzle()
                    .is_none()
        })
    }

    pub fn puzzle(&self, id: FunctionId) -> Option<Candidate> {
        let function = self.graph.function(id);
        if !matches!(
            function.returns,
            Shape::Bool | Shape::Number | Shape::Numbers | Shape::Unknown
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
        let mut arguments = ArgumentInference::new(self.graph, id).puzzle()?;
        let start = arguments
            .iter()
            .position(|choices| choices[0] == Argument::Start);
        let like_a_judge = start > Some(0) && arguments.iter().all(|one| !one[0].is_extra());
        // A helper of the stock puzzle may well be called `canReach`.
        let exact = names::handout_kata(&function.name).filter(|&kata| match kata {
            Kata::AnyZero => self
                .options
                .kata
                .map_or(like_a_judge && self.is_outermost(id), |set| set == kata),
            _ => kata != Kata::Squares,
        });
        let kata = (self.options.kata)
            .or(exact.filter(|&kata| kata == Kata::AnyZero))
            .unwrap_or_else(|| puzzle_kata(function, hinted, &arguments));
        let misfit = match (function.returns, self.options.exercise(kata).answer) {
            (Shape::Unknown, _)
            | (Shape::Bool, AnswerType::Solvable)
            | (Shape::Number, AnswerType::FewestMoves | AnswerType::CountPaths)
            | (Shape::Numbers, AnswerType::Path) => 0,
            (Shape::Numbers, _) if !jumps => return None,
            (Shape::Numbers, _) => 100,
            _ => 35,
        };
        if let Some(start) = start.filter(|&start| {
            !kata.exercise().any_start() && function.params[start].default.is_some()
        }) {
            arguments[start] = vec![Argument::Default];
        }
        let mut candidate = Candidate::new(id, kata, arguments);
        candidate.fitness = 60 * i32::from(exact.is_some())
            + 40 * i32::from(exact == Some(kata))
            + 30 * i32::from(hinted.is_some())
            + 10 * i32::from(names::is_solver(&function.name))
            + JUMPS * i32::from(jumps)
            + 25 * i32::from(start.is_some() || !kata.exercise().any_start())
            + i32::from((start == Some(0)) == (kata == Kata::Solvable))
            - 10 * candidate.extras() as i32
            + 42 * i32::from(jumps && self.main_calls(id))
            - 42 * candidate.doubts() as i32
            - misfit
            - 100 * i32::from(self.is_scaffolding(id));
        Some(candidate)
    }

    pub fn squares(&self, id: FunctionId, beside_puzzle: bool) -> Option<Candidate> {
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
        let arguments = ArgumentInference::new(self.graph, id).squares()?;
        let mut candidate = Candidate::new(id, Kata::Squares, arguments);
        let numbers = candidate
            .choices
            .iter()
            .map(|choices| choices[0].type_name());
        let extras = numbers
            .filter(|name| ["number", "truth"].contains(name))
            .count()
            - 1;
        candidate.fitness = 60 * i32::from(exact)
            + 30 * i32::from(hinted)
            + 30 * i32::from(prints)
            + 20 * i32::from(squares)
            - 40 * extras as i32
            - 100 * i32::from(names::is_scaffolding(&function.name));
        Some(candidate).filter(|candidate| candidate.fitness > 10 || self.options.entry.is_some())
    }
}

/// The kata that a function's name and parameters point to.
fn puzzle_kata(function: &Function, hinted: Option<Kata>, arguments: &[Choices]) -> Kata {
    let place = |wanted| arguments.iter().position(|choices| choices[0] == wanted);
    let (row, start) = (place(Argument::Row), place(Argument::Start));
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
