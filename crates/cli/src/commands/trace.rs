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
    if let Some(path) = &args.html {
        return write_page(&record(exercise, &args.rows.one(exercise)?)?, path);
    }
    let rows = args.rows.all(exercise);
    if rows.is_empty() {
        return Err(Error::new("no row was given; add one, like 3 2 1 3 0"));
    }
    let mut status = Status::Yes;
    let mut gap = "";
    for row in rows {
        status = status.max(
            match row.and_then(|row| print_text(&record(exercise, &row)?, gap)) {
                Ok(status) => {
                    gap = "\n";
                    status
                }
                Err(Error::ClosedPipe) => return Err(Error::ClosedPipe),
                Err(error) => error.report(),
            },
        );
    }
    Ok(status)
}

fn record<'a>(exercise: &Exercise, case: &'a Case) -> Result<Trace<'a>> {
    Trace::record(exercise, case).map_err(Error::new)
}

fn print_text(trace: &Trace<'_>, gap: &str) -> Result<Status> {
    output::print(format_args!("{gap}{trace}\n"))?;
    Ok(trace.is_solvable().into())
}

fn write_page(trace: &Trace<'_>, path: &Path) -> Result<Status> {
    file::write(path, page::trace(trace).map_err(Error::new)?)?;
    output::print(format_args!("{}\n", trace.summary()))?;
    output::note(format_args!("open {} in a browser", path.display()));
    Ok(trace.is_solvable().into())
}
