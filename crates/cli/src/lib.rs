//! The `rowpuzzle` command: arguments in, text out.
//!
//! This crate is internal. It is a library so that the Python wheel can carry the command, which
//! is why nothing here exits the process or leaves output unflushed.

mod answer;
mod commands;
mod error;
mod exercise;
mod file;
mod judging;
mod output;
mod rows;
mod signals;
mod status;

use std::ffi::OsString;
use std::io::Write;

use clap::Parser;

use crate::commands::Cli;
use crate::error::{Error, Result};
use crate::output::NAME;
use crate::status::Status;

/// Runs the command on `args`, which exclude the program's name, and returns its exit status.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    let result = match parse(std::iter::once(NAME.into()).chain(args).collect()) {
        Ok(cli) => cli.run(),
        Err(usage) => print_usage(&usage),
    };
    let flushed = std::io::stdout().flush();
    let result = result.and_then(|status| Ok(flushed.map(|()| status)?));
    result.unwrap_or_else(Error::report) as u8
}

fn parse(args: Vec<OsString>) -> std::result::Result<Cli, clap::Error> {
    Cli::try_parse_from(&args)
        .or_else(|usage| Cli::try_parse_from(args.into_iter().map(rows::unflag)).or(Err(usage)))
}

/// Clap hands over `--help` and `--version` as errors too.
fn print_usage(usage: &clap::Error) -> Result<Status> {
    usage.print()?;
    Ok(match usage.use_stderr() {
        true => Status::Trouble,
        false => Status::Yes,
    })
}
