//! A submission's way from its files to its reports.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use rowpuzzle_compare::prepare_cases;
use rowpuzzle_compare::side_by_side::Measures;
use rowpuzzle_exercise::Kata;
use rowpuzzle_explain::{Playback, playbacks};
use rowpuzzle_judge::{Found, Options, choose_call, find, proposals, verdict};
use rowpuzzle_program::{CallGraph, parse};
use rowpuzzle_report::Report;
use rowpuzzle_run::{Context, Obstacle, Toolchains};
use rowpuzzle_submission::Submission;

use crate::measure::measures;
use crate::not_found::not_found;
use crate::reporting::Reporter;
use crate::stock_solution::stock_solution;

/// The share of a submission's time that may go on reading it.
const READING_SHARE: u32 = 4;

/// Checks submissions, from any number of threads. Dropping it removes all that it made.
pub struct Checker {
    options: Options,
    toolchains: Arc<Toolchains>,
}

/// A report, with what else the options asked for.
pub struct Checked {
    /// The result.
    pub report: Report,
    /// The solution's counts and times.
    pub measures: Measures,
    /// Its own calls on the rows that were to be traced.
    pub playbacks: Vec<Playback>,
}

impl From<Report> for Checked {
    fn from(report: Report) -> Self {
        Self {
            report,
            measures: Measures::default(),
            playbacks: Vec::new(),
        }
    }
}

/// One solution's way: the call, the answers, the verdict, and only then the explanation.
pub(crate) fn check(
    name: &str,
    found: &Found<'_>,
    context: &Context<'_>,
    options: &Options,
) -> Checked {
    let alone = found.alone(options, context.deadline());
    let (program, candidate) = match &alone {
        Some((program, candidate)) => (program, candidate),
        None => (found.program, &found.candidate),
    };
    let graph = &CallGraph::new(&program.outline);
    let exercise = options.exercise(candidate.kata);
    // The compiler leaves a processor free. With no thread to be had, the comparison makes them.
    let _ = thread::Builder::new().spawn(move || prepare_cases(&exercise));
    let reporter = Reporter {
        name,
        program,
        graph,
        exercise,
        context,
        options,
    };

    let calls = proposals(program, graph, options, candidate);
    let judged = calls.map(|it| choose_call(context, (program, graph), options, exercise, it));
    let Ok(Some(mut judgement)) = judged else {
        return reporter.no_call(candidate.function, judged.err()).into();
    };
    judgement.findings.extend(found.notes(options));
    let verdict = verdict(&judgement.evidence());

    let mut checked = Checked::from(reporter.report(&judgement, verdict));
    if let Some(examination) = &judgement.examination {
        if let Some(rows) = &options.trace {
            let subject = reporter.subject(examination);
            checked.playbacks = playbacks(subject, rows, &examination.comparison.findings);
        }
        if options.measure {
            checked.measures = measures(context, examination);
        }
    }
    checked
}

/// The katas that a submission seems to answer. Nothing is built or run.
pub fn katas_in(submission: &Submission) -> Vec<Kata> {
    let options = Options::default();
    let deadline = Instant::now() + time_allowed(&options) / READING_SHARE;
    let found = panic::catch_unwind(|| {
        let programs = parse(submission, deadline).unwrap_or_default();
        let found = find(&programs, &options);
        found.iter().map(|it| it.candidate.kata).collect()
    });
    found.unwrap_or_default()
}

/// A little is kept back for ending the processes and clearing up.
fn time_allowed(options: &Options) -> Duration {
    Duration::from_secs(options.limits.seconds.into()).mul_f32(0.95)
}

impl Checker {
    /// A checker for a few submissions.
    pub fn new(options: Options) -> Self {
        Self {
            options,
            toolchains: Arc::default(),
        }
    }

    /// A checker for many submissions, which keeps one Java compiler running for them all.
    pub fn for_class(options: Options) -> Self {
        Self {
            options,
            toolchains: Arc::new(Toolchains::for_class()),
        }
    }

    /// A checker with other options, which shares this one's compilers.
    pub fn with(&self, options: Options) -> Self {
        let toolchains = Arc::clone(&self.toolchains);
        Self {
            options,
            toolchains,
        }
    }

    /// One report for each kata found, and always at least one. With a kata in the options, one.
    pub fn check(&self, submission: &Submission) -> Vec<Report> {
        let results = self.examine(submission).into_iter();
        results.map(|it| it.report).collect()
    }

    /// As [`Self::check`], with what was measured if the options ask for that.
    pub fn examine(&self, submission: &Submission) -> Vec<Checked> {
        // A fault of ours must cost no other student anything, and must never look like a pass.
        panic::catch_unwind(AssertUnwindSafe(|| self.reports(submission))).unwrap_or_else(|_| {
            let obstacle = Obstacle::Internal(
                "the checker met a state that it takes to be impossible".to_owned(),
            );
            let mut report = Report::blank(&submission.name, self.options.kata);
            report.findings.push(obstacle.finding(self.options.limits));
            vec![report.into()]
        })
    }

    fn reports(&self, submission: &Submission) -> Vec<Checked> {
        let (options, name) = (&self.options, &submission.name);
        let (began, allowed) = (Instant::now(), time_allowed(options));
        let programs = match parse(submission, began + allowed / READING_SHARE) {
            Ok(programs) => programs,
            Err(reason) => return vec![Report::unchecked(name, options.kata, &reason).into()],
        };
        let context = &Context::new(options.limits, &self.toolchains, began + allowed);
        // `squares` is quick, and should not find the time used up by a slow puzzle.
        let found = find(&programs, options).into_iter().rev();
        let mut reports = Vec::from_iter(found.map(|it| check(name, &it, context, options)));
        reports.reverse();
        if reports.is_empty() {
            let stock = stock_solution(name, &programs, context, options);
            let report = stock.unwrap_or_else(|| not_found(name, &programs, context, options));
            reports.push(report.into());
        }
        reports
    }
}
