//! A test file's language, and the function that it calls.

use std::fmt;

use rowpuzzle_exercise::{AnswerType, Exercise, Kata, Parameter};
use serde::Serialize;

/// What the tests are written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A JUnit 5 class.
    Junit,
    /// A pytest module.
    Pytest,
    /// A C program.
    C,
    /// A C++ program, for a function that takes a `std::vector`.
    Cpp,
    /// Tab-separated columns.
    Table,
}

impl Format {
    /// What to save the tests of `kata` as.
    pub(crate) fn file_name(self, kata: Kata) -> String {
        match self {
            Self::Junit => format!("{kata:?}Test.java"),
            Self::Pytest => format!("test_{}.py", kata.name().replace('-', "_")),
            Self::C => "tests.c".to_owned(),
            Self::Cpp => "tests.cpp".to_owned(),
            Self::Table => "tests.tsv".to_owned(),
        }
    }
}

/// A text that cannot be written into a test file as a function's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadEntry {
    text: String,
    example: String,
}

impl fmt::Display for BadEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { text, example } = self;
        write!(
            f,
            "--entry {text:?} is not a function's name; write it like {example}"
        )
    }
}

/// The student's function, in one language.
#[derive(Serialize)]
pub(crate) struct Entry {
    /// The class or module; empty in C and C++.
    pub owner: String,
    pub function: String,
    /// Its parameters, as `start`, `squares`, `length` and `n`.
    roles: Vec<&'static str>,
    /// The same, as the handout names them.
    names: Vec<&'static str>,
    /// Its first line.
    declaration: String,
}

impl Entry {
    /// A name without a class or module keeps the usual one.
    pub fn new(exercise: &Exercise, format: Format, text: Option<&str>) -> Result<Self, BadEntry> {
        let example = usual(exercise, format);
        let usual_owner = example.rsplit_once('.').map_or("", |(owner, _)| owner);
        let text = text.unwrap_or(&example);
        let (owner, function) = text.rsplit_once('.').unwrap_or((usual_owner, text));
        let has_no_owners = matches!(format, Format::C | Format::Cpp);
        if !text.split('.').all(is_identifier) || (has_no_owners && !owner.is_empty()) {
            let text = text.to_owned();
            return Err(BadEntry { text, example });
        }
        let role = |parameter: &Parameter| match parameter {
            Parameter::Start => "start",
            Parameter::Row => "squares",
            Parameter::N => "n",
        };
        let mut roles = Vec::from_iter(exercise.parameters.iter().map(role));
        let mut names = exercise.parameter_names();
        // The Jump handout gives no length, since its row ends at its only 0. A judge gives it second.
        if format == Format::C && exercise.has_row() && *exercise != Kata::Jump.exercise() {
            let at = if exercise.from_online_judge {
                1
            } else {
                roles.len()
            };
            roles.insert(at, "length");
            names.insert(at, "length");
        }
        Ok(Self {
            declaration: declaration(exercise.answer, format, function, &roles, &names),
            owner: owner.to_owned(),
            function: function.to_owned(),
            roles,
            names,
        })
    }
}

fn declaration(
    answer: AnswerType,
    format: Format,
    function: &str,
    roles: &[&str],
    names: &[&str],
) -> String {
    let parameter = |(&role, &name): (&&str, &&str)| match (format, role) {
        (Format::Pytest, _) => name.to_owned(),
        (Format::Junit, "squares") => format!("int[] {name}"),
        (Format::Cpp, "squares") => format!("std::vector<int> &{name}"),
        (_, "squares") => format!("int {name}[]"),
        _ => format!("int {name}"),
    };
    let parameters = Vec::from_iter(roles.iter().zip(names).map(parameter)).join(", ");
    let opening = match (format, answer) {
        (Format::Pytest, _) => "def ",
        (_, AnswerType::Squares) => "void ",
        (_, AnswerType::FewestMoves | AnswerType::CountPaths) => "int ",
        (Format::Junit, AnswerType::Solvable) => "boolean ",
        (_, AnswerType::Solvable) => "bool ",
        (Format::Junit, AnswerType::Path) => "List<Integer> ",
        (Format::Cpp, AnswerType::Path) => "std::vector<int> ",
        (_, AnswerType::Path) => "int *",
    };
    format!("{opening}{function}({parameters})")
}

fn usual(exercise: &Exercise, format: Format) -> String {
    let name = exercise.function_name();
    let [class, module] = match exercise.kata {
        Kata::Solvable => ["Puzzle", "solvable"],
        Kata::Jump => ["Jump", "jump"],
        Kata::RowPuzzle => ["RowPuzzle", "row_puzzle"],
        Kata::AnyZero => ["Solution", "solution"],
        Kata::Squares => ["Squares", "squares"],
    };
    let snake = |c: char| {
        if c.is_uppercase() {
            format!("_{c}").to_lowercase()
        } else {
            c.into()
        }
    };
    match format {
        Format::Junit => format!("{class}.{}", name.replace("_p", "P")),
        Format::Pytest if exercise.from_online_judge => format!("{module}.{name}"),
        Format::Pytest => format!(
            "{module}.{}",
            String::from_iter(name.chars().map(snake)).trim_start_matches('_')
        ),
        Format::C | Format::Cpp | Format::Table => name.to_owned(),
    }
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_numeric())
        && word.chars().all(|c| c.is_alphanumeric() || c == '_')
}
