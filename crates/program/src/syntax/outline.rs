//! The functions and globals of a submission, and what each function's body does.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The methods of containers that change nothing.
const LOOKUPS: &[&str] = &["at", "contains", "get", "length", "size", "toString"];

/// A place in [`Outline::functions`].
pub type FunctionId = usize;

/// One of the sets of names in a [`Body`].
pub type Fact = fn(&Body) -> &BTreeSet<String>;

/// The functions of a submission's files in one language.
#[derive(Debug, Default)]
pub struct Outline {
    /// In the order of the files, and within each in that of the text.
    pub functions: Vec<Function>,
    /// One for each source, in the same order.
    pub files: Vec<FileOutline>,
    /// The names for types that the headers define, each with its meaning.
    pub type_names: BTreeMap<String, String>,
}

/// What one file declares and imports.
#[derive(Debug, Default)]
pub struct FileOutline {
    /// Whether the parser had to guess somewhere. A compiler may still accept the file.
    pub has_errors: bool,
    /// The variables declared outside any function.
    pub globals: BTreeMap<String, Global>,
    /// The other files that it imports or includes, however indirectly.
    pub imports: BTreeSet<usize>,
    /// The file names under which others may look for it, besides its own.
    pub aliases: Vec<String>,
    pub is_header: bool,
    /// The functions and variables that it declares and leaves to the linker.
    pub prototypes: BTreeSet<String>,
    /// Whether a method can call another of its class by the name alone.
    pub implicit_receiver: bool,
    /// The rows that are written out in it.
    pub examples: Vec<Vec<i32>>,
    /// The functions that it imports under other names: each new name, and the old one.
    pub renamed: BTreeMap<String, String>,
    pub type_names: BTreeMap<String, String>,
}

/// A variable, field or macro that is declared outside any function.
#[derive(Clone, Debug, Default)]
pub struct Global {
    /// The words of its type and its first value.
    pub words: BTreeSet<String>,
    /// Whether it is set once, to a value that cannot change.
    pub constant: bool,
    /// Its value, if that is a plain number.
    pub number: Option<i64>,
    /// Whether it is declared with a value.
    pub has_value: bool,
    /// The line of its declaration.
    pub line: u32,
    /// Whether it is an array that cannot be assigned to: any of C's, or a final one of Java's.
    pub is_fixed_array: bool,
    /// What kind of value it holds.
    pub shape: Shape,
    /// Whether each object has its own.
    pub of_object: bool,
}

/// A function, a method or a constructor.
#[derive(Debug, Default)]
pub struct Function {
    /// Its name, without its owners.
    pub name: String,
    /// The classes and namespaces around it, outermost first.
    pub owners: Vec<String>,
    /// Whether calling it takes an object.
    pub needs_object: bool,
    /// The function that it is nested in.
    pub parent: Option<FunctionId>,
    /// Its parameters, without Python's `self`.
    pub params: Vec<Param>,
    /// Whether it is called by the name of its class.
    pub is_constructor: bool,
    /// Whether it is where the student's own program starts: `main`, or a module's top level.
    pub is_main: bool,
    /// The type that it declares for its result.
    pub returns: Shape,
    /// Whether the numbers that it returns come as a bare pointer.
    pub returns_pointer: bool,
    /// Its place among the sources.
    pub file: usize,
    /// The line of its name.
    pub line: u32,
    /// The line on which its body ends.
    pub last_line: u32,
    /// Where its body lies in the text.
    pub span: Range<usize>,
    /// What its body does.
    pub body: Body,
}

/// A parameter.
#[derive(Debug, Default)]
pub struct Param {
    /// Empty if it has none.
    pub name: String,
    /// Its type, without `const` and `&`. Empty where none is declared.
    pub declared: String,
    /// Whether it is an array, whose length is fixed when it is made, rather than a container.
    pub is_array: bool,
    /// Whether it is an array that does not know its own length, as in C.
    pub lacks_length: bool,
    /// What kind of value it holds.
    pub shape: Shape,
    /// The value that it has if none is passed.
    pub default: Option<DefaultValue>,
}

#[derive(Debug)]
pub struct DefaultValue {
    pub text: String,
    pub mutable: bool,
    pub line: u32,
}

/// What kind of value a type holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No type is declared.
    #[default]
    Unknown,
    /// `void`.
    Nothing,
    /// A whole number.
    Number,
    /// True or false.
    Bool,
    /// A string.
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
    /// Anything else.
    Other,
}

/// What a function's body does, leaving out the functions nested in it.
#[derive(Debug, Default)]
pub struct Body {
    /// Its calls, in the order of the text.
    pub calls: Vec<CallSite>,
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
    /// The line on which it declares each of its `static` variables.
    pub statics: BTreeMap<String, u32>,
    /// The variables whose value it keeps in a global or a field.
    pub kept: BTreeSet<String>,
    /// Every word of its code, type names included.
    pub words: BTreeSet<String>,
    /// The names that it both adds to something and subtracts from it.
    pub steps: BTreeSet<String>,
    /// The names that it changes in place, as with `+=`.
    pub updated: BTreeSet<String>,
    /// The names that it adds 1 to, or subtracts 1 from.
    pub counted: BTreeSet<String>,
    /// The names that it compares with a position or an index.
    pub bounds: BTreeSet<String>,
    /// Those of them that it treats as a length: `at < n`, `at == n - 1`.
    pub lengths: BTreeSet<String>,
    /// Those that it treats as a position: `at == last`.
    pub goals: BTreeSet<String>,
    /// Those by which it finds the last square: `at == last`, `at == n - 1`.
    pub ends: BTreeSet<String>,
    /// Its loops.
    pub loops: Vec<Loop>,
    /// The first line that prints.
    pub prints: Option<u32>,
    /// Whether it hands a value back anywhere.
    pub returns_value: bool,
    /// The start of what each `return` hands back.
    pub results: BTreeSet<String>,
    /// Whether it multiplies something by itself.
    pub squares: bool,
}

/// A call in the student's code.
#[derive(Debug)]
pub struct CallSite {
    /// The name of the function.
    pub name: String,
    /// What stands before the dot, if anything.
    pub receiver: Option<String>,
    /// `None` for a reference to a method, which fits any number of arguments.
    pub args: Option<Vec<Argument>>,
    /// Whether it is a statement of its own, so that the result is dropped.
    pub dropped: bool,
}

#[derive(Debug)]
pub struct Argument {
    /// The start of its text, without spaces.
    pub text: String,
    /// The parameter that it names, in Python.
    pub keyword: Option<String>,
}

#[derive(Debug)]
pub struct Loop {
    pub line: u32,
    /// Where it begins and ends in the text.
    pub bytes: Range<usize>,
    /// A comprehension or generator, which courses disagree about.
    pub doubtful: bool,
}

impl Function {
    /// Its name with its owners before it.
    pub fn qualified(&self, separator: &str) -> String {
        let parts = self.owners.iter().chain([&self.name]);
        Vec::from_iter(parts.map(String::as_str)).join(separator)
    }

    /// The parameters that have no default.
    pub fn required(&self) -> impl Iterator<Item = &Param> {
        self.params.iter().filter(|it| it.default.is_none())
    }

    /// Whether a line of its file is one of its own.
    pub fn has_line(&self, line: u32) -> bool {
        (self.line..=self.last_line).contains(&line)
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

    /// Whether it may change the variable or what it holds.
    pub fn may_change(&self, name: &str) -> bool {
        let is_part = |text: &str| text.split(['[', '.']).next() == Some(name);
        let mut targets = self.copies.iter().map(|(to, _)| to).chain(&self.updated);
        targets.any(|to| is_part(to)) || self.methods_on(name).any(|it| !LOOKUPS.contains(&it))
    }

    /// The text of every argument that it passes.
    pub fn arguments(&self) -> impl Iterator<Item = &str> {
        self.calls.iter().flat_map(CallSite::texts)
    }

    /// Whether it passes the variable to another function.
    pub fn passes(&self, name: &str) -> bool {
        self.arguments().any(|it| words(it).next() == Some(name))
    }

    /// The names of the methods that it calls on the variable.
    pub fn methods_on(&self, name: &str) -> impl Iterator<Item = &str> {
        let calls = self.calls.iter();
        let own = calls.filter(move |call| call.receiver.as_deref() == Some(name));
        own.map(|call| call.name.as_str())
    }
}

impl CallSite {
    /// The text of each argument.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.args.iter().flatten().map(|arg| &*arg.text)
    }

    /// The text passed for parameter `index` of `callee`.
    pub fn argument(&self, callee: &Function, index: usize) -> Option<&str> {
        let (args, name) = (self.args.as_ref()?, &callee.params[index].name);
        let named = args.iter().find(|arg| arg.keyword.as_ref() == Some(name));
        let placed = args.get(index).filter(|arg| arg.keyword.is_none());
        Some(&named.or(placed)?.text)
    }
}

/// Whether `word` is one of the [`words`] of a text.
pub fn has_word(text: &str, word: &str) -> bool {
    words(text).any(|it| it == word)
}

/// The names and numbers in a piece of code.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    let parts = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    parts.filter(|word| !word.is_empty())
}
