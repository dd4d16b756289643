//! The call plan: the function, each argument, the set-up, and how we know.

use rowpuzzle_exercise::{Case, Exercise};
use rowpuzzle_report::Basis;

use crate::syntax::FunctionId;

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
}

/// What is passed for one parameter, in terms of the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Row,
    Start,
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
}

/// The kind of an empty container. Where a parameter has a type, that type is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    List,
    Set,
    Dict,
}

impl CallPlan {
    /// The constructor's arguments, then the function's.
    pub fn all_arguments(&self) -> impl Iterator<Item = Argument> {
        let constructor = self.set_up.constructor.iter();
        let first = constructor.flat_map(|(_, arguments)| arguments);
        first.chain(&self.arguments).copied()
    }

    pub fn passes(&self, argument: Argument) -> bool {
        self.all_arguments().any(|passed| passed == argument)
    }
}

impl Argument {
    /// Its type, as `worker/protocol.rs` lists them.
    pub fn type_name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Start | Self::Length | Self::Last | Self::Number(_) => "number",
            Self::Truth(_) => "truth",
            Self::RowCopy | Self::Numbers(_) | Self::Empty(Container::List) => "numbers",
            Self::Flags(_) => "flags",
            Self::Empty(Container::Set) => "set",
            Self::Empty(Container::Dict) => "dict",
            Self::Text => "text",
            Self::Output => "output",
            Self::Null => "null",
            Self::Default => "default",
        }
    }

    /// The numbers that it holds for a case, with 1 for true and 0 for false.
    pub fn numbers(self, case: &Case) -> Vec<i32> {
        let size = case.size();
        match self {
            Self::Row | Self::RowCopy => case.row().to_vec(),
            Self::Start => vec![case.start() as i32],
            Self::Length => vec![size as i32],
            Self::Last => vec![size as i32 - 1],
            Self::Number(number) => vec![number],
            Self::Truth(truth) => vec![truth.into()],
            Self::Numbers(number) => vec![number; size],
            Self::Flags(truth) => vec![truth.into(); size],
            Self::Empty(_) | Self::Text | Self::Output | Self::Null | Self::Default => Vec::new(),
        }
    }

    /// Whether no handout mentions it. C needs a length.
    pub fn is_extra(self) -> bool {
        !matches!(self, Self::Row | Self::Start | Self::Length | Self::Default)
    }
}
