//! The parts of a solution's source that report when they run.

use std::ops::Range;

use serde::Serialize;

/// A solution's functions and their sites. A log names each by its index here.
#[derive(Debug, Default)]
pub struct Code {
    /// The functions and lambdas.
    pub routines: Vec<Routine>,
    /// The statements, tests and branches in them.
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
    /// Whether it reads or writes an element of a container.
    pub indexes: bool,
    /// Whether it asks if two values, neither of them a constant, are equal.
    pub equates: bool,
    /// Whether it asks if one value is less than another.
    pub orders: bool,
    /// Whether it is a test that makes a `return` true by itself, as the first of `a or b` does.
    pub is_alternative: bool,
    /// The outermost use of a container in it: `seen[at]`, `seen.add(at)` or `at in seen`.
    pub entry: Option<Entry>,
    /// The first byte of the innermost loop that it is in.
    pub in_loop: Option<usize>,
}

/// A container and a key, each written without spaces.
#[derive(Debug)]
pub struct Entry {
    /// What is read or written.
    pub container: String,
    /// Where.
    pub key: String,
}

/// What a site does.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum SiteKind {
    /// One operand of a condition, or of `and` and `or`.
    Test {
        /// The bytes of the code that runs or not by its outcome.
        decides: Range<usize>,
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

impl Code {
    /// The names, and whatever any call passes for a parameter that has one of them.
    pub fn with_arguments<'a>(&'a self, names: &'a [String]) -> Vec<&'a str> {
        let mut all = Vec::from_iter(names.iter().map(String::as_str));
        for call in self.sites.iter().flat_map(|it| &it.calls) {
            for routine in self.routines.iter().filter(|it| call.is_of(it)) {
                let params =
                    (0..routine.params.len()).filter(|&at| names.contains(&routine.params[at]));
                let passed = params.filter_map(|at| call.argument(routine, at));
                all.extend(passed.map(|it| it.trim_start_matches('&')));
            }
        }
        all
    }
}

impl Invocation {
    /// Whether it may be a call of the routine.
    pub(crate) fn is_of(&self, routine: &Routine) -> bool {
        let is_own = |name: &str| matches!(name, "self" | "this");
        !routine.name.is_empty() && [&self.name, &self.receiver].contains(&&routine.name)
            // A lambda in C++ is given itself.
            || is_own(&self.name) && routine.params.first() == Some(&self.name)
    }

    /// What it passes for one of the routine's parameters.
    pub(crate) fn argument(&self, routine: &Routine, param: usize) -> Option<&str> {
        let keyword = format!("{}=", routine.params.get(param)?);
        let named = self
            .arguments
            .iter()
            .find_map(|it| it.strip_prefix(&keyword));
        let has_self = !self.receiver.is_empty() && matches!(&*routine.params[0], "self" | "cls");
        named.or_else(|| Some(self.arguments.get(param.checked_sub(has_self.into())?)?))
    }
}

impl Site {
    pub(crate) fn is_test(&self) -> bool {
        self.decision().is_some()
    }

    /// For a test, what it decides on. The operands of one condition share that.
    pub(crate) fn decision(&self) -> Option<&Range<usize>> {
        match &self.kind {
            SiteKind::Test { decides } => Some(decides),
            _ => None,
        }
    }

    /// Whether it is a test on which the running of `other` depends.
    pub(crate) fn decides(&self, other: &Self) -> bool {
        self.decision()
            .is_some_and(|it| it.contains(&other.span.start))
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
