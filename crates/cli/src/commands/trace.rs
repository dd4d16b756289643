//! `rowpuzzle trace`.

use std::path::{Path, PathBuf};

use rowpuzzle_exercise::{Case, Exercise};
use rowpuzzle_lesson::page;
use rowpuzzle_lesson::trace::Trace;

use super::trace_solution;
use crate::error::{Error, Result};
use crate::exercise::{row_puzzle, settle_kata};
use crate::judging::Judging;
use crate::rows::RowArgs;
use crate::status::Status;
use crate::{file, output};

/// Show the recursive search of a row, call by call
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rows: RowArgs,

    /// Write a page that plays the search, and print only the answer
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,

    /// Show this solution's own calls instead; with no ROW, on a row that it gets wrong
    #[arg(long, value_name = "PATH")]
    solution: Option<PathBuf>,

    #[command(flatten)]
    judging: Judging,
}

pub fn run(args: Args) -> Result<Status> {
    let mut settings = args.judging.into_settings()?;
    if let Some(path) = &args.solution {
        return trace_solution::run(path, &args.rows, args.html.as_deref(), settings);
    }
    settle_kata(&mut settings)?;
    let exercise = &row_puzzle(&settings)?;
    let rows = args.rows.all(exercise);
    if let Some(path) = &args.html {
        let rows: Result<Vec<Case>> = rows.into_iter().collect();
        return write_page(exercise, &rows?, path);
    } else if rows.is_empty() {
        return Err("no row was given; add one, like 3 2 1 3 0".into());
    }
    let (mut status, mut gap) = (Status::Yes, "");
    for row in rows {
        let printed = row.and_then(|row| {
            let trace = Trace::record(exercise, &row).map_err(Error::new)?;
            output::print(format_args!("{gap}{trace}\n"))?;
            gap = "\n";
            Ok(trace.is_solvable().into())
        });
        status = status.max(printed.unwrap_or_else(Error::report));
        if status == Status::ClosedPipe {
            break;
        }
    }
    Ok(status)
}

fn write_page(exercise: &Exercise, rows: &[Case], path: &Path) -> Result<Status> {
    let trace = match rows.len() {
        0 => return Err("no row was given; add one, like 3 1 2 0".into()),
        1 => Trace::record(exercise, &rows[0]).map_err(Error::new)?,
        n => return Err(format!("{n} rows were given, but this command takes one").into()),
    };
    file::write(path, page::trace(&trace).map_err(Error::new)?)?;
    output::print(format_args!("{}\n", trace.summary()))?;
    output::note(format_args!("open {} in a browser", path.display()));
    Ok(trace.is_solvable().into())
}
