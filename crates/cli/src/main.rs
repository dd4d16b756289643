//! The `rowpuzzle` executable.

use std::process::ExitCode;

fn main() -> ExitCode {
    rowpuzzle_cli::run(std::env::args_os().skip(1)).into()
}
