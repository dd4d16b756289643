//! `rowpuzzle sudoku`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rowpuzzle_lesson::page;
use rowpuzzle_sudoku::{Grid, Solutions};

use crate::error::{Error, Result};
use crate::status::Status;
use crate::{file, output};

/// Far more than a grid takes, however it is ruled.
const MAX_BYTES: u64 = 1 << 16;

/// Solve a Sudoku by recursive backtracking
#[derive(clap::Args)]
pub struct Args {
    /// 81 characters or nine lines, with . or 0 for a blank; or a text or CSV file, or - for standard input
    #[arg(required = true)]
    grid: Vec<String>,

    /// Also write a page that replays the applet's placements and undoings
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Status> {
    let grid: Grid = text_of(&args.grid)?.parse().map_err(Error::new)?;
    let solutions = rowpuzzle_sudoku::solve(grid);
    if let Some(path) = &args.html {
        file::write(path, page::sudoku(grid, solutions).map_err(Error::new)?)?;
        output::note(format_args!("open {} in a browser", path.display()));
    }
    output::print(match solutions {
        Solutions::None => "No solution: the blanks cannot all be filled.\n".to_owned(),
        Solutions::One(grid) => format!("{grid}\n"),
        Solutions::Several(grid, other) => {
            let cell = grid.first_difference(&other).expect("the solutions differ");
            let digit = other.digits()[cell.index()];
            format!("{grid}\nThere is more than one solution: another has {digit} at {cell}.\n")
        }
    })?;
    Ok(Status::from(solutions != Solutions::None))
}

fn text_of(arguments: &[String]) -> Result<String> {
    match arguments {
        [one] if one == "-" => read("standard input".as_ref(), Ok(io::stdin())),
        [one] if names_a_file(one) => read(one.as_ref(), File::open(one)),
        _ => Ok(arguments.join("\n")),
    }
}

/// A grid with a mistake in it is still mostly cells, and a mistyped file name is not.
fn names_a_file(argument: &str) -> bool {
    let letters = argument.chars().filter(|c| c.is_alphabetic()).count();
    let digits = argument.chars().filter(char::is_ascii_digit).count();
    Path::new(argument).exists() || (letters > digits && argument.len() < 81)
}

fn read(name: &Path, input: io::Result<impl Read>) -> Result<String> {
    let mut bytes = Vec::new();
    input
        .and_then(|input| input.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::file("read", name, cause))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::file("read", name, "it is too long to be one grid"));
    }
    // A byte-order mark overrides the encoding, so PowerShell's UTF-16 is read too.
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
