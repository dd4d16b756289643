//! The list of subcommands. Each is one file with an `Args`, whose doc comment is its help, and a
//! `run`.

mod check;
mod compare;
mod completions;
mod generate;
mod grade;
mod gradescope;
mod handout;
mod man;
mod solve;
mod squares;
mod sudoku;
mod tests;
mod trace;
mod trace_solution;

use clap::CommandFactory;

use crate::error::Result;
use crate::output::NAME;
use crate::status::Status;

/// Solve, show and make row puzzles, and check hand-written solutions.
///
/// A row of squares holds whole numbers; the last holds 0 and is the goal. A marker moves left or
/// right by exactly the number on its square, and may not leave the row.
#[derive(clap::Parser)]
#[command(
    name = NAME,
    version,
    after_help = "Exit status: 0 all solvable or passed, 1 some not, 2 bad input or could not check."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Generate(generate::Args),
    Tests(tests::Args),
    Handout(handout::Args),
    Squares(squares::Args),
    Sudoku(sudoku::Args),
    Check(check::Args),
    Compare(compare::Args),
    Grade(grade::Args),
    Gradescope(gradescope::Args),
    Completions(completions::Args),
    /// Print the manual page, for `man -l -` or a man1 folder
    Man,
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command {
            Command::Solve(args) => solve::run(args),
            Command::Trace(args) => trace::run(args),
            Command::Generate(args) => generate::run(args),
            Command::Tests(args) => tests::run(args),
            Command::Handout(args) => handout::run(args),
            Command::Squares(args) => squares::run(args),
            Command::Sudoku(args) => sudoku::run(args),
            Command::Check(args) => check::run(args),
            Command::Compare(args) => compare::run(args),
            Command::Grade(args) => grade::run(args),
            Command::Gradescope(args) => gradescope::run(args),
            Command::Completions(args) => completions::run(args, Self::command()),
            Command::Man => man::run(Self::command()),
        }
    }
}
