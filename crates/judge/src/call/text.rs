//! A call as code that a person can paste.

use rowpuzzle_exercise::{AnswerType, Case, Detail, DetailKind, Exercise};
use rowpuzzle_program::{Call, Language, Placeholder, Solution, words};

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

/// The first of `names` that is no word of `text`.
fn unused(names: &[&'static str], text: &str) -> &'static str {
    let free = names
        .iter()
        .find(|&&name| words(text).all(|word| word != name));
    free.unwrap_or(&names[0])
}

/// The call with no placeholders, for `unused` to look in.
fn own_text(call: &Call) -> String {
    call.with(|_| String::new()).to_string()
}

/// The solution's call on one case, in a line.
pub fn call_text(solution: &Solution<'_>, exercise: &Exercise, case: &Case, show: Show) -> String {
    let (language, call) = (solution.program.language, &solution.call);
    let is_list = call.uses(Placeholder::List);
    let numbers = Vec::from_iter(case.row().iter().map(i32::to_string)).join(", ");
    let names = [
        unused(&["row", "squares", "given"], &own_text(call)),
        unused(&["list", "given_list"], &own_text(call)),
    ];
    let name = |placeholder| {
        names[usize::from(placeholder == Placeholder::List && call.uses(Placeholder::Row))]
    };
    let vector = if solution.takes_course_vector() {
        "Vector"
    } else {
        "std::vector"
    };
    // The start of a declaration, and the value.
    let made = |placeholder| match (
        language,
        placeholder == Placeholder::List,
        name(placeholder),
    ) {
        (Language::Python, _, name) => (name.to_owned(), format!("[{numbers}]")),
        (Language::Java, false, name) => {
            (format!("int[] {name}"), format!("new int[] {{{numbers}}}"))
        }
        (Language::Java, true, name) => (
            format!("java.util.ArrayList<Integer> {name}"),
            format!("new java.util.ArrayList<>(java.util.Arrays.asList({numbers}))"),
        ),
        (_, false, name) => (format!("int {name}[]"), format!("{{{numbers}}}")),
        (_, true, name) => (format!("{vector}<int> {name}"), format!("{{{numbers}}}")),
    };
    let rows = Vec::from_iter(
        [Placeholder::Row, Placeholder::List]
            .into_iter()
            .filter(|&it| call.uses(it)),
    );
    let is_inline =
        !language.is_c_family() && show != Show::Row && rows.iter().all(|&it| call.count(it) == 1);
    let mut call = call.with(|it| match it {
        Placeholder::Row | Placeholder::List if is_inline => made(it).1,
        Placeholder::Row | Placeholder::List => name(it).to_owned(),
        Placeholder::Length | Placeholder::N => case.size().to_string(),
        Placeholder::Start => case.start().to_string(),
    });
    let declared = rows.iter().filter(|_| !is_inline).map(|&it| made(it));
    call.statements.splice(
        ..0,
        declared.map(|(start, value)| format!("{start} = {value}")),
    );
    let (value, row) = (&call.answer, names[0]);
    let is_silent = show == Show::Nothing || !exercise.has_row() && !solution.returns_its_text();
    let ending = match (
        language,
        show == Show::Row,
        exercise.answer == AnswerType::Path,
    ) {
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
        (Language::C, true, _) => format!(
            "{value}; for (int i = 0; i < {}; i++) printf(\"%d \", {row}[i]);",
            case.size()
        ),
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
    let row = unused(&["squares", "row", "given"], &own_text(template));
    let length = unused(&["length", "count"], &own_text(template));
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
        (Language::Java, true) => format!("java.util.ArrayList<Integer> {row}"),
        (_, false) => format!("int {row}[], int {length}"),
        (_, true) if solution.takes_course_vector() => format!("Vector<int> &{row}"),
        (_, true) => format!("std::vector<int> &{row}"),
    };
    let int = if language == Language::Python {
        ""
    } else {
        "int "
    };
    let params = exercise
        .parameter_names()
        .into_iter()
        .filter_map(|name| match name {
            "start" => template
                .uses(Placeholder::Start)
                .then(|| format!("{int}start")),
            "n" => Some(format!("{int}n")),
            _ => Some(row.clone()),
        });
    let is_taken = solution
        .graph
        .outline
        .functions
        .iter()
        .any(|it| it.name == exercise.function_name());
    let name = if is_taken {
        "solve_it"
    } else {
        exercise.function_name()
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
            let own = template.body(solution.program).locals;
            let globals = own
                .iter()
                .filter(|it| solution.bodies().any(|body| body.uses(it)));
            let lines = globals
                .map(|it| format!("global {it}"))
                .chain(call.statements);
            let lines = lines.chain([format!("{give}{}", call.answer)]);
            format!(
                "def {head}:{}",
                String::from_iter(lines.map(|line| format!("\n    {line}")))
            )
        }
    };
    let flag = shlex::try_quote(&template.to_string())
        .unwrap_or_default()
        .into_owned();
    [
        Detail::new(
            DetailKind::Student,
            format!(
                "Add this function, mend it if it is not how yours is meant to be called, and call it from your program:\n{wrapper}"
            ),
        ),
        Detail::new(
            DetailKind::Instructor,
            format!("Mend this line if need be, and check again with it:\n--call {flag}"),
        ),
    ]
}
