//! The functions that could be the solution, and how they rank.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rowpuzzle_exercise::{AnswerType, Kata};
use rowpuzzle_program::{CallGraph, Function, FunctionId, Shape};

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
    pub graph: &'a CallGraph<'a>,
    pub options: &'a Options,
    /// The functions that the student's programs run.
    pub used: BTreeSet<FunctionId>,
}

impl Finder<'_> {
    fn candidate(
        &self,
        id: FunctionId,
        kata: Kata,
        layouts: Vec<Layout>,
        named: Option<Kata>,
    ) -> Candidate {
        let usage = Usage {
            graph: self.graph,
            id,
        };
        let mut candidate = Candidate {
            function: id,
            kata,
            layouts,
            has_handout_name: named.is_some(),
            rank: Rank::default(),
            other_versions: Vec::new(),
            rivals: Vec::new(),
        };
        let layout = candidate.layouts[0];
        let choices = candidate.choices(usage, layout);
        let lengths = choices.iter().filter(|choices| {
            choices
                .first()
                .is_some_and(|one| matches!(one, Guess::Length | Guess::Last))
        });
        let extras = choices.iter().filter(|choices| {
            choices
                .first()
                .is_none_or(|one| one.is_extra() && *one != Guess::Last)
        });
        let needs_length = layout.row.map_or(kata == Kata::Squares, |row| {
            usage.function().params[row].lacks_length
        });
        let has_row = layout.row.is_some() || self.object_takes_row(id) || kata == Kata::Squares;
        let name = &usage.function().name;
        candidate.rank = Rank {
            may_answer: true,
            named_for_kata: named == Some(kata),
            named: named.is_some(),
            is_used: self.used.contains(&id),
            has_row,
            has_start: layout.start.is_some() || !kata.exercise().any_start(),
            extras: Reverse(
                extras.count()
                    + lengths.count().saturating_sub(needs_length.into())
                    + usize::from(!has_row),
            ),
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
        let drops = || {
            body.calls.iter().any(|it| {
                it.dropped
                    && graph
                        .callees(id, it)
                        .iter()
                        .any(|&it| graph.may_recurse(it))
            })
        };
        let is_meant_to_answer = match &callers[..] {
            [] => body.prints.is_none() && !function.params.is_empty() && drops(),
            callers => callers.iter().any(|(_, call)| !call.dropped),
        };
        !body.returns_value
            && !graph.may_recurse(id)
            && (function.returns == Shape::Nothing || !is_meant_to_answer)
    }

    /// Whether no function that takes a row and answers calls it, but for those that it calls.
    fn is_outermost(&self, id: FunctionId) -> bool {
        self.graph.calls_to(id).into_iter().all(|(caller, _)| {
            let usage = Usage {
                graph: self.graph,
                id: caller,
            };
            self.graph.reach(id).contains(&caller)
                || self.only_shows(caller)
                || usage.function().returns == Shape::Nothing
                || usage.layouts(false)[0].row.is_none()
        })
    }

    /// The function that `--call` is about.
    pub fn called(&self, id: FunctionId, takes_n: bool) -> Candidate {
        let kata = self.options.kata.unwrap_or(if takes_n {
            Kata::Squares
        } else {
            Kata::Solvable
        });
        let found = if kata == Kata::Squares {
            None
        } else {
            self.puzzle(id)
        };
        found.unwrap_or_else(|| self.candidate(id, kata, vec![Layout::default()], None))
    }

    pub fn puzzle(&self, id: FunctionId) -> Option<Candidate> {
        let (graph, asked) = (self.graph, self.options.kata);
        let function = graph.function(id);
        // Adding up an array also adds an element to a variable, but not to the index.
        let jumps =
            (graph.reached_bodies(id)).any(|body| !body.stepped.is_disjoint(&body.positions));
        let shares_the_jump = graph.reaches_recursion(id) && moves_both_ways(graph, id);
        // An untyped `n` would pass for a row, so a function that is named could be either kata's.
        let may_be_squares = asked.is_none() && graph.reached_bodies(id).any(|body| body.squares);
        let is_declared = self.options.names_the_function() && !may_be_squares;
        let is_likely = asked.is_some_and(|kata| {
            let own_name = self.options.exercise(kata).function_name();
            names::is_solver(&function.name) || names::is_same(&function.name, own_name)
        });
        // The Jump handout leaves the name free, so it does not outweigh the program's choice.
        let is_rival = |other: &FunctionId| {
            !graph.function(*other).body.stepped.is_empty()
                && graph.may_recurse(*other)
                && !graph.reach(id).contains(other)
        };
        let is_abandoned = || !self.used.contains(&id) && self.used.iter().any(is_rival);
        let named = names::handout_kata(&function.name)
            .filter(|&kata| kata != Kata::Squares && !(kata == Kata::Jump && is_abandoned()));
        let answers = matches!(
            function.returns,
            Shape::Bool | Shape::Number | Shape::Unknown
        ) || jumps;
        if !answers
            || !(jumps
                || shares_the_jump
                || is_declared
                || is_likely
                || names::alludes_to_puzzle(&function.name)
                || named.is_some() && asked == named)
            || self.only_shows(id)
                && (named.is_none() || function.returns == Shape::Nothing)
                && !is_declared
        {
            return None;
        }
        let layouts = Usage { graph, id }.layouts(asked.or(named) == Some(Kata::Solvable));
        // A helper of the stock puzzle may well be called `canReach`.
        let needed = function.params.iter().filter(|it| it.default.is_none());
        let start = 1 + usize::from(function.params.first().is_some_and(|it| it.lacks_length));
        let has_judges_parameters = layouts[0].start == Some(start) && needed.count() <= start + 1;
        let named = named.filter(|&kata| {
            kata != Kata::AnyZero
                || asked.map_or(has_judges_parameters && self.is_outermost(id), |asked| {
                    asked == kata
                })
        });
        let kata = asked
            .or(named.filter(|&kata| kata == Kata::AnyZero))
            .unwrap_or_else(|| puzzle_kata(function, named, layouts[0]));
        let exercise = self.options.exercise(kata);
        let named_for_variant = exercise.answer != AnswerType::Solvable
            && names::is_same(&function.name, exercise.function_name());
        let named = named_for_variant.then_some(kata).or(named);
        let mut candidate = self.candidate(id, kata, layouts, named);
        candidate.rank.named_for_variant = named_for_variant;
        let choices = candidate.choices(Usage { graph, id }, candidate.layouts[0]);
        // Only its own program can call a function whose row or parameters we cannot make.
        let is_callable = candidate.rank.has_row && !choices.iter().any(Vec::is_empty);
        candidate.rank.does_the_work = jumps || shares_the_jump;
        let results = &function.body.results;
        let is_text = function.returns == Shape::Text
            || !results.is_empty()
                && results
                    .iter()
                    .all(|it| it.trim_start_matches('f').starts_with(['"', '\'']));
        candidate.rank.may_answer = !is_text && function.returns != Shape::Nothing;
        candidate.rank.has_answer_type = match exercise.answer {
            AnswerType::Solvable => matches!(function.returns, Shape::Bool | Shape::Unknown),
            AnswerType::Path => matches!(function.returns, Shape::Numbers | Shape::Unknown),
            _ => matches!(function.returns, Shape::Number | Shape::Unknown),
        };
        (is_callable || jumps && candidate.rank.is_used).then_some(candidate)
    }

    pub fn squares(&self, id: FunctionId, beside_puzzle: bool) -> Option<Candidate> {
        let (graph, asked) = (self.graph, self.options.kata);
        let (function, usage) = (graph.function(id), Usage { graph, id });
        let prints = graph.reached_bodies(id).any(|body| body.prints.is_some());
        let squares = graph.reached_bodies(id).any(|body| body.squares);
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
        let layout = Layout {
            row: None,
            start: Some(n.filter(|_| found)?),
        };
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
        Some(kata @ (Kata::Solvable | Kata::Jump)) => kata,
        _ if row.is_some() && row < start => Kata::Jump,
        _ => Kata::Solvable,
    }
}

/// Whether a function and its helpers pass on both a sum and a difference of two variables, as
/// when one reads the step and others take it.
fn moves_both_ways(graph: &CallGraph<'_>, id: FunctionId) -> bool {
    let has = |sign| {
        let calls = graph.reached_bodies(id).flat_map(|body| &body.calls);
        let mut texts = calls
            .flat_map(|call| call.args.iter().flatten())
            .map(|arg| &arg.text);
        texts.any(|text| {
            text.split_once(sign).is_some_and(|(at, step)| {
                [at, step]
                    .iter()
                    .all(|name| name.starts_with(char::is_alphabetic))
            })
        })
    };
    has('+')
        && has('-')
        && graph
            .reached_bodies(id)
            .any(|body| !body.indexed.is_empty())
}
