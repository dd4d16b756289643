//! `rowpuzzle gradescope`.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use rowpuzzle_check::Language;
use rowpuzzle_grade::{autograder, handout_languages};

use crate::error::{Error, Result};
use crate::judging::Judging;
use crate::status::Status;
use crate::{file, output};

/// Write an autograder zip to upload to Gradescope
///
/// The zip carries the settings and the command, and installs the compilers that it needs. Name
/// the exercise, with --kata or in the settings.
#[derive(clap::Args)]
pub struct Args {
    /// The zip to write
    #[arg(long, value_name = "FILE.zip")]
    output: PathBuf,

    /// The rowpuzzle command for Linux x86_64, if this is another system
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,

    /// Install only this language's tools; may be repeated [default: the settings' languages, or
    /// all that the kata allows]
    #[arg(long, value_delimiter = ',', value_parser = PossibleValuesParser::new(Language::ALL.map(Language::name)))]
    language: Vec<String>,

    #[command(flatten)]
    judging: Judging,
}

pub fn run(args: Args) -> Result<Status> {
    let settings = args.judging.into_settings()?;
    if settings.kata.is_none() && settings.katas.is_empty() {
        let why = "otherwise any exercise would earn full marks";
        return Err(format!("name the exercise, with --kata or in the settings; {why}").into());
    }
    let languages = match (&args.language[..], &settings.languages[..]) {
        ([], []) => handout_languages(settings.kata),
        ([], chosen) | (chosen, _) => chosen.iter().map(String::as_str).collect(),
    };
    let zip = autograder(&settings, &languages, args.binary.as_deref()).map_err(Error::new)?;
    file::write(&args.output, zip)?;
    let (path, languages) = (args.output.display(), languages.join(", "));
    let next = "upload it under Configure Autograder";
    output::note(format!(
        "wrote {path}, for solutions in {languages}; {next}"
    ));
    Ok(Status::Yes)
}
