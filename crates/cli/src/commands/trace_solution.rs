//! `rowpuzzle trace --solution`.

use std::path::Path;

use rowpuzzle_check::{Checker, READER, Settings, katas_in};
use rowpuzzle_exercise::Case;
use rowpuzzle_lesson::{page, trace::solution_lines};
use rowpuzzle_report::{Report, printable};
use rowpuzzle_sandbox::interrupted;

use crate::error::{Error, Result};
use crate::exercise::{row_puzzle, settle_kata};
use crate::rows::RowArgs;
use crate::status::Status;
use crate::{file, output, signals};

/// A worker sends back no more of a row than this.
const MOST_SQUARES: usize = 100;

pub fn run(
    path: &Path,
    rows: &RowArgs,
    html: Option<&Path>,
    mut settings: Settings,
) -> Result<Status> {
    if !settings.feedback.is_full() {
        let why = "a trace shows the faulty line, which this level of feedback withholds";
        return Err(format!("{why}; add --feedback full").into());
    }
    let gathered = READER.read(path).map_err(Error::new)?;
    if let Some(obstacle) = gathered.obstacle() {
        return Err(Error::new(obstacle));
    }
    if settings.kata.is_none() && settings.katas.is_empty() {
        let mut found = katas_in(&gathered.submission);
        found.sort_by_key(|kata| !kata.exercise().has_row());
        settings.kata = found.first().copied();
    }
    settle_kata(&mut settings)?;
    let exercise = row_puzzle(&settings)?;
    let cases: Vec<Case> = rows.all(&exercise).into_iter().collect::<Result<_>>()?;
    if cases.iter().any(|case| case.size() > MOST_SQUARES) {
        let limit = format!("a solution is traced on rows of up to {MOST_SQUARES} squares");
        return Err(format!("{limit}; try a shorter row").into());
    } else if html.is_some() && cases.len() > 1 {
        return Err("a page shows one row; give only one, or leave out --html".into());
    }
    signals::interrupt_checks()?;
    let has_other_start = cases.iter().any(|case| case.start() != 0);
    let mut options = settings.options();
    options.trace = Some(cases);
    let checked = Checker::new(options).examine(&gathered.submission);
    let (report, playbacks) = (&checked[0].report, &checked[0].playbacks);
    if interrupted() {
        return Ok(Status::Interrupted);
    } else if playbacks.is_empty() {
        return Err(why_not(report, has_other_start));
    }
    for (index, playback) in playbacks.iter().enumerate() {
        let mut lines = solution_lines(playback);
        if let Some(html) = html {
            file::write(html, page::solution(playback))?;
            lines = vec![playback.summary.clone()];
        }
        let gap = if index == 0 { "" } else { "\n" };
        let text = String::from_iter(lines.iter().map(|line| printable(line) + "\n"));
        output::print(format_args!("{gap}{text}"))?;
    }
    if let Some(html) = html {
        output::note(format_args!("open {} in a browser", html.display()));
    }
    Ok(playbacks.iter().all(|it| it.is_right).into())
}

fn why_not(report: &Report, has_other_start: bool) -> Error {
    let name = printable(&report.submission);
    if let Some(first) = report.findings.first().filter(|_| report.cases == 0) {
        return format!("{name} could not be run. {}", printable(&first.message)).into();
    }
    let mut needs = "a function that is given its square as a parameter".to_owned();
    if has_other_start {
        needs += ", and one that can start on any square";
    }
    let advice = "`rowpuzzle check` still judges it";
    format!("the calls of {name} could not be followed: that takes {needs}; {advice}").into()
}
