//! A call as code that a person can paste.

use rowpuzzle_exercise::{AnswerType, Case, Detail, DetailKind, Exercise};
use rowpuzzle_program::{Call, Language, Placeholder, Solution, has_word};

/// What the code for a call prints.
#[derive(Clone, Copy, PartialEq)]
pub enum Show {
    /// Nothing.
    Nothing,
    /// The answer.
    Answer,
    /// The row afterwards.
    Row,
}

/// The first of `names` that the call does not have already.
fn unused(names: &[&'static str], call: &Call) -> &'static str {
    let text = call.with(|_| String::new()).to_string();
    let free = names.iter().find(|name| !has_word(&text, name));
    free.unwrap_or(&names[0])
}

/// The type of `{list}` in Java or C++.
fn list_type(solution: &Solution<'_>) -> &'static str {
    match solution.program.language {
        Language::Java => "java.util.ArrayList<Integer>",
        _ if solution.takes_course_vector() => "Vector<int>",
        _ => "std::vector<int>",
    }
}

/// The solution's call on one case, in a line.
pub fn call_text(solution: &Solution<'_>, exercise: &Exercise, case: &Case, show: Show) -> String {
    let (language, call) = (solution.program.language, &solution.call);
    let (is_list, list_type) = (call.uses(Placeholder::List), list_type(solution));
    let numbers = Vec::from_iter(case.row().iter().map(i32::to_string)).join(", ");
    let row = unused(&["row", "squares", "given"], call);
    let name = |it| match it {
        Placeholder::List if call.uses(Placeholder::Row) => unused(&["list", "given_list"], call),
        _ => row,
    };
    let literal = |it| match (language, it) {
        (Language::Python, _) => format!("[{numbers}]"),
        (Language::Java, Placeholder::Row) => format!("new int[] {{{numbers}}}"),
        (Language::Java, _) => {
            format!("new java.util.ArrayList<>(java.util.Arrays.asList({numbers}))")
        }
        _ => format!("{{{numbers}}}"),
    };
    let declaration = |it| match (language, it) {
        (Language::Python, _) => format!("{} = {}", name(it), literal(it)),
        (_, Placeholder::List) => format!("{list_type} {} = {}", name(it), literal(it)),
        (Language::Java, _) => format!("int[] {row} = {}", literal(it)),
        _ => format!("int {row}[] = {}", literal(it)),
    };
    let mut rows = vec![Placeholder::Row, Placeholder::List];
    rows.retain(|&it| call.uses(it));
    let is_inline =
        !language.is_c_family() && show != Show::Row && rows.iter().all(|&it| call.count(it) == 1);
    let mut call = call.with(|it| match it {
        Placeholder::Row | Placeholder::List if is_inline => literal(it),
        Placeholder::Row | Placeholder::List => name(it).to_owned(),
        Placeholder::Length | Placeholder::N => case.size().to_string(),
        Placeholder::Start => case.start().to_string(),
    });
    let declared = rows.into_iter().filter(|_| !is_inline).map(declaration);
    call.statements.splice(..0, declared);
    let (value, size) = (&call.answer, case.size());
    let is_silent = show == Show::Nothing || !exercise.has_row() && !solution.returns_its_text();
    let is_path = exercise.answer == AnswerType::Path;
    let ending = match (language, show == Show::Row, is_path) {
        (Language::Python, true, _) => format!("{value}; print({row})"),
        (Language::Python, ..) if is_silent => value.clone(),
        (Language::Python, ..) => format!("print({value})"),
        _ if is_silent => format!("{value};"),
        (Language::Java, true, _) if is_list => format!("{value}; System.out.println({row});"),
        (Language::Java, true, _) => {
            format!("{value}; System.out.println(java.util.Arrays.toString({row}));")
        }
        (Language::Java, _, true) => {
            format!("System.out.println(java.util.Arrays.deepToString(new Object[] {{{value}}}));")
        }
        (Language::Java, ..) => format!("System.out.println({value});"),
        (Language::C, true, _) => {
            format!("{value}; for (int i = 0; i < {size}; i++) printf(\"%d \", {row}[i]);")
        }
        (Language::C, _, true) => {
            format!("for (const int *at = {value}; at && *at != -1; at++) printf(\"%d \", *at);")
        }
        (Language::C, ..) if exercise.answer == AnswerType::Solvable => {
            format!("puts({value} ? \"true\" : \"false\");")
        }
        (Language::C, ..) => format!("printf(\"%d\\n\", (int){value});"),
        (Language::Cpp, true, _) => {
            format!("{value}; for (int square : {row}) std::cout << square << ' ';")
        }
        (Language::Cpp, _, true) => {
            format!("for (int square : {value}) std::cout << square << ' ';")
        }
        (Language::Cpp, ..) => format!("std::cout << std::boolalpha << ({value}) << '\\n';"),
    };
    match language {
        _ if call.statements.is_empty() => ending,
        Language::Python if call.preparation().contains(": ") => {
            format!("{}\n{ending}", call.statements.join("\n"))
        }
        Language::Python => call.preparation() + &ending,
        _ => format!("{{ {}{ending} }}", call.preparation()),
    }
}

/// The two ways to settle a call that is in doubt, each ready to paste and mend: a function with the
/// handout's parameters, and the flag.
pub fn ways_on(solution: &Solution<'_>, exercise: &Exercise) -> [Detail; 2] {
    let (language, template) = (solution.program.language, &solution.call);
    let row = unused(&["squares", "row", "given"], template);
    let length = unused(&["length", "count"], template);
    let call = template.with(|it| match (it, language) {
        (Placeholder::Row | Placeholder::List, _) => row.to_owned(),
        (Placeholder::Length, Language::Python) => format!("len({row})"),
        (Placeholder::Length, _) if template.uses(Placeholder::List) => format!("{row}.size()"),
        (Placeholder::Length, Language::Java) => format!("{row}.length"),
        (Placeholder::Length, _) => length.to_owned(),
        (Placeholder::Start, _) => if exercise.any_start() { "start" } else { "0" }.to_owned(),
        (Placeholder::N, _) => "n".to_owned(),
    });
    let row = match (language, template.uses(Placeholder::List)) {
        (Language::Python, _) => row.to_owned(),
        (Language::Java, false) => format!("int[] {row}"),
        (Language::Java, true) => format!("{} {row}", list_type(solution)),
        (_, false) => format!("int {row}[], int {length}"),
        (_, true) => format!("{} &{row}", list_type(solution)),
    };
    let names = exercise.parameter_names().into_iter();
    let params = names.filter_map(|name| match name {
        "start" if !template.uses(Placeholder::Start) => None,
        "start" | "n" if language == Language::Python => Some(name.to_owned()),
        "start" | "n" => Some(format!("int {name}")),
        _ => Some(row.clone()),
    });
    let mut functions = solution.graph.outline.functions.iter();
    let name = match exercise.function_name() {
        name if functions.any(|it| it.name == name) => "solve_it",
        name => name,
    };
    let head = format!("{name}({})", Vec::from_iter(params).join(", "));
    let [give, java, c] = match exercise.answer {
        AnswerType::Squares => ["", "void", "void"],
        AnswerType::Solvable => ["return ", "boolean", "int"],
        AnswerType::Path => ["return ", "java.util.List<Integer>", "int *"],
        AnswerType::FewestMoves | AnswerType::CountPaths => ["return ", "int", "int"],
    };
    let body = format!("{{ {}{give}{}; }}", call.preparation(), call.answer);
    let wrapper = match language {
        Language::Java => format!("static {java} {head} {body}"),
        Language::C | Language::Cpp => format!("{c} {head} {body}"),
        Language::Python => {
            let mut shared = template.body(solution.program).locals;
            shared.retain(|it| solution.bodies().any(|body| body.uses(it)));
            let mut lines = Vec::from_iter(shared.iter().map(|it| format!("global {it}")));
            lines.extend(call.statements);
            lines.push(format!("{give}{}", call.answer));
            format!("def {head}:\n    {}", lines.join("\n    "))
        }
    };
    let line = template.to_string();
    let flag = shlex::try_quote(&line).unwrap_or_default();
    let student = format!(
        "Add this function, mend it if it is not how yours is meant to be called, and call it from your program:\n{wrapper}"
    );
    let instructor = format!("Mend this line if need be, and check again with it:\n--call {flag}");
    [
        Detail::new(DetailKind::Student, student),
        Detail::new(DetailKind::Instructor, instructor),
    ]
}
