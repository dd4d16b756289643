//! The marking scheme: what each part of a mark is worth.

use std::collections::BTreeMap;

use rowpuzzle_exercise::{Group, Kata, Rule, Test, Variant};
use serde::{Deserialize, Serialize};

/// The per cent of the points left to a solution that does not recurse, unless the settings differ.
const RECURSIVE_CAP: f64 = 50.0;

/// How to mark the solutions to one exercise.
#[derive(Clone, Debug)]
pub struct Marking {
    /// The full mark.
    pub points: f64,
    /// Marks go to the nearest multiple of this.
    pub round: f64,
    /// How the groups share the points.
    pub weights: Weights,
    /// Each test's share of its group, where that is not 1.
    pub tests: BTreeMap<Test, f64>,
    /// How the exercise is varied, which decides what tests it has.
    pub variant: Variant,
    /// The rules in force.
    pub rules: Vec<Rule>,
    /// The per cent of the points that the settings leave to a breach of a rule.
    pub caps: BTreeMap<Rule, f64>,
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

/// Rounds to two decimal places.
pub fn to_cents(points: f64) -> f64 {
    // Adding 0 turns -0 into 0.
    (points * 100.0).round() / 100.0 + 0.0
}

/// The multiple of `step` that is nearest to `points`. A half goes up.
pub fn to_multiple(points: f64, step: f64) -> f64 {
    // Whole cents keep a half exact.
    let [cents, step_cents] = [points, step].map(|it| (it * 100.0).round());
    to_cents((cents / step_cents).round() * step)
}

/// Shares out points in whole cents. Rounding the running total makes the parts add up exactly.
pub fn share_out(points: f64, shares: &[f64]) -> Vec<f64> {
    let total: f64 = shares.iter().sum();
    if total == 0.0 {
        return vec![0.0; shares.len()];
    }
    let up_to = |count: usize| to_cents(points * shares[..count].iter().sum::<f64>() / total);
    Vec::from_iter((0..shares.len()).map(|at| to_cents(up_to(at + 1) - up_to(at))))
}

impl Marking {
    /// The groups that apply to the kata, and the points of each. They add up to the full mark.
    pub fn groups(&self, kata: Kata) -> Vec<(Group, f64)> {
        let (weights, rules) = (self.weights, &self.rules);
        let unchanged = kata != Kata::Squares && rules.contains(&Rule::Unchanged);
        let other_rules = rules.iter().any(|rule| *rule != Rule::Unchanged);
        let rules_weight = weights.rules.unwrap_or(if unchanged { 10.0 } else { 20.0 });
        let tests = self.variant.of(kata).tests(true);
        let mut groups = vec![
            (Group::Examples, weights.examples),
            (Group::ShortRows, weights.short_rows),
            (Group::LongRows, weights.long_rows),
        ];
        groups.retain(|(name, _)| {
            (tests.iter()).any(|&(test, group)| group == *name && self.share(test) > 0.0)
        });
        groups.extend(unchanged.then_some((Group::Unchanged, weights.unchanged)));
        groups.extend(other_rules.then_some((Group::Rules, rules_weight)));
        groups.retain(|(_, weight)| *weight > 0.0);
        let (names, weights): (Vec<_>, Vec<_>) = groups.into_iter().unzip();
        std::iter::zip(names, share_out(self.points, &weights)).collect()
    }

    /// A test's share of its group.
    pub(crate) fn share(&self, test: Test) -> f64 {
        self.tests.get(&test).copied().unwrap_or(1.0)
    }

    /// The per cent of the points left to a breach of the rule, if it has a cap.
    pub fn cap(&self, rule: Rule) -> Option<f64> {
        let default = (rule == Rule::Recursive).then_some(RECURSIVE_CAP);
        self.caps.get(&rule).copied().or(default)
    }
}
