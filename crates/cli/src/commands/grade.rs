//! `rowpuzzle grade`.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rowpuzzle_grade::{Class, Outcome, Run};
use rowpuzzle_sandbox::interrupted;

use crate::error::{Error, Result};
use crate::judging::Judging;
use crate::status::Status;
use crate::{output, signals};

/// Grade a whole class, from the course system's download
///
/// Writes report.html, grades.csv, results.jsonl, junit.xml, a feedback file for each student and,
/// for Canvas and Moodle, feedback.zip. Your own marks, comments and calls go in overrides.csv.
/// Results are saved as they come: run the same command again, and it checks only what is left or
/// has changed. It exits with 0 once the reports are written, whatever the students scored.
#[derive(clap::Args)]
pub struct Args {
    /// A folder or zip: a download from Canvas, Moodle, Blackboard, Brightspace or Gradescope, or a
    /// folder or file for each student
    class: PathBuf,

    /// The folder for the reports; it is made if need be
    #[arg(long, value_name = "DIR")]
    output: PathBuf,

    /// Moodle's grading worksheet, to be filled in as worksheet.csv
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,

    /// How many students to check at once [default: one more than there are processors]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    judging: Judging,
}

pub fn run(args: Args) -> Result<Status> {
    let folder = args.output.clone();
    signals::interrupt_checks()?;
    match grade(args) {
        Ok(Some(Outcome { text, reused })) => {
            if reused > 0 {
                output::note(format_args!("{reused} unchanged, so not checked again"));
            }
            let report = folder.join("report.html");
            let report = rowpuzzle_report::printable(&report.to_string_lossy());
            output::print(text + &format!("Open {report}; the other files are beside it.\n"))?;
            Ok(Status::Yes)
        }
        Err(error) if !interrupted() => Err(error),
        _ => {
            output::note("interrupted; run the same command again to go on from here");
            Ok(Status::Interrupted)
        }
    }
}

fn grade(args: Args) -> Result<Option<Outcome>> {
    let mut settings = args.judging.into_settings()?;
    let class = Class::open(&args.class, &args.output).map_err(Error::new)?;
    class.omissions().iter().for_each(output::note);
    if settings.katas.is_empty() {
        let kata = (settings.kata.map_or_else(|| class.kata(), Ok)).map_err(Error::new)?;
        settings.kata = Some(kata);
        output::note(format_args!("{class}; the kata is {kata}"));
    } else {
        let names = Vec::from_iter(settings.katas.iter().map(|kata| kata.name())).join(", ");
        output::note(format_args!("{class}; the katas are {names}"));
    }

    let progress = progress_bar(class.size());
    // One more job than processors uses the time that checks spend waiting for their processes.
    let processors = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let run = Run {
        settings: &settings,
        output: &args.output,
        worksheet: args.worksheet.as_deref(),
        jobs: args.jobs.unwrap_or(processors.saturating_add(1)),
        on_student: &|| progress.inc(1),
    };
    rowpuzzle_grade::grade(&class, &run).map_err(Error::new)
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(students: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} students, {eta} left");
    let bar = ProgressBar::new(students as u64)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
