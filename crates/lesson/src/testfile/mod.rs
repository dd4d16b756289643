//! Test files for a teacher's own autograder, which depend on nothing of ours.

mod cases;
mod entry;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, context};
use rowpuzzle_exercise::{Kata, Rule};

use entry::Entry;
pub use entry::{BadEntry, Format};

impl Format {
    fn template(self) -> &'static str {
        match self {
            Self::Junit => include_str!("junit.java.jinja"),
            Self::Pytest => include_str!("pytest.py.jinja"),
            Self::C => include_str!("runner.c.jinja"),
            Self::Table => include_str!("table.tsv.jinja"),
        }
    }
}

/// The tests of `kata`. They call `entry`, or else a function named as in the handout.
///
/// # Errors
/// If `entry` is not a name in the format's language.
pub fn write(kata: Kata, format: Format, entry: Option<&str>) -> Result<String, BadEntry> {
    let exercise = kata.exercise();
    let values = context! {
        kata => kata.name(),
        entry => Serde(Entry::new(kata, format, entry)?),
        tests => Serde(cases::tests(&exercise)),
        any_start => exercise.any_start(),
        unchanged => exercise.rules.contains(&Rule::Unchanged),
        returns_bool => exercise.rules.contains(&Rule::ReturnsBool),
    };
    let syntax = SyntaxConfig::builder()
        .trim_blocks(true)
        .keep_trailing_newline(true)
        .build();
    let mut templates = Environment::new();
    templates.set_syntax(syntax.expect("the delimiters are the usual ones"));
    let text = templates.render_str(format.template(), values);
    Ok(text.expect("the templates are ours, and tested"))
}
