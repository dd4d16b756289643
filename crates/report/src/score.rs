//! Partial credit. It goes by group and by band of rows, never by share of rows: three rows in four
//! are not solvable, so a share would reward `return False`.

use rowpuzzle_exercise::{Band, Kata, Rule, Stage};
use serde::{Deserialize, Serialize};

use crate::report::{FaultKind, Finding, Report, Severity, Verdict, Witness};

/// The least that a group of rows gives when the only faults are known mistakes.
const KNOWN_MISTAKE_CREDIT: f64 = 0.25;

/// How to mark the solutions to one exercise.
#[derive(Clone, Debug)]
pub struct Marking {
    /// The full mark.
    pub points: f64,
    /// How the groups share it.
    pub weights: Weights,
    /// The rules in force.
    pub rules: Vec<Rule>,
}

/// The groups' shares of the points, in any unit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Weights {
    /// The handout's examples.
    pub examples: f64,
    /// The short inputs.
    pub short_rows: f64,
    /// The longer inputs.
    pub long_rows: f64,
    /// Leaving the row as it was.
    pub unchanged: f64,
    /// The other rules. By default 10, or 20 where the row may be changed, which keeps the total at 100.
    pub rules: Option<f64>,
}

impl Default for Weights {
    fn default() -> Self {
        Self {
            examples: 20.0,
            short_rows: 30.0,
            long_rows: 30.0,
            unchanged: 10.0,
            rules: None,
        }
    }
}

/// A part of the mark, with the weight of the same name.
#[expect(missing_docs, reason = "`Weights` describes each")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    Examples,
    ShortRows,
    LongRows,
    Unchanged,
    Rules,
}

impl Group {
    /// Its heading in reports.
    pub fn title(self, kata: Option<Kata>) -> &'static str {
        match (self, kata == Some(Kata::Squares)) {
            (Self::Examples, _) => "Handout examples",
            (Self::ShortRows, false) => "Short rows",
            (Self::ShortRows, true) => "Small n",
            (Self::LongRows, false) => "Longer rows",
            (Self::LongRows, true) => "Larger n",
            (Self::Unchanged, _) => "Row unchanged",
            (Self::Rules, _) => "Rules",
        }
    }
}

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
    /// The parts of the score.
    pub groups: Vec<GroupScore>,
}

/// Rounds to two decimal places.
pub fn to_cents(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}

impl Marking {
    /// The groups that apply to the kata, and the points of each. They add up to the full mark.
    pub fn groups(&self, kata: Kata) -> Vec<(Group, f64)> {
        let (weights, rules) = (self.weights, &self.rules);
        let unchanged = kata != Kata::Squares && rules.contains(&Rule::Unchanged);
        let other_rules = rules.iter().any(|rule| *rule != Rule::Unchanged);
        let rules_weight = weights.rules.unwrap_or(if unchanged { 10.0 } else { 20.0 });
        let mut groups = vec![
            (Group::Examples, weights.examples),
            (Group::ShortRows, weights.short_rows),
            (Group::LongRows, weights.long_rows),
        ];
        groups.extend(unchanged.then_some((Group::Unchanged, weights.unchanged)));
        groups.extend(other_rules.then_some((Group::Rules, rules_weight)));
        groups.retain(|(_, weight)| *weight > 0.0);

        // Rounding the running total, rather than each share, makes the shares add up exactly.
        let total: f64 = groups.iter().map(|(_, weight)| weight).sum();
        let (mut weight_so_far, mut points_so_far) = (0.0, 0.0);
        for (_, share) in &mut groups {
            weight_so_far += *share;
            let points = to_cents(self.points * weight_so_far / total);
            *share = to_cents(points - points_so_far);
            points_so_far = points;
        }
        groups
    }

    /// The marks that a report earns.
    pub fn score(&self, report: &Report) -> Score {
        let kata = report.kata.filter(|_| report.verdict != Verdict::Unchecked);
        let mark = |(name, max_score)| GroupScore {
            name,
            score: to_cents(max_score * credit(report, name)),
            max_score,
        };
        let scheme = kata.map_or(Vec::new(), |kata| self.groups(kata));
        let groups: Vec<_> = scheme.into_iter().map(mark).collect();
        Score {
            score: kata.map(|_| to_cents(groups.iter().map(|group| group.score).sum())),
            max_score: to_cents(self.points),
            groups,
        }
    }
}

fn failures(report: &Report) -> impl Iterator<Item = &Finding> {
    (report.findings.iter()).filter(|finding| finding.severity == Severity::Failure)
}

fn is_about_answers(finding: &Finding) -> bool {
    !matches!(finding.fault, FaultKind::Rule | FaultKind::MutatedInput)
}

/// The share of a group that was earned, from 0 to 1.
fn credit(report: &Report, group: Group) -> f64 {
    let free_of = |fault| f64::from(!failures(report).any(|finding| finding.fault == fault));
    match group {
        _ if report.verdict == Verdict::Pass => 1.0,
        _ if free_of(FaultKind::CompileError) == 0.0 => 0.0,
        Group::Examples => answers_credit(report, Stage::Examples),
        Group::ShortRows => answers_credit(report, Stage::Short),
        Group::LongRows => answers_credit(report, Stage::Long),
        Group::Unchanged => free_of(FaultKind::MutatedInput),
        Group::Rules => free_of(FaultKind::Rule),
    }
}

fn answers_credit(report: &Report, stage: Stage) -> f64 {
    let faults = Vec::from_iter(failures(report).filter(|finding| is_about_answers(finding)));
    if faults.is_empty() {
        // Rows that a right but slow solution did not reach cost it nothing.
        return 1.0;
    }
    let share = share_of_bands(report, stage);
    let is_hidden = report.coverage.iter().all(|band| band.passed);
    match stage {
        // The fault showed in no band, as when only a repeated call fails; it must still cost.
        Stage::Short | Stage::Long if is_hidden => share / 2.0,
        // A mistake such as reading before the bounds test spoils some row of every band.
        _ if faults
            .iter()
            .all(|fault| is_known_mistake(fault, report.kata)) =>
        {
            share.max(KNOWN_MISTAKE_CREDIT)
        }
        _ => share,
    }
}

/// Whether the fault has a named cause, and leaves the solution better than one that gives every
/// input the same answer or the same crash.
fn is_known_mistake(finding: &Finding, kata: Option<Kata>) -> bool {
    let always_crashes = match &finding.witness {
        Some(Witness { case, got, .. }) => case.size() == 1 && got.is_none(),
        None => true,
    };
    let can_vary = match finding.cause.as_deref() {
        // With no dead end, moving right always reaches the goal or passes it.
        Some("overshoot-wins") => kata.is_some_and(|kata| kata.exercise().inner_zeros),
        Some("skips-square-zero") => kata.is_some_and(|kata| kata.exercise().any_start()),
        cause => cause.is_some(),
    };
    can_vary && !always_crashes
}

/// Each band is an equal share of its stage.
fn share_of_bands(report: &Report, stage: Stage) -> f64 {
    let result = |stage, band| {
        let mut coverage = report.coverage.iter();
        let found = coverage.find(|one| one.stage == stage && one.band == band);
        found.map(|one| one.passed)
    };
    let bands: &[Band] = match report.kata {
        Some(Kata::Squares) => &[Band::Straight],
        _ => &[Band::Straight, Band::Turning, Band::Cyclic],
    };
    let results: Vec<bool> = (bands.iter())
        .filter_map(|&band| match stage {
            Stage::Examples => result(stage, band),
            Stage::Short => result(stage, band).or(Some(false)),
            // How far a check gets depends on the machine, and the mark must not.
            Stage::Long => result(stage, band).or(result(Stage::Short, band).or(Some(false))),
        })
        .collect();
    let passed = results.iter().filter(|passed| **passed).count();

    // A constant passes any band whose rows all have one answer. These two hold both answers.
    let really_solves = [Band::Straight, Band::Cyclic]
        .into_iter()
        .any(|band| result(Stage::Short, band) == Some(true));
    if passed > 0 && (really_solves || passed == results.len()) {
        passed as f64 / results.len() as f64
    } else {
        0.0
    }
}
