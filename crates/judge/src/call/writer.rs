//! Spelling a call of our own in the student's language.

use rowpuzzle_exercise::{Answer, AnswerType, Exercise};
use rowpuzzle_program::java::erased;
use rowpuzzle_program::{Call, LONGEST_EXAMPLE, Language, Param, Program, Shape, words};
use rowpuzzle_report::Basis;

use super::{Guess, Proposal, Standing};
use crate::function::Usage;

/// A call in the making.
#[derive(Clone)]
pub(super) struct Writer<'a> {
    program: &'a Program,
    pub usage: Usage<'a>,
    exercise: Exercise,
    /// Whether changes to the row count, so that a row of another type must be copied back.
    watches_row: bool,
    pub statements: Vec<String>,
    copy_back: Option<String>,
    /// Whether nothing so far had to be made up.
    pub is_sure: bool,
}

impl<'a> Writer<'a> {
    pub fn new(
        program: &'a Program,
        usage: Usage<'a>,
        exercise: Exercise,
        watches_row: bool,
    ) -> Self {
        Self {
            program,
            usage,
            exercise,
            watches_row,
            statements: Vec::new(),
            copy_back: None,
            is_sure: true,
        }
    }

    /// A statement that is run for each square `k`.
    pub fn for_each_square(&self, statement: &str) -> String {
        match self.program.language {
            Language::Python => format!("for k in range({{length}}): {statement}"),
            _ => format!("for (int k = 0; k < {{length}}; k++) {statement}"),
        }
    }

    /// A C array comes with its length, and a solution for `rowpuzzle_compare` with a context.
    pub fn is_handouts(&self, guesses: &[Guess]) -> bool {
        let needs_length = self
            .usage
            .function()
            .params
            .iter()
            .any(|it| it.lacks_length)
            || !self.exercise.has_row();
        let extras = guesses
            .iter()
            .filter(|&&it| it.is_extra() && it != Guess::Null);
        guesses.iter().filter(|&&it| it == Guess::Length).count() <= usize::from(needs_length)
            && extras.count() <= usize::from(self.has_path_parameter())
    }

    /// C has no list, so a path may come with its length through one more array parameter.
    pub fn has_path_parameter(&self) -> bool {
        let arrays = self
            .usage
            .function()
            .params
            .iter()
            .filter(|it| it.lacks_length && it.shape == Shape::Numbers);
        self.exercise.answer == AnswerType::Path && arrays.count() > 1
    }

    /// The call with these arguments, and whether its set-up is sure. `None` if it has no row.
    pub fn call(mut self, guesses: &[Guess]) -> Option<(Call, bool)> {
        let function = self.usage.function();
        self.set_lengths(&[]);
        let path = guesses
            .iter()
            .rposition(|it| matches!(it, Guess::Numbers(_)))
            .filter(|_| self.has_path_parameter());
        let last = guesses
            .iter()
            .rposition(|&it| it != Guess::Default)
            .map_or(0, |at| at + 1);
        let mut arguments = Vec::new();
        for (at, (param, &guess)) in function.params.iter().zip(guesses).take(last).enumerate() {
            match (guess, &param.default) {
                (Guess::Default, Some(default)) if self.program.language == Language::Cpp => {
                    arguments.push(default.text.clone())
                }
                (Guess::Default, _) => {}
                _ if path == Some(at) => arguments.push(
                    if function.returns_pointer {
                        "&count"
                    } else {
                        "path"
                    }
                    .to_owned(),
                ),
                _ if arguments.len() < at => {
                    arguments.push(format!("{}={}", param.name, self.argument(param, guess)))
                }
                _ => arguments.push(self.argument(param, guess)),
            }
        }
        let mut answer = format!(
            "{}({})",
            self.callee(guesses.contains(&Guess::Row)),
            arguments.join(", ")
        );
        if path.is_some() {
            self.statements
                .push("int count = 0, path[4 * {length} * {length} + 1]".to_owned());
            self.statements.push(match function.returns_pointer {
                true => format!("const int *found = {answer}; for (int k = 0; found && k < count; k++) path[k] = found[k]"),
                false => format!("count = {answer}"),
            });
            self.statements
                .push("path[count > 0 ? count : 0] = -1".to_owned());
            answer = "path".to_owned();
        }
        self.finish(answer)
    }

    /// The statements so far, and then `answer`.
    pub fn finish(mut self, mut answer: String) -> Option<(Call, bool)> {
        let returns = self.usage.function().returns;
        if let Some(copy_back) = self
            .copy_back
            .filter(|_| self.watches_row && matches!(returns, Shape::Bool | Shape::Number))
        {
            let kind = if self.program.language == Language::Java {
                "Object"
            } else {
                "long"
            };
            self.statements
                .extend([format!("{kind} answer = {answer}"), copy_back]);
            answer = "answer".to_owned();
        }
        let text = Call {
            statements: self.statements,
            answer,
        }
        .to_string();
        let has_input = ["{row}", "{list}", "{n}"]
            .iter()
            .any(|it| text.contains(it));
        Some((Call::parse(&text).ok().filter(|_| has_input)?, self.is_sure))
    }

    /// Gives the row's length to the globals that hold it, but for those `done`.
    pub fn set_lengths(&mut self, done: &[&String]) {
        for name in self
            .length_variables()
            .into_iter()
            .filter(|it| !done.contains(it))
        {
            let value = if self.is_last(name) {
                "{length} - 1"
            } else {
                "{length}"
            };
            self.statements.push(format!("{name} = {value}"));
        }
    }

    /// Whether every call of ours gives this global the row's length.
    pub fn sets(&self, name: &str) -> bool {
        self.length_variables().iter().any(|it| *it == name)
    }

    /// Whether the exercise lets the marker start anywhere.
    pub fn takes_start(&self) -> bool {
        self.exercise.any_start()
    }

    /// Whether the solution takes a global for the last position, and nowhere for the length.
    fn is_last(&self, name: &str) -> bool {
        let bodies = || self.usage.graph.reached_bodies(self.usage.id);
        bodies().any(|it| it.goals.contains(name)) && !bodies().any(|it| it.lengths.contains(name))
    }

    /// The globals that bound the solution's positions, and that it takes from elsewhere. One that
    /// its program never sets is left as it is.
    fn length_variables(&self) -> Vec<&'a String> {
        let (graph, reach) = (self.usage.graph, self.usage.graph.reach(self.usage.id));
        let is_length = |name: &String| {
            let all = graph.outline.functions.iter().enumerate();
            let (inside, outside): (Vec<_>, Vec<_>) = all
                .filter(|(_, it)| it.body.uses(name))
                .partition(|(id, _)| reach.contains(id));
            inside
                .iter()
                .any(|&(id, _)| graph.flows_into(id, name, |body| &body.bounds))
                && !inside.iter().any(|(_, it)| it.body.may_change(name))
                && (!outside.is_empty() || graph.mains_running(self.usage.id).is_empty())
        };
        let unset = graph.globals().filter(|(_, it)| {
            it.shape == Shape::Number
                && !it.constant
                && !it.of_object
                && (!it.has_value || it.number == Some(0))
        });
        unset
            .map(|(name, _)| name)
            .filter(|&it| self.exercise.has_row() && is_length(it))
            .collect()
    }

    /// What stands before the arguments. A method gets a new object, from its simplest constructor
    /// that lets the row in.
    pub fn callee(&mut self, has_row: bool) -> String {
        let (function, graph) = (self.usage.function(), self.usage.graph);
        let separator = if self.program.language.is_c_family() {
            "::"
        } else {
            "."
        };
        if !function.needs_object || function.owners.is_empty() {
            return function.qualified(separator);
        }
        let guesses = |id| {
            let params = graph
                .function(id)
                .params
                .iter()
                .filter(|it| it.default.is_none());
            let guess = |(at, param): (usize, &'a Param)| match param.shape {
                Shape::Numbers => (param, Guess::Row),
                Shape::Unknown if at == 0 => (param, Guess::Row),
                Shape::Number | Shape::Unknown => (param, Guess::Length),
                Shape::Bool => (param, Guess::Truth(false)),
                Shape::Text => (param, Guess::Text),
                _ => (param, Guess::Null),
            };
            Vec::from_iter(params.enumerate().map(guess))
        };
        let lets_row_in = |all: &[(_, Guess)]| has_row || all.iter().any(|it| it.1 == Guess::Row);
        let simplest = graph
            .constructors(self.usage.id)
            .map(guesses)
            .min_by_key(|all| (!lets_row_in(all), all.len()));
        let simplest = simplest.unwrap_or_default();
        self.is_sure &= match simplest[..] {
            [] => true,
            [(row, Guess::Row)] => row.shape == Shape::Numbers || !has_row,
            [(row, Guess::Row), (_, Guess::Length)] => row.lacks_length,
            _ => false,
        };
        let arguments = Vec::from_iter(
            simplest
                .into_iter()
                .map(|(param, guess)| self.argument(param, guess)),
        );
        let new = if self.program.language == Language::Java {
            "new "
        } else {
            ""
        };
        format!(
            "{new}{}({}).{}",
            function.owners.join(separator),
            arguments.join(", "),
            function.name
        )
    }

    /// A Java method called as its own class would, for when the constructor reads input.
    pub fn without_constructor(&self, first: &Proposal) -> Option<Proposal> {
        let (_, rest) = first.call.answer.strip_prefix("new ")?.split_once("().")?;
        let call = Call {
            answer: rest.to_owned(),
            ..first.call.clone()
        };
        Some(Proposal {
            call,
            basis: Basis::Guessed,
            standing: Standing::Fallback,
            ..*first
        })
    }

    /// The expression for one argument. Any statements that it needs are added.
    pub fn argument(&mut self, param: &Param, guess: Guess) -> String {
        let language = self.program.language;
        let truth = |truth| match language {
            Language::C => u8::from(truth).to_string(),
            _ => language.notation().answer(&Answer::Truth(truth)),
        };
        let pick = |texts: [&str; 3]| match language {
            Language::Java => texts[0].to_owned(),
            Language::Python => texts[1].to_owned(),
            Language::C | Language::Cpp => texts[2].to_owned(),
        };
        let filling = match guess {
            Guess::Start => return "{start}".to_owned(),
            Guess::Step if self.exercise.has_row() => return "{row}[{start}]".to_owned(),
            Guess::Length | Guess::Step | Guess::Last if !self.exercise.has_row() => {
                return "{n}".to_owned();
            }
            Guess::Length | Guess::Step => return "{length}".to_owned(),
            Guess::Last => return "{length} - 1".to_owned(),
            Guess::Number(number) => return number.to_string(),
            Guess::Truth(value) => return truth(value),
            Guess::Null | Guess::Default => return pick(["null", "None", "0"]),
            Guess::Output if param.is_array => return "stdout".to_owned(),
            Guess::Output => return pick(["System.out", "None", "std::cout"]),
            Guess::Row => return self.row(param),
            Guess::RowCopy => Some("{row}[k]".to_owned()),
            Guess::Numbers(number) => Some(number.to_string()),
            Guess::Flags(value)
                if param.declared.contains("char") || param.declared.contains("byte") =>
            {
                Some(u8::from(value).to_string())
            }
            Guess::Flags(value) => Some(truth(value)),
            Guess::List | Guess::Set | Guess::Dict | Guess::Tuple | Guess::Text => None,
        };
        match (language, guess) {
            (Language::Python, Guess::RowCopy) => "{list}",
            (Language::Python, Guess::List) => "[]",
            (Language::Python, Guess::Set) => "set()",
            (Language::Python, Guess::Dict) => "{}",
            (Language::Python, Guess::Tuple) => "()",
            (Language::Python, Guess::Text) => "\"\"",
            (Language::Python, _) => {
                return format!("[{}] * {{length}}", filling.unwrap_or_default());
            }
            (_, Guess::Text) if param.declared == "String" => "\"\"",
            _ => return self.container(param, filling.as_deref()),
        }
        .to_owned()
    }

    /// A container of the parameter's type, which is empty or holds `filling` for each square.
    fn container(&mut self, param: &Param, filling: Option<&str>) -> String {
        let Param {
            declared, is_array, ..
        } = param;
        let name = if param.name.is_empty() || param.name == "k" {
            "squares"
        } else {
            &param.name
        };
        let (plain, is_java) = (
            declared.trim_end_matches(['*', '[', ']']),
            self.program.language == Language::Java,
        );
        let made = match erased(declared) {
            _ if *is_array => format!("new {plain}[{{length}}]"),
            "List" | "Collection" => "new ArrayList<>()".to_owned(),
            "Set" => "new HashSet<>()".to_owned(),
            "Map" => "new HashMap<>()".to_owned(),
            "Deque" | "Queue" => "new LinkedList<>()".to_owned(),
            class if declared.contains('<') => format!("new {class}<>()"),
            class => format!("new {class}()"),
        };
        let is_blank = filling.is_none_or(|it| {
            *is_array && ["0", "false"].contains(&it) && plain.starts_with(char::is_lowercase)
        });
        if is_java && is_blank {
            return made;
        }
        self.statements.push(match is_array {
            _ if is_java => format!("{declared} {name} = {made}"),
            true => format!("{plain} {name}[{{length}}]"),
            false => format!("{plain} {name}"),
        });
        let fill = filling.map(|value| match is_array {
            true if is_java && plain == "short" => format!("{name}[k] = (short) {value}"),
            true => format!("{name}[k] = {value}"),
            false if is_java || plain.contains("Vector") => format!("{name}.add({value})"),
            false => format!("{name}.push_back({value})"),
        });
        let fill = fill.map(|it| self.for_each_square(&it));
        self.statements.extend(fill);
        format!(
            "{}{name}",
            if declared.ends_with('*') && !is_array {
                "&"
            } else {
                ""
            }
        )
    }

    /// The row, as the parameter's type needs it.
    pub fn row(&mut self, param: &Param) -> String {
        let declared = param
            .declared
            .replace("std::", "")
            .replace("java.util.", "")
            .replace(' ', "");
        let capacity = self.capacity(param);
        match (&*declared, capacity) {
            (_, Some(capacity)) => return self.row_with_room(param, capacity),
            ("" | "int[]" | "int*" | "int32_t*", _) => return "{row}".to_owned(),
            ("List<Integer>" | "ArrayList<Integer>" | "vector<int>" | "Vector<int>", _) => {
                return "{list}".to_owned();
            }
            ("vector<int>*" | "Vector<int>*", _) => return "&{list}".to_owned(),
            _ => {}
        }
        let argument = self.container(param, Some("{row}[k]"));
        let (name, is_java) = (
            argument.trim_start_matches('&'),
            self.program.language == Language::Java,
        );
        let square = if is_java && !param.is_array {
            format!("{name}.get(k)")
        } else {
            format!("{name}[k]")
        };
        self.copy_back = Some(self.for_each_square(&format!("{{row}}[k] = (int) {square}")));
        argument
    }

    /// The constant up to which a C solution reads its row, whatever the row's length.
    fn capacity(&self, param: &Param) -> Option<&'a String> {
        let graph = self.usage.graph;
        let is_capacity = |name: &String| {
            graph.reach(self.usage.id).into_iter().any(|id| {
                let (function, code) = (graph.function(id), &self.program.source_of(id).code);
                let is_row = |word: &str| {
                    function.body.step_sources.contains(word)
                        || id == self.usage.id && word == param.name
                };
                let loops = function
                    .body
                    .loops
                    .iter()
                    .map(|it| &code[it.bytes.0..it.bytes.1]);
                let mut parts = code[function.span.clone()].split(';').chain(loops);
                !function.body.ends.contains(name)
                    && parts.any(|it| words(it).any(is_row) && words(it).any(|word| word == name))
            })
        };
        let is_large = |number: i64| {
            number > LONGEST_EXAMPLE
                && self
                    .program
                    .examples()
                    .all(|row| row.len() as i64 != number)
        };
        let mut constants = graph
            .globals()
            .filter(|(_, it)| param.lacks_length && it.constant && it.number.is_some_and(is_large));
        constants
            .find(|(name, _)| is_capacity(name))
            .map(|(name, _)| name)
    }

    /// The row in an array of that size. The spare squares hold the mark that the program gives
    /// them; without one, only a length can keep the solution off them.
    fn row_with_room(&mut self, param: &Param, capacity: &str) -> String {
        let (name, element) = (&param.name, param.declared.trim_end_matches('*'));
        let programs = self
            .usage
            .graph
            .calls_to(self.usage.id)
            .into_iter()
            .filter(|it| it.0 != self.usage.id);
        let mut copies = programs.flat_map(|(id, _)| &self.usage.graph.function(id).body.copies);
        let mark = copies.find_map(|(to, from)| {
            from.parse::<i32>()
                .ok()
                .filter(|&it| it < 0 && to.contains('['))
        });
        self.is_sure &= mark.is_some()
            || self
                .usage
                .function()
                .params
                .iter()
                .any(|it| self.usage.is(&it.name, |body| &body.ends));
        let spare = mark.unwrap_or(0);
        self.statements
            .push(format!("{element} {name}[{capacity}]"));
        self.statements.push(format!(
            "for (int k = 0; k < {capacity}; k++) {name}[k] = k < {{length}} ? {{row}}[k] : {spare}"
        ));
        self.copy_back = Some(self.for_each_square(&format!("{{row}}[k] = {name}[k]")));
        name.clone()
    }
}
