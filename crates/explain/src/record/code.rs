//! The parts of a solution's source that report when they run.

use rowpuzzle_program::{FunctionId, words};
use serde::Serialize;

/// A solution's functions and their sites. A log names each by its index here.
#[derive(Debug, Default)]
pub(crate) struct Code {
    pub routines: Vec<Routine>,
    /// In the order of the source.
    pub sites: Vec<Site>,
}

/// A line of one of the submission's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Place {
    /// The file's index among the sources.
    pub file: usize,
    /// From 1.
    pub line: u32,
}

/// A function, a method or a lambda.
#[derive(Debug)]
pub(crate) struct Routine {
    /// For a lambda, the variable that holds it, if one does.
    pub name: String,
    pub function: Option<FunctionId>,
    pub params: Vec<String>,
    /// Its first line.
    pub place: Place,
    pub last_line: u32,
    /// Whether the source shows that it may recurse, or call a function that does.
    pub may_recurse: bool,
}

/// A statement or a test.
#[derive(Debug)]
pub(crate) struct Site {
    pub routine: usize,
    pub place: Place,
    pub kind: SiteKind,
    /// The statement that it is a part of.
    pub within: Option<usize>,
    /// What it tests, returns or assigns.
    pub value: Value,
    /// How it begins.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SiteKind {
    /// One operand of a condition, or of `and` and `or`.
    Test,
    Return,
    /// It sets this target, which is written without spaces.
    Assign(String),
    /// It is `break` or `continue`.
    Leave,
    /// It is an expression whose value is thrown away.
    Plain,
}

/// The form of an expression.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Nothing,
    /// With whether it counts as true.
    Constant(bool),
    Variable(String),
    Call,
    Other,
}

impl Site {
    pub fn is_test(&self) -> bool {
        self.kind == SiteKind::Test
    }

    pub fn names(&self, name: &str) -> bool {
        words(&self.text).any(|it| it == name)
    }

    pub fn sets(&self, name: &str) -> bool {
        matches!(&self.kind, SiteKind::Assign(target) if target == name)
    }

    /// Whether it reads or writes an element of a container.
    pub fn indexes(&self) -> bool {
        ["[", ".get(", ".at("]
            .iter()
            .any(|it| self.text.contains(it))
    }

    /// Whether it asks if one value is less than another.
    pub fn orders(&self) -> bool {
        self.is_test() && self.text.replace("->", "").contains(['<', '>'])
    }
}
