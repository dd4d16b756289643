//! `rowpuzzle tests`.

use rowpuzzle_exercise::Kata;
use rowpuzzle_lesson::testfile::{self, Format};

use crate::error::{Error, Result};
use crate::status::Status;
use crate::{judging, output};

/// Print a test file for your own autograder
///
/// It holds the handout's examples and a few short rows, each named for the mistake that it
/// catches, and needs nothing of rowpuzzle to run.
#[derive(clap::Args)]
pub struct Args {
    /// The exercise
    #[arg(long, value_parser = judging::kata())]
    kata: Kata,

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
    /// Tab-separated columns
    Table,
}

pub fn run(args: Args) -> Result<Status> {
    let format = match args.kind {
        Kind::Junit => Format::Junit,
        Kind::Pytest => Format::Pytest,
        Kind::C => Format::C,
        Kind::Table => Format::Table,
    };
    let text = testfile::write(args.kata, format, args.entry.as_deref()).map_err(Error::new)?;
    output::print(text)?;
    Ok(Status::Yes)
}
