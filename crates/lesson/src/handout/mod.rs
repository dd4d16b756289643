//! What a teacher gives out: the statement, starter files and the self-check.

use std::collections::BTreeMap;

use minijinja::value::Serde;
use minijinja::{Value, context};
use rowpuzzle_compare::Notation;

use crate::template::render;
use crate::testfile::{self, Entry, Format, Task};

/// The name that the statement gives the students' settings file.
pub const SETTINGS_FILE: &str = "settings.toml";

/// The files of a handout, but for the settings.
pub struct Handout {
    /// Each file's name and text.
    pub files: Vec<(String, String)>,
    /// The starter files that lack their function, since a call does not show its signature.
    pub unfinished: Vec<String>,
}

impl Handout {
    /// The handout that sets all the tasks.
    ///
    /// # Errors
    /// What is wrong with an entry or a call.
    pub fn new(tasks: &[Task], language: Notation) -> Result<Self, String> {
        let (check_file, starter) = match language {
            Notation::Java => ("Check.java", include_str!("starter.java.jinja")),
            Notation::Python => ("check.py", include_str!("starter.py.jinja")),
            Notation::C => ("check.c", include_str!("starter.c.jinja")),
            Notation::Cpp => ("check.cpp", include_str!("starter.c.jinja")),
        };
        let extension = &check_file["check.".len()..];
        let (mut all, mut unfinished) = (Vec::new(), Vec::new());
        let mut starters = BTreeMap::<String, Vec<Value>>::new();
        for task in tasks {
            let entry = Entry::new(task, language)?;
            let file = format!("{}.{extension}", entry.owner.replace('.', "/"));
            if file.eq_ignore_ascii_case(check_file) {
                return Err(format!(
                    "{check_file} is the self-check's name; give the solution another"
                ));
            }
            unfinished.extend(entry.function.is_empty().then(|| file.clone()));
            let part = part(task, &entry, &file, language);
            starters.entry(file).or_default().push(part.clone());
            all.push(part);
        }
        let statement = context! {
            parts => all,
            starter_files => Vec::from_iter(starters.keys().cloned()),
            settings_file => SETTINGS_FILE,
            extension,
            check_file,
        };
        let statement = render(include_str!("statement.md.jinja"), statement);
        let mut files = vec![("handout.md".to_owned(), statement)];
        for (file, parts) in starters {
            files.push((file, render(starter, context! { parts, extension })));
        }
        let check = testfile::write(tasks, Format::SelfCheck(language))?;
        files.push((check_file.to_owned(), check));
        Ok(Self { files, unfinished })
    }
}

/// What the statement and the starter say of one task.
fn part(task: &Task, entry: &Entry, file: &str, language: Notation) -> Value {
    let exercise = &task.exercise;
    let examples = exercise.examples().into_iter().map(|case| {
        context! {
            case => case.to_string(),
            answer => language.answer(&exercise.expected(&case)),
            why => exercise.explain(&case),
        }
    });
    context! {
        entry => Serde(entry),
        examples => Vec::from_iter(examples),
        has_row => exercise.has_row(),
        inner_zeros => exercise.inner_zeros,
        zero_wins => exercise.goal.zero_wins(),
        goal => exercise.goal.sentence(),
        edges => exercise.edges.sentence(),
        task => exercise.answer.sentence(),
        answer => exercise.answer.name(),
        rules => Serde(&task.rules),
        file,
    }
}
