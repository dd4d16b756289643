//! The functions that could be the solution, and how they rank.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rowpuzzle_exercise::{AnswerType, Kata};
use rowpuzzle_program::{Body, CallGraph, CallSite, Function, FunctionId, Program, Shape};

use super::names;
use super::usage::{Layout, Usage};
use crate::call::{Choices, Guess};
use crate::options::Options;

/// A function that could be the solution.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// The function.
    pub function: FunctionId,
    /// The exercise that it seems to answer.
    pub kata: Kata,
    pub(crate) layouts: Vec<Layout>,
    pub(crate) has_handout_name: bool,
    pub(super) rank: Rank,
    /// The same solution as other files have it: earlier attempts, or other students'.
    pub(super) other_versions: Vec<FunctionId>,
    /// The functions that could as well be the solution, for all that the program shows.
    pub(crate) rivals: Vec<Candidate>,
}

/// What speaks for a function. An earlier field outweighs all the later ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    /// It hands back more than words for a person to read.
    pub(super) may_answer: bool,
    /// It has the name that a variant with another type of answer asks for.
    named_for_variant: bool,
    pub(super) named_for_kata: bool,
    named: bool,
    /// It moves a position by a square's number, or for `squares` it squares and prints.
    pub(super) does_the_work: bool,
    /// The student's program runs it.
    pub(super) is_used: bool,
    pub(super) has_row: bool,
    has_answer_type: bool,
    /// How many parameters it has that no handout mentions.
    pub(super) extras: Reverse<usize>,
    pub(super) has_start: bool,
    has_likely_name: bool,
}

impl Candidate {
    /// What may be meant for each parameter.
    pub(crate) fn choices(&self, usage: Usage<'_>, layout: Layout) -> Vec<Choices> {
        let mut choices = usage.guesses(layout);
        if let [_, _, length] = &mut choices[..]
            && usage.has_handouts_head()
        {
            *length = vec![Guess::Length, Guess::Last];
        }
        if let Some(start) = layout.start {
            let exercise = self.kata.exercise();
            if !exercise.has_row() {
                choices[start] = vec![Guess::Length];
            } else if !exercise.any_start() && usage.function().params[start].default.is_some() {
                choices[start] = vec![Guess::Default];
            }
        }
        choices
    }
}

pub(super) struct Finder<'a> {
    pub program: &'a Program,
    pub graph: &'a CallGraph<'a>,
    pub options: &'a Options,
    /// The functions that the student's programs run.
    pub used: BTreeSet<FunctionId>,
}

impl Finder<'_> {
    fn usage(&self, id: FunctionId) -> Usage<'_> {
        let (program, graph) = (self.program, self.graph);
        Usage { program, graph, id }
    }

    fn candidate(
        &self,
        id: FunctionId,
        kata: Kata,
        layouts: Vec<Layout>,
        named: Option<Kata>,
    ) -> Candidate {
        let (usage, layout) = (self.usage(id), layouts[0]);
        let mut candidate = Candidate {
            function: id,
            kata,
            layouts,
            has_handout_name: named.is_some(),
            rank: Rank::default(),
            other_versions: Vec::new(),
            rivals: Vec::new(),
        };
        let (mut lengths, mut extras) = (0_usize, 0);
        for choices in candidate.choices(usage, layout) {
            match choices.first() {
                Some(Guess::Length | Guess::Last) => lengths += 1,
                first => extras += usize::from(first.is_none_or(|it| it.is_extra())),
            }
        }
        let Function { name, params, .. } = usage.function();
        let is_squares = kata == Kata::Squares;
        let needs_length = layout.row.map_or(is_squares, |at| params[at].lacks_length);
        let has_row = layout.row.is_some() || self.object_takes_row(id) || is_squares;
        extras += lengths.saturating_sub(needs_length.into()) + usize::from(!has_row);
        candidate.rank = Rank {
            may_answer: true,
            named_for_kata: named == Some(kata),
            named: named.is_some(),
            is_used: self.used.contains(&id),
            has_row,
            has_start: layout.start.is_some() || !kata.exercise().any_start(),
            extras: Reverse(extras),
            has_likely_name: names::is_solver(name) || names::alludes_to_squares(name),
            ..Rank::default()
        };
        candidate
    }

    fn object_takes_row(&self, id: FunctionId) -> bool {
        let mut params =
            (self.graph.constructors(id)).flat_map(|id| &self.graph.function(id).params);
        params.any(|param| matches!(param.shape, Shape::Numbers | Shape::Unknown))
    }

    /// Whether a function only prints or tests what another answers. One that was meant to return
    /// that, and does not, is a solution with a fault.
    fn only_shows(&self, id: FunctionId) -> bool {
        let (graph, function) = (self.graph, self.graph.function(id));
        let (callers, body) = (graph.calls_to(id), &function.body);
        let drops = |call: &CallSite| {
            let mut callees = graph.callees(id, call).into_iter();
            call.dropped && callees.any(|it| graph.may_recurse(it))
        };
        let is_meant_to_answer = match &callers[..] {
            [] if body.prints.is_some() || function.params.is_empty() => false,
            [] => body.calls.iter().any(drops),
            callers => callers.iter().any(|(_, call)| !call.dropped),
        };
        !body.returns_value
            && !graph.may_recurse(id)
            && (function.returns == Shape::Nothing || !is_meant_to_answer)
    }

    /// Whether no function that takes a row and answers calls it, but for those that it calls.
    fn is_outermost(&self, id: FunctionId) -> bool {
        self.graph.calls_to(id).into_iter().all(|(caller, _)| {
            let usage = self.usage(caller);
            self.graph.runs(id, caller)
                || self.only_shows(caller)
                || usage.function().returns == Shape::Nothing
                || usage.layouts(false)[0].row.is_none()
        })
    }

    /// The function that `--call` is about.
    pub fn called(&self, id: FunctionId, takes_n: bool) -> Candidate {
        let kata = self.options.kata.or(takes_n.then_some(Kata::Squares));
        let kata = kata.unwrap_or(Kata::Solvable);
        let found = (kata != Kata::Squares).then(|| self.puzzle(id)).flatten();
        found.unwrap_or_else(|| self.candidate(id, kata, vec![Layout::default()], None))
    }

    pub fn puzzle(&self, id: FunctionId) -> Option<Candidate> {
        let (graph, usage, asked) = (self.graph, self.usage(id), self.options.kata);
        let (function, returns) = (usage.function(), usage.function().returns);
        // Adding up an array also adds an element to a variable, but not to the index.
        let moves_index = |body: &Body| !body.stepped.is_disjoint(&body.positions);
        let jumps = usage.bodies().any(moves_index);
        let does_the_work = jumps || graph.reaches_recursion(id) && moves_both_ways(usage);
        // An untyped `n` would pass for a row, so a function that is named could be either kata's.
        let may_be_squares = asked.is_none() && usage.bodies().any(|body| body.squares);
        let is_declared = self.options.names_the_function() && !may_be_squares;
        let is_likely = asked.is_some_and(|kata| {
            let own_name = self.options.exercise(kata).function_name();
            names::is_solver(&function.name) || names::is_same(&function.name, own_name)
        });
        // The Jump handout leaves the name free, so it does not outweigh the program's choice.
        let is_rival = |&other: &FunctionId| {
            !graph.body(other).stepped.is_empty()
                && graph.may_recurse(other)
                && !graph.runs(id, other)
        };
        let is_abandoned = || !self.used.contains(&id) && self.used.iter().any(is_rival);
        let named = names::handout_kata(&function.name)
            .filter(|&kata| kata != Kata::Squares && !(kata == Kata::Jump && is_abandoned()));
        let answers = jumps || matches!(returns, Shape::Bool | Shape::Number | Shape::Unknown);
        let has_reason = does_the_work
            || is_declared
            || is_likely
            || names::alludes_to_puzzle(&function.name)
            || named.is_some() && asked == named;
        let may_only_show = !is_declared && (named.is_none() || returns == Shape::Nothing);
        if !answers || !has_reason || may_only_show && self.only_shows(id) {
            return None;
        }
        let layouts = usage.layouts(asked.or(named) == Some(Kata::Solvable));
        // A helper of the stock puzzle may well be called `canReach`.
        let start = 1 + usize::from(function.params.first().is_some_and(|it| it.lacks_length));
        let fits_judge =
            layouts[0].start == Some(start) && function.required().count() <= start + 1;
        let named = named.filter(|&kata| match asked {
            _ if kata != Kata::AnyZero => true,
            Some(asked) => asked == kata,
            None => fits_judge && self.is_outermost(id),
        });
        let kata = asked.unwrap_or_else(|| puzzle_kata(function, named, layouts[0]));
        let exercise = self.options.exercise(kata);
        let named_for_variant = exercise.answer != AnswerType::Solvable
            && names::is_same(&function.name, exercise.function_name());
        let named = named_for_variant.then_some(kata).or(named);
        let mut candidate = self.candidate(id, kata, layouts, named);
        candidate.rank.named_for_variant = named_for_variant;
        let choices = candidate.choices(usage, candidate.layouts[0]);
        // Only its own program can call a function whose row or parameters we cannot make.
        let is_callable = candidate.rank.has_row && !choices.iter().any(Vec::is_empty);
        candidate.rank.does_the_work = does_the_work;
        let results = &function.body.results;
        let is_quoted = |it: &String| it.trim_start_matches('f').starts_with(['"', '\'']);
        let is_text =
            returns == Shape::Text || !results.is_empty() && results.iter().all(is_quoted);
        candidate.rank.may_answer = !is_text && returns != Shape::Nothing;
        let answer = match exercise.answer {
            AnswerType::Solvable => Shape::Bool,
            AnswerType::Path => Shape::Numbers,
            _ => Shape::Number,
        };
        candidate.rank.has_answer_type = returns == answer || returns == Shape::Unknown;
        (is_callable || jumps && candidate.rank.is_used).then_some(candidate)
    }

    pub fn squares(&self, id: FunctionId, beside_puzzle: bool) -> Option<Candidate> {
        let (graph, asked) = (self.graph, self.options.kata);
        let (function, usage) = (graph.function(id), self.usage(id));
        let prints = usage.bodies().any(|body| body.prints.is_some());
        let squares = usage.bodies().any(|body| body.squares);
        let named = names::handout_kata(&function.name).filter(|&kata| kata == Kata::Squares);
        let hinted = names::alludes_to_squares(&function.name);
        let gives_text = matches!(function.returns, Shape::Text | Shape::Unknown);
        let found = match () {
            () if self.options.names_the_function() => true,
            () if named.is_some() && !beside_puzzle => {
                gives_text || matches!(function.returns, Shape::Nothing | Shape::Number)
            }
            // Labs hold many small exercises, and a false find would fail a right submission.
            () if asked.is_none() && !hinted => squares && prints && graph.reaches_recursion(id),
            () => squares && (prints || gives_text),
        };
        let n = function.params.iter().position(|param| {
            matches!(param.shape, Shape::Number | Shape::Unknown)
                && !usage.is_container(&param.name)
        });
        let start = Some(n.filter(|_| found)?);
        let layout = Layout { row: None, start };
        let is_plain = |choices: &Choices| choices.iter().any(|one| !one.is_container());
        let mut candidate = self.candidate(id, Kata::Squares, vec![layout], named);
        candidate.rank.does_the_work = squares && (prints || gives_text);
        candidate.rank.has_answer_type = prints;
        let has_reason = named.is_some()
            || hinted
            || prints
            || self.options.names_the_function()
            || graph.reaches_recursion(id);
        (has_reason && usage.guesses(layout).iter().all(is_plain)).then_some(candidate)
    }
}

/// The kata whose handout names a function. For any other name it is one of the two that ask only what
/// every handout does, and that differ in the order of the parameters.
fn puzzle_kata(function: &Function, named: Option<Kata>, Layout { row, start }: Layout) -> Kata {
    match named {
        Some(Kata::RowPuzzle) if function.returns == Shape::Unknown || start.is_none() => {
            Kata::RowPuzzle
        }
        Some(kata) if kata != Kata::RowPuzzle => kata,
        _ if row.is_some() && row < start => Kata::Jump,
        _ => Kata::Solvable,
    }
}

/// Whether a function and its helpers pass on both a sum and a difference of two variables, as
/// when one reads the step and others take it.
fn moves_both_ways(usage: Usage<'_>) -> bool {
    let is_name = |text: &str| text.starts_with(char::is_alphabetic);
    let has = |sign| {
        let texts = usage.bodies().flat_map(Body::arguments);
        let mut operands = texts.filter_map(|text| text.split_once(sign));
        operands.any(|(at, step)| is_name(at) && is_name(step))
    };
    has('+') && has('-') && usage.bodies().any(|body| !body.indexed.is_empty())
}
