//! An exercise's short named tests, as a file that depends on nothing of ours.

mod entry;

use minijinja::context;
use minijinja::value::Serde;
use rowpuzzle_compare::{NamedTest, Notation, named_tests};
use rowpuzzle_exercise::{Answer, AnswerType, Case, Exercise, Group, Rule, Test};

use crate::template::render;
pub(crate) use entry::Entry;

/// What the tests are written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A program in that language, with which students check their own work.
    SelfCheck(Notation),
    /// A JUnit 5 class.
    Junit,
    /// A pytest module.
    Pytest,
    /// Tab-separated columns.
    Table,
}

/// An exercise as a teacher sets it.
pub struct Task {
    /// What is asked.
    pub exercise: Exercise,
    /// The rules that hold.
    pub rules: Vec<Rule>,
    /// The function's name, with or without its class or module, if it is not the usual one.
    pub entry: Option<String>,
    /// The call to make, if it is not the handout's.
    pub call: Option<String>,
}

/// The tests of all the tasks, in one file.
///
/// # Errors
/// What is wrong with an entry or a call.
pub fn write(tasks: &[Task], format: Format) -> Result<String, String> {
    let language = match format {
        Format::SelfCheck(language) => language,
        Format::Junit | Format::Table => Notation::Java,
        Format::Pytest => Notation::Python,
    };
    let template = match language {
        _ if format == Format::Table => include_str!("table.tsv.jinja"),
        Notation::Java => include_str!("check.java.jinja"),
        Notation::Python => include_str!("check.py.jinja"),
        Notation::C | Notation::Cpp => include_str!("check.c.jinja"),
    };
    let (mut parts, mut tests, mut titles) = (Vec::new(), Vec::new(), Vec::new());
    for task @ Task { exercise, .. } in tasks {
        let (entry, kata) = (Entry::new(task, language)?, exercise.kata);
        let settings = exercise.settings().join(", ").replace('"', "");
        titles.push(format!("the {kata} kata ({settings})").replace(" ()", ""));
        let is_short = |it: &NamedTest| it.group != Group::LongRows && it.name != Test::AllRows;
        let all = named_tests(exercise, entry.takes_start).into_iter();
        tests.extend(all.filter(is_short).map(|test| {
            let inputs = test.cases.iter().map(|it| input(exercise, it, language));
            context! {
                kata => kata.name(),
                answer => exercise.answer.name(),
                name => test.name.to_string(),
                description => test.name.description(),
                inputs => Vec::from_iter(inputs),
            }
        }));
        parts.push(context! {
            kata => kata.name(),
            class => format!("{kata:?}Test"),
            answer => exercise.answer.name(),
            from_online_judge => exercise.from_online_judge,
            rules => Serde(&task.rules),
            entry => Serde(entry),
        });
    }
    let values = context! {
        title => titles.join(" and "),
        self_check => matches!(format, Format::SelfCheck(_)),
        cpp => language == Notation::Cpp,
        not_checked => "Not checked here: the test all-rows, longer inputs, and the rules about how the code is written, such as recursion.",
        parts,
        tests,
    };
    Ok(render(template, values))
}

/// A case and its answer. The `start` of a case with no row is its n.
fn input(exercise: &Exercise, case: &Case, language: Notation) -> minijinja::Value {
    context! {
        start => if exercise.has_row() { case.start() } else { case.size() },
        row => case.row().to_vec(),
        expected => match exercise.expected(case) {
            Answer::Text(text) => text,
            answer => language.answer(&answer),
        },
        steps => legal_steps(exercise, case),
    }
}

/// Each step that a right path may take, as in ` start>0 0>2 2>goal `, if a path is asked for and
/// there is one. With these a test file checks a path, and needs to know no rule.
fn legal_steps(exercise: &Exercise, case: &Case) -> String {
    if exercise.answer != AnswerType::Path || !exercise.is_solvable(case) {
        return String::new();
    }
    let board = exercise.board(case.row());
    let mut steps = format!(" start>{} ", case.start());
    for at in 0..case.size() {
        let moves = board.moves(at).into_iter().flatten();
        steps.extend(moves.map(|to| format!("{at}>{to} ")));
        steps.extend(board.is_goal(at).then(|| format!("{at}>goal ")));
    }
    steps
}
