//! `rowpuzzle tests`.

use rowpuzzle_check::Settings;
use rowpuzzle_exercise::Kata;
use rowpuzzle_lesson::Notation;
use rowpuzzle_lesson::testfile::{self, Format, Task};

use crate::error::{Error, Result};
use crate::exercise::{ExerciseArgs, choose_function};
use crate::output;
use crate::status::Status;

/// Print a self-check for students, or tests for your own autograder
///
/// It holds the handout's examples and the named tests on short rows, and needs nothing of
/// rowpuzzle to run.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("chosen").args(["kata", "settings"]).required(true).multiple(true))]
pub struct Args {
    #[command(flatten)]
    exercise: ExerciseArgs,

    /// The kind of file
    #[arg(long = "as", value_name = "KIND")]
    kind: Kind,

    /// The function to call: Class.method, module.function, or a name in C
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,

    /// The call to make, in the file's language, such as 'solve({row}, {start})'
    ///
    /// With --entry too, that only names the class or the module.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    call: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// A class Check with a main, for a bare JDK
    Java,
    /// A script, for a bare Python
    Python,
    /// A C program
    C,
    /// A C++ program, for a function that takes a vector
    Cpp,
    /// A JUnit 5 class
    Junit,
    /// A pytest module
    Pytest,
    /// Tab-separated columns
    Table,
}

pub fn run(args: Args) -> Result<Status> {
    let format = match args.kind {
        Kind::Java => Format::SelfCheck(Notation::Java),
        Kind::Python => Format::SelfCheck(Notation::Python),
        Kind::C => Format::SelfCheck(Notation::C),
        Kind::Cpp => Format::SelfCheck(Notation::Cpp),
        Kind::Junit => Format::Junit,
        Kind::Pytest => Format::Pytest,
        Kind::Table => Format::Table,
    };
    let mut settings = args.exercise.settings()?;
    choose_function(&mut settings, args.entry, args.call);
    output::print(testfile::write(&tasks(&settings), format).map_err(Error::new)?)?;
    Ok(Status::Yes)
}

/// What the settings ask of students, an exercise at a time.
pub fn tasks(settings: &Settings) -> Vec<Task> {
    let task = |one: Settings| {
        let (options, kata) = (one.options(), one.kata.unwrap_or(Kata::Solvable));
        Task {
            exercise: options.exercise(kata),
            rules: options.rules(kata),
            entry: one.entry,
            call: one.call,
        }
    };
    settings.exercises().into_iter().map(task).collect()
}
