//! `rowpuzzle solve`.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use rowpuzzle::Puzzle;
use rowpuzzle_exercise::{Case, Exercise};
use rowpuzzle_rowtext::{Line, Reader};

use crate::answer::Style;
use crate::error::{Error, Result};
use crate::exercise::{ExerciseArgs, row_puzzle};
use crate::output::{self, Stdout};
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

    #[command(flatten)]
    exercise: ExerciseArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
}

pub fn run(args: Args) -> Result<Status> {
    let (argument_style, file_style) = match (args.format, args.explain) {
        (Format::Json, true) => {
            return Err("--explain prints text; drop it or --format json".into());
        }
        (Format::Json, false) => (Style::Json, Style::Json),
        (Format::Text, true) => (Style::Explained, Style::Explained),
        (Format::Text, false) => (Style::Explained, Style::Line),
    };
    let settings = args.exercise.settings()?;
    let exercise = row_puzzle(&settings)?;
    let rows = args.rows.all(&exercise);
    let piped = rows.is_empty() && !io::stdin().is_terminal();
    let file = args.file.or_else(|| piped.then(|| STANDARD_INPUT.into()));
    if rows.is_empty() && file.is_none() {
        return Err("no row was given; try `rowpuzzle solve 3 1 2 0`, or --file FILE".into());
    }

    let mut answers = Answers {
        out: output::stdout(),
        status: None,
        variant: (!exercise.is_stock() || !settings.variant.is_empty()).then_some(exercise),
    };
    for row in rows {
        match row {
            Ok(row) => answers.add(row.start(), row.row(), argument_style)?,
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

fn answer_file(mut path: &Path, start: i64, style: Style, answers: &mut Answers) -> Result<()> {
    let input: io::Result<Box<dyn Read>> = if path == Path::new(STANDARD_INPUT) {
        path = Path::new("standard input");
        Ok(Box::new(io::stdin().lock()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let name = path.display();
    let unreadable = |cause| Error::file("read", path, cause);
    let any_last = answers.variant.is_some_and(|it| !it.goal.needs_last_zero());
    let reader = input.and_then(|input| Reader::of_file(input, start));
    let mut reader = reader.map_err(unreadable)?.with_any_last(any_last);
    let mut rows = 0_u64;
    while let Some((number, line)) = reader.next_line().map_err(unreadable)? {
        rows += u64::from(!matches!(line, Line::Blank | Line::Title(_)));
        let mut add = |start, row: &[i32]| match answers.check_length(row.len()) {
            Ok(()) => answers.add(start, row, style),
            Err(limit) => answers.refuse(format!("{name}, line {number}: {limit}").into()),
        };
        match line {
            Line::Row(puzzle) => add(puzzle.start(), puzzle.squares())?,
            Line::Unended(start, row) => add(start, row)?,
            Line::Blank => {}
            Line::Title(title) => output::note(format_args!(
                "{name}, line {number}: skipped {title} as a title or header"
            )),
            Line::Bad(fault) => answers.refuse(format!("{name}, line {number}, {fault}").into())?,
        }
        // Whoever feeds us may be waiting for this answer before sending the next row.
        if reader.may_wait() {
            answers.out.flush()?;
        }
    }
    if rows == 0 {
        return Err(format!("{name} holds no rows; write one row a line, like 3 1 2 0").into());
    }
    Ok(())
}

/// The output so far, and the worst status among its rows.
struct Answers {
    out: Stdout,
    status: Option<Status>,
    /// The exercise, unless it is the stock puzzle with no `[variant]`.
    variant: Option<Exercise>,
}

impl Answers {
    /// Asks for a search's memory beforehand, since running out during it aborts the process.
    fn check_length(&self, len: usize) -> std::result::Result<(), String> {
        self.variant.map_or(Ok(()), |it| it.check_length(len))?;
        let bytes = len.saturating_mul(if self.variant.is_some() { 64 } else { 16 });
        // `black_box` keeps the compiler from dropping an allocation that nothing uses.
        let fits = bytes < 1 << 20 || black_box(&mut Vec::<u8>::new()).try_reserve(bytes).is_ok();
        let refusal = || "the row is too long to solve in the memory available".to_owned();
        fits.then_some(()).ok_or_else(refusal)
    }

    fn add(&mut self, start: usize, row: &[i32], style: Style) -> Result<()> {
        if style == Style::Explained && self.status.is_some() {
            writeln!(self.out)?;
        }
        let out = &mut self.out;
        let solvable = match &self.variant {
            Some(exercise) => style.write_for(out, exercise, &Case::new(start, row.to_vec()))?,
            None => style.write(out, Puzzle::new(start, row)?)?,
        };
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
