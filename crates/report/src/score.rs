//! The whole rule for marks, which docs/reference/settings.md states. It reads which tests pass,
//! which rules are broken and whether the code compiles, and nothing else.

use rowpuzzle_exercise::{Group, Rule, Test};
use serde::Serialize;

use crate::report::{FaultKind, Finding, Report, Severity, Verdict};
use crate::scheme::{Marking, share_out, to_cents, to_multiple};

/// The per cent of the points that are left by a compile error outside the solution.
const COMPILE_ERROR_CAP: f64 = 80.0;

/// The marks of one group.
#[derive(Clone, Debug, Serialize)]
pub struct GroupScore {
    /// The group.
    pub name: Group,
    /// What was earned.
    pub score: f64,
    /// The most that could be earned.
    pub max_score: f64,
}

/// The marks of one report, to two decimal places.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Score {
    /// There is none for a submission that was not checked, or not put to every test.
    pub score: Option<f64>,
    /// The most that could be earned.
    pub max_score: f64,
    /// The parts of the score. With `rounding`, they add up to it.
    pub groups: Vec<GroupScore>,
    /// What going to a multiple of `round` added, unless that is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounding: Option<f64>,
    /// How the rule led to a mark that is not full, in sentences for the student.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<String>,
    /// One line for each test, and for each group that has none.
    #[serde(skip)]
    pub(crate) lines: Vec<Line>,
}

/// Something that is passed or failed as a whole.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub group: Group,
    pub test: Option<Test>,
    pub passed: bool,
    pub score: f64,
    pub max_score: f64,
}

impl Score {
    /// Makes the mark the multiple of `step` that is nearest to `earned` and not above `most`.
    /// Full marks stay full.
    pub(crate) fn settle(&mut self, earned: f64, step: f64, most: f64) {
        let mark = match to_multiple(earned, step) {
            _ if earned == self.max_score => earned,
            nearest if nearest > most => to_cents(nearest - step),
            nearest => nearest,
        };
        self.score = Some(mark);
        self.rounding = Some(to_cents(mark - earned)).filter(|&it| it != 0.0);
    }
}

impl Marking {
    /// The marks that a report earns.
    pub fn score(&self, report: &Report) -> Score {
        let mut score = Score {
            max_score: to_cents(self.points),
            ..Score::default()
        };
        let is_judged = report.verdict != Verdict::Unchecked
            && (!report.tests.is_empty() || report.compile_error().is_some() && report.cases == 0);
        let Some(kata) = report.kata.filter(|_| is_judged) else {
            return score;
        };
        let groups = self.groups(kata);
        for &(group, points) in &groups {
            score.lines.extend(self.lines(report, group, points));
        }
        let percent;
        (percent, score.reasons) = self.deductions(report);
        let most = to_cents(self.points * percent / 100.0);
        let uncapped = Vec::from_iter(score.lines.iter().map(|line| line.score));
        let total = to_cents(uncapped.iter().sum());
        if total > most {
            let scaled = score.lines.iter_mut().zip(share_out(most, &uncapped));
            scaled.for_each(|(line, points)| line.score = points);
            let reason = "Each line was scaled down to that.".to_owned();
            score.reasons.extend((most > 0.0).then_some(reason));
        }
        score.groups = Vec::from_iter(groups.into_iter().map(|(name, max_score)| {
            let lines = score.lines.iter().filter(|line| line.group == name);
            GroupScore {
                name,
                score: to_cents(lines.map(|line| line.score).sum()),
                max_score,
            }
        }));
        score.settle(total.min(most), self.round, most);
        score
    }

    /// The lines of one group, before any cap.
    fn lines(&self, report: &Report, group: Group, points: f64) -> Vec<Line> {
        let line = |test, passed, max_score| Line {
            group,
            test,
            passed,
            score: if passed { max_score } else { 0.0 },
            max_score,
        };
        let mut tests = Vec::from_iter(report.tests.iter().filter(|it| it.group == group));
        if tests.is_empty() {
            let broken = &report.broken_rules;
            let passed = match group {
                Group::Unchanged => passes_some(report) && !broken.contains(&Rule::Unchanged),
                _ => !report.tests.is_empty() && broken.iter().all(|&it| it == Rule::Unchanged),
            };
            return vec![line(None, passed, points)];
        }
        // Odd cents then fall so that equal shares passed always give equal marks.
        tests.sort_by_key(|it| !it.passed);
        let mut shares = Vec::from_iter(tests.iter().map(|it| self.share(it.name)));
        // The only test that has a share may need a start, which this call does not take.
        if shares.iter().all(|&share| share == 0.0) {
            shares.fill(1.0);
        }
        let tests = tests.into_iter().zip(share_out(points, &shares));
        let mut lines =
            Vec::from_iter(tests.map(|(it, points)| line(Some(it.name), it.passed, points)));
        lines.sort_by_key(|line| line.test);
        lines
    }

    /// The per cent of the points that the lowest cap leaves, and why the mark is not full.
    fn deductions(&self, report: &Report) -> (f64, Vec<String>) {
        if report.tests.is_empty() {
            let reason = "Code that does not compile cannot be run, which leaves no points.";
            return (0.0, vec![reason.to_owned()]);
        }
        let (mut lowest, mut reasons) = (100.0_f64, Vec::new());
        if report.tests.iter().any(|it| !it.passed) {
            reasons.push("Each test is all or nothing.".to_owned());
        }
        if !passes_some(report) && self.rules.contains(&Rule::Unchanged) {
            reasons.push("An unchanged row counts only if some test passes.".to_owned());
        }
        let breach = |&rule: &Rule| (format!("The rule \"{rule}\" is broken"), self.cap(rule));
        let error = "Code outside the solution does not compile".to_owned();
        let error = (report.compile_error()).map(|_| (error, Some(COMPILE_ERROR_CAP)));
        for (why, cap) in report.broken_rules.iter().map(breach).chain(error) {
            lowest = lowest.min(cap.unwrap_or(lowest));
            reasons.push(match cap {
                Some(cap) => format!("{why}, which leaves at most {cap}% of the points."),
                None => format!("{why}."),
            });
        }
        (lowest, reasons)
    }
}

fn passes_some(report: &Report) -> bool {
    report.tests.iter().any(|it| it.passed)
}

impl Report {
    /// The compile error that fails it, if one does.
    pub(crate) fn compile_error(&self) -> Option<&Finding> {
        let mut findings = self.findings.iter();
        findings.find(|it| (it.fault, it.severity) == (FaultKind::CompileError, Severity::Failure))
    }
}
