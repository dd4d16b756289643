//! Spelling one argument in the student's language.

use rowpuzzle_exercise::Answer;
use rowpuzzle_program::java::erased;
use rowpuzzle_program::{Global, LONGEST_EXAMPLE, Language, Param, Shape, words};

use super::Guess;
use super::writer::Writer;
use crate::function::member;

/// True or false, with no header.
pub(super) fn truth(language: Language, value: bool) -> String {
    match language {
        Language::C => u8::from(value).to_string(),
        _ => language.notation().answer(&Answer::Truth(value)),
    }
}

impl<'a> Writer<'a> {
    /// The expression for one argument. Any statements that it needs are added.
    pub fn argument(&mut self, param: &Param, guess: Guess) -> String {
        let language = self.program.language;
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
            Guess::Truth(value) => return truth(language, value),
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
            Guess::Flags(value) => Some(truth(language, value)),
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
        let (declared, is_array, is_java) = (&param.declared, &param.is_array, self.is_java());
        let name = match &*param.name {
            "" | "k" => "squares",
            name => name,
        };
        let plain = declared.trim_end_matches(['*', '[', ']']);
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
        let is_pointer = declared.ends_with('*') && !is_array;
        format!("{}{name}", if is_pointer { "&" } else { "" })
    }

    /// The row, as the parameter's type needs it.
    pub fn row(&mut self, param: &Param) -> String {
        let declared = param
            .declared
            .replace("std::", "")
            .replace("java.util.", "")
            .replace(' ', "");
        if let Some(field) = self.usage.row_field(param) {
            return self.row_in_struct(param, field);
        }
        match (&*declared, self.capacity(param)) {
            (_, Some(capacity)) => return self.row_with_room(param, capacity),
            ("" | "int[]" | "int*" | "int32_t*", _) => return "{row}".to_owned(),
            ("List<Integer>" | "ArrayList<Integer>" | "vector<int>" | "Vector<int>", _) => {
                return "{list}".to_owned();
            }
            ("vector<int>*" | "Vector<int>*", _) => return "&{list}".to_owned(),
            _ => {}
        }
        let argument = self.container(param, Some("{row}[k]"));
        let name = argument.trim_start_matches('&');
        let square = if self.is_java() && !param.is_array {
            format!("{name}.get(k)")
        } else {
            format!("{name}[k]")
        };
        self.copy_back = Some(self.for_each_square(&format!("{{row}}[k] = (int) {square}")));
        argument
    }

    /// A struct with the row in `field`, and the length in each field that bounds a position.
    fn row_in_struct(&mut self, param: &Param, field: &str) -> String {
        let (graph, name) = (self.usage.graph, &param.name);
        let blank = if self.program.language == Language::C {
            "0"
        } else {
            ""
        };
        let kind = param.declared.trim_end_matches('*');
        self.statements.push(format!("{kind} {name} = {{{blank}}}"));
        self.statements.extend(
            graph
                .global(field)
                .map(|it| self.row_into(&format!("{name}.{field}"), it)),
        );
        for bound in graph
            .reached_bodies(self.usage.id)
            .flat_map(|it| &it.bounds)
        {
            let is_number =
                |it: &&str| graph.global(it).is_some_and(|it| it.shape == Shape::Number);
            let set = member(bound)
                .filter(is_number)
                .map(|it| format!("{name}.{it} = {}", self.measure(bound)));
            self.statements
                .extend(set.filter(|it| !self.statements.contains(it)));
        }
        self.is_sure = false;
        format!("{}{name}", if kind == param.declared { "" } else { "&" })
    }

    /// The statement that puts the row into a global or a field.
    pub fn row_into(&self, name: &str, global: &Global) -> String {
        let is_list = |word: &String| word.ends_with("List") || word.ends_with("ector");
        match () {
            () if global.is_fixed_array => self.for_each_square(&format!("{name}[k] = {{row}}[k]")),
            () if global.words.iter().any(is_list) => format!("{name} = {{list}}"),
            () => format!("{name} = {{row}}"),
        }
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
            let mut examples = self.program.examples();
            number > LONGEST_EXAMPLE && examples.all(|row| row.len() as i64 != number)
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
        let usage = self.usage;
        let calls = usage.graph.calls_to(usage.id).into_iter();
        let programs = calls.filter(|it| it.0 != usage.id);
        let mut copies = programs.flat_map(|(id, _)| &self.usage.graph.function(id).body.copies);
        let mark = copies.find_map(|(to, from)| {
            from.parse::<i32>()
                .ok()
                .filter(|&it| it < 0 && to.contains('['))
        });
        let mut params = usage.function().params.iter();
        self.is_sure &= mark.is_some() || params.any(|it| usage.is(&it.name, |body| &body.ends));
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
