//! What to pass for each of a function's parameters.

use super::call::{Argument, Container};
use super::names;
use crate::syntax::{CallGraph, Function, FunctionId, Param, Shape};

use Argument::{Empty, Flags, Last, Length, Number, Numbers, RowCopy, Truth};
use Container::{Dict, List, Set};

/// The arguments that may be meant for one parameter, likeliest first.
pub(super) type Choices = Vec<Argument>;

/// One function's parameters, with the evidence on each.
pub(super) struct ArgumentInference<'a> {
    graph: &'a CallGraph<'a>,
    id: FunctionId,
    function: &'a Function,
    object_takes_row: bool,
}

impl<'a> ArgumentInference<'a> {
    pub fn new(graph: &'a CallGraph<'a>, id: FunctionId) -> Self {
        let mut params = graph
            .constructors(id)
            .flat_map(|id| &graph.function(id).params);
        Self {
            graph,
            id,
            function: graph.function(id),
            object_takes_row: params.any(|param| param.shape == Shape::Numbers),
        }
    }

    /// The arguments for a puzzle, if the function can be called with a row.
    pub fn puzzle(&self) -> Option<Vec<Choices>> {
        let row = self.best(|param| self.row_score(param));
        let start = self.best(|param| {
            self.start_score(param)
                .filter(|_| row.is_none_or(|row| self.function.params[row].name != param.name))
        });
        if row.is_none() && !(self.object_takes_row && start.is_some()) {
            return None;
        }
        let choices = |index| match Some(index) {
            place if place == row => Some(vec![Argument::Row]),
            place if place == start => Some(vec![Argument::Start]),
            _ => self.extra(index),
        };
        (0..self.function.params.len()).map(choices).collect()
    }

    /// The arguments for `squares`.
    pub fn squares(&self) -> Option<Vec<Choices>> {
        let is_n = |param: &Param| {
            matches!(param.shape, Shape::Number | Shape::Unknown) && !self.is_container(param)
        };
        let n = self.function.params.iter().position(is_n)?;
        let choices = |index| {
            if index == n {
                Some(vec![Length])
            } else {
                self.extra(index).filter(|choices| {
                    !matches!(choices[0], RowCopy | Numbers(_) | Flags(_) | Empty(_))
                })
            }
        };
        (0..self.function.params.len()).map(choices).collect()
    }

    /// The first parameter with the highest score.
    fn best(&self, score: impl Fn(&Param) -> Option<i32>) -> Option<usize> {
        let scores = self
            .function
            .params
            .iter()
            .enumerate()
            .filter_map(|(index, param)| Some((index, score(param)?)));
        scores
            .min_by_key(|&(_, score)| -score)
            .map(|(index, _)| index)
    }

    fn is_container(&self, param: &Param) -> bool {
        self.graph
            .flows_into(self.id, &param.name, |body| &body.indexed)
    }

    fn row_score(&self, param: &Param) -> Option<i32> {
        if !matches!(param.shape, Shape::Numbers | Shape::Unknown) {
            return None;
        }
        let gives_steps = self
            .graph
            .flows_into(self.id, &param.name, |body| &body.step_sources);
        let score = 8 * i32::from(gives_steps)
            + 2 * i32::from(self.is_container(param))
            + 3 * i32::from(names::is_row(&param.name))
            - 6 * i32::from(names::is_visited(&param.name) && !names::is_start(&param.name))
            - 4 * i32::from(param.shape == Shape::Unknown && names::is_start(&param.name));
        Some(score).filter(|&score| score >= 0 || !self.object_takes_row)
    }

    fn start_score(&self, param: &Param) -> Option<i32> {
        if !matches!(param.shape, Shape::Number | Shape::Unknown) || self.is_container(param) {
            return None;
        }
        let name = &param.name;
        let score = 6 * i32::from(self.graph.flows_into(self.id, name, |body| &body.stepped))
            + 2 * i32::from(self.graph.flows_into(self.id, name, |body| &body.positions))
            + 3 * i32::from(names::is_start(name))
            - 4 * i32::from(names::is_length(name) || names::is_last(name));
        // Without evidence, a number is still the start, but an untyped default could be anything.
        Some(score).filter(|&score| {
            score > 0
                || (score == 0
                    && param.default.is_none()
                    && !(param.shape == Shape::Unknown && names::is_visited(name)))
        })
    }

    fn extra(&self, index: usize) -> Option<Choices> {
        let param = &self.function.params[index];
        let methods = || self.function.body.methods_on(&param.name);
        let given = self.given_from_outside(index);
        Some(match param.shape {
            _ if param.default.is_some() => vec![Argument::Default],
            Shape::Unknown
                if names::is_visited(&param.name)
                    || self.is_container(param)
                    || methods().next().is_some() =>
            {
                vec![Empty(Set), Empty(List), Flags(false), Empty(Dict)]
            }
            Shape::Number | Shape::Unknown => self.number(index),
            Shape::Bool => match given.first().and_then(|(text, _)| text.parse().ok()) {
                Some(truth) => vec![Truth(truth)],
                None => vec![Truth(false), Truth(true)],
            },
            Shape::Flags => vec![Flags(false)],
            Shape::Numbers
                if names::is_copy(&param.name)
                    || given.iter().any(|(text, _)| names::is_copy(text)) =>
            {
                vec![RowCopy, Numbers(0)]
            }
            Shape::Numbers if param.is_array => vec![Numbers(0), Numbers(-1)],
            Shape::Numbers if methods().any(|name| ["add", "push_back"].contains(&name)) => {
                vec![Empty(List)]
            }
            Shape::Numbers => vec![Numbers(0), Empty(List), Numbers(-1)],
            Shape::Collection => vec![Empty(Set)],
            Shape::Context => vec![Argument::Null],
            Shape::Text => vec![Argument::Text],
            Shape::Stream => vec![Argument::Output],
            Shape::Nothing | Shape::Other => return None,
        })
    }

    /// What the student's own code, outside the recursion, passes for a parameter.
    fn given_from_outside(&self, index: usize) -> Vec<(&'a str, &'a Function)> {
        let inside = self.graph.reach(self.id);
        let calls = self
            .graph
            .calls_to(self.id)
            .into_iter()
            .filter(|(caller, _)| !inside.contains(caller));
        calls
            .filter_map(|(caller, call)| {
                Some((
                    call.argument(self.function, index)?,
                    self.graph.function(caller),
                ))
            })
            .collect()
    }

    /// Whether the recursion changes a parameter, as it does a count of moves.
    fn varies(&self, index: usize) -> bool {
        let own = self
            .graph
            .calls_to(self.id)
            .into_iter()
            .filter(|&(caller, _)| caller == self.id);
        own.filter_map(|(_, call)| call.argument(self.function, index))
            .any(|text| text != self.function.params[index].name)
    }

    /// Only where the code leaves real doubt is there more than one value: trying the length and
    /// the last position alike would pass a solution that is off by one.
    fn number(&self, index: usize) -> Choices {
        let (name, varies) = (&self.function.params[index].name, self.varies(index));
        for (text, caller) in self.given_from_outside(index) {
            let copied = caller
                .body
                .copies
                .iter()
                .find(|(to, _)| to == text)
                .map(|(_, from)| from.as_str());
            let text = copied.unwrap_or(text);
            let lengths = &caller.body.literal_lengths;
            match text.parse::<i32>() {
                Ok(number @ ..=0) if varies => return vec![Number(number)],
                Ok(number @ 1..) if lengths.contains(&(number as usize)) => {
                    return vec![Length];
                }
                Ok(number @ 1..) if lengths.contains(&(number as usize + 1)) => {
                    return vec![Last];
                }
                Ok(number @ 1..) if varies && !names::is_length(name) => {
                    return vec![Number(number), Length];
                }
                Err(_) if text.ends_with("-1") => return vec![Last],
                Err(_)
                    if ["sizeof", ".size()", ".length", "len("]
                        .iter()
                        .any(|sign| text.contains(sign)) =>
                {
                    return vec![Length];
                }
                _ => {}
            }
        }
        match name {
            _ if names::is_length(name) => vec![Length],
            _ if varies && names::is_previous(name) => vec![Number(-1), Number(0)],
            _ if varies => vec![Number(0), Length, Number(-1)],
            _ if names::is_last(name) => vec![Last, Length],
            _ => vec![Length, Last, Number(0)],
        }
    }
}
