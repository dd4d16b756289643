//! Spelling one argument in the student's language.

use rowpuzzle_exercise::Answer;
use rowpuzzle_program::java::erased;
use rowpuzzle_program::{
    FunctionId, Global, LONGEST_EXAMPLE, Language, Param, Shape, has_word, words,
};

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
        let (language, has_row) = (self.language(), self.exercise.has_row());
        let is_python = language == Language::Python;
        let is_byte = param.declared.contains("char") || param.declared.contains("byte");
        let text = match guess {
            Guess::Row => &self.row(param),
            Guess::Start => "{start}",
            Guess::Length | Guess::Step | Guess::Last if !has_row => "{n}",
            Guess::Step => "{row}[{start}]",
            Guess::Length => "{length}",
            Guess::Last => "{length} - 1",
            Guess::Number(number) => &number.to_string(),
            Guess::Truth(value) => &truth(language, value),
            Guess::Null | Guess::Default => self.pick(["null", "None", "0"]),
            Guess::Output if param.is_array => "stdout",
            Guess::Output => self.pick(["System.out", "None", "std::cout"]),
            Guess::RowCopy if is_python => "{list}",
            Guess::RowCopy => &self.container(param, Some("{row}[k]")),
            Guess::Numbers(number) => &self.filled(param, &number.to_string()),
            Guess::Flags(value) if is_byte => &self.filled(param, if value { "1" } else { "0" }),
            Guess::Flags(value) => &self.filled(param, &truth(language, value)),
            Guess::List if is_python => "[]",
            Guess::Set if is_python => "set()",
            Guess::Dict if is_python => "{}",
            Guess::Tuple if is_python => "()",
            Guess::Text if is_python || param.declared == "String" => "\"\"",
            _ => &self.container(param, None),
        };
        text.to_owned()
    }

    /// A container that holds `value` for each square.
    fn filled(&mut self, param: &Param, value: &str) -> String {
        match self.language() {
            Language::Python => format!("[{value}] * {{length}}"),
            _ => self.container(param, Some(value)),
        }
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
        let declared = param.declared.replace("std::", "");
        let declared = declared.replace("java.util.", "").replace(' ', "");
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
        let square = match self.is_java() && !param.is_array {
            true => format!("{name}.get(k)"),
            false => format!("{name}[k]"),
        };
        self.copy_back = Some(self.for_each_square(&format!("{{row}}[k] = (int) {square}")));
        argument
    }

    /// A struct with the row in `field`, and the length in each field that bounds a position.
    fn row_in_struct(&mut self, param: &Param, field: &str) -> String {
        let (graph, name) = (self.usage.graph, &param.name);
        let is_c = self.language() == Language::C;
        let blank = if is_c { "{0}" } else { "{}" };
        let kind = param.declared.trim_end_matches('*');
        self.statements.push(format!("{kind} {name} = {blank}"));
        if let Some(global) = graph.global(field) {
            self.put_row_into(&format!("{name}.{field}"), global);
        }
        let is_number = |it: &&str| graph.global(it).is_some_and(|it| it.shape == Shape::Number);
        for bound in self.usage.bodies().flat_map(|it| &it.bounds) {
            let field = member(bound).filter(is_number);
            let set = field.map(|it| format!("{name}.{it} = {}", self.measure(bound)));
            let new = set.filter(|it| !self.statements.contains(it));
            self.statements.extend(new);
        }
        self.is_sure = false;
        format!("{}{name}", if kind == param.declared { "" } else { "&" })
    }

    /// Adds the statement that puts the row into a global or a field.
    pub fn put_row_into(&mut self, name: &str, global: &Global) {
        let is_list = |word: &String| word.ends_with("List") || word.ends_with("ector");
        self.statements.push(match () {
            () if global.is_fixed_array => self.for_each_square(&format!("{name}[k] = {{row}}[k]")),
            () if global.words.iter().any(is_list) => format!("{name} = {{list}}"),
            () => format!("{name} = {{row}}"),
        });
    }

    /// The constant up to which a C solution reads its row, whatever the row's length.
    fn capacity(&self, param: &Param) -> Option<&'a String> {
        let (graph, program) = (self.usage.graph, self.usage.program);
        let reads_up_to = |id: FunctionId, name: &String| {
            let (body, code) = (graph.body(id), &program.source_of(id).code);
            let is_row = |it: &str| {
                body.step_sources.contains(it) || id == self.usage.id && it == param.name
            };
            let loops = body.loops.iter().map(|it| &code[it.bytes.clone()]);
            let statements = code[graph.function(id).span.clone()].split(';');
            let mut parts = statements.chain(loops);
            !body.ends.contains(name) && parts.any(|it| words(it).any(is_row) && has_word(it, name))
        };
        let is_large = |number: i64| {
            number > LONGEST_EXAMPLE && program.examples().all(|row| row.len() as i64 != number)
        };
        let (name, _) = graph.globals().find(|(name, it)| {
            param.lacks_length
                && it.constant
                && it.number.is_some_and(is_large)
                && (graph.reach(self.usage.id).into_iter()).any(|id| reads_up_to(id, name))
        })?;
        Some(name)
    }

    /// The row in an array of that size. The spare squares hold the mark that the program gives
    /// them; without one, only a length can keep the solution off them.
    fn row_with_room(&mut self, param: &Param, capacity: &str) -> String {
        let (name, element) = (&param.name, param.declared.trim_end_matches('*'));
        let usage = self.usage;
        let calls = usage.graph.calls_to(usage.id).into_iter();
        let programs = calls.filter(|it| it.0 != usage.id);
        let copies = programs.flat_map(|(id, _)| &usage.graph.body(id).copies);
        let elements = copies.filter(|(to, _)| to.contains('['));
        let mut numbers = elements.filter_map(|(_, from)| from.parse::<i32>().ok());
        let mark = numbers.find(|&it| it < 0);
        let mut params = usage.function().params.iter();
        self.is_sure &= mark.is_some() || params.any(|it| usage.is(&it.name, |body| &body.ends));
        let value = format!("k < {{length}} ? {{row}}[k] : {}", mark.unwrap_or(0));
        self.statements.extend([
            format!("{element} {name}[{capacity}]"),
            format!("for (int k = 0; k < {capacity}; k++) {name}[k] = {value}"),
        ]);
        self.copy_back = Some(self.for_each_square(&format!("{{row}}[k] = {name}[k]")));
        name.clone()
    }
}
