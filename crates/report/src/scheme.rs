//! The marking scheme: what each part of a mark is worth.

use std::collections::BTreeMap;

use rowpuzzle_exercise::{Group, Kata, Rule};
use serde::{Deserialize, Serialize};

/// The per cent of the points left to a solution that does not recurse, unless the settings differ.
const RECURSIVE_CAP: f64 = 50.0;

/// How to mark the solutions to one exercise.
#[derive(Clone, Debug)]
pub struct Marking {
    /// The full mark.
    pub points: f64,
    /// How the groups share it.
    pub weights: Weights,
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

    /// The per cent of the points left to a breach of the rule, if it has a cap.
    pub fn cap(&self, rule: Rule) -> Option<f64> {
        let default = (rule == Rule::Recursive).then_some(RECURSIVE_CAP);
        self.caps.get(&rule).copied().or(default)
    }
}
