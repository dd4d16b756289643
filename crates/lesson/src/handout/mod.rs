//! What a teacher gives out: the statement, a starter file and its tests.

use minijinja::context;
use minijinja::value::Serde;
use rowpuzzle_compare::Notation;
use rowpuzzle_exercise::{Exercise, Rule};

use crate::template::render;
use crate::testfile::{self, BadEntry, Entry, Format};

/// The name that the statement gives the students' settings file.
pub const SETTINGS_FILE: &str = "settings.toml";

/// The files of a handout, but for the settings.
pub struct Handout {
    /// The name of the function that it asks for.
    pub function: String,
    /// Each file's name and text.
    pub files: Vec<(String, String)>,
}

impl Handout {
    /// The handout for `exercise` under `rules`. It asks for `entry`, or else the usual name.
    ///
    /// # Errors
    /// If `entry` is not a name in the language.
    pub fn new(
        exercise: &Exercise,
        rules: &[Rule],
        language: Notation,
        entry: Option<&str>,
    ) -> Result<Self, BadEntry> {
        let (format, extension, starter) = match language {
            Notation::Java => (Format::Junit, "java", include_str!("starter.java.jinja")),
            Notation::Python => (Format::Pytest, "py", include_str!("starter.py.jinja")),
            Notation::C => (Format::C, "c", include_str!("starter.c.jinja")),
            Notation::Cpp => (Format::Cpp, "cpp", include_str!("starter.c.jinja")),
        };
        let tests = testfile::write(exercise, rules, format, entry)?;
        let entry = Entry::new(exercise, format, entry)?;
        let stem = match entry.owner.rsplit('.').next() {
            Some("") | None => "solution",
            Some(stem) => stem,
        };
        let (starter_file, test_file) = (
            format!("{stem}.{extension}"),
            format.file_name(exercise.kata),
        );
        let starter = render(
            starter,
            context! { entry => Serde(&entry), stem, extension, answer => exercise.answer.name() },
        );
        let examples = exercise.examples().into_iter().map(|case| {
            context! {
                case => case.to_string(),
                answer => language.answer(&exercise.expected(&case)),
                why => exercise.explain(&case),
            }
        });
        let statement = context! {
            entry => Serde(&entry),
            examples => Vec::from_iter(examples),
            has_row => exercise.has_row(),
            any_start => exercise.any_start(),
            inner_zeros => exercise.inner_zeros,
            zero_wins => exercise.goal.zero_wins(),
            goal => exercise.goal.sentence(),
            edges => exercise.edges.sentence(),
            task => exercise.answer.sentence(),
            answer => exercise.answer.name(),
            rules => Serde(rules),
            settings_file => SETTINGS_FILE,
            extension,
            starter_file => &starter_file,
            test_file => &test_file,
        };
        Ok(Self {
            function: entry.function.clone(),
            files: vec![
                (
                    "handout.md".to_owned(),
                    render(include_str!("statement.md.jinja"), statement),
                ),
                (starter_file, starter),
                (test_file, tests),
            ],
        })
    }
}
