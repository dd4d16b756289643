//! Test files for a teacher's own autograder, which depend on nothing of ours.

mod cases;
mod entry;

use minijinja::context;
use minijinja::value::Serde;
use rowpuzzle_exercise::{AnswerType, Exercise, Rule};

use crate::template::render;
pub(crate) use entry::Entry;
pub use entry::{BadEntry, Format};

/// The tests of `exercise` under `rules`. They call `entry`, or else the handout's function.
///
/// # Errors
/// If `entry` is not a name in the format's language.
pub fn write(
    exercise: &Exercise,
    rules: &[Rule],
    format: Format,
    entry: Option<&str>,
) -> Result<String, BadEntry> {
    let template = match format {
        Format::Junit => include_str!("junit.java.jinja"),
        Format::Pytest => include_str!("pytest.py.jinja"),
        Format::C | Format::Cpp => include_str!("runner.c.jinja"),
        Format::Table => include_str!("table.tsv.jinja"),
    };
    let settings = exercise.settings().join(", ").replace('"', "");
    let values = context! {
        kata => exercise.kata.name(),
        variant => if settings.is_empty() { settings } else { format!(" ({settings})") },
        answer => exercise.answer.name(),
        file => format.file_name(exercise.kata),
        cpp => format == Format::Cpp,
        entry => Serde(Entry::new(exercise, format, entry)?),
        tests => Serde(cases::tests(exercise)),
        any_start => exercise.any_start(),
        from_online_judge => exercise.from_online_judge,
        unchanged => rules.contains(&Rule::Unchanged),
        returns_bool => rules.contains(&Rule::ReturnsBool) || exercise.answer != AnswerType::Solvable,
    };
    Ok(render(template, values))
}
