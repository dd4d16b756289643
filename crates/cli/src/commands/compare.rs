//! `rowpuzzle compare`.

use std::io::Write;
use std::path::{Path, PathBuf};

use rowpuzzle_check::{Assignment, Checker, READER, Settings};
use rowpuzzle_compare::side_by_side::{Column, Difference, Growth, Measures, hard_rows, table};
use rowpuzzle_exercise::{Exercise, Kata};
use rowpuzzle_report::{Report, Verdict, printable};
use rowpuzzle_sandbox::interrupted;
use serde_json::{Value, json};

use crate::error::Result;
use crate::judging::Judging;
use crate::status::Status;
use crate::{output, signals};

/// Put hand-written solutions side by side
///
/// Each is judged as by `check`. Its calls are then counted, and timed, on the same rows of 10, 20
/// and 30 squares, beside the engine and the textbook recursion.
#[derive(clap::Args)]
pub struct Args {
    /// A source file, folder or zip; each is one submission
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,

    /// How to print the results
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    #[command(flatten)]
    judging: Judging,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// One table
    Text,
    /// One object a solution
    Json,
}

pub fn run(args: Args) -> Result<Status> {
    let settings = args.judging.into_settings()?;
    signals::interrupt_checks()?;
    let assignment = Assignment::new(&settings, |mut options| {
        options.measure = true;
        Checker::new(options)
    });
    let mut solutions = Vec::new();
    for path in &args.paths {
        solutions.extend(measure(path, &assignment, &settings));
        if interrupted() {
            return Ok(Status::Interrupted);
        }
    }
    let first = solutions[0].1.answers.as_ref();
    let mut out = output::stdout();
    let mut columns = Vec::new();
    for (report, measures) in &solutions {
        let answers = measures.answers.as_ref().zip(first);
        let differs = answers.and_then(|(own, first)| own.difference(first));
        let mut column = column(report, measures, differs.as_ref());
        if args.format == Format::Json {
            writeln!(out, "{}", object(report, &column, differs))?;
        }
        // One submission may answer several exercises.
        let mut others = solutions.iter().map(|(other, _)| other);
        if let Some(kata) = report.kata
            && others.any(|it| it.submission == report.submission && it.kata != report.kata)
        {
            column.name += &format!(" ({kata})");
        }
        columns.push(column);
    }
    if args.format == Format::Text {
        let katas = solutions.iter().filter_map(|(report, _)| report.kata);
        let mut exercises = katas.map(|kata| settings.options().exercise(kata));
        let with_row = exercises.find(Exercise::has_row);
        let exercise = with_row.unwrap_or(Kata::Squares.exercise());
        writeln!(out, "{}", table(&exercise, &columns))?;
    }
    out.flush()?;
    let statuses = solutions.iter().map(|(report, _)| report.verdict.into());
    Ok(statuses.max().unwrap_or(Status::Trouble))
}

/// At least one result. A path that cannot be read is unchecked, with the reason.
fn measure(path: &Path, assignment: &Assignment, settings: &Settings) -> Vec<(Report, Measures)> {
    let unchecked = |name: &str, reason: &str| {
        let report = Report::unchecked(name, settings.kata, reason);
        vec![(report, Measures::default())]
    };
    let gathered = match READER.read(path) {
        Ok(gathered) => gathered,
        Err(error) => {
            output::error(&error);
            return unchecked(&path.to_string_lossy(), &error.to_string());
        }
    };
    if let Some(obstacle) = gathered.obstacle() {
        return unchecked(&gathered.submission.name, obstacle);
    }
    gathered.problems.iter().for_each(output::note);
    let checked = assignment.examine(&gathered.submission).into_iter();
    checked.map(|it| (it.report, it.measures)).collect()
}

fn column(report: &Report, measures: &Measures, differs: Option<&Difference>) -> Column {
    let has_failure = report.verdict != Verdict::Pass;
    let first = report.findings.first().filter(|_| has_failure);
    let failure = first.map(|finding| {
        let details = finding.details.iter().map(|it| format!("\n{it}"));
        finding.message.clone() + &String::from_iter(details)
    });
    let column = Column::new(printable(&report.submission), failure.as_deref());
    Column {
        name: column.name,
        verdict: report.verdict.name(),
        reason: column.reason.as_deref().map(printable),
        keeps_state: measures.keeps_state,
        counts: measures.counts,
        seconds: measures.seconds,
        differs: differs.map(|difference| difference.case.clone()),
    }
}

fn object(report: &Report, column: &Column, differs: Option<Difference>) -> Value {
    let rows = hard_rows().into_iter().zip(column.counts);
    let work = rows.zip(column.seconds).map(|((case, count), seconds)| {
        json!({
            "squares": case.size(),
            "calls": count.map(|it| it.calls),
            "depth": count.map(|it| it.depth),
            "finished": count.map(|it| it.finished),
            "seconds": seconds.ok(),
        })
    });
    let differs = differs.map(|difference| {
        let mut witness = json!(difference.case);
        witness["expected"] = json!(difference.expected);
        witness["got"] = json!(difference.got);
        witness["first"] = json!(difference.first);
        witness
    });
    json!({
        "submission": report.submission,
        "kata": report.kata,
        "verdict": report.verdict,
        "work": Vec::from_iter(work),
        "growth": Growth::of(&column.counts).name(),
        "differs": differs,
    })
}
