//! The flags that `check`, `grade` and `gradescope` share.

use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use rowpuzzle_check::Settings;
use rowpuzzle_exercise::{Kata, Rule};
use rowpuzzle_report::Feedback;

use crate::error::Result;
use crate::exercise::{choose_function, read_settings};

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
pub struct Judging {
    /// The exercise, if it is not to be found from the code
    #[arg(long, value_parser = kata())]
    kata: Option<Kata>,

    /// The function to call, as name or Class.name, if the wrong one is chosen
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,

    /// The call to make, in the student's language, such as 'solve({row}, {start})'
    ///
    /// Any statements, each ended by a semicolon, then the expression that is the answer. {row},
    /// {list}, {length} and {start} stand for the input; for squares, {n}.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    call: Option<String>,

    /// How much the student is shown: which tests fail, also a row, or also the line and a hint
    #[arg(long, value_name = "LEVEL", value_parser = feedback())]
    feedback: Option<Feedback>,

    /// Add a rule to the kata's own; may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = rule())]
    require: Vec<Rule>,

    /// Drop one of the kata's rules; may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',', value_parser = rule())]
    waive: Vec<Rule>,

    /// Fail a doubtful breach of a rule, which is otherwise a note
    #[arg(long)]
    strict: bool,

    /// A TOML file with the kata, rules, weights and limits; flags win over it
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
}

/// Parses one of `names`, which help and shell completion then list.
fn one_of<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = String> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn kata() -> impl TypedValueParser<Value = Kata> {
    one_of(Kata::ALL.map(Kata::name))
}

fn feedback() -> impl TypedValueParser<Value = Feedback> {
    PossibleValuesParser::new(["tests", "row", "full"]).map(|name| match &*name {
        "tests" => Feedback::Tests,
        "row" => Feedback::Row,
        _ => Feedback::Full,
    })
}

fn rule() -> impl TypedValueParser<Value = Rule> {
    one_of(Rule::ALL.map(Rule::name))
}

impl Judging {
    /// The flags that choose the exercise and the function, as they would be typed again.
    pub fn flags(&self) -> Vec<String> {
        let mut words = Vec::new();
        let mut add = |flag: &str, value: &str| words.extend([flag, value].map(str::to_owned));
        self.kata.iter().for_each(|it| add("--kata", it.name()));
        self.entry.iter().for_each(|it| add("--entry", it));
        self.call.iter().for_each(|it| add("--call", it));
        if let Some(path) = &self.settings {
            add("--settings", &path.to_string_lossy());
        }
        for (flag, rules) in [("--require", &self.require), ("--waive", &self.waive)] {
            rules.iter().for_each(|rule| add(flag, rule.name()));
        }
        if self.feedback == Some(Feedback::Full) {
            add("--feedback", "full");
        }
        words
    }

    /// The settings file, if any, with the flags laid over it.
    pub fn into_settings(self) -> Result<Settings> {
        if let Some(rule) = self.require.iter().find(|rule| self.waive.contains(rule)) {
            return Err(format!("{rule} is given to both --require and --waive; keep one").into());
        }
        let mut settings = read_settings(self.settings.as_deref())?;
        if self.kata.is_some() {
            (settings.kata, settings.katas) = (self.kata, Vec::new());
        }
        choose_function(&mut settings, self.entry, self.call);
        settings.feedback = self.feedback.unwrap_or(settings.feedback);
        settings.strict |= self.strict;
        self.require.into_iter().for_each(|it| settings.require(it));
        self.waive.into_iter().for_each(|rule| settings.waive(rule));
        if settings.entry.is_some() && settings.katas.len() > 1 {
            let clash = "entry names one function, but katas asks for several";
            return Err(format!("{clash}; drop entry, or add --kata").into());
        }
        Ok(settings)
    }
}
