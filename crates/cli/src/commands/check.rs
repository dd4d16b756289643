//! `rowpuzzle check`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use rowpuzzle_check::{Assignment, Checker, READER};
use rowpuzzle_exercise::{Case, Detail, DetailKind};
use rowpuzzle_report::{Finding, Graded, Report, Verdict, gradescope, jsonl, junit, text};
use rowpuzzle_sandbox::interrupted;

use crate::error::Result;
use crate::judging::Judging;
use crate::status::Status;
use crate::{output, signals};

/// Judge a hand-written solution, exactly as it was handed in
///
/// The solution may be in Java, C, C++ or Python. It is run on thousands of inputs, and the first
/// problem is shown on a short one, with its line. Its files are never changed.
#[derive(clap::Args)]
pub struct Args {
    /// A source file, folder or zip; each is one submission
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// How to print the results; with --settings they include marks
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// Print every finding with all its details, and not only the first problem
    #[arg(long)]
    verbose: bool,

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
        let has_several = reports.len() > 1;
        for report in &mut reports {
            report.verbose = args.verbose;
            // Gradescope's reader has neither this path nor the settings.
            if args.format != Format::Gradescope {
                let kata = report.kata.filter(|_| has_several);
                let kata = kata.iter().flat_map(|it| ["--kata", it.name()]);
                let flags = Vec::from_iter(flags.iter().map(String::as_str).chain(kata));
                (report.findings.iter_mut()).for_each(|it| offer_trace(it, path, &flags));
            }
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

/// Adds the command that shows a finding's calls, if they could be followed.
fn offer_trace(finding: &mut Finding, path: &Path, flags: &[&str]) {
    if let Some(example) = &mut finding.example {
        offer_trace(example, path, flags);
    }
    let case = finding.witness.as_ref().map(|it| &it.case);
    let Some(Case::Row { start, row }) = case.filter(|_| !finding.trace.is_empty()) else {
        return;
    };
    let mut words = Vec::from_iter(row.iter().map(i32::to_string));
    if *start > 0 {
        words.extend(["--start".to_owned(), start.to_string()]);
    }
    let path = path.to_string_lossy();
    let here = if path.starts_with('-') { "./" } else { "" };
    words.extend(["--solution".to_owned(), format!("{here}{path}")]);
    words.extend(flags.iter().map(|&flag| flag.to_owned()));
    let quoted = shlex::try_join(words.iter().map(String::as_str));
    let command = quoted.map(|words| format!("rowpuzzle trace {words}"));
    (finding.details).extend(command.map(|it| Detail::new(DetailKind::WatchIt, it)));
}

/// The formats that are not one document show each result as it comes.
fn print_at_once(out: &mut impl Write, format: Format, result: &Graded, first: bool) -> Result<()> {
    match format {
        Format::Text => {
            let gap = if first { "" } else { "\n" };
            write!(out, "{gap}{}", text(result, wants_colour()))?;
            let report = &result.report;
            if result.verdict() == Verdict::Fail && report.shown.is_full() && !report.verbose {
                writeln!(out, "\nAdd --verbose for more.")?;
            }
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
