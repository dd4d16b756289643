//! The list of subcommands. Each is one file with an `Args`, whose doc comment is its help, and a
//! `run`.

mod completions;

use crate::error::Result;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Completions(args) => completions::run(args),
        }
    }
}
