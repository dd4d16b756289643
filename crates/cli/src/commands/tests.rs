//! `rowpuzzle tests`.

use rowpuzzle_exercise::Kata;
use rowpuzzle_lesson::testfile::{self, Format};

use crate::error::{Error, Result};
use crate::exercise::ExerciseArgs;
use crate::output;
use crate::status::Status;

/// Print a test file for your own autograder
///
/// It holds the handout's examples and a few short rows, each named for the mistake that it
/// catches, and needs nothing of rowpuzzle to run.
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
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// A JUnit 5 class
    Junit,
    /// A pytest module
    Pytest,
    /// A C program
    C,
    /// A C++ program, for a function that takes a vector
    Cpp,
    /// Tab-separated columns
    Table,
}

pub fn run(args: Args) -> Result<Status> {
    let format = match args.kind {
        Kind::Junit => Format::Junit,
        Kind::Pytest => Format::Pytest,
        Kind::C => Format::C,
        Kind::Cpp => Format::Cpp,
        Kind::Table => Format::Table,
    };
    let options = args.exercise.settings()?.options();
    let kata = options.kata.unwrap_or(Kata::Solvable);
    let entry = args.entry.as_deref().or(options.entry.as_deref());
    let text = testfile::write(&options.exercise(kata), &options.rules(kata), format, entry)
        .map_err(Error::new)?;
    output::print(text)?;
    Ok(Status::Yes)
}
