//! A submission's way from its files to its reports.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use rowpuzzle_exercise::{Kata, Stage};

use crate::entry::Entry;
use crate::job::{Job, Obstacle};
use crate::judge::{Evidence, Trial};
use crate::outline::CallGraph;
use crate::process::confinement_gaps;
use crate::survey::{Part, chosen, passed_over, survey};
use crate::toolchains::Toolchains;
use crate::{FaultKind, Finding, Options, Report, Severity, Submission, Verdict};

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
    let parts = panic::catch_unwind(|| {
        survey(submission, &options, deadline)
            .ok()
            .map(|parts| chosen(&parts).iter().map(|(_, entry)| entry.kata).collect())
    });
    parts.ok().flatten().unwrap_or_default()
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
        // A fault of ours must cost no other student anything, and must never look like a pass.
        panic::catch_unwind(AssertUnwindSafe(|| self.reports(submission))).unwrap_or_else(|_| {
            let obstacle = Obstacle::Internal(
                "the checker met a state that it takes to be impossible".to_owned(),
            );
            vec![self.conclude(
                Report::blank(&submission.name, self.options.kata),
                stopped_by(obstacle),
            )]
        })
    }

    fn reports(&self, submission: &Submission) -> Vec<Report> {
        let (began, allowed) = (Instant::now(), time_allowed(&self.options));
        let parts = match survey(submission, &self.options, began + allowed / READING_SHARE) {
            Ok(parts) => parts,
            Err(reason) => {
                return vec![Report::unchecked(
                    &submission.name,
                    self.options.kata,
                    &reason,
                )];
            }
        };
        let deadline = Cell::new(began + allowed);
        let mut entries = chosen(&parts);
        if entries.is_empty() {
            return vec![self.not_found(submission, &parts, &deadline)];
        }
        // `squares` is quick, and should not find the time used up by a slow puzzle.
        entries.reverse();
        let mut reports: Vec<Report> = entries
            .into_iter()
            .map(|(part, entry)| {
                let mut report = self.judge_with_stand_bys(submission, part, entry, &deadline);
                report.findings.extend(several_note(&parts, part, entry));
                report
            })
            .collect();
        reports.reverse();
        reports
    }

    fn in_job(
        &self,
        part: &Part,
        deadline: &Cell<Instant>,
        work: impl FnOnce(&Job<'_>) -> Evidence,
    ) -> Evidence {
        let graph = CallGraph::new(&part.outline);
        Job::new(
            &part.sources,
            &graph,
            &self.toolchains,
            self.options.limits,
            deadline,
        )
        .map_or_else(stopped_by, |job| work(&job))
    }

    /// A wrong guess at the function must not fail a right solution.
    fn judge_with_stand_bys(
        &self,
        submission: &Submission,
        part: &Part,
        entry: &Entry,
        deadline: &Cell<Instant>,
    ) -> Report {
        use FaultKind::{Crash, Timeout, WrongAnswer};
        let first = self.judge(submission, part, entry, deadline);
        let mut faults = first.findings.iter().map(|finding| finding.fault);
        if !faults.any(|fault| matches!(fault, WrongAnswer | Crash | Timeout)) {
            return first;
        }
        // A wrapper that gets the examples right is meant as the solution, and its fault is real.
        let mut examples = first
            .coverage
            .iter()
            .filter(|group| group.stage == Stage::Examples);
        let is_meant = examples.all(|group| group.passed);
        let mut others = (entry.stand_bys.iter())
            .filter(|other| !(other.is_wrapped && is_meant))
            .map(|other| self.judge(submission, part, &other.entry, deadline));
        let Some(mut passed) = others.find(|report| report.verdict == Verdict::Pass) else {
            return first;
        };
        let name = &part.outline.functions[entry.function].name;
        let message = format!(
            "{name} also looks like a solution, but by itself is not a right one. If it is the one that you mean, check again with --entry {name}."
        );
        passed
            .findings
            .push(Finding::note(FaultKind::SeveralSolutions, message));
        passed
    }

    fn judge(
        &self,
        submission: &Submission,
        part: &Part,
        entry: &Entry,
        deadline: &Cell<Instant>,
    ) -> Report {
        let language = part.language;
        let mut evidence = self.in_job(part, deadline, |job| {
            Trial {
                job,
                language,
                entry,
                options: &self.options,
            }
            .run()
        });
        let gaps = confinement_gaps();
        if !gaps.is_empty() && evidence.cases > 0 {
            let message = format!(
                "This system cannot keep a program from {}. Check only code that you would run yourself.",
                gaps.join(", ")
            );
            evidence
                .findings
                .push(Finding::note(FaultKind::Unprotected, message));
        }
        let mut report = Report::blank(&submission.name, Some(entry.kata));
        report.language = Some(language.name().to_owned());
        report.entry = Some(language.signature(&part.outline.functions[entry.function]));
        self.conclude(report, evidence)
    }

    /// With no function in sight, a file that does not compile is the likelier story.
    fn not_found(
        &self,
        submission: &Submission,
        parts: &[Part],
        deadline: &Cell<Instant>,
    ) -> Report {
        let mut report = Report::blank(&submission.name, self.options.kata);
        for (part, file) in parts
            .iter()
            .flat_map(|part| part.suspect_files().map(move |file| (part, file)))
            .take(3)
        {
            let evidence = self.in_job(part, deadline, |job| {
                part.language
                    .check_syntax(job, file)
                    .err()
                    .map_or_else(Evidence::default, stopped_by)
            });
            if evidence.obstacle.is_some() {
                report.language = Some(part.language.name().to_owned());
                report.kata = report.kata.or(part.hinted_kata(file));
                return self.conclude(report, evidence);
            }
        }
        let wanted = match (&self.options.entry, self.options.kata) {
            (Some(name), _) => {
                format!("No function named {name} that takes the kata's arguments was found.")
            }
            (None, Some(kata)) => {
                format!("No function like {} was found.", kata.exercise().signature)
            }
            (None, None) => {
                "No function was found that solves the row puzzle or prints the squares.".to_owned()
            }
        };
        let mut finding = Finding::failure(FaultKind::NotFound, wanted);
        let names: Vec<&str> = parts.iter().flat_map(Part::function_names).collect();
        if !names.is_empty() {
            finding = finding.with("Found", names.join(", "));
        }
        let hint = "A puzzle function takes the row as a parameter (a plain array, list or vector of whole numbers) and returns its answer. If yours does, see that it is not commented out, or name it with --entry and --kata.";
        report.language = parts
            .first()
            .filter(|_| parts.len() == 1)
            .map(|part| part.language.name().to_owned());
        report.findings.push(finding.with("Hint", hint));
        report
    }

    /// A fault that was seen fails the submission, even if the check got no further.
    fn conclude(&self, report: Report, evidence: Evidence) -> Report {
        let Evidence {
            mut findings,
            cases,
            coverage,
            obstacle,
        } = evidence;
        let is_incomplete = obstacle.is_some();
        // A broken rule alone would get a mark for answers that were never judged.
        if is_incomplete
            && findings
                .iter()
                .all(|finding| finding.witness.is_none() || finding.severity == Severity::Note)
        {
            findings
                .iter_mut()
                .for_each(|finding| finding.severity = Severity::Note);
        }
        findings.splice(
            ..0,
            obstacle.map(|obstacle| obstacle.finding(self.options.limits)),
        );
        findings.sort_by_key(|finding| finding.severity);
        let verdict = match findings.first() {
            Some(first) if first.severity == Severity::Failure => Verdict::Fail,
            _ if is_incomplete => Verdict::Unchecked,
            _ => Verdict::Pass,
        };
        Report {
            verdict,
            cases,
            findings,
            coverage,
            ..report
        }
    }
}

fn several_note(parts: &[Part], part: &Part, entry: &Entry) -> Option<Finding> {
    const NAMED: usize = 3;
    let others = passed_over(parts, part, entry);
    let mut named = others[..others.len().min(NAMED)].join(", ");
    if others.len() > NAMED {
        named += &format!(" and {} more", others.len() - NAMED);
    }
    let checked = &part.source_of(entry.function).name;
    let message = format!(
        "The solution in {checked} was checked. There is another in {named}; check each file alone to have them all judged."
    );
    (!others.is_empty()).then(|| Finding::note(FaultKind::SeveralSolutions, message))
}

fn stopped_by(obstacle: Obstacle) -> Evidence {
    Evidence {
        obstacle: Some(obstacle),
        ..Evidence::default()
    }
}
