//! The call plan: the function, each argument, the set-up, and how we know.

use std::ops::Range;

use rowpuzzle_exercise::{Case, Exercise};
use rowpuzzle_report::Basis;

use crate::syntax::{CallGraph, Function, FunctionId};

/// One way of calling a solution.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CallPlan {
    pub exercise: Exercise,
    pub function: FunctionId,
    /// One for each parameter.
    pub arguments: Vec<Argument>,
    pub set_up: SetUp,
    pub basis: Basis,
}

/// What is prepared before each call.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SetUp {
    /// The constructor that makes a method's object, if the class declares one, and its arguments.
    pub constructor: Option<(FunctionId, Vec<Argument>)>,
    /// The globals that stand for the row's length or its last position.
    pub globals: Vec<(String, Argument)>,
    /// The globals that are given a value, in place of the program that would have done so.
    pub assigned: Vec<(String, Argument)>,
    pub main: Option<Main>,
}

/// The student's own program, run up to one of its calls to the solution. The calls before that one
/// return at once.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Main {
    pub function: FunctionId,
    /// The functions whose call is to be described in place of being made. The case's start then
    /// says how many calls come first.
    pub watched: Vec<FunctionId>,
    /// How many calls come first otherwise.
    pub skipped: usize,
    /// The length of the program's own example.
    pub example_length: usize,
    /// Whether the program spells that example out, so that each case's row can take its place.
    pub replaces_example: bool,
    /// Whether all its globals are made afresh for each case: it has the row among them, and so
    /// solves one puzzle a run.
    pub renews_globals: bool,
}

/// What is passed for one parameter, in terms of the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Row,
    Start,
    /// The start, where positions count from 1.
    StartFromOne,
    /// The number under the marker.
    Step,
    /// The number of squares, or the `n` of `squares`.
    Length,
    /// The position of the last square.
    Last,
    Number(i32),
    Truth(bool),
    /// A second copy of the row, to note visits in.
    RowCopy,
    /// This number, once for each square.
    Numbers(i32),
    /// This truth value, once for each square.
    Flags(bool),
    Empty(Container),
    /// Empty text, such as the path so far.
    Text,
    /// The standard output.
    Output,
    Null,
    /// Nothing: the parameter has a default.
    Default,
    /// Whatever the student's own program passes.
    Given,
}

/// The kind of an empty container. Where a parameter has a type, that type is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    List,
    Set,
    Dict,
    Tuple,
}

impl CallPlan {
    /// The constructor's arguments, the function's, then the values for globals. For `main`, the
    /// row and the number of calls that come first follow.
    pub fn all_arguments(&self) -> impl Iterator<Item = Argument> {
        let constructor = self.set_up.constructor.iter();
        let first = constructor.flat_map(|(_, arguments)| arguments);
        let last = self
            .set_up
            .main
            .iter()
            .flat_map(|main| match main.watched[..] {
                [] => [Argument::RowCopy, Argument::Number(main.skipped as i32)],
                _ => [Argument::RowCopy, Argument::Start],
            });
        let assigned = self.set_up.assigned.iter().map(|(_, value)| value);
        first
            .chain(&self.arguments)
            .chain(assigned)
            .copied()
            .chain(last)
    }

    pub fn passes(&self, argument: Argument) -> bool {
        match self.set_up.main {
            Some(_) => self.arguments.contains(&argument),
            None => self.all_arguments().any(|one| one == argument),
        }
    }

    pub fn passes_start(&self) -> bool {
        self.passes(Argument::Start) || self.passes(Argument::StartFromOne)
    }

    /// The names of the globals that are assigned, in order.
    pub fn assigned(&self) -> Vec<&str> {
        Vec::from_iter(self.set_up.assigned.iter().map(|(name, _)| name.as_str()))
    }

    pub fn is_watching(&self) -> bool {
        self.set_up.main.iter().any(|main| !main.watched.is_empty())
    }

    /// The functions of a file at whose call the student's program is stopped.
    pub fn stopping_at<'a>(
        &self,
        graph: &CallGraph<'a>,
        file: usize,
    ) -> Vec<(FunctionId, &'a Function)> {
        let mut ids = self
            .set_up
            .main
            .as_ref()
            .map_or_else(Vec::new, |main| main.watched.clone());
        ids.extend((self.set_up.main.is_some() && ids.is_empty()).then_some(self.function));
        let functions = ids.into_iter().map(|id| (id, graph.function(id)));
        functions
            .filter(|(_, function)| function.file == file)
            .collect()
    }

    /// The places in a file, outside the solution, where the program spells out an example, its
    /// length or its last position. Numbers under 3 have too many other meanings.
    pub fn replaced_literals(
        &self,
        graph: &CallGraph<'_>,
        file: usize,
    ) -> Vec<(Range<usize>, Argument)> {
        let Some(main) = self
            .set_up
            .main
            .as_ref()
            .filter(|main| main.replaces_example)
        else {
            return Vec::new();
        };
        let literals = &graph.outline.files[file].literals;
        let rows = literals
            .rows
            .iter()
            .map(|(span, _)| (span.clone(), Argument::Row));
        let lengths = || {
            literals
                .rows
                .iter()
                .map(|(_, row)| row.len() as i32)
                .chain([main.example_length as i32])
        };
        let numbers = literals
            .numbers
            .iter()
            .filter_map(|(span, number)| match *number {
                ..3 => None,
                number if lengths().any(|length| length == number) => {
                    Some((span.clone(), Argument::Length))
                }
                number => (number == main.example_length as i32 - 1)
                    .then(|| (span.clone(), Argument::Last)),
            });
        let solution = Vec::from_iter(
            graph
                .reach(self.function)
                .into_iter()
                .map(|id| graph.function(id)),
        );
        let is_outside = |at| {
            !solution
                .iter()
                .any(|function| function.file == file && function.span.contains(&at))
        };
        rows.chain(numbers)
            .filter(|(span, _)| is_outside(span.start))
            .collect()
    }

    /// Whether a worker that was built for this plan serves `other` too.
    pub fn has_same_build(&self, other: &Self) -> bool {
        let fixed = |argument: &Argument| {
            Some(*argument)
                .filter(|one| matches!(one, Argument::Row | Argument::Default | Argument::Given))
        };
        (self.function, &self.set_up) == (other.function, &other.set_up)
            && self
                .arguments
                .iter()
                .map(fixed)
                .eq(other.arguments.iter().map(fixed))
    }
}

impl Argument {
    /// Its type, as `worker/protocol.rs` lists them.
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Start
            | Self::StartFromOne
            | Self::Step
            | Self::Length
            | Self::Last
            | Self::Number(_) => "number",
            Self::Truth(_) => "truth",
            Self::RowCopy | Self::Numbers(_) | Self::Empty(Container::List) => "numbers",
            Self::Flags(_) => "flags",
            Self::Empty(Container::Set) => "set",
            Self::Empty(Container::Dict) => "dict",
            Self::Empty(Container::Tuple) => "tuple",
            Self::Given => "given",
            Self::Text => "text",
            Self::Output => "output",
            Self::Null => "null",
            Self::Default => "default",
        }
    }

    /// The numbers that it holds for a case, with 1 for true and 0 for false.
    pub fn numbers(self, case: &Case) -> Vec<i32> {
        let mut numbers = Vec::new();
        self.add_numbers(case, &mut numbers);
        numbers
    }

    /// Appends them to `numbers`.
    pub fn add_numbers(self, case: &Case, numbers: &mut Vec<i32>) {
        let size = case.size();
        match self {
            Self::Row | Self::RowCopy => numbers.extend(case.row()),
            Self::Start => numbers.push(case.start() as i32),
            Self::StartFromOne => numbers.push(case.start() as i32 + 1),
            Self::Step => numbers.extend(case.row().get(case.start())),
            Self::Length => numbers.push(size as i32),
            Self::Last => numbers.push(size as i32 - 1),
            Self::Number(number) => numbers.push(number),
            Self::Truth(truth) => numbers.push(truth.into()),
            Self::Numbers(number) => numbers.resize(numbers.len() + size, number),
            Self::Flags(truth) => numbers.resize(numbers.len() + size, truth.into()),
            Self::Empty(_)
            | Self::Text
            | Self::Output
            | Self::Null
            | Self::Default
            | Self::Given => {}
        }
    }

    /// Whether no handout mentions it. C needs a length.
    pub fn is_extra(self) -> bool {
        !matches!(
            self,
            Self::Row | Self::Start | Self::StartFromOne | Self::Length | Self::Default
        )
    }
}
