//! The call that a test file makes, and the function that a handout asks for.

use rowpuzzle_compare::Notation;
use rowpuzzle_exercise::{AnswerType, Exercise, Kata, Parameter};
use rowpuzzle_program::Placeholder::{self, Length, List, N, Row, Start};
use rowpuzzle_program::{Call, Language, words};
use serde::Serialize;

use super::Task;

/// How the student's code is called, in one language.
#[derive(Default, Serialize)]
pub(crate) struct Entry {
    /// The class or module; `solution` in C and C++.
    pub owner: String,
    /// Empty if the call is more than one function given placeholders. So are the next three.
    pub function: String,
    /// The function's first line.
    declaration: String,
    /// Its parameters, as the handout names them.
    names: Vec<&'static str>,
    /// The same, as the placeholders' variables.
    arguments: Vec<&'static str>,
    /// The call's statements and its expression, in those variables.
    preparation: String,
    answer: String,
    /// The call in the handout's names.
    shown: String,
    /// Whether the call names a function with no class, object or `new` before it.
    needs_owner: bool,
    pub takes_start: bool,
}

impl Entry {
    /// A name without a class or module keeps the usual one.
    pub fn new(task: &Task, language: Notation) -> Result<Self, String> {
        let exercise = &task.exercise;
        let (usual_owner, usual_name) = usual_name(exercise, language);
        let name = task.entry.as_deref().unwrap_or(&usual_name);
        let is_c = matches!(language, Notation::C | Notation::Cpp);
        if !name.split('.').all(is_identifier) || (is_c && name.contains('.')) {
            let owner = format!("{usual_owner}.");
            let owner = if is_c { "" } else { &owner };
            return Err(format!(
                "--entry {name:?} is not a function's name; write it like {owner}{usual_name}"
            ));
        }
        let (owner, function) = name.rsplit_once('.').unwrap_or((usual_owner, name));
        let usual_call = format!("{function}({})", usual_arguments(exercise, language));
        let grammar = Language::ALL
            .into_iter()
            .find(|it| it.notation() == language);
        let text = task.call.as_ref().unwrap_or(&usual_call);
        let call = (grammar.map_or_else(|| Call::parse(text), |it| Call::typed(text, it)))
            .and_then(|call| suited(call, exercise, language))
            .map_err(|fault| format!("the call {fault}; write it like {usual_call}"))?;
        let name_of = |placeholder| match (placeholder, exercise.kata) {
            (Row | List, Kata::RowPuzzle) => "row",
            (Row | List, Kata::AnyZero) => "array",
            (Row | List, _) => "squares",
            _ => Placeholder::text(placeholder).trim_matches(['{', '}']),
        };
        let mut entry = Self {
            owner: owner.to_owned(),
            preparation: call.with_variables().preparation(),
            answer: call.with_variables().answer,
            shown: call.with(|it| name_of(it).to_owned()).to_string(),
            needs_owner: has_bare_call(&call.to_string()),
            takes_start: call.uses(Start) && exercise.any_start(),
            ..Self::default()
        };
        // Only in Java is what stands before the dot sure to be the file's name.
        let is_function = |name: &str| language == Notation::Java || !name.contains('.');
        if let Some((name, arguments)) = plain(&call).filter(|it| is_function(it.0)) {
            let (owner, function) = name.rsplit_once('.').unwrap_or((owner, name));
            let declared = arguments.iter().map(|&it| match (language, it) {
                (Notation::Python, _) => name_of(it).to_owned(),
                (Notation::Java, Row) => format!("int[] {}", name_of(it)),
                (Notation::Java, List) => format!("ArrayList<Integer> {}", name_of(it)),
                (_, Row) => format!("int {}[]", name_of(it)),
                (_, List) => format!("std::vector<int> &{}", name_of(it)),
                _ => format!("int {}", name_of(it)),
            });
            let opening = opening(exercise.answer, language);
            let declared = Vec::from_iter(declared).join(", ");
            entry.declaration = format!("{opening}{function}({declared})");
            (entry.owner, entry.function) = (owner.to_owned(), function.to_owned());
            entry.names = arguments.iter().map(|&it| name_of(it)).collect();
            entry.arguments = arguments.iter().map(|it| it.variable()).collect();
        }
        Ok(entry)
    }
}

/// The call, if it is given the exercise's input and nothing that is not there.
fn suited(call: Call, exercise: &Exercise, language: Notation) -> Result<Call, String> {
    let offered: &[Placeholder] = match (exercise.has_row(), language) {
        (false, _) => &[N],
        (true, Notation::C) => &[Row, Length, Start],
        (true, _) => &[Row, List, Length, Start],
    };
    let is_stray = |it: &Placeholder| call.uses(*it) && !offered.contains(it);
    match Placeholder::ALL.into_iter().find(is_stray) {
        Some(stray) => Err(format!("cannot have {} here", stray.text())),
        None if [Row, List, N].iter().any(|&it| call.uses(it)) => Ok(call),
        None => Err(format!("has no {}", offered[0].text())),
    }
}

/// The name and the arguments of a call that only gives placeholders to a function, once each.
fn plain(call: &Call) -> Option<(&str, Vec<Placeholder>)> {
    let (name, arguments) = call.answer.strip_suffix(')')?.split_once('(')?;
    let placeholder = |text: &str| {
        let mut all = Placeholder::ALL.into_iter();
        all.find(|&it| it.text() == text.trim() && call.count(it) == 1)
    };
    let arguments = Option::from_iter(arguments.split(',').map(placeholder))?;
    let is_plain = call.statements.is_empty() && name.split('.').all(is_identifier);
    is_plain.then_some((name, arguments))
}

fn has_bare_call(text: &str) -> bool {
    text.match_indices('(').any(|(at, _)| {
        let name = words(&text[..at]).last().unwrap_or_default();
        let before = text[..at].trim_end().strip_suffix(name).map(str::trim_end);
        before.is_some_and(|it| !it.ends_with('.') && !it.ends_with("new"))
    })
}

/// What stands before a function's name.
fn opening(answer: AnswerType, language: Notation) -> &'static str {
    match (language, answer) {
        (Notation::Python, _) => "def ",
        (_, AnswerType::Squares) => "void ",
        (_, AnswerType::FewestMoves | AnswerType::CountPaths) => "int ",
        (Notation::Java, AnswerType::Solvable) => "boolean ",
        (_, AnswerType::Solvable) => "bool ",
        (Notation::Java, AnswerType::Path) => "List<Integer> ",
        (Notation::Cpp, AnswerType::Path) => "std::vector<int> ",
        (Notation::C, AnswerType::Path) => "int *",
    }
}

fn usual_arguments(exercise: &Exercise, language: Notation) -> String {
    let placeholder = |parameter: &Parameter| match (parameter, language) {
        (Parameter::Start, _) => Start.text(),
        (Parameter::Row, Notation::Cpp) => List.text(),
        (Parameter::Row, _) => Row.text(),
        (Parameter::N, _) => N.text(),
    };
    let mut arguments = Vec::from_iter(exercise.parameters.iter().map(placeholder));
    // The Jump handout gives no length, since its row ends at its only 0. A judge gives it second.
    if language == Notation::C && exercise.from_online_judge {
        arguments.insert(1, Length.text());
    } else if language == Notation::C && exercise.has_row() && *exercise != Kata::Jump.exercise() {
        arguments.push(Length.text());
    }
    arguments.join(", ")
}

/// The owner and the function.
fn usual_name(exercise: &Exercise, language: Notation) -> (&'static str, String) {
    let name = exercise.function_name();
    let [class, module] = match exercise.kata {
        Kata::Solvable => ["Puzzle", "solvable"],
        Kata::Jump => ["Jump", "jump"],
        Kata::RowPuzzle => ["RowPuzzle", "row_puzzle"],
        Kata::AnyZero => ["Solution", "solution"],
        Kata::Squares => ["Squares", "squares"],
    };
    let snake = |(at, c): (usize, char)| match at > 0 && c.is_uppercase() {
        true => format!("_{c}").to_lowercase(),
        false => c.to_lowercase().to_string(),
    };
    match language {
        Notation::Java => (class, name.replace("_p", "P")),
        Notation::Python if exercise.from_online_judge => (module, name.to_owned()),
        Notation::Python => (module, name.char_indices().map(snake).collect()),
        Notation::C | Notation::Cpp => ("solution", name.to_owned()),
    }
}

fn is_identifier(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_numeric())
        && word.chars().all(|c| c.is_alphanumeric() || c == '_')
}
