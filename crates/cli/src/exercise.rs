//! The flags that choose an exercise, for the commands that judge no solution.

use std::path::{Path, PathBuf};

use rowpuzzle_check::Settings;
use rowpuzzle_exercise::{Exercise, Kata};

use crate::error::{Error, Result};
use crate::judging;

#[derive(clap::Args)]
pub struct ExerciseArgs {
    /// The exercise
    #[arg(long, value_parser = judging::kata())]
    kata: Option<Kata>,

    /// A TOML file with the kata and its variant; --kata wins over it
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

impl ExerciseArgs {
    /// The settings file, if any, with --kata laid over it.
    pub fn settings(&self) -> Result<Settings> {
        let mut settings = read_settings(self.settings.as_deref())?;
        settings.kata = self.kata.or(settings.kata);
        settle_kata(&mut settings)?;
        Ok(settings)
    }
}

/// What the file says, or with none the defaults.
pub fn read_settings(path: Option<&Path>) -> Result<Settings> {
    let from_file = path.map(Settings::read).transpose();
    Ok(from_file.map_err(Error::new)?.unwrap_or_default())
}

/// Lays `--entry` and `--call` over the settings. A function that a flag names wins over a call
/// in the file.
pub fn choose_function(settings: &mut Settings, entry: Option<String>, call: Option<String>) {
    settings.call = call.or(settings.call.take().filter(|_| entry.is_none()));
    settings.entry = entry.or(settings.entry.take());
}

/// Leaves the settings with one kata, which is `solvable` if they name none.
pub fn settle_kata(settings: &mut Settings) -> Result<Kata> {
    let kata = match (settings.kata, &std::mem::take(&mut settings.katas)[..]) {
        (Some(kata), _) | (None, &[kata]) => kata,
        (None, []) => Kata::Solvable,
        (None, _) => return Err("the settings name several katas; choose one with --kata".into()),
    };
    settings.variant.validate(kata).map_err(Error::new)?;
    Ok(*settings.kata.insert(kata))
}

/// The row puzzle that the settings choose, or else the stock one.
pub fn row_puzzle(settings: &Settings) -> Result<Exercise> {
    let exercise = settings.variant.of(settings.kata.unwrap_or(Kata::Solvable));
    let no_row =
        || Error::new("the exercise squares has no rows; `rowpuzzle squares N` prints its answer");
    exercise.has_row().then_some(exercise).ok_or_else(no_row)
}
