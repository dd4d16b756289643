//! The mark that a report earns, and the reasons for it. It goes by what the solution did, never by
//! the cause that we name. docs/settings.md states the rule.

use rowpuzzle_exercise::{Coverage, Group, Kata, Stage, Tally};
use serde::Serialize;

use crate::report::{FaultKind, Finding, Report, Severity, Verdict};
use crate::scheme::{Marking, to_cents};

// All in per cent.
/// The most of a group of inputs that is left when one of them is wrong.
const FAULTY_GROUP: u32 = 80;
/// The most of the points that are left by a compile error outside the solution.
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
#[derive(Clone, Debug, Serialize)]
pub struct Score {
    /// An unchecked submission has none.
    pub score: Option<f64>,
    /// The most that could be earned.
    pub max_score: f64,
    /// The parts of the score, which add up to it.
    pub groups: Vec<GroupScore>,
    /// How the rule led to a mark that is not full, in sentences for the student.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<String>,
}

/// A mark in the making.
struct Sheet<'a> {
    report: &'a Report,
    points: f64,
    groups: Vec<GroupScore>,
    reasons: Vec<String>,
}

impl Marking {
    /// The marks that a report earns.
    pub fn score(&self, report: &Report) -> Score {
        let kata = report.kata.filter(|_| report.verdict != Verdict::Unchecked);
        let scheme = kata.map_or(Vec::new(), |kata| self.groups(kata));
        let full = |(name, max_score)| GroupScore {
            name,
            score: max_score,
            max_score,
        };
        let mut sheet = Sheet {
            report,
            points: self.points,
            groups: scheme.into_iter().map(full).collect(),
            reasons: Vec::new(),
        };
        if report.verdict == Verdict::Fail {
            sheet.deduct(self);
        }
        sheet.round();
        Score {
            score: kata.map(|_| to_cents(sheet.total())),
            max_score: to_cents(self.points),
            groups: sheet.groups,
            reasons: sheet.reasons,
        }
    }
}

impl Sheet<'_> {
    fn total(&self) -> f64 {
        self.groups.iter().map(|group| group.score).sum()
    }

    fn fails(&self, is_it: impl Fn(&Finding) -> bool) -> bool {
        let mut findings = self.report.findings.iter();
        findings.any(|finding| finding.severity == Severity::Failure && is_it(finding))
    }

    fn deduct(&mut self, marking: &Marking) {
        use FaultKind::{CompileError, Crash, MutatedInput, Rule, Timeout, WrongAnswer};
        let has_compile_error = self.fails(|it| it.fault == CompileError);
        if has_compile_error && self.report.cases == 0 {
            return self.cap(0.0, "Code that does not compile cannot be run");
        }
        for (name, fault, reason) in [
            (Group::Unchanged, MutatedInput, "the row is left changed"),
            (Group::Rules, Rule, "a rule is broken"),
        ] {
            if self.fails(|it| it.fault == fault)
                && let Some(group) = self.groups.iter_mut().find(|group| group.name == name)
            {
                group.score = 0.0;
                let title = name.title(self.report.kata);
                (self.reasons).push(format!("{title}: all or nothing, and {reason}."));
            }
        }
        // Rows that a right but slow solution did not reach cost it nothing.
        if self.fails(|it| matches!(it.fault, WrongAnswer | Crash | Timeout)) {
            self.deduct_for_answers();
        }
        if has_compile_error {
            self.cap(
                COMPILE_ERROR_CAP,
                "Code outside the solution does not compile",
            );
        }
        for &rule in &marking.rules {
            let is_breach = |it: &Finding| {
                matches!(it.fault, Rule | MutatedInput) && it.cause.as_deref() == Some(rule.name())
            };
            if let Some(cap) = marking.cap(rule).filter(|_| self.fails(is_breach)) {
                self.cap(cap, &format!("The rule \"{rule}\" is broken"));
            }
        }
    }

    fn deduct_for_answers(&mut self) {
        let report = self.report;
        let has_rows = report.kata != Some(Kata::Squares);
        let share = match has_rows {
            false => "the share of its inputs that are right",
            true => "the mean of its shares of solvable and of unsolvable rows that are right",
        };
        (self.reasons).push(format!(
            "A group with a fault earns {share}, and {FAULTY_GROUP}% at most."
        ));
        for group in &mut self.groups {
            let Some(shares) = Shares::of(report, group.name) else {
                continue;
            };
            let credit = f64::midpoint(shares.solvable, shares.unsolvable);
            group.score *= credit.clamp(0.0, FAULTY_GROUP.into()) / 100.0;
            let (
                title,
                Shares {
                    solvable,
                    unsolvable,
                },
            ) = (group.name.title(report.kata), shares);
            self.reasons.push(match has_rows {
                true => format!(
                    "{title}: right on {solvable}% of the solvable and {unsolvable}% of the unsolvable."
                ),
                false => format!("{title}: right on {unsolvable}%."),
            });
        }
    }

    /// Holds the mark to a per cent of the points, by scaling every group.
    fn cap(&mut self, percent: f64, why: &str) {
        let scale = self.points * percent / 100.0 / self.total();
        let mut reason = format!("{why}, which leaves at most {percent}% of the points");
        if scale < 1.0 {
            for group in &mut self.groups {
                group.score *= scale;
            }
            reason = match percent == 0.0 {
                true => format!("{why}, which leaves no points"),
                false => reason + "; each group was scaled down to that",
            };
        }
        self.reasons.push(reason + ".");
    }

    /// Rounding the running total, rather than each group, keeps a cap exact.
    fn round(&mut self) {
        let (mut exact, mut rounded) = (0.0, 0.0);
        for group in &mut self.groups {
            exact += group.score;
            group.score = to_cents(to_cents(exact) - rounded)
                .abs()
                .min(group.max_score);
            rounded += group.score;
        }
    }
}

/// The whole per cents of a group's inputs that got the right answer.
#[derive(Clone, Copy)]
struct Shares {
    solvable: f64,
    unsolvable: f64,
}

impl Shares {
    /// Those of a group of inputs that has a fault. Short ones stand in for any not reached.
    fn of(report: &Report, group: Group) -> Option<Self> {
        let stage = match group {
            Group::Examples => Stage::Examples,
            Group::ShortRows => Stage::Short,
            Group::LongRows => Stage::Long,
            Group::Unchanged | Group::Rules => return None,
        };
        let reached = |stage| Vec::from_iter(report.coverage.iter().filter(|it| it.stage == stage));
        let mut bands = reached(stage);
        if bands.is_empty() {
            bands = reached(Stage::Short);
        }
        let share = |side: fn(&Coverage) -> Tally| {
            let right: u32 = bands.iter().map(|band| side(band).right).sum();
            let of: u32 = bands.iter().map(|band| side(band).of).sum();
            (100 * right).checked_div(of).map(f64::from)
        };
        let (solvable, unsolvable) = (share(|it| it.solvable), share(|it| it.unsolvable));
        (bands.is_empty() || bands.iter().any(|band| !band.passed)).then(|| Self {
            solvable: solvable.or(unsolvable).unwrap_or(0.0),
            unsolvable: unsolvable.or(solvable).unwrap_or(0.0),
        })
    }
}
