//! `rowpuzzle squares`.

use crate::error::Result;
use crate::output;
use crate::status::Status;

/// Print the squares of 1 to N: the odd ones falling, then the even ones rising
///
/// As the handout asks, no newline follows.
#[derive(clap::Args)]
pub struct Args {
    /// How many squares, from 1 up
    #[arg(allow_negative_numbers = true)]
    n: i64,
}

pub fn run(args: Args) -> Result<Status> {
    output::print(rowpuzzle::squares(args.n)?)?;
    Ok(Status::Yes)
}
