//! The settings file: how to judge, and what each group is worth.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;

use rowpuzzle_exercise::{Kata, Rule, Test, Variant};
use rowpuzzle_judge::Options;
use rowpuzzle_program::{Language, Placeholder};
use rowpuzzle_report::{
    Feedback, Graded, Group, Marking, Report, Visibility, Weights, printable, share_out, to_cents,
};
use rowpuzzle_run::Limits;
use serde::{Deserialize, Serialize};

/// The newest form of the file that this release reads. A file without a number is in form 1.
const FORMAT: u32 = 1;
/// Marks are kept to two decimal places.
const CENT: f64 = 0.01;
const MAX_FILE_BYTES: u64 = 100_000;

/// All that an instructor can choose. Its fields are the file's keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    format: u32,
    /// The kata to hold every submission to.
    pub kata: Option<Kata>,
    /// In place of `kata`, several that share the mark equally.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub katas: Vec<Kata>,
    /// The languages that are taken, or none for all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    /// The function to call.
    pub entry: Option<String>,
    /// The call to make, in the students' language.
    pub call: Option<String>,
    /// How much students are shown.
    #[serde(skip_serializing_if = "is_default")]
    pub feedback: Feedback,
    /// Whether a doubtful breach of a rule fails a submission.
    pub strict: bool,
    require: Vec<Rule>,
    waive: Vec<Rule>,
    /// The heading of the report and of the gradebook's column.
    assignment: Option<String>,
    /// The full mark.
    pub points: f64,
    /// Marks go to the nearest multiple of this.
    #[serde(skip_serializing_if = "is_cent")]
    pub round: f64,
    /// How the row puzzle is varied.
    #[serde(skip_serializing_if = "Variant::is_empty")]
    pub variant: Variant,
    /// The per cent of the points that late work loses.
    #[serde(skip_serializing_if = "is_default")]
    pub late_penalty: f64,
    /// The keys under `[gradescope]`.
    #[serde(skip_serializing_if = "is_default")]
    pub gradescope: Gradescope,
    weights: Weights,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    tests: BTreeMap<Test, f64>,
    caps: BTreeMap<Rule, f64>,
    limits: Limits,
}

/// What only Gradescope heeds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gradescope {
    /// When students see their results.
    pub visibility: Option<Visibility>,
}

/// A key that is left out cannot trouble an earlier release that an autograder carries.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_cent(round: &f64) -> bool {
    *round == CENT
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: FORMAT,
            kata: None,
            katas: Vec::new(),
            languages: Vec::new(),
            entry: None,
            call: None,
            feedback: Feedback::Full,
            strict: false,
            require: Vec::new(),
            waive: Vec::new(),
            assignment: None,
            points: 100.0,
            round: CENT,
            variant: Variant::default(),
            late_penalty: 0.0,
            gradescope: Gradescope::default(),
            weights: Weights::default(),
            tests: BTreeMap::new(),
            caps: BTreeMap::new(),
            limits: Limits::default(),
        }
    }
}

impl Settings {
    /// Reads a settings file. A key that is not known is an error.
    pub fn read(path: &Path) -> Result<Self, String> {
        let shown = path.display();
        let failed = |verb, cause: &str| format!("cannot {verb} the settings in {shown}: {cause}");
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| failed("read", &cause.to_string()))?;
        let parsed = if bytes.len() as u64 > MAX_FILE_BYTES {
            Err("it is too large to be a settings file".to_owned())
        } else {
            // PowerShell and Notepad write byte-order marks and UTF-16.
            Self::parse(&encoding_rs::UTF_8.decode(&bytes).0)
        };
        parsed.map_err(|cause| failed("use", cause.trim_end()))
    }

    /// Reads the text of a settings file.
    pub fn parse(text: &str) -> Result<Self, String> {
        // The form is looked at first: a later one would otherwise be blamed on its new keys.
        let table: toml::Table = toml::from_str(text).map_err(|error| error.to_string())?;
        if let Some(format) = table.get("format").and_then(toml::Value::as_integer)
            && format != i64::from(FORMAT)
        {
            return Err(format!(
                "it has format = {format}, and this rowpuzzle reads format {FORMAT}; \
                 install a later release"
            ));
        }
        let settings: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        settings.validate().map(|()| settings)
    }

    fn validate(&self) -> Result<(), String> {
        let (weights, limits) = (self.weights, self.limits);
        self.variant.validate(self.kata.unwrap_or(Kata::Solvable))?;
        within("points", self.points, 0.1..=1e6)?;
        within("round", self.round, CENT..=self.points)?;
        if to_cents(self.round) != self.round {
            return Err("round may have two decimal places at most, as marks do".into());
        }
        within("late-penalty", self.late_penalty, 0.0..=100.0)?;
        within("weights.examples", weights.examples, 0.0..=1e6)?;
        within("weights.short-rows", weights.short_rows, 0.0..=1e6)?;
        within("weights.long-rows", weights.long_rows, 0.0..=1e6)?;
        within("weights.unchanged", weights.unchanged, 0.0..=1e6)?;
        within("weights.rules", weights.rules.unwrap_or(0.0), 0.0..=1e6)?;
        for (test, &share) in &self.tests {
            within(&format!("tests.{test}"), share, 0.0..=1e6)?;
        }
        for (rule, &cap) in &self.caps {
            within(&format!("caps.{rule}"), cap, 0.0..=100.0)?;
        }
        within("limits.seconds", limits.seconds.into(), 5.0..=3600.0)?;
        let call_seconds = limits.call_seconds.into();
        within("limits.call-seconds", call_seconds, 1.0..=600.0)?;
        within("limits.memory-mb", limits.memory_mb.into(), 128.0..=65536.0)?;
        if weights.examples + weights.short_rows + weights.long_rows == 0.0 {
            return Err("give a weight above 0 to examples, short-rows or long-rows".into());
        }
        let named = [self.kata.as_slice(), &self.katas].concat();
        for kata in (Kata::ALL.into_iter()).filter(|it| named.is_empty() || named.contains(it)) {
            let groups = self.marking(Some(kata)).groups(kata);
            if groups.iter().all(|(group, _)| *group > Group::LongRows) {
                return Err(format!(
                    "no test of {kata} is left in the mark; give one a share above 0 under [tests]"
                ));
            }
        }
        if self.kata.is_some() && !self.katas.is_empty() {
            return Err("it has both kata and katas; keep one".into());
        }
        if (1..self.katas.len()).any(|at| self.katas[..at].contains(&self.katas[at])) {
            return Err("katas names an exercise twice; name each once".into());
        }
        let known = Language::ALL.map(Language::name);
        if let Some(name) = self
            .languages
            .iter()
            .find(|it| !known.contains(&it.as_str()))
        {
            let known = known.join(", ");
            return Err(format!("languages has {name:?}; choose from {known}"));
        }
        match self.require.iter().find(|rule| self.waive.contains(rule)) {
            Some(rule) => Err(format!("{rule} is in both require and waive; keep one")),
            None => Ok(()),
        }
    }

    /// Adds a rule, whatever was said of it before.
    pub fn require(&mut self, rule: Rule) {
        self.waive.retain(|waived| *waived != rule);
        self.require.push(rule);
    }

    /// Drops a rule, whatever was said of it before.
    pub fn waive(&mut self, rule: Rule) {
        self.require.retain(|required| *required != rule);
        self.waive.push(rule);
    }

    /// The settings of each exercise by itself, with its share of the points.
    pub fn exercises(&self) -> Vec<Self> {
        if self.katas.is_empty() {
            return vec![self.clone()];
        }
        let shares = share_out(self.points, &vec![1.0; self.katas.len()]);
        let one = |(&kata, points)| Self {
            kata: Some(kata),
            katas: Vec::new(),
            // A call is for the exercises that have its placeholders.
            call: self
                .call
                .clone()
                .filter(|it| it.contains(Placeholder::N.text()) != kata.exercise().has_row()),
            points,
            // Only the total is rounded.
            round: CENT,
            ..self.clone()
        };
        self.katas.iter().zip(shares).map(one).collect()
    }

    /// Marks one submission's reports. Those on `katas` become one result.
    pub fn mark(&self, reports: Vec<Report>) -> Vec<Graded> {
        let mark = |(report, settings): (Report, &Self)| {
            let marking = settings.marking(report.kata);
            Graded::new(report, Some(&marking))
        };
        if reports.len() > 1 && reports.len() == self.katas.len() {
            let parts = Vec::from_iter(reports.into_iter().zip(&self.exercises()).map(mark));
            return vec![Graded::combine(parts, self.round)];
        }
        reports.into_iter().map(|one| mark((one, self))).collect()
    }

    /// The part that the checker needs.
    pub fn options(&self) -> Options {
        let call = self.call.clone();
        Options {
            measure: false,
            kata: self.kata,
            variant: self.variant,
            entry: self.entry.clone().filter(|_| call.is_none()),
            call,
            feedback: self.feedback,
            require: self.require.clone(),
            waive: self.waive.clone(),
            strict: self.strict,
            limits: self.limits,
            trace: None,
        }
    }

    /// The part that marks a report on `kata`.
    pub fn marking(&self, kata: Option<Kata>) -> Marking {
        Marking {
            points: self.points,
            round: self.round,
            weights: self.weights,
            tests: self.tests.clone(),
            variant: self.variant,
            caps: self.caps.clone(),
            rules: kata.map_or(Vec::new(), |kata| self.options().rules(kata)),
        }
    }

    /// The assignment's name.
    pub fn title(&self) -> String {
        printable(self.assignment.as_deref().unwrap_or("Row puzzle"))
    }
}

fn within(key: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    let (least, most) = range.into_inner();
    Err(format!(
        "{key} is {value}, but must be from {least} to {most}"
    ))
}
