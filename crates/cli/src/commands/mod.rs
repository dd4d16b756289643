//! The list of subcommands. Each is one file with an `Args`, whose doc comment is its help, and a
//! `run`.

mod completions;
mod man;
mod solve;

use crate::error::Result;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
        }
    }
}
