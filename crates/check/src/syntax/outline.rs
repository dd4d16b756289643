//! The functions and globals of a submission, and what each function's body does.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A place in [`Outline::functions`].
pub(crate) type FunctionId = usize;

/// The functions of a submission's files in one language.
#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub functions: Vec<Function>,
    /// One for each source, in the same order.
    pub files: Vec<FileOutline>,
}

#[derive(Debug, Default)]
pub(crate) struct FileOutline {
    /// Whether the parser had to guess somewhere. A compiler may still accept the file.
    pub has_errors: bool,
    /// The variables declared outside any function.
    pub globals: BTreeMap<String, Global>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Global {
    /// Whether it is set once, to a value that cannot change.
    pub constant: bool,
    /// Its value, if that is a plain number.
    pub number: Option<i64>,
    /// Whether it is of no use until some code has given it a value.
    pub unset: bool,
    /// Whether our copy of the code can have another value in its place.
    pub replaceable: bool,
    /// Whether each object has its own.
    pub of_object: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Function {
    pub name: String,
    /// The classes and namespaces around it, outermost first.
    pub owners: Vec<String>,
    /// Whether calling it takes an object.
    pub needs_object: bool,
    /// The function that it is nested in.
    pub parent: Option<FunctionId>,
    pub params: Vec<Param>,
    pub is_constructor: bool,
    pub returns: Shape,
    /// Whether the numbers that it returns come as a bare pointer.
    pub returns_pointer: bool,
    /// Its place among the sources.
    pub file: usize,
    pub line: u32,
    /// Where its body lies in the text.
    pub span: Range<usize>,
    pub body: Body,
}

#[derive(Debug, Default)]
pub(crate) struct Param {
    pub name: String,
    /// Its type as the language's worker needs it. Empty where none is declared.
    pub declared: String,
    /// Whether it is an array, whose length is fixed when it is made, rather than a container.
    pub is_array: bool,
    /// Whether it is an array that does not know its own length, as in C.
    pub lacks_length: bool,
    pub shape: Shape,
    pub default: Option<DefaultValue>,
}

#[derive(Debug)]
pub(crate) struct DefaultValue {
    pub text: String,
    pub mutable: bool,
    pub line: u32,
}

/// What kind of value a type holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// No type is declared.
    #[default]
    Unknown,
    Nothing,
    Number,
    Bool,
    Text,
    /// An array or list of numbers: a row, or visited squares.
    Numbers,
    /// An array or list of booleans or characters.
    Flags,
    /// A set, map or stack.
    Collection,
    /// An output stream.
    Stream,
    /// C's `void *`, which a function written for `rowpuzzle_compare` has and need not use.
    Context,
    Other,
}

/// What a function's body does, leaving out the functions nested in it.
#[derive(Debug, Default)]
pub(crate) struct Body {
    pub calls: Vec<Call>,
    /// Each name used other than as the function of a call, with the line of its first use.
    pub mentions: BTreeMap<String, u32>,
    /// The parameters and the variables that it declares.
    pub locals: BTreeSet<String>,
    /// The names that it reads or writes a member of, with the line.
    pub members_of: BTreeMap<String, u32>,
    /// The names that it treats as containers.
    pub indexed: BTreeSet<String>,
    /// The names that it uses as an index.
    pub positions: BTreeSet<String>,
    /// The names to which it adds an element of a container, or from which it subtracts one.
    pub stepped: BTreeSet<String>,
    /// The containers that those elements come from.
    pub step_sources: BTreeSet<String>,
    /// `(to, from)` for each variable that is set to another, or to a copy of it.
    pub copies: Vec<(String, String)>,
    /// The number of items in each array written out.
    pub literal_lengths: BTreeSet<usize>,
    pub loops: Vec<Loop>,
    /// The first line that prints.
    pub prints: Option<u32>,
    /// Whether it hands a value back anywhere.
    pub returns_value: bool,
    /// Whether it multiplies something by itself.
    pub squares: bool,
}

#[derive(Debug)]
pub(crate) struct Call {
    pub name: String,
    /// What stands before the dot, if anything.
    pub receiver: Option<String>,
    /// `None` for a reference to a method, which fits any number of arguments.
    pub args: Option<Vec<Argument>>,
    /// Whether it is a statement of its own, so that the result is dropped.
    pub dropped: bool,
}

#[derive(Debug)]
pub(crate) struct Argument {
    /// The start of its text, without spaces.
    pub text: String,
    /// The parameter that it names, in Python.
    pub keyword: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Loop {
    pub line: u32,
    /// Where it begins and ends in the text.
    pub bytes: (usize, usize),
    /// A comprehension or generator, which courses disagree about.
    pub doubtful: bool,
}

impl Function {
    /// Its name with its owners before it.
    pub fn qualified(&self, separator: &str) -> String {
        let parts: Vec<&str> = self
            .owners
            .iter()
            .chain([&self.name])
            .map(String::as_str)
            .collect();
        parts.join(separator)
    }
}

impl Body {
    /// Whether it uses `name` as a variable from outside.
    pub fn uses(&self, name: &str) -> bool {
        self.mentions.contains_key(name) && !self.locals.contains(name)
    }

    /// Whether it gives the variable a new value.
    pub fn assigns(&self, name: &str) -> bool {
        self.copies.iter().any(|(to, _)| to == name)
    }

    /// The names of the methods that it calls on the variable.
    pub fn methods_on(&self, name: &str) -> impl Iterator<Item = &str> {
        let calls = self.calls.iter();
        let own = calls.filter(move |call| call.receiver.as_deref() == Some(name));
        own.map(|call| call.name.as_str())
    }
}

impl Call {
    /// The text passed for parameter `index` of `callee`.
    pub fn argument(&self, callee: &Function, index: usize) -> Option<&str> {
        let args = self.args.as_ref()?;
        let named = args
            .iter()
            .find(|arg| arg.keyword.as_ref() == Some(&callee.params[index].name));
        named
            .or(args.get(index).filter(|arg| arg.keyword.is_none()))
            .map(|arg| arg.text.as_str())
    }
}
