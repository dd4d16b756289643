//! `rowpuzzle check`.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use rowpuzzle_check::{Assignment, Checker, READER, aim_trace_commands};
use rowpuzzle_report::{Graded, Report, gradescope, jsonl, junit, text};
use rowpuzzle_sandbox::interrupted;

use crate::error::Result;
use crate::judging::Judging;
use crate::status::Status;
use crate::{output, signals};

/// Judge a hand-written solution, exactly as it was handed in
///
/// The solution may be in Java, C, C++ or Python. It is run on thousands of inputs, and each fault
/// is shown with the shortest input that has it. Its files are never changed.
#[derive(clap::Args)]
pub struct Args {
    /// A source file, folder or zip; each is one submission
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// How to print the results; with --settings they include marks
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    judging: Judging,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// For a student
    Text,
    /// One object a line
    Json,
    /// JUnit XML, for GitHub Actions, GitLab and other CI
    Junit,
    /// Gradescope's results.json
    Gradescope,
}

pub fn run(args: Args) -> Result<Status> {
    let with_marks = args.judging.settings.is_some() || args.format == Format::Gradescope;
    let flags = args.judging.flags();
    let settings = args.judging.into_settings()?;
    signals::interrupt_checks()?;
    let checker = Assignment::new(&settings, Checker::new);
    let mut out = output::stdout();
    let mut results = Vec::new();
    let mut status = Status::Yes;
    for path in &args.paths {
        let outcome = READER.read(path).map(|gathered| {
            let submission = &gathered.submission;
            if let Some(obstacle) = gathered.obstacle() {
                return vec![Report::unchecked(&submission.name, settings.kata, obstacle)];
            }
            gathered.problems.iter().for_each(output::note);
            checker.check(submission)
        });
        if interrupted() {
            return Ok(Status::Interrupted);
        }
        let mut reports = outcome.unwrap_or_else(|error| {
            output::error(&error);
            status = Status::Trouble;
            // A program that reads the output must find the path there too, and never as a pass.
            let name = path.to_string_lossy();
            let report = Report::unchecked(&name, settings.kata, &error.to_string());
            Vec::from_iter((args.format != Format::Text).then_some(report))
        });
        let path = path.to_string_lossy();
        let arguments =
            Vec::from_iter([&*path].into_iter().chain(flags.iter().map(String::as_str)));
        for report in &mut reports {
            aim_trace_commands(report, &arguments);
        }
        let graded = if with_marks {
            settings.mark(reports)
        } else {
            Vec::from_iter(reports.into_iter().map(|report| Graded::new(report, None)))
        };
        for result in graded {
            status = status.max(result.verdict().into());
            print_at_once(&mut out, args.format, &result, results.is_empty())?;
            results.push(result);
        }
    }
    match args.format {
        Format::Junit => junit(&mut out, &results)?,
        Format::Gradescope => gradescope(&mut out, &results, settings.gradescope.visibility)?,
        Format::Text | Format::Json => {}
    }
    out.flush()?;
    Ok(status)
}

/// The formats that are not one document show each result as it comes.
fn print_at_once(out: &mut impl Write, format: Format, result: &Graded, first: bool) -> Result<()> {
    match format {
        Format::Text => {
            let gap = if first { "" } else { "\n" };
            write!(out, "{gap}{}", text(result, wants_colour()))?;
        }
        Format::Json => jsonl(out, std::slice::from_ref(result))?,
        Format::Junit | Format::Gradescope => {}
    }
    Ok(out.flush()?)
}

/// Heeds `NO_COLOR` and `TERM=dumb`, and switches a Windows console to ANSI colours.
fn wants_colour() -> bool {
    std::io::stdout().is_terminal() && console::colors_enabled()
}
