//! `rowpuzzle solve`.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use rowpuzzle::Puzzle;
use rowpuzzle_rowtext::{Line, Reader};

use crate::answer::{self, Style};
use crate::error::{Error, Result};
use crate::output;
use crate::rows::RowArgs;
use crate::status::Status;

/// Say whether rows can be solved, and how
///
/// Arguments that each hold one number make one row together; an argument that holds several is a
/// row of its own. They are explained move by move. A file holds one row a line, and gets one line
/// of answer for each.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rows: RowArgs,

    /// Read rows from FILE, or from standard input if FILE is -
    #[arg(long)]
    file: Option<PathBuf>,

    /// Explain a file's rows move by move too
    #[arg(long)]
    explain: bool,

    /// How to print the answers
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
}

pub fn run(args: Args) -> Result<Status> {
    let (argument_style, file_style) = match args.format {
        Format::Json if args.explain => {
            return Err(Error::new(
                "--explain prints text; drop it or --format json",
            ));
        }
        Format::Json => (Style::Json, Style::Json),
        Format::Text if args.explain => (Style::Explained, Style::Explained),
        Format::Text => (Style::Explained, Style::Line),
    };
    let rows = args.rows.all();
    let piped = rows.is_empty() && !io::stdin().is_terminal();
    let file = args.file.or_else(|| piped.then(|| STANDARD_INPUT.into()));
    if rows.is_empty() && file.is_none() {
        return Err(Error::new(
            "no row was given; try `rowpuzzle solve 3 1 2 0`, or --file FILE",
        ));
    }

    let mut answers = Answers {
        out: output::stdout(),
        status: None,
    };
    for row in rows {
        match row {
            Ok(row) => answers.add(Puzzle::new(row.start, &row.squares)?, argument_style)?,
            Err(error) => answers.refuse(error)?,
        }
    }
    if let Some(path) = file {
        answer_file(&path, args.rows.start(), file_style, &mut answers)?;
    }
    answers.out.flush()?;
    Ok(answers.status.unwrap_or(Status::Trouble))
}

const STANDARD_INPUT: &str = "-";

fn answer_file(
    path: &Path,
    start: i64,
    style: Style,
    answers: &mut Answers<impl Write>,
) -> Result<()> {
    let (path, input) = open(path)?;
    let name = path.display();
    let unreadable = |cause| Error::file("read", path, cause);
    let mut reader = Reader::of_file(input, start).map_err(unreadable)?;
    let mut rows = 0_u64;
    while let Some((number, line)) = reader.next_line().map_err(unreadable)? {
        rows += u64::from(matches!(line, Line::Row(_) | Line::Bad(_)));
        match line {
            Line::Row(puzzle) if !fits_in_memory(puzzle) => {
                answers.refuse(Error::new(format_args!(
                    "{name}, line {number}: the row is too long to solve in the memory available"
                )))?;
            }
            Line::Row(puzzle) => answers.add(puzzle, style)?,
            Line::Blank => {}
            Line::Title(title) => output::note(format_args!(
                "{name}, line {number}: skipped {title} as a title or header"
            )),
            Line::Bad(fault) => {
                answers.refuse(Error::new(format_args!("{name}, line {number}, {fault}")))?;
            }
        }
        // Whoever feeds us may be waiting for this answer before sending the next row.
        if reader.may_wait() {
            answers.out.flush()?;
        }
    }
    if rows == 0 {
        return Err(Error::new(format_args!(
            "{name} holds no rows; write one row a line, like 3 1 2 0"
        )));
    }
    Ok(())
}

/// Asks for the engine's memory beforehand, since running out during a search aborts the process.
fn fits_in_memory(puzzle: Puzzle) -> bool {
    const BYTES_A_SQUARE: usize = 16;
    let bytes = puzzle.squares().len().saturating_mul(BYTES_A_SQUARE);
    // `black_box` keeps the compiler from dropping an allocation that nothing uses.
    bytes < 1 << 20 || black_box(&mut Vec::<u8>::new()).try_reserve(bytes).is_ok()
}

/// The input, and what to call it in messages.
fn open(path: &Path) -> Result<(&Path, Box<dyn Read>)> {
    if path == Path::new(STANDARD_INPUT) {
        return Ok((Path::new("standard input"), Box::new(io::stdin().lock())));
    }
    let file = File::open(path).map_err(|cause| Error::file("read", path, cause))?;
    Ok((path, Box::new(file)))
}

/// The output so far, and the worst status among its rows.
struct Answers<W> {
    out: W,
    status: Option<Status>,
}

impl<W: Write> Answers<W> {
    fn add(&mut self, puzzle: Puzzle, style: Style) -> Result<()> {
        if style == Style::Explained && self.status.is_some() {
            writeln!(self.out)?;
        }
        let solvable = answer::write(&mut self.out, puzzle, style)?;
        self.status = self.status.max(Some(solvable.into()));
        Ok(())
    }

    fn refuse(&mut self, error: Error) -> Result<()> {
        // Keeps answers and errors in order where both go to one terminal.
        self.out.flush()?;
        self.status = self.status.max(Some(error.report()));
        Ok(())
    }
}
