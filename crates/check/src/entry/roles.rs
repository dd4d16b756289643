//! What to pass for each of a function's parameters.

use super::names;
use crate::outline::{CallGraph, Function, FunctionId, Param, Shape};

/// What a parameter is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Row,
    Start,
    /// A number or a truth value. The values that may be meant, likeliest first.
    Number(Vec<Value>),
    /// A record of visited squares. The ways in which it may be meant to begin, likeliest first.
    Marks(Vec<Value>),
    /// Text that begins empty, such as the path so far.
    Text,
    /// The standard output.
    Output,
    /// A parameter with a default, which is left to it.
    Omitted,
}

/// A number to send to the worker for one parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Start,
    Length,
    Last,
    Fixed(i32),
}

impl Value {
    /// Marks with one 0 or false for each square.
    pub const CLEARED: Self = Self::Fixed(0);
    /// Marks with one -1 for each square.
    pub const UNKNOWN: Self = Self::Fixed(-1);
    /// Marks that begin empty: in Python, a list.
    pub const EMPTY: Self = Self::Fixed(1);
    /// Python's empty set.
    pub const SET: Self = Self::Fixed(2);
    /// Python's empty dictionary.
    pub const DICT: Self = Self::Fixed(3);
    /// Marks that begin as a second copy of the row.
    pub const COPY: Self = Self::Fixed(4);

    pub fn on(self, case: &rowpuzzle_exercise::Case) -> i32 {
        let len = case.size();
        let start = if case.row().is_empty() {
            len
        } else {
            case.start()
        };
        match self {
            Self::Start => start as i32,
            Self::Length => len as i32,
            Self::Last => len as i32 - 1,
            Self::Fixed(value) => value,
        }
    }
}

impl Role {
    /// The values that could be sent for it.
    pub fn values(&self) -> &[Value] {
        match self {
            Self::Start => &[Value::Start],
            Self::Number(values) | Self::Marks(values) => values,
            Self::Row | Self::Text | Self::Output | Self::Omitted => &[Value::Fixed(0)],
        }
    }

    /// Its name for a worker.
    pub fn word(&self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Start | Self::Number(_) => "number",
            Self::Marks(_) => "marks",
            Self::Text => "text",
            Self::Output => "output",
            Self::Omitted => "omitted",
        }
    }

    /// Whether the caller must pass something that no handout mentions. C needs a length.
    pub fn is_extra(&self) -> bool {
        match self {
            Self::Row | Self::Start | Self::Omitted => false,
            Self::Number(values) => values[0] != Value::Length,
            Self::Marks(_) | Self::Text | Self::Output => true,
        }
    }
}

/// One function's parameters, with the evidence on each.
pub(super) struct Casting<'a> {
    graph: &'a CallGraph<'a>,
    id: FunctionId,
    function: &'a Function,
}

impl<'a> Casting<'a> {
    pub fn new(graph: &'a CallGraph<'a>, id: FunctionId) -> Self {
        Self {
            graph,
            id,
            function: graph.function(id),
        }
    }

    /// The roles for a puzzle kata, if the function can be called with a row.
    pub fn puzzle(&self) -> Option<Vec<Role>> {
        let row = self.best(|param| self.row_score(param));
        let start = self.best(|param| {
            self.start_score(param)
                .filter(|_| row.is_none_or(|row| self.function.params[row].name != param.name))
        });
        if row.is_none() && !(self.function.object_takes_row && start.is_some()) {
            return None;
        }
        let role = |index| match Some(index) {
            place if place == row => Some(Role::Row),
            place if place == start => Some(Role::Start),
            _ => self.extra(index),
        };
        (0..self.function.params.len()).map(role).collect()
    }

    /// The roles for `squares`, where the start stands for `n`.
    pub fn squares(&self) -> Option<Vec<Role>> {
        let is_n = |param: &Param| {
            matches!(param.shape, Shape::Number | Shape::Unknown) && !self.is_container(param)
        };
        let n = self.function.params.iter().position(is_n)?;
        let role = |index| {
            if index == n {
                Some(Role::Start)
            } else {
                self.extra(index)
                    .filter(|role| !matches!(role, Role::Marks(_)))
            }
        };
        (0..self.function.params.len()).map(role).collect()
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
            - 6 * i32::from(names::is_marks(&param.name) && !names::is_start(&param.name))
            - 4 * i32::from(param.shape == Shape::Unknown && names::is_start(&param.name));
        Some(score).filter(|&score| score >= 0 || !self.function.object_takes_row)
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
                    && !(param.shape == Shape::Unknown && names::is_marks(name)))
        })
    }

    fn extra(&self, index: usize) -> Option<Role> {
        let param = &self.function.params[index];
        if param.default.is_some() {
            return Some(Role::Omitted);
        }
        let methods = || self.function.body.methods_on(&param.name);
        let used_as_object = || methods().next().is_some();
        Some(match param.shape {
            Shape::Unknown
                if names::is_marks(&param.name) || self.is_container(param) || used_as_object() =>
            {
                Role::Marks(vec![Value::SET, Value::EMPTY, Value::CLEARED, Value::DICT])
            }
            Shape::Number | Shape::Unknown => Role::Number(self.number(index)),
            Shape::Bool => Role::Number(
                match self
                    .given_from_outside(index)
                    .first()
                    .map(|(text, _)| *text)
                {
                    Some("true") => vec![Value::Fixed(1)],
                    Some("false") => vec![Value::Fixed(0)],
                    _ => vec![Value::Fixed(0), Value::Fixed(1)],
                },
            ),
            Shape::Flags => Role::Marks(vec![Value::CLEARED]),
            Shape::Numbers if self.is_given_a_copy(index) => {
                Role::Marks(vec![Value::COPY, Value::CLEARED])
            }
            Shape::Numbers if methods().any(|name| ["add", "push_back"].contains(&name)) => {
                Role::Marks(vec![Value::EMPTY])
            }
            Shape::Numbers => Role::Marks(vec![Value::CLEARED, Value::EMPTY, Value::UNKNOWN]),
            Shape::Collection => Role::Marks(vec![Value::EMPTY]),
            Shape::Context => Role::Number(vec![Value::Fixed(0)]),
            Shape::Text => Role::Text,
            Shape::Stream => Role::Output,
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

    fn is_given_a_copy(&self, index: usize) -> bool {
        let given = self.given_from_outside(index);
        let mut texts = given.iter().map(|(text, _)| *text);
        names::is_copy(&self.function.params[index].name) || texts.any(names::is_copy)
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
    fn number(&self, index: usize) -> Vec<Value> {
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
                Ok(number @ ..=0) if varies => return vec![Value::Fixed(number)],
                Ok(number @ 1..) if lengths.contains(&(number as usize)) => {
                    return vec![Value::Length];
                }
                Ok(number @ 1..) if lengths.contains(&(number as usize + 1)) => {
                    return vec![Value::Last];
                }
                Ok(number @ 1..) if varies && !names::is_length(name) => {
                    return vec![Value::Fixed(number), Value::Length];
                }
                Err(_) if text.ends_with("-1") => return vec![Value::Last],
                Err(_)
                    if ["sizeof", ".size()", ".length", "len("]
                        .iter()
                        .any(|sign| text.contains(sign)) =>
                {
                    return vec![Value::Length];
                }
                _ => {}
            }
        }
        match name {
            _ if names::is_length(name) => vec![Value::Length],
            _ if varies && names::is_previous(name) => vec![Value::Fixed(-1), Value::Fixed(0)],
            _ if varies => vec![Value::Fixed(0), Value::Length, Value::Fixed(-1)],
            _ if names::is_last(name) => vec![Value::Last, Value::Length],
            _ => vec![Value::Length, Value::Last, Value::Fixed(0)],
        }
    }
}
