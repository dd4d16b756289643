//! `rowpuzzle completions`.

use clap_complete::Shell;

use crate::error::Result;
use crate::output::{self, NAME};
use crate::status::Status;

/// Print a completion script for a shell
#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> Result<Status> {
    // Gathered first, since the generator panics when a write fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, NAME, &mut script);
    output::print(String::from_utf8_lossy(&script))?;
    Ok(Status::Yes)
}
