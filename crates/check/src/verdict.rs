//! From what a check showed to its verdict.

use rowpuzzle_compare::side_by_side::Measures;
use rowpuzzle_exercise::Coverage;
use rowpuzzle_record::Playback;
use rowpuzzle_report::{FaultKind, Finding, Report, Search, Severity, Verdict};

use crate::obstacle::Obstacle;
use crate::options::Limits;

/// What a check showed.
#[derive(Default)]
pub(crate) struct Results {
    pub findings: Vec<Finding>,
    pub cases: usize,
    pub coverage: Vec<Coverage>,
    pub search: Option<Search>,
    pub playbacks: Vec<Playback>,
    pub measures: Measures,
    /// Why it could not be run to the end.
    pub obstacle: Option<Obstacle>,
}

impl From<Obstacle> for Results {
    fn from(obstacle: Obstacle) -> Self {
        Self {
            obstacle: Some(obstacle),
            ..Self::default()
        }
    }
}

impl Results {
    /// The findings that say that a call did not give the right answer.
    pub fn wrong_calls(&self) -> impl Iterator<Item = &Finding> {
        use FaultKind::{Crash, Timeout, WrongAnswer};
        let is_wrong = |finding: &&Finding| {
            finding.severity == Severity::Failure
                && matches!(finding.fault, WrongAnswer | Crash | Timeout)
        };
        self.findings.iter().filter(is_wrong)
    }

    pub fn is_wrong(&self) -> bool {
        self.wrong_calls().next().is_some()
    }

    /// Completes the report. A fault that was seen fails the submission, even if the check got no
    /// further.
    pub fn conclude(self, report: Report, limits: Limits) -> Report {
        let Self {
            mut findings,
            cases,
            coverage,
            search,
            playbacks,
            obstacle,
            ..
        } = self;
        let is_incomplete = obstacle.is_some();
        let was_seen =
            |finding: &Finding| finding.witness.is_some() && finding.severity == Severity::Failure;
        // A broken rule alone would get a mark for answers that were never judged.
        if is_incomplete && !findings.iter().any(was_seen) {
            for finding in findings
                .iter_mut()
                .filter(|it| it.fault != FaultKind::CompileError)
            {
                finding.severity = Severity::Note;
            }
        }
        findings.splice(..0, obstacle.map(|obstacle| obstacle.finding(limits)));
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
            search,
            playbacks,
            ..report
        }
    }
}
