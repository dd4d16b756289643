//! The parts of a solution's source that report when they run.

use std::ops::Range;

/// A solution's functions and their sites. A log names each by its index here.
#[derive(Debug, Default)]
pub struct Code {
    /// The functions and lambdas.
    pub routines: Vec<Routine>,
    /// The statements, tests and branches in them.
    pub sites: Vec<Site>,
}

/// A line of one of the submission's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    /// The file's index among the sources.
    pub file: usize,
    /// From 1.
    pub line: u32,
}

/// A function, a method or a lambda.
#[derive(Debug, Default)]
pub struct Routine {
    /// For a lambda, the variable that holds it, if one does.
    pub name: String,
    /// The parameters' names.
    pub params: Vec<String>,
    /// The names that it uses in an index.
    pub indices: Vec<String>,
    /// Its first line.
    pub place: Place,
    /// Its last line.
    pub last_line: u32,
    /// Whether the source shows that it may recurse, or call a function that does.
    pub may_recurse: bool,
}

/// A statement, a test, or one branch of a conditional expression.
#[derive(Debug, Default)]
pub struct Site {
    /// The routine that it is in.
    pub routine: usize,
    /// Where it begins.
    pub place: Place,
    /// Its bytes in the file.
    pub span: Range<usize>,
    /// What it does.
    pub kind: SiteKind,
    /// The site that it is a part of.
    pub within: Option<usize>,
    /// What it tests, returns or assigns.
    pub value: Value,
    /// The calls written in it, less those in the sites within it.
    pub calls: Vec<Invocation>,
    /// The names written in it, less those in the sites within it.
    pub names: Vec<String>,
}

/// What a site does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum SiteKind {
    /// One operand of a condition, or of `and` and `or`.
    Test {
        /// The bytes of the code that runs or not by its outcome.
        decides: Range<usize>,
        /// Whether it asks if two values, neither of them a constant, are equal.
        equates: bool,
    },
    /// It hands back a value, or nothing.
    Return,
    /// It sets each of these variables to an expression, written without spaces. `x |= y` is `x|=y`.
    Assign(Vec<(String, String)>),
    /// It is `break` or `continue`.
    Leave,
    /// It is an expression whose value is thrown away.
    #[default]
    Plain,
}

/// The form of an expression.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    /// There is none.
    #[default]
    Nothing,
    /// A constant, and whether that counts as true.
    Constant(bool),
    /// A variable.
    Variable(String),
    /// A call.
    Call,
    /// Anything else.
    Other,
}

/// A call as it is written.
#[derive(Debug, Default)]
pub struct Invocation {
    /// The function's name.
    pub name: String,
    /// What stands before the dot: a lambda is called through its variable.
    pub receiver: String,
    /// The line of the name.
    pub line: u32,
    /// Each argument, without spaces.
    pub arguments: Vec<String>,
}

impl Site {
    /// Whether it is a test on which the running of `other` depends.
    pub(crate) fn decides(&self, other: &Self) -> bool {
        matches!(&self.kind, SiteKind::Test { decides, .. } if decides.contains(&other.span.start))
            && self.routine == other.routine
    }

    /// The expression that it gives to a variable.
    pub(crate) fn assigned(&self, name: &str) -> Option<&str> {
        let SiteKind::Assign(pairs) = &self.kind else {
            return None;
        };
        let pair = pairs.iter().find(|(target, _)| target == name);
        pair.map(|(_, value)| value.as_str())
    }
}
