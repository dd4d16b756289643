//! A submission's way from its files to its reports.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use rowpuzzle_compare::side_by_side::Measures;
use rowpuzzle_exercise::Kata;
use rowpuzzle_report::Report;
use rowpuzzle_submission::Submission;

use crate::job::Run;
use crate::judge::judge;
use crate::last_year::stock_solution;
use crate::not_found::not_found;
use crate::obstacle::Obstacle;
use crate::options::Options;
use crate::parse::parse;
use crate::solutions::solutions;
use crate::toolchains::Toolchains;
use crate::verdict::Results;

/// The share of a submission's time that may go on reading it.
const READING_SHARE: u32 = 4;

/// Checks submissions, from any number of threads. Dropping it removes all that it made.
pub struct Checker {
    options: Options,
    toolchains: Toolchains,
}

/// The katas that a submission seems to answer. Nothing is built or run.
pub fn katas_in(submission: &Submission) -> Vec<Kata> {
    let options = Options::default();
    let deadline = Instant::now() + time_allowed(&options) / READING_SHARE;
    let found = panic::catch_unwind(|| {
        let parts = parse(submission, deadline).unwrap_or_default();
        Vec::from_iter(
            solutions(&parts, &options)
                .iter()
                .map(|one| one.candidate.kata),
        )
    });
    found.unwrap_or_default()
}

/// A little is kept back for ending the processes and clearing up.
fn time_allowed(options: &Options) -> Duration {
    Duration::from_secs(options.limits.seconds.into()).mul_f32(0.95)
}

fn unmeasured(report: Report) -> (Report, Measures) {
    (report, Measures::default())
}

impl Checker {
    /// A checker for a few submissions.
    pub fn new(options: Options) -> Self {
        Self {
            options,
            toolchains: Toolchains::default(),
        }
    }

    /// A checker for many submissions, which keeps one Java compiler running for them all.
    pub fn for_class(options: Options) -> Self {
        Self {
            options,
            toolchains: Toolchains::for_class(),
        }
    }

    /// One report for each kata found, and always at least one. With a kata in the options, one.
    pub fn check(&self, submission: &Submission) -> Vec<Report> {
        let results = self.examine(submission).into_iter();
        results.map(|(report, _)| report).collect()
    }

    /// As [`Self::check`], with what was measured if the options ask for that.
    pub fn examine(&self, submission: &Submission) -> Vec<(Report, Measures)> {
        // A fault of ours must cost no other student anything, and must never look like a pass.
        panic::catch_unwind(AssertUnwindSafe(|| self.reports(submission))).unwrap_or_else(|_| {
            let obstacle = Obstacle::Internal(
                "the checker met a state that it takes to be impossible".to_owned(),
            );
            let report = Report::blank(&submission.name, self.options.kata);
            vec![unmeasured(
                Results::from(obstacle).conclude(report, self.options.limits),
            )]
        })
    }

    fn reports(&self, submission: &Submission) -> Vec<(Report, Measures)> {
        let (options, name) = (&self.options, &submission.name);
        let (began, allowed) = (Instant::now(), time_allowed(options));
        let parts = match parse(submission, began + allowed / READING_SHARE) {
            Ok(parts) => parts,
            Err(reason) => return vec![unmeasured(Report::unchecked(name, options.kata, &reason))],
        };
        let run = Run {
            options,
            toolchains: &self.toolchains,
            deadline: Cell::new(began + allowed),
        };
        // `squares` is quick, and should not find the time used up by a slow puzzle.
        let found = solutions(&parts, options).into_iter().rev();
        let mut reports: Vec<_> = found.map(|solution| judge(name, &solution, &run)).collect();
        reports.reverse();
        if reports.is_empty() {
            let stock = stock_solution(name, &parts, &run).map(unmeasured);
            reports.push(stock.unwrap_or_else(|| unmeasured(not_found(name, &parts, &run))));
        }
        reports
    }
}
