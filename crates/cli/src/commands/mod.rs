//! The list of subcommands. Each is one file with an `Args`, whose doc comment is its help, and a
//! `run`.

mod check;
mod completions;
mod generate;
mod grade;
mod gradescope;
mod man;
mod solve;
mod squares;
mod sudoku;
mod tests;
mod trace;

use crate::error::Result;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Generate(generate::Args),
    Tests(tests::Args),
    Squares(squares::Args),
    Sudoku(sudoku::Args),
    Check(check::Args),
    Grade(grade::Args),
    Gradescope(gradescope::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Trace(args) => trace::run(args),
            Self::Generate(args) => generate::run(args),
            Self::Tests(args) => tests::run(args),
            Self::Squares(args) => squares::run(args),
            Self::Sudoku(args) => sudoku::run(args),
            Self::Check(args) => check::run(args),
            Self::Grade(args) => grade::run(args),
            Self::Gradescope(args) => gradescope::run(args),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
        }
    }
}
