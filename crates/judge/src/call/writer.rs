//! Spelling a call of our own in the student's language.

use rowpuzzle_exercise::{AnswerType, Exercise};
use rowpuzzle_program::{Call, Language, Param, Shape};

use super::Guess;
use crate::function::Usage;

/// A call in the making.
#[derive(Clone)]
pub(super) struct Writer<'a> {
    pub usage: Usage<'a>,
    pub exercise: Exercise,
    /// Whether changes to the row count, so that a row of another type must be copied back.
    watches_row: bool,
    pub statements: Vec<String>,
    pub copy_back: Option<String>,
    /// Whether nothing so far had to be made up.
    pub is_sure: bool,
}

impl<'a> Writer<'a> {
    pub fn new(usage: Usage<'a>, exercise: Exercise, watches_row: bool) -> Self {
        Self {
            usage,
            exercise,
            watches_row,
            statements: Vec::new(),
            copy_back: None,
            is_sure: true,
        }
    }

    pub fn language(&self) -> Language {
        self.usage.program.language
    }

    pub fn is_java(&self) -> bool {
        self.language() == Language::Java
    }

    /// The one of three spellings that is the student's language's.
    pub fn pick(&self, [java, python, c]: [&'static str; 3]) -> &'static str {
        match self.language() {
            Language::Java => java,
            Language::Python => python,
            Language::C | Language::Cpp => c,
        }
    }

    /// A statement that is run for each square `k`.
    pub fn for_each_square(&self, statement: &str) -> String {
        match self.language() {
            Language::Python => format!("for k in range({{length}}): {statement}"),
            _ => format!("for (int k = 0; k < {{length}}; k++) {statement}"),
        }
    }

    /// A C array comes with its length, and a solution for `rowpuzzle_compare` with a context.
    pub fn is_handouts(&self, guesses: &[Guess]) -> bool {
        let params = &self.usage.function().params;
        let needs_length = params.iter().any(|it| it.lacks_length) || !self.exercise.has_row();
        let is_extra = |it: &&Guess| it.is_extra() && **it != Guess::Null;
        let extras = guesses.iter().filter(is_extra);
        guesses.iter().filter(|&&it| it == Guess::Length).count() <= usize::from(needs_length)
            && extras.count() <= usize::from(self.has_path_parameter())
    }

    /// C has no list, so a path may come with its length through one more array parameter.
    pub fn has_path_parameter(&self) -> bool {
        let params = self.usage.function().params.iter();
        let arrays = params.filter(|it| it.lacks_length && it.shape == Shape::Numbers);
        self.exercise.answer == AnswerType::Path && arrays.count() > 1
    }

    /// The call with these arguments, and whether its set-up is sure. `None` if it has no row.
    pub fn call(mut self, guesses: &[Guess]) -> Option<(Call, bool)> {
        let function = self.usage.function();
        self.set_lengths(&[]);
        let is_array = |it: &Guess| matches!(it, Guess::Numbers(_)) && self.has_path_parameter();
        let path = guesses.iter().rposition(is_array);
        let defaults = guesses.iter().rev().take_while(|&&it| it == Guess::Default);
        let given = &guesses[..guesses.len() - defaults.count()];
        let mut arguments = Vec::new();
        for (at, (param, &guess)) in function.params.iter().zip(given).enumerate() {
            arguments.push(match (guess, &param.default) {
                (Guess::Default, Some(it)) if self.language() == Language::Cpp => it.text.clone(),
                (Guess::Default, _) => continue,
                _ if path == Some(at) && function.returns_pointer => "&count".into(),
                _ if path == Some(at) => "path".into(),
                _ if arguments.len() < at => {
                    format!("{}={}", param.name, self.argument(param, guess))
                }
                _ => self.argument(param, guess),
            });
        }
        let callee = self.callee(guesses.contains(&Guess::Row));
        let answer = format!("{callee}({})", arguments.join(", "));
        if path.is_none() {
            return self.finish(answer);
        }
        self.statements.extend([
            "int count = 0, path[4 * {length} * {length} + 1]".to_owned(),
            match function.returns_pointer {
                true => format!("const int *found = {answer}; for (int k = 0; found && k < count; k++) path[k] = found[k]"),
                false => format!("count = {answer}"),
            },
            "path[count > 0 ? count : 0] = -1".to_owned(),
        ]);
        self.finish("path".to_owned())
    }

    /// The statements so far, and then `answer`.
    pub fn finish(mut self, mut answer: String) -> Option<(Call, bool)> {
        let returns = self.usage.function().returns;
        let is_watched = self.watches_row && matches!(returns, Shape::Bool | Shape::Number);
        if let Some(copy_back) = self.copy_back.take_if(|_| is_watched) {
            let kind = if self.is_java() { "Object" } else { "long" };
            self.statements
                .extend([format!("{kind} answer = {answer}"), copy_back]);
            answer = "answer".to_owned();
        }
        let statements = self.statements;
        let call = Call::parse(&Call { statements, answer }.to_string()).ok()?;
        call.takes_input().then_some((call, self.is_sure))
    }

    /// What stands before the arguments. A method gets a new object, from its simplest constructor
    /// that lets the row in.
    pub fn callee(&mut self, has_row: bool) -> String {
        let (function, graph) = (self.usage.function(), self.usage.graph);
        let separator = self.language().separator();
        if !function.needs_object || function.owners.is_empty() {
            return function.qualified(separator);
        }
        let guesses = |id| {
            let guess = |(at, param): (usize, &'a Param)| match param.shape {
                Shape::Numbers => (param, Guess::Row),
                Shape::Unknown if at == 0 => (param, Guess::Row),
                Shape::Number | Shape::Unknown => (param, Guess::Length),
                Shape::Bool => (param, Guess::Truth(false)),
                Shape::Text => (param, Guess::Text),
                _ => (param, Guess::Null),
            };
            Vec::from_iter(graph.function(id).required().enumerate().map(guess))
        };
        let lets_row_in = |all: &[(_, Guess)]| has_row || all.iter().any(|it| it.1 == Guess::Row);
        let all = graph.constructors(self.usage.id).map(guesses);
        let simplest = all.min_by_key(|it| (!lets_row_in(it), it.len()));
        let simplest = simplest.unwrap_or_default();
        self.is_sure &= match simplest[..] {
            [] => true,
            [(row, Guess::Row)] => row.shape == Shape::Numbers || !has_row,
            [(row, Guess::Row), (_, Guess::Length)] => row.lacks_length,
            _ => false,
        };
        let arguments = simplest.iter().map(|it| self.argument(it.0, it.1));
        let arguments = Vec::from_iter(arguments).join(", ");
        let (new, class) = (self.pick(["new ", "", ""]), function.owners.join(separator));
        format!("{new}{class}({arguments}).{}", function.name)
    }
}
